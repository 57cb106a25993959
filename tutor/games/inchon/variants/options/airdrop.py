"""Rule 16.2: dropping the 187th by parachute."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations
from math import atan2, tau

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Pick, Roll, Steps
from tutor.engine.rules import Overlay, part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import listed
from tutor.games.inchon.model.counters import NKPA, UN, Unit, enemy_of
from tutor.games.inchon.model.schedule import placed, units_of, unschedule, waiting
from tutor.games.inchon.model.state import Pos, held_by, troops
from tutor.games.inchon.model.terrain import is_sea
from tutor.games.inchon.play.battle import roll_on_table
from tutor.games.inchon.play.entering import enter, go_along
from tutor.games.inchon.play.losses import take_result
from tutor.games.inchon.play.movement_phase import optional_movement_actions
from tutor.games.inchon.play.retreat import fall_back
from tutor.games.inchon.rules.artillery import mark_fired
from tutor.games.inchon.rules.attack import Battle
from tutor.games.inchon.rules.improved_positions import interrupt_digging
from tutor.games.inchon.rules.knowledge import reveal
from tutor.games.inchon.rules.movement import kept_still
from tutor.games.inchon.rules.retreat import can_retreat
from tutor.games.inchon.rules.strength import guns_in_the_line
from tutor.games.inchon.rules.un_reinforcements import grounded
from tutor.games.inchon.rules.zones import has_zone, zones_against_retreat
from tutor.kit.menu import Action, logged, told

AIRDROP = Overlay("16.2", "187th airdrop", "option")
SPREAD = 2
DRIFT_ROLL = 6
_COMPASS = ("north", "north-east", "south-east", "south", "south-west", "north-west")


@part
def judge_drop(position: Pos, hexes: Sequence[Hex]) -> Ruling[bool]:
    units, distance = units_of(waiting(position, "airfield")), position.board.distance
    if not units:
        return verdict([fault("16.2F", "The 187th comes in once, and is not waiting now.")])
    reasons = [reason] if (reason := grounded(position)) else []
    if len(hexes) != len(units):
        reasons.append(fault("16.2B", f"All {len(units)} battalions drop together: pick a hex for each."))
    if len(set(hexes)) < len(hexes):
        reasons.append(fault("16.2C", "Each battalion needs a drop hex of its own."))
    for hex_ in hexes:
        if is_sea(position, hex_) or troops(position, hex_, NKPA):
            what = "open sea" if is_sea(position, hex_) else "held by the enemy"
            reasons.append(fault("16.2C", f"{hex_} is {what}, so it cannot be a drop hex.", [hex_]))
        elif hexes[1:] and all(distance(hex_, other) > SPREAD for other in hexes if other != hex_):
            reasons.append(fault("16.2C", f"{hex_} is more than {SPREAD} hexes from every other drop hex.", [hex_]))
    return verdict(reasons or [Reason("16.2A", f"The 187th drops on {listed(hexes)}.", tuple(hexes))])


def drifted(position: Pos, hex_: Hex, roll: int) -> Hex | None:
    """1 is north, and so on clockwise. None is off the map."""
    x, y = position.board.grid.centre(hex_)
    for near in position.board.neighbours[hex_]:
        east, south = position.board.grid.centre(near)
        if round(atan2(east - x, y - south) / tau * 6) % 6 == roll - 1:
            return near
    return None


def _drop_attack(position: Pos, unit: Unit, hex_: Hex) -> Steps[Pos]:
    me, battle = (unit.id,), Battle((unit.id,), (hex_,))
    position = placed(position, [replace(unit, hex=hex_)])
    defenders = ids(battle.occupants(position))
    position = reveal(position, (*me, *defenders))
    text = f"{unit.id} comes down on {listed(defenders)}, and attacks at once, with no support for either side."
    yield Note(position, (Reason("16.2C", text, (hex_,), me, caveat="our reading"),))
    position = yield from logged(interrupt_digging(position, position.named(me), [hex_]))
    result = yield from roll_on_table(position, battle)
    position = mark_fired(position, guns_in_the_line(position, battle), 0)
    position, _ = yield from take_result(position, defenders, result.defender, "defender")
    held_out = Reason(
        "16.2C", f"The defenders hold {hex_}, which costs {unit.id} one hex more than its result.", units=me
    )
    further = Ruling(1, (held_out,)) if troops(position, hex_, NKPA) else Ruling(0)
    position, _ = yield from take_result(position, me, result.attacker, "attacker", further=further)
    if unit.id not in position.units or position.units[unit.id].hex != hex_:
        return position
    if not troops(position, hex_, NKPA):
        return (yield from go_along(position, me, [hex_]))
    if can_retreat(position, position.named(me), 1):
        yield Note(position, (Reason("16.2C", f"The defenders hold {hex_}, so {unit.id} must retreat.", units=me),))
        return (yield from fall_back(position, position.named(me), 1))
    text = f"{unit.id} must leave {hex_} and has no way out, so it is eliminated."
    return (yield from told(position.without(me), Reason("16.2C", text, (hex_,), caveat="our reading")))


def _drop_one(position: Pos, unit: Unit, aim: Hex) -> Steps[Pos]:
    marks, hex_ = tinted([aim], "target"), aim
    if (
        yield Roll(position, UN, f"{unit.id} jumps over {aim}, and drifts on a {DRIFT_ROLL}.", "16.2C", marks=marks)
    ).number == DRIFT_ROLL:
        roll = (yield Roll(position, UN, "Which way? 1 is north, and so on clockwise.", "16.2C", marks=marks)).number
        to, way = drifted(position, aim, roll), _COMPASS[roll - 1]
        if to is None or is_sea(position, to):
            position = unschedule(position, [unit.id])
            text = f"{unit.id} drifts {way}, {'into the sea' if to else 'off the map'}, and is lost."
            yield Note(position, (Reason("16.2C", text, (aim,), caveat="" if to else "our reading"),), pause=True)
            return position
        hex_ = to
        yield Note(position, (Reason("16.2C", f"{unit.id} drifts {way} to {to}.", (to,)),))
    position = position.with_state(dropped=(*position.state.dropped, unit.id))
    if troops(position, hex_, NKPA):
        return (yield from _drop_attack(position, unit, hex_))
    position = yield from enter(position, [unit], hex_)
    text = f"{unit.id} is down in {hex_}. It is in supply this turn, and may attack but not move."
    return (yield from told(position, Reason("16.2E", text, (hex_,))))


def _drop(position: Pos, pick: Pick) -> Steps[Pos]:
    position = position.with_state(moving=())
    for unit, hex_ in zip(units_of(waiting(position, "airfield")), pick.hexes, strict=True):
        position = yield from _drop_one(position, unit, hex_)
    return position


@AIRDROP.amends(optional_movement_actions)
def _offer_a_drop(usual: Callable[[Pos], tuple[Action, ...]], position: Pos) -> tuple[Action, ...]:
    units = units_of(waiting(position, "airfield"))
    if position.side != UN or not units:
        return usual(position)

    def candidates() -> Iterable[Pick]:
        board, enemy = position.board, held_by(position, NKPA)
        free = {h for h in board.terrain if not is_sea(position, h)} - enemy
        for hex_ in () if grounded(position) else sorted(free):
            others = next(combinations([h for h in board.neighbours[hex_] if h in free], len(units) - 1), ())
            yield Pick("airdrop", hexes=(hex_, *others))

    drop = Action(
        verb="airdrop",
        label="Drop the 187th",
        how=f"Click a drop hex for each of {listed(ids(units))}, each within {SPREAD} hexes of another.",
        shape="hexes",
        check=lambda pick: judge_drop(position, pick.hexes),
        candidates=candidates,
        perform=partial(_drop, position),
    )
    return (*usual(position), drop)


@AIRDROP.amends(kept_still)
def _drop_is_the_move(usual: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    if unit.id in position.state.dropped:
        return fault("16.2E", f"The drop was the whole move of {unit.id} for this turn.", units=[unit.id])
    return usual(position, unit)


def _in_the_air(position: Pos, unit: Unit) -> bool:
    return unit.id in position.state.dropped and bool(troops(position, unit.hex, NKPA))


@AIRDROP.amends(has_zone)
def _no_zone_until_down(usual: Callable[[Pos, Unit], bool], position: Pos, unit: Unit) -> bool:
    """Otherwise a battalion that lands on a stack would shut every way out of it."""
    return usual(position, unit) and not _in_the_air(position, unit)


@AIRDROP.amends(zones_against_retreat)
def _defenders_zone_negated(usual: Callable[[Pos, Unit], frozenset[Hex]], position: Pos, unit: Unit) -> frozenset[Hex]:
    if _in_the_air(position, unit):
        return usual(position.without(ids(troops(position, unit.hex, enemy_of(unit.side)))), unit)
    return usual(position, unit)
