"""Section 12: air points."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import counted
from tutor.games.inchon.model.counters import UN, Unit
from tutor.games.inchon.model.landmarks import Airfield, airfields
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.control import controller

BASIC_AIR_POINTS = 20


def un_airfields(position: Pos) -> dict[Hex, Airfield]:
    return {hex_: airfield for hex_, airfield in airfields(position).items() if controller(position, hex_) == UN}


@part
def air_allowance(position: Pos) -> Ruling[int]:
    """What the UN would receive if a turn began now."""
    points, reasons = BASIC_AIR_POINTS, [Reason("12.3", f"The UN gets {BASIC_AIR_POINTS} air points every turn.")]
    for hex_, airfield in un_airfields(position).items():
        points += airfield.air_points
        text = f"{airfield.name} airfield adds {airfield.air_points}, from the turn after it is taken."
        reasons.append(Reason(airfield.rule, text, (hex_,)))
    return Ruling(points, tuple(reasons))


def with_airfields_flying(position: Pos) -> Pos:
    """Notes which airfields this turn's points come from, in case one falls (12.3C)."""
    return position.with_state(airfields_flying=tuple(un_airfields(position)))


@part
def air_today(position: Pos) -> Ruling[int]:
    """The allowance in this turn's conditions."""
    return air_allowance(position)


@part
def air_left(position: Pos, side: Side) -> int:
    if side != UN:
        return 0
    most = air_today(position).value
    return most if position.state.air_points is None else min(position.state.air_points, most)


def air_faults(position: Pos, side: Side, points: int) -> Iterable[Reason]:
    if points and side != UN:
        yield fault("12.1A", "Only the UN has air points.")
    elif points > air_left(position, side):
        yield fault("12.2C", f"The UN has only {counted(air_left(position, side), 'air point')} left this turn.")


@part
def air_factors(position: Pos, points: int, enemies: Sequence[Unit]) -> Ruling[int]:
    """What air points are worth against these enemies."""
    text = f"{counted(points, 'air point')}, each worth one factor at any range."
    return Ruling(points, (Reason("12.2A", text, amount=f"+{points}"),) if points else ())


def spend_air(position: Pos, points: int) -> Pos:
    return position.with_state(air_points=air_left(position, UN) - points) if points else position


@part
def new_air(position: Pos) -> Ruling[int]:
    """The points for a new turn. None are carried over (12.3D)."""
    allowance = air_today(position)
    text = f"Unused air points are lost, and the track is set to {allowance.value}."
    return Ruling(allowance.value, (Reason("12.3D", text), *allowance.reasons[1:]))
