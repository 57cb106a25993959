"""Section 12: the Unconventional Warfare Phase, and what becomes of infiltrators."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Literal

from tutor.engine.grid import Hex
from tutor.engine.procedure import Roll, Steps
from tutor.engine.ruling import Reason, Ruling, sound
from tutor.games.korea95.model.counters import NORTH, Unit
from tutor.games.korea95.model.stacks import stacked
from tutor.games.korea95.model.state import Pos, using
from tutor.games.korea95.play.actions import LIT_HEX, counter_action, pass_phase, transfer_action
from tutor.games.korea95.play.elimination import eliminate
from tutor.games.korea95.play.entering import enter, relocate
from tutor.games.korea95.rules.infiltration import (
    ATTEMPT_MARKERS,
    FOLLOW_UP,
    METHOD_RULES,
    PRE_WAR,
    RIVER,
    SEABORNE,
    TUNNEL,
    Method,
    after_descent,
    after_follow_up,
    highest_success,
    judge_descent,
    judge_take_off,
    militia_after_crossing,
)
from tutor.games.korea95.rules.militia import enemy_occupied
from tutor.games.korea95.rules.naval import MP_ASHORE
from tutor.kit.actions import button, hex_action
from tutor.kit.menu import Action, ask, choose, logged, on_offer, told


def _attempt(position: Pos, name: str, method: Method) -> Steps[Pos]:
    """Rolls, and eliminates the unit if it fails."""
    needed, rule = highest_success(position, method), METHOD_RULES[method]
    roll = yield Roll(position, NORTH, f"Roll for {name}: {needed.value} or less succeeds.", rule, (name,))
    if roll.number > needed.value:
        failed = Reason(rule, f"{name} rolls {roll.number}, fails, and is eliminated.")
        return (yield from eliminate(position, position.named([name]), [*needed.reasons, failed]))
    succeeded = Reason(rule, f"{name} rolls {roll.number}, and succeeds.", units=(name,))
    return (yield from told(position, *needed.reasons, succeeded))


def roll_for_placed(position: Pos) -> Steps[Pos]:
    """In the order in which they were placed."""
    for unit in reversed(position.of(NORTH)):
        if unit.trying:
            position = yield from _attempt(position, unit.id, unit.trying)
            if unit.id in position.units:
                position = yield from enter(position.updating([unit.id], trying=None), NORTH, [unit.hex])
    return position


def _cross(method: Literal["tunnel", "river"], position: Pos, unit: Unit, to: Hex) -> Steps[Pos]:
    position = using(position, method).with_markers(
        ATTEMPT_MARKERS[method], {*position.marked(ATTEMPT_MARKERS[method]), to}
    )
    position = stacked(position, [replace(unit, hex=to, corps=None, moved=True, infiltrating=method)])
    position = yield from _attempt(position, unit.id, method)
    if unit.id not in position.units:
        return position
    return (yield from logged(militia_after_crossing(position, to)))


def _place(method: Literal["seaborne", "pre-war"], position: Pos, unit: Unit, to: Hex) -> Steps[Pos]:
    """All are placed before any is rolled for."""
    if any(other.trying not in (None, method) for other in position.of(NORTH)):
        position = yield from roll_for_placed(position)
    if method == "seaborne":
        unit = replace(unit, limit=MP_ASHORE, journey="seaborne")
    return stacked(using(position, method), [replace(unit, hex=to, corps=None, moved=True, trying=method)])


def _by_sea(position: Pos, landed: Ruling[Unit], to: Hex) -> Steps[Pos]:
    """`landed` is the unit as it will be if it gets there."""
    position = yield from _attempt(position, landed.value.id, "seaborne")
    if landed.value.id not in position.units:
        return position
    position = yield from relocate(position, [landed.value], [to], moved=True)
    return (yield from told(position, *landed.reasons))


def _fly_in(position: Pos, unit: Unit) -> Steps[Pos]:
    position = yield from roll_for_placed(using(position, "airborne"))
    position = yield from _attempt(position, unit.id, "airborne")
    if unit.id not in position.units:
        return position
    zones = [h for h in sorted(position.board.terrain) if sound(judge_descent(position, unit, h))]
    descent = hex_action(position, "descend", "Come down", LIT_HEX, zones, lambda p, to: judge_descent(p, unit, to))
    pick = yield from ask(position, NORTH, f"Place {unit.id}.", "12.4", descent)
    landed = after_descent(position, unit)
    position = yield from relocate(position, [landed.value], pick.hexes, moved=True)
    return (yield from told(position, *landed.reasons))


def _follow_up(position: Pos, unit: Unit, to: Hex) -> Steps[Pos]:
    return _by_sea(using(position, "follow-up"), after_follow_up(position, unit), to)


def exfiltrate(position: Pos, unit: Unit, to: Hex) -> Steps[Pos]:
    return _by_sea(position, Ruling(replace(unit, limit=Fraction(0), journey="evacuation")), to)


def _infiltrations(position: Pos) -> Iterator[Action]:
    units = position.of(NORTH)
    yield transfer_action(position, TUNNEL, partial(_cross, "tunnel"))
    yield transfer_action(position, RIVER, partial(_cross, "river"))
    yield transfer_action(position, SEABORNE, partial(_place, "seaborne"))
    if any(unit.type == "marine-commando" for unit in units):
        yield transfer_action(position, FOLLOW_UP, _follow_up)
    fliers = (unit for unit in units if unit.type in ("airborne-commando", "parachute-recon"))
    yield counter_action(position, "airborne", "Airborne infiltration", fliers, judge_take_off, _fly_in)
    if position.turn == 1:
        yield transfer_action(position, PRE_WAR, partial(_place, "pre-war"))


def infiltrate_once(position: Pos) -> Steps[Pos | None]:
    if not (actions := list(on_offer(_infiltrations(position)))):
        return pass_phase(position, "12", "The North has no unit that can infiltrate.")
    placed = any(unit.trying for unit in position.of(NORTH))
    done = button("done", "Roll for those placed, and end" if placed else "End infiltration")
    return choose(position, NORTH, "Try any infiltration, in the order of the tabs, or none.", "12", actions, done)


def settle_infiltrators(position: Pos) -> Steps[Pos]:
    """As the North Combat Phase ends."""
    for unit in (unit for unit in position.of(NORTH) if unit.infiltrating):
        if unit.hex in enemy_occupied(position, NORTH):
            why = Reason("12.134", f"The South still holds {unit.hex}, so {unit.id} is eliminated.", (unit.hex,))
            position = yield from eliminate(position, [unit], [why])
        else:
            position = yield from enter(position.updating([unit.id], infiltrating=None), NORTH, [unit.hex])
    return position
