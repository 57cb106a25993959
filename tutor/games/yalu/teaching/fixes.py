"""Small changes that might mend a move, a fire, a retreat, a stack or a supply line. The teaching layer checks each."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from tutor.engine.coursework import Fix
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.engine.sketches import haloed, tinted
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
from tutor.kit.fixes import Trouble, first_refused, fixes_by_question

Path = tuple[Hex, ...]
Ids = tuple[str, ...]
_NEAREST = 6
"""How many enemy stacks or friends are tried for a supply line."""


def _move(trouble: Trouble[Pos], unit: str, path: Path) -> Iterator[Fix]:
    position, mover = trouble.position, trouble.position.units[unit]
    if path and path[-1] != mover.hex and (other := route(position, [mover], path[-1]))[1:]:
        text = f"Go by way of {listed(other[:-1])}, for {figure(path_cost(position, mover, other).value)} MP."
        yield trouble.going(text, other, 0, "route")
    for steps, stop in enumerate(trouble.stopping_short("Stop in {}."), 1):
        yield stop
        question = Question("infiltrate", {"unit": unit, "hex": path[steps], "path": path[:steps]}, {"legal": True})
        text = f"Stop in {path[steps - 1]}, then roll to infiltrate into {path[steps]}."
        yield Fix(text, tinted([path[steps]], "right"), position, question, stop.size, "infiltrate")


def _elsewhere(trouble: Trouble[Pos], unit: Unit, paths: Iterable[Path], tried: Path, verb: str) -> Iterator[Fix]:
    for path in paths:
        via = f", by way of {listed(path[:-1])}" if len(path) > 1 else ""
        text = f"{verb} to {path[-1]}{via}."
        yield trouble.going(text, path, trouble.position.board.distance(path[-1], (unit.hex, *tried)[-1]), "way")


def _retreat(trouble: Trouble[Pos], unit: str, path: Path) -> Iterator[Fix]:
    stack = trouble.position.named([unit])
    return _elsewhere(trouble, stack[0], retreat.legal_paths(trouble.position, stack), path, "Retreat")


def _bug_out(trouble: Trouble[Pos], unit: str, path: Path = ()) -> Iterator[Fix]:
    position, runner = trouble.position, trouble.position.units[unit]
    paths = () if bug_out.cannot_bug_out(position, runner) else bug_out.escapes(position, (runner,)).values()
    return _elsewhere(trouble, runner, paths, path, "Run")


def _rail(trouble: Trouble[Pos], unit: str, hex: Hex) -> Iterator[Fix]:
    position, rider = trouble.position, trouble.position.units[unit]
    for stop in sorted(rail.rail_tree(position, rider).costs.keys() - {rider.hex}):
        size = position.board.distance(stop, hex)
        yield trouble.fix(f"Leave the train in {stop}.", tinted([stop], "right"), size, "short", hex=stop)


def _stack(trouble: Trouble[Pos], hex: Hex) -> Iterator[Fix]:
    for unit in trouble.position.at(hex):
        after = trouble.position.without([unit.id])
        yield trouble.fix(f"Move {unit.id} out.", haloed([unit.id]), unit.battalions, "out", after)


def _supply(trouble: Trouble[Pos], unit: str) -> Iterator[Fix]:
    position, needy = trouble.position, trouble.position.units[unit]
    side, fed = needy.side, network(position, needy.side).lengths

    def away(hex_: Hex) -> tuple[int, Hex]:
        return position.board.distance(needy.hex, hex_), hex_

    for hex_ in sorted((h for h in reach(position, needy, [needy]) if h in fed), key=away)[:1]:
        moved = position.updating([unit], hex=hex_)
        yield trouble.fix(f"Move {unit} to {hex_}.", tinted([hex_], "right"), away(hex_)[0], "move", moved)
    friends = sorted((u for u in forces(position, side) if u.hex in fed), key=lambda friend: away(friend.hex))
    for friend in friends[:_NEAREST]:
        for hex_ in sorted(reach(position, friend, [friend]), key=away)[:2]:
            text = f"Move {friend.id} to {hex_}, to carry the line."
            marks, size = tinted([hex_], "right") | haloed([friend.id]), position.board.distance(friend.hex, hex_)
            yield trouble.fix(text, marks, size, "link", position.updating([friend.id], hex=hex_))
    for hex_ in sorted(held_by(position, enemy_of(side)), key=away)[:_NEAREST]:
        enemies = troops(position, hex_, enemy_of(side))
        yield trouble.clearing(f"Drive {names(enemies)} out of {hex_}.", enemies, 10 + len(enemies))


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
    if len(targets) > 1:
        for unit in targets:
            yield "single", f"Single out {unit.id}", (unit.id,), {"defenders": (unit.id,)}
    if asked.get("air"):
        yield "air", "Use one air unit fewer", (), {"air": asked["air"] - 1}
    if asked.get("artillery"):
        yield "artillery", "Do without the artillery", (), {"artillery": 0}
    if side == COMMUNIST and asked.get("kind", "supplied") in ("supplied", "unsupplied"):
        paid = asked.get("kind") == "unsupplied"
        yield "asp", "Pay the ASP" if paid else "Attack without ASP", (), {"kind": "supplied" if paid else "unsupplied"}


def _attack(trouble: Trouble[Pos], **asked: Any) -> Iterator[Fix]:
    """Makes an illegal fire legal, or takes a legal one to a better column."""
    position = trouble.position
    if not (position.named(asked["attackers"]) and asked["targets"]):
        return
    now = trouble.question.answer(position)
    for kind, words, units, change in _variants(position, asked):
        fix = trouble.fix(f"{words}.", haloed(units), 1, kind, **change)
        if not now["legal"]:
            yield fix
        elif kind in ("add", "single", "asp") and (column := fix.question.answer(position)["column"]):
            gained = COLUMNS.index(str(column)) - COLUMNS.index(str(now["column"]))
            if gained > 0:
                yield replace(fix, text=f"{words}, for {column}.", size=gained)


candidate_fixes = fixes_by_question(
    {
        "move": _move,
        "retreat": _retreat,
        "bug-out": _bug_out,
        "rail": _rail,
        "stack": _stack,
        "supply": _supply,
        "attack": _attack,
    },
    improving=["attack"],
)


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
    return first_refused(position, pick.verb, units, **where)
