"""Small changes that might mend a move, a retreat, a supply path, an attack or a barrage. The teaching layer checks each."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from tutor.engine.coursework import Fix
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.engine.sketches import arrow, haloed
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.series.charts import COLUMNS, MOST_OPTIONS
from tutor.games.forgotten_war.model.state import Pos, combat_units, troops
from tutor.games.forgotten_war.rules.series.attack import attacker_faults
from tutor.games.forgotten_war.rules.series.modes import MODES, in_mode, mode_faults
from tutor.games.forgotten_war.rules.series.movement import judge_move
from tutor.games.forgotten_war.rules.series.odds import heading
from tutor.games.forgotten_war.rules.series.reach import reach, route
from tutor.games.forgotten_war.rules.series.retreat import legal_paths, rout_from_neighbours
from tutor.games.forgotten_war.rules.series.zones import has_zone, unnegated

Path = tuple[Hex, ...]
Ids = tuple[str, ...]
_LEGAL = {"legal": True}
_NEAREST = 12
"""How many hexes or counters are tried for one kind of fix."""


def _going(ask: str, unit: str, path: Path) -> Question:
    return Question(ask, {"unit": unit, "path": path}, _LEGAL)


def _helpers(position: Pos, unit: Unit, hex_: Hex) -> Iterator[tuple[Unit, Path]]:
    """Friends that have yet to move and could get to a hex, the nearest first."""
    friends = [u for u in combat_units(position, unit.side) if u.id != unit.id and not (u.moved or u.halted)]
    for friend in sorted(friends, key=lambda u: position.board.distance(u.hex, hex_))[:3]:
        if hex_ in reach(position, [friend]):
            yield friend, route(position, [friend], hex_)


def _negating(position: Pos, unit: Unit, hexes: Iterable[Hex], question: Question) -> Iterator[Fix]:
    for hex_ in hexes:
        for friend, path in _helpers(position, unit, hex_):
            text = f"First move {friend.id} to {hex_}, to negate the enemy zone there."
            yield Fix(
                text, arrow(friend, path), position.updating([friend.id], hex=hex_), question, len(path), "negate"
            )


def _move(position: Pos, unit: str, path: Path) -> Iterator[Fix]:
    mover, same = position.units[unit], _going("move", unit, path)
    if not path or not mover.is_ashore:
        return
    if other := route(position, [mover], path[-1]):
        way = f"by way of {listed(other[:-1])}" if other[1:] else f"straight to {other[0]}"
        cost = figure(judge_move(position, mover, other).value.cost or 0)
        yield Fix(f"Go {way}, for {cost} MP.", arrow(mover, other), position, _going("move", unit, other), 0, "route")
    for short in (path[:steps] for steps in range(1, len(path))):
        text = f"Go no further than {short[-1]}."
        yield Fix(text, arrow(mover, short), position, _going("move", unit, short), len(path) - len(short), "short")
    for size, verb in enumerate(("move-mode", "combat-mode", "strat") if position.phase == "movement" else (), 1):
        if not any(mode_faults(position, mover, verb)):
            turned = position.with_units([in_mode(mover, verb)])
            yield Fix(f"Change {unit} to {MODES[verb][0]} first.", arrow(mover, path), turned, same, size, "mode")
    yield from _negating(position, mover, (h for h in path[:-1] if h in unnegated(position, mover.side, (unit,))), same)


def _retreat(position: Pos, unit: str, path: Path) -> Iterator[Fix]:
    runner = position.units[unit]
    if not 0 < len(path) <= MOST_OPTIONS:
        return
    for size, other in enumerate(legal_paths(position, [runner], rout_from_neighbours(position, runner, len(path)))):
        text = f"Retreat to {', then '.join(other)}."
        yield Fix(text, arrow(runner, other), position, _going("retreat", unit, other), size, "route")


def _supply(position: Pos, unit: Unit, question: Question) -> Iterator[Fix]:
    def nearest(units: Iterable[Unit]) -> list[Unit]:
        return sorted(units, key=lambda other: position.board.distance(other.hex, unit.hex))[:_NEAREST]

    costs = reach(position, [unit])
    for hex_ in sorted(costs, key=costs.__getitem__)[: 5 * _NEAREST]:
        path, there = route(position, [unit], hex_), position.updating([unit.id], hex=hex_)
        yield Fix(f"Move {unit.id} to {hex_}.", arrow(unit, path), there, question, len(path), "move")
    for hq in nearest(u for u in combat_units(position, unit.side) if u.is_hq and u.in_move_mode):
        text, turned = f"Put {hq.id} in Combat Mode.", position.with_units([in_mode(hq, "combat-mode")])
        yield Fix(text, haloed([hq.id]), turned, question, 1, "hq")
    for foe in nearest(combat_units(position, enemy_of(unit.side))):
        stack = troops(position, foe.hex, foe.side)
        cleared = position.without(ids(stack))
        if not question.unmet(question.answer(cleared)):
            text = f"Drive {listed(ids(stack))} away from {foe.hex}."
            yield Fix(text, Marks(((foe.hex, "target"),)), cleared, question, 10 + len(stack), "clear")
            yield from _negating(position, unit, position.board.neighbours[foe.hex] * has_zone(position, foe), question)


def _attack(position: Pos, question: Question) -> Iterator[Fix]:
    arguments = question.arguments
    attackers, targets = position.named(arguments["attackers"]), arguments["targets"]
    if not attackers or len(targets) != 1:
        return

    def by(units: Iterable[Unit], expect: dict[str, Any], **changes: Any) -> Question:
        return Question("attack", {**arguments, "attackers": ids(units), **changes}, expect)

    answer = question.answer(position)
    if not answer["legal"]:
        blamed = {id_ for reason in answer.reasons if reason.fault for id_ in reason.units}
        if (kept := [u for u in attackers if u.id not in blamed]) and (
            out := ids(u for u in attackers if u not in kept)
        ):
            yield Fix(f"Leave out {listed(out)}.", haloed(out), position, by(kept, _LEGAL), len(out), "fewer")
        if arguments.get("overrun"):
            text = "Make a regular attack in the Combat Phase instead."
            yield Fix(text, haloed(ids(attackers)), position, by(attackers, _LEGAL, overrun=False), 5, "regular")
        return
    heads = [heading(position, str(answer["line"]), n) for n in range(len(COLUMNS))]
    near = (u for h in position.board.neighbours[targets[0]] for u in troops(position, h, attackers[0].side))
    for helper in (u for u in near if u not in attackers and not u.fought):
        if not any(attacker_faults(position, helper, targets[0])):
            column = by([*attackers, helper], {}).answer(position)["column"]
            if column in heads[heads.index(str(answer["column"])) + 1 :]:
                text, more = f"Add {helper.id}, to reach {column}.", by([*attackers, helper], {"column": column})
                yield Fix(text, haloed([helper.id]), position, more, int(helper.face_strength), "more")


def _barrage(position: Pos, question: Question) -> Iterator[Fix]:
    firers, target = position.named(question.arguments["units"]), question.arguments["target"]
    answer = question.answer(position)
    if not answer["legal"]:
        for unit in firers if firers[1:] else ():
            fewer = Question("barrage", {**question.arguments, "units": ids(u for u in firers if u != unit)}, _LEGAL)
            yield Fix(f"Leave out {unit.id}.", haloed([unit.id]), position, fewer, int(unit.face_strength), "fewer")
    elif not answer["spotted"]:
        for hex_ in position.board.neighbours[target]:
            for friend, path in _helpers(position, firers[0], hex_):
                text, there = f"Move {friend.id} to {hex_}, to spot.", position.updating([friend.id], hex=hex_)
                yield Fix(
                    text, arrow(friend, path), there, replace(question, expect={"spotted": True}), len(path), "spot"
                )


_PATHS: dict[str, Callable[..., Iterable[Fix]]] = {"move": _move, "retreat": _retreat}
_SUPPLY_KEYS = {"supply": "supplied", "draw": "reaches"}


def candidate_fixes(position: Pos, question: Question) -> Iterable[Fix]:
    if question.ask in _PATHS and not question.answer(position)["legal"]:
        return _PATHS[question.ask](position, **question.arguments)
    if (key := _SUPPLY_KEYS.get(question.ask)) and not question.answer(position)[key]:
        return _supply(
            position, position.units[question.arguments["unit"]], replace(question, expect={key: True}, cites=())
        )
    if question.ask == "attack":
        return _attack(position, question)
    return _barrage(position, replace(question, cites=())) if question.ask == "barrage" else ()


def question_for(position: Pos, pick: Pick) -> Question | None:
    if not pick.units:
        return None
    match pick.verb:
        case "move" | "retreat" if pick.hexes:
            each = [Question(pick.verb, {"unit": unit, "path": pick.hexes}) for unit in pick.units]
        case "combat-mode" | "move-mode" | "reserve" | "strat":
            each = [Question("mode", {"unit": unit, "mode": pick.verb.removesuffix("-mode")}) for unit in pick.units]
        case "attack" | "overrun" if pick.hexes:
            return Question(
                "attack", {"attackers": pick.units, "targets": pick.hexes, "overrun": pick.verb == "overrun"}
            )
        case "barrage" if pick.hexes:
            return Question("barrage", {"units": pick.units, "target": pick.hexes[0]})
        case _:
            return None
    # A stack is refused for the first of its units that is.
    return next((question for question in each if not question.answer(position)["legal"]), each[0])
