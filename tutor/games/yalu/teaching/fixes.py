"""Small changes that might mend a move, a fire, a retreat, a stack or a supply line. The teaching layer checks each."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from tutor.engine.coursework import Fix
from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.engine.sketches import haloed
from tutor.engine.words import figure, listed
from tutor.games.yalu.model.charts import COLUMNS
from tutor.games.yalu.model.counters import COMMUNIST, Unit, enemy_of, names
from tutor.games.yalu.model.state import Pos, forces, held_by, troops
from tutor.games.yalu.play.designation_phase import KINDS
from tutor.games.yalu.rules import bug_out, rail, retreat
from tutor.games.yalu.rules.fire import attack_by, exposed
from tutor.games.yalu.rules.movement import path_cost
from tutor.games.yalu.rules.reach import reach, route
from tutor.games.yalu.rules.supply import network

Path = tuple[Hex, ...]
Ids = tuple[str, ...]
_LEGAL = {"legal": True}
_NEAREST = 6
"""How many enemy stacks or friends are tried for a supply line."""


def _going(position: Pos, ask: str, unit: Unit, path: Path, text: str, size: int, kind: str) -> Fix:
    marks = Marks(((path[-1], "right"),), lines=(Line((unit.hex, *path), "move"),))
    return Fix(text, marks, position, Question(ask, {"unit": unit.id, "path": path}, _LEGAL), size, kind)


def _move(position: Pos, unit: str, path: Path) -> Iterator[Fix]:
    mover = position.units[unit]
    if path and path[-1] != mover.hex and (other := route(position, [mover], path[-1]))[1:]:
        text = f"Go by way of {listed(other[:-1])}, for {figure(path_cost(position, mover, other).value)} MP."
        yield _going(position, "move", mover, other, text, 0, "route")
    for steps in range(1, len(path)):
        short = path[:steps]
        yield _going(position, "move", mover, short, f"Stop in {short[-1]}.", len(path) - steps, "short")
        question = Question("infiltrate", {"unit": unit, "hex": path[steps], "path": short}, _LEGAL)
        text = f"Stop in {short[-1]}, then roll to infiltrate into {path[steps]}."
        yield Fix(text, Marks(((path[steps], "right"),)), position, question, len(path) - steps, "infiltrate")


def _elsewhere(position: Pos, ask: str, unit: Unit, paths: Iterable[Path], tried: Path, verb: str) -> Iterator[Fix]:
    for path in paths:
        text = f"{verb} to {path[-1]}{f', by way of {listed(path[:-1])}' * (len(path) > 1)}."
        yield _going(position, ask, unit, path, text, position.board.distance(path[-1], (unit.hex, *tried)[-1]), "way")


def _retreat(position: Pos, unit: str, path: Path) -> Iterator[Fix]:
    stack = position.named([unit])
    return _elsewhere(position, "retreat", stack[0], retreat.legal_paths(position, stack), path, "Retreat")


def _bug_out(position: Pos, unit: str, path: Path = ()) -> Iterator[Fix]:
    runner = position.units[unit]
    paths = () if bug_out.cannot_bug_out(position, runner) else bug_out.escapes(position, (runner,)).values()
    return _elsewhere(position, "bug-out", runner, paths, path, "Run")


def _rail(position: Pos, unit: str, hex: Hex) -> Iterator[Fix]:
    rider = position.units[unit]
    for stop in sorted(rail.rail_tree(position, rider).costs.keys() - {rider.hex}):
        question, size = Question("rail", {"unit": unit, "hex": stop}, _LEGAL), position.board.distance(stop, hex)
        yield Fix(f"Leave the train in {stop}.", Marks(((stop, "right"),)), position, question, size, "short")


def _stack(position: Pos, hex: Hex) -> Iterator[Fix]:
    for unit in position.at(hex):
        question = Question("stack", {"hex": hex}, _LEGAL)
        yield Fix(
            f"Move {unit.id} out.", haloed([unit.id]), position.without([unit.id]), question, unit.battalions, "out"
        )


def _supply(position: Pos, unit: str) -> Iterator[Fix]:
    needy, question = position.units[unit], Question("supply", {"unit": unit}, {"supplied": True})
    side, fed = needy.side, network(position, needy.side).lengths

    def away(hex_: Hex) -> tuple[int, Hex]:
        return position.board.distance(needy.hex, hex_), hex_

    for hex_ in sorted((h for h in reach(position, needy) if h in fed), key=away)[:1]:
        moved = position.updating([unit], hex=hex_)
        yield Fix(f"Move {unit} to {hex_}.", Marks(((hex_, "right"),)), moved, question, away(hex_)[0], "move")
    friends = sorted((u for u in forces(position, side) if u.hex in fed), key=lambda friend: away(friend.hex))
    for friend in friends[:_NEAREST]:
        for hex_ in sorted(reach(position, friend), key=away)[:2]:
            text, marks = (
                f"Move {friend.id} to {hex_}, to carry the line.",
                Marks(((hex_, "right"),)) | haloed([friend.id]),
            )
            size = position.board.distance(friend.hex, hex_)
            yield Fix(text, marks, position.updating([friend.id], hex=hex_), question, size, "link")
    for hex_ in sorted(held_by(position, enemy_of(side)), key=away)[:_NEAREST]:
        enemies = troops(position, hex_, enemy_of(side))
        cleared, marks = position.without(ids(enemies)), Marks(((hex_, "target"),))
        yield Fix(f"Drive {names(enemies)} out of {hex_}.", marks, cleared, question, 10 + len(enemies), "clear")


def _variants(position: Pos, asked: dict[str, Any]) -> Iterator[tuple[str, str, Ids, dict[str, Any]]]:
    """Fires that differ in one thing: the kind of change, its words, the units to light, and the changed arguments."""
    firers, hexes = position.named(asked["attackers"]), asked["targets"]
    side, hit = firers[0].side, asked.get("defenders", ())
    for key in ("attackers", "support"):
        for id_ in asked.get(key, ()):
            yield "drop", f"Leave out {id_}", (id_,), {key: tuple(other for other in asked[key] if other != id_)}
    for unit in forces(position, side):
        near = all(h in position.board.neighbours[unit.hex] for h in hexes)
        if near and unit.is_combat and unit not in firers and not (unit.fired or attack_by(position, unit)):
            yield "add", f"Add {unit.id}", (unit.id,), {"attackers": (*ids(firers), unit.id)}
    targets = position.named(hit) or [u for h in hexes for u in exposed(position, h, enemy_of(side))]
    for unit in targets if len(targets) > 1 else ():
        yield "single", f"Single out {unit.id}", (unit.id,), {"defenders": (unit.id,)}
    if asked.get("air"):
        yield "air", "Use one air unit fewer", (), {"air": asked["air"] - 1}
    if asked.get("artillery"):
        yield "artillery", "Do without the artillery", (), {"artillery": 0}
    if side == COMMUNIST and asked.get("kind", "supplied") in ("supplied", "unsupplied"):
        paid = asked.get("kind") == "unsupplied"
        yield "asp", "Pay the ASP" if paid else "Attack without ASP", (), {"kind": "supplied" if paid else "unsupplied"}


def _attack(position: Pos, **asked: Any) -> Iterator[Fix]:
    """Makes an illegal fire legal, or takes a legal one to a better column."""
    if not (position.named(asked["attackers"]) and asked["targets"]):
        return
    now = Question("attack", asked).answer(position)
    for kind, words, units, change in _variants(position, asked):
        question = Question("attack", asked | change, _LEGAL)
        if not now["legal"]:
            yield Fix(f"{words}.", haloed(units), position, question, 1, kind)
        elif kind in ("add", "single", "asp") and (column := question.answer(position)["column"]):
            gained = COLUMNS.index(str(column)) - COLUMNS.index(str(now["column"]))
            yield from [Fix(f"{words}, for {column}.", haloed(units), position, question, gained, kind)] * (gained > 0)


_BY_QUESTION: dict[str, Callable[..., Iterable[Fix]]] = {
    "move": _move,
    "retreat": _retreat,
    "bug-out": _bug_out,
    "rail": _rail,
    "stack": _stack,
    "supply": _supply,
}


def candidate_fixes(position: Pos, question: Question) -> Iterable[Fix]:
    if question.ask == "attack":
        return _attack(position, **question.arguments)
    key = "supplied" if question.ask == "supply" else "legal"
    if question.ask not in _BY_QUESTION or question.answer(position)[key]:
        return ()
    return _BY_QUESTION[question.ask](position, **question.arguments)


def question_for(position: Pos, pick: Pick) -> Question | None:
    units, hexes = pick.units, pick.hexes
    if pick.verb == "regroup" and len(units) == 1:
        return Question("regroup", {"unit": units[0]})
    if pick.verb == "bombard" and len(hexes) == 1:
        return Question("bombard", {"target": hexes[0], "support": units, "air": pick.number})
    if not (units and hexes):
        return None
    if pick.verb in KINDS:
        return Question("attack", {"attackers": units, "targets": hexes, "kind": KINDS[pick.verb]})
    if pick.verb == "fire" and position.phase == "defensive-fire":
        return Question("attack", {"attackers": units, "targets": hexes, "kind": "defensive-fire"})
    if pick.verb not in ("move", "retreat", "bug-out", "infiltrate", "rail"):
        return None
    where: dict[str, Any] = {"hex": hexes[-1]} if pick.verb in ("infiltrate", "rail") else {"path": hexes}
    # These questions are about one unit. In a stack, it is the first that the rules refuse.
    each = [Question(pick.verb, {"unit": id_, **where}) for id_ in units]
    return next((question for question in each if not question.answer(position)["legal"]), each[0])
