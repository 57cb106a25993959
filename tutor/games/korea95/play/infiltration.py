"""Section 12: the Unconventional Warfare Phase, and what becomes of infiltrators."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Literal

from tutor.engine.deeds import Deed, choose
from tutor.engine.grid import Hex
from tutor.engine.procedure import Choice, Note, Offer, Pick, Roll, Steps
from tutor.engine.ruling import Reason, sound, verdict
from tutor.engine.sketches import tinted
from tutor.games.korea95.model.counters import NORTH, Unit
from tutor.games.korea95.model.stacks import stacked
from tutor.games.korea95.model.state import Pos, using
from tutor.games.korea95.play.elimination import eliminate
from tutor.games.korea95.play.entering import enter, relocate
from tutor.games.korea95.play.orders import button, transfer_order, unit_order
from tutor.games.korea95.rules.infiltration import (
    ATTEMPT_MARKERS,
    FOLLOW_UP,
    METHOD_RULES,
    PRE_WAR,
    RIVER,
    SEABORNE,
    TUNNEL,
    Method,
    highest_success,
    judge_descent,
    judge_take_off,
)
from tutor.games.korea95.rules.militia import enemy_occupied
from tutor.games.korea95.rules.naval import MP_ASHORE


def _attempt(position: Pos, name: str, method: Method) -> Steps[Pos]:
    """Rolls, and eliminates the unit if it fails."""
    needed = highest_success(position, method)
    roll = yield Roll(
        position, NORTH, f"Roll for {name}: {needed.value} or less succeeds.", METHOD_RULES[method], (name,)
    )
    if roll.number > needed.value:
        failed = Reason(METHOD_RULES[method], f"{name} rolls {roll.number}, fails, and is eliminated.")
        return (yield from eliminate(position, position.named([name]), [*needed.reasons, failed]))
    yield Note(
        position,
        (*needed.reasons, Reason(METHOD_RULES[method], f"{name} rolls {roll.number}, and succeeds.", units=(name,))),
    )
    return position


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
    return _attempt(position, unit.id, method)


def _place(method: Literal["seaborne", "pre-war"], position: Pos, unit: Unit, to: Hex) -> Steps[Pos]:
    """All are placed before any is rolled for."""
    if any(other.trying not in (None, method) for other in position.of(NORTH)):
        position = yield from roll_for_placed(position)
    limit = MP_ASHORE if method == "seaborne" else None
    return stacked(using(position, method), [replace(unit, hex=to, corps=None, moved=True, trying=method, limit=limit)])


def _by_sea(position: Pos, unit: Unit, to: Hex, limit: Fraction) -> Steps[Pos]:
    position = yield from _attempt(position, unit.id, "seaborne")
    return (
        (yield from relocate(position, [unit], [to], moved=True, limit=limit))
        if unit.id in position.units
        else position
    )


def _fly_in(position: Pos, unit: Unit) -> Steps[Pos]:
    position = yield from roll_for_placed(using(position, "airborne"))
    position = yield from _attempt(position, unit.id, "airborne")
    if unit.id not in position.units:
        return position
    zones = [h for h in sorted(position.board.terrain) if sound(judge_descent(position, unit, h))]
    offer = Offer(
        verb="descend",
        label="Come down",
        how="Click a lit hex.",
        shape="hex",
        check=lambda pick: verdict(judge_descent(position, unit, pick.hexes[0])),
        candidates=lambda: (Pick("descend", hexes=(h,)) for h in zones),
    )
    pick = yield Choice(position, NORTH, f"Place {unit.id}.", (offer,), "12.4", tinted(zones))
    return (yield from relocate(position, [unit], pick.hexes, moved=True))


def _follow_up(position: Pos, unit: Unit, to: Hex) -> Steps[Pos]:
    return _by_sea(using(position, "follow-up"), unit, to, MP_ASHORE)


def exfiltrate(position: Pos, unit: Unit, to: Hex) -> Steps[Pos]:
    return _by_sea(position, unit, to, Fraction(0))


def infiltration_orders(position: Pos) -> list[Deed]:
    units = position.of(NORTH)
    orders = [
        *transfer_order(position, TUNNEL, partial(_cross, "tunnel")),
        *transfer_order(position, RIVER, partial(_cross, "river")),
        *transfer_order(position, SEABORNE, partial(_place, "seaborne")),
    ]
    if any(unit.type == "marine-commando" for unit in units):
        orders += transfer_order(position, FOLLOW_UP, _follow_up)
    fliers = (unit for unit in units if unit.type in ("airborne-commando", "parachute-recon"))
    orders += unit_order(position, "airborne", "Airborne infiltration", fliers, judge_take_off, _fly_in)
    if position.turn == 1:
        orders += transfer_order(position, PRE_WAR, partial(_place, "pre-war"))
    return orders


def infiltrate_once(position: Pos) -> Steps[Pos | None]:
    if not (orders := infiltration_orders(position)):
        yield Note(position, (Reason("12", "The North has no unit that can infiltrate."),))
        return None
    placed = any(unit.trying for unit in position.of(NORTH))
    done = button("done", "Roll for those placed, and end" if placed else "End infiltration")
    prompt = "Try any infiltration, in the order of the tabs, or none."
    return (yield from choose(position, NORTH, prompt, "12", orders, done))


def settle_infiltrators(position: Pos) -> Steps[Pos]:
    """As the North Combat Phase ends."""
    for unit in (unit for unit in position.of(NORTH) if unit.infiltrating):
        if unit.hex in enemy_occupied(position, NORTH):
            why = Reason("12.134", f"The South still holds {unit.hex}, so {unit.id} is eliminated.", (unit.hex,))
            position = yield from eliminate(position, [unit], [why])
        else:
            position = yield from enter(position.updating([unit.id], infiltrating=None), NORTH, [unit.hex])
    return position
