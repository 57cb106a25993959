"""Small changes that might mend a move, a retreat, a supply path, an attack or a barrage. The teaching layer checks each."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from tutor.engine.coursework import Fix
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.engine.sketches import haloed
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.series.charts import COLUMNS, MOST_OPTIONS
from tutor.games.forgotten_war.model.state import Pos, combat_units, troops
from tutor.games.forgotten_war.rules.series.attack import attacker_faults
from tutor.games.forgotten_war.rules.series.modes import MODES, mode_faults, turn_over
from tutor.games.forgotten_war.rules.series.movement import judge_move
from tutor.games.forgotten_war.rules.series.odds import heading
from tutor.games.forgotten_war.rules.series.reach import reach, route
from tutor.games.forgotten_war.rules.series.retreat import legal_paths, rout_from_neighbours
from tutor.games.forgotten_war.rules.series.zones import has_zone, unnegated
from tutor.kit.fixes import Trouble, first_refused, fixes_by_question

Path = tuple[Hex, ...]
_NEAREST = 12
"""How many hexes or counters are tried for one kind of fix."""


def _helpers(position: Pos, unit: Unit, hex_: Hex) -> Iterator[tuple[Unit, Path]]:
    """Friends that have yet to move and could get to a hex, the nearest first."""
    friends = [u for u in combat_units(position, unit.side) if u.id != unit.id and not (u.moved or u.halted)]
    for friend in sorted(friends, key=lambda u: position.board.distance(u.hex, hex_))[:3]:
        if hex_ in reach(position, [friend]):
            yield friend, route(position, [friend], hex_)


def _negating(trouble: Trouble[Pos], unit: Unit, hexes: Iterable[Hex]) -> Iterator[Fix]:
    for hex_ in hexes:
        for friend, path in _helpers(trouble.position, unit, hex_):
            text = f"First move {friend.id} to {hex_}, to negate the enemy zone there."
            yield trouble.moving(text, friend, path, "negate")


def _move(trouble: Trouble[Pos], unit: str, path: Path) -> Iterator[Fix]:
    position, mover = trouble.position, trouble.position.units[unit]
    if not path or not mover.is_ashore:
        return
    if other := route(position, [mover], path[-1]):
        way = f"by way of {listed(other[:-1])}" if other[1:] else f"straight to {other[0]}"
        cost = figure(judge_move(position, mover, other).value.cost or 0)
        yield trouble.going(f"Go {way}, for {cost} MP.", other, 0, "route")
    yield from trouble.stopping_short("Go no further than {}.")
    for size, verb in enumerate(("move-mode", "combat-mode", "strat") if position.phase == "movement" else (), 1):
        if not any(mode_faults(position, mover, verb)):
            text = f"Change {unit} to {MODES[verb][0]} first."
            yield trouble.going(text, path, size, "mode", turn_over(position, [mover], verb))
    yield from _negating(trouble, mover, (h for h in path[:-1] if h in unnegated(position, mover.side, (unit,))))


def _retreat(trouble: Trouble[Pos], unit: str, path: Path) -> Iterator[Fix]:
    position, runner = trouble.position, trouble.position.units[unit]
    if 0 < len(path) <= MOST_OPTIONS:
        for size, other in enumerate(
            legal_paths(position, [runner], rout_from_neighbours(position, runner, len(path)))
        ):
            yield trouble.going(f"Retreat to {', then '.join(other)}.", other, size, "route")


def _supply(trouble: Trouble[Pos], unit: str) -> Iterator[Fix]:
    position, question, needy = trouble.position, trouble.question, trouble.position.units[unit]

    def nearest(units: Iterable[Unit]) -> list[Unit]:
        return sorted(units, key=lambda other: position.board.distance(other.hex, needy.hex))[:_NEAREST]

    costs = reach(position, [needy])
    for hex_ in sorted(costs, key=costs.__getitem__)[: 5 * _NEAREST]:
        yield trouble.moving(f"Move {unit} to {hex_}.", needy, route(position, [needy], hex_), "move")
    for hq in nearest(u for u in combat_units(position, needy.side) if u.is_hq and u.in_move_mode):
        yield trouble.fix(
            f"Put {hq.id} in Combat Mode.", haloed([hq.id]), 1, "hq", turn_over(position, [hq], "combat-mode")
        )
    for foe in nearest(combat_units(position, enemy_of(needy.side))):
        stack = troops(position, foe.hex, foe.side)
        cleared = trouble.clearing(f"Drive {listed(ids(stack))} away from {foe.hex}.", stack, 10 + len(stack))
        if not question.unmet(question.answer(cleared.position)):
            yield cleared
            yield from _negating(trouble, needy, position.board.neighbours[foe.hex] if has_zone(position, foe) else ())


def _attack(trouble: Trouble[Pos], **arguments: Any) -> Iterator[Fix]:
    position, question = trouble.position, trouble.question
    attackers, targets = position.named(arguments["attackers"]), arguments["targets"]
    if not attackers or len(targets) != 1:
        return

    answer = question.answer(position)
    if not answer["legal"]:
        blamed = {id_ for reason in answer.reasons if reason.fault for id_ in reason.units}
        kept, out = ids(u for u in attackers if u.id not in blamed), ids(u for u in attackers if u.id in blamed)
        if kept and out:
            yield trouble.fix(f"Leave out {listed(out)}.", haloed(out), len(out), "fewer", attackers=kept)
        if arguments.get("overrun"):
            text = "Make a regular attack in the Combat Phase instead."
            yield trouble.fix(text, haloed(ids(attackers)), 5, "regular", overrun=False)
        return
    heads = [heading(position, str(answer["line"]), n) for n in range(len(COLUMNS))]
    near = (u for h in position.board.neighbours[targets[0]] for u in troops(position, h, attackers[0].side))
    for helper in (u for u in near if u not in attackers and not u.fought):
        if not any(attacker_faults(position, helper, targets[0])):
            more = {**arguments, "attackers": ids([*attackers, helper])}
            column = Question("attack", more).answer(position)["column"]
            if column in heads[heads.index(str(answer["column"])) + 1 :]:
                text, better = f"Add {helper.id}, to reach {column}.", Question("attack", more, {"column": column})
                yield Fix(text, haloed([helper.id]), position, better, int(helper.face_strength), "more")


def _barrage(trouble: Trouble[Pos], units: tuple[str, ...], target: Hex, **_: object) -> Iterator[Fix]:
    position, firers, answer = (
        trouble.position,
        trouble.position.named(units),
        trouble.question.answer(trouble.position),
    )
    if not answer["legal"]:
        for unit in firers if firers[1:] else ():
            fewer = ids(u for u in firers if u != unit)
            yield trouble.fix(f"Leave out {unit.id}.", haloed([unit.id]), int(unit.face_strength), "fewer", units=fewer)
    elif not answer["spotted"]:
        blind = Trouble(position, replace(trouble.question, expect={"spotted": True}))
        for hex_ in position.board.neighbours[target]:
            for friend, path in _helpers(position, firers[0], hex_):
                yield blind.moving(f"Move {friend.id} to {hex_}, to spot.", friend, path, "spot")


candidate_fixes = fixes_by_question(
    {"move": _move, "retreat": _retreat, "supply": _supply, "draw": _supply, "attack": _attack, "barrage": _barrage},
    improving=("attack", "barrage"),
    draw="reaches",
)


def question_for(position: Pos, pick: Pick) -> Question | None:
    if not pick.units:
        return None
    match pick.verb:
        case "move" | "retreat" if pick.hexes:
            return first_refused(position, pick.verb, pick.units, path=pick.hexes)
        case "combat-mode" | "move-mode" | "reserve" | "strat":
            return first_refused(position, "mode", pick.units, mode=pick.verb.removesuffix("-mode"))
        case "attack" | "overrun" if pick.hexes:
            return Question(
                "attack", {"attackers": pick.units, "targets": pick.hexes, "overrun": pick.verb == "overrun"}
            )
        case "barrage" if pick.hexes:
            return Question("barrage", {"units": pick.units, "target": pick.hexes[0]})
    return None
