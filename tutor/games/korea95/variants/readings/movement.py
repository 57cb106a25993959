"""Other readings of movement, stacking and supply."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason
from tutor.games.korea95.model.charts import FAST, MEDIUM
from tutor.games.korea95.model.counters import NORTH, Party, Unit
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import Path, roads
from tutor.games.korea95.rules.air_supply import too_late_to_move
from tutor.games.korea95.rules.costs import MovementClass, column, movement_class
from tutor.games.korea95.rules.movement import allowance_is_halved, may_always_step
from tutor.games.korea95.rules.stacking import stack_faults, taking_room
from tutor.games.korea95.rules.supply import (
    blocked_hexes,
    first_segment,
    line_to_road,
    network,
    overland,
    source_in_radius,
    sources,
)
from tutor.games.korea95.variants.readings.making import reading


@may_always_step.amended
def _after_journeys_too(usual: Callable[[Pos, Party], bool], position: Pos, party: Party) -> bool:
    return usual(position, tuple(replace(unit, limit=None) if unit.limit else unit for unit in party))


FREE_HEX = reading(
    "free-hex-after-a-journey",
    "4",
    "After a journey by air or sea, a unit pays in full even for one hex.",
    "A unit that is left some MP after a journey by air or sea may always move one hex.",
    _after_journeys_too,
)


@movement_class.amended
def _own_column(usual: Callable[[Pos, Party], MovementClass], position: Pos, party: Party) -> MovementClass:
    way = usual(position, party)
    if not party[0].is_corps:
        return way
    own = column(position, party[0])
    return MovementClass(own, tuple(sorted({own, *way.barred})))


CORPS_COLUMN = reading(
    "corps-reads-its-own-column",
    "4.2",
    "A loaded corps pays the costs of its slowest unit.",
    "A loaded corps reads the column for its own printed allowance, prohibitions and all.",
    _own_column,
)


@stack_faults.amended
def _room_for_two(
    usual: Callable[[Pos, Hex, Sequence[Unit]], list[Reason]], position: Pos, hex_: Hex, units: Sequence[Unit]
) -> list[Reason]:
    sizes = sorted(unit.is_division for unit in taking_room(position, units) if unit.side == NORTH)
    if sizes == [False, False, True] and not any(unit.is_corps for unit in units):
        return []
    return usual(position, hex_, units)


MIXED_STACK = reading(
    "division-and-two-brigades",
    "5.1",
    "A North division and two brigades are too many for a hex.",
    "A North division may stack with two brigades.",
    _room_for_two,
)


@stack_faults.amended
def _as_a_brigade(
    usual: Callable[[Pos, Hex, Sequence[Unit]], list[Reason]], position: Pos, hex_: Hex, units: Sequence[Unit]
) -> list[Reason]:
    extra = [unit for unit in units if unit.is_helicopter][1:]
    return usual(position, hex_, [replace(u, type="infantry", size="brigade") if u in extra else u for u in units])


SECOND_HELICOPTER = reading(
    "second-helicopter-is-a-brigade",
    "5.3",
    "A hex holds one helicopter at most.",
    "A second helicopter may stack in the place of a brigade.",
    _as_a_brigade,
)


@line_to_road.amended
def _by_road_only(usual: Callable[[Pos, Unit, Hex], Path], position: Pos, unit: Unit, start: Hex) -> Path:
    line = usual(position, unit, start)
    if len(line) <= 1 or line[-1] in roads(position):
        return line
    goals, closed = network(position, unit.side).costs.keys() & roads(position), blocked_hexes(position, unit.side)
    return overland(position, movement_class(position, (unit,)), start, goals, first_segment(position), closed)


ROADS_ONLY = reading(
    "supply-needs-a-road",
    "6.1",
    "A source near enough serves, even if it is on no road.",
    "A source that is on no road serves only the units in it.",
    _by_road_only,
)


@allowance_is_halved.amended
def _as_listed(usual: Callable[[Pos, Unit], bool], position: Pos, unit: Unit) -> bool:
    return unit.ma in (MEDIUM, FAST) and usual(position, unit)


ODD_RADIUS = reading(
    "odd-radius-is-not-halved",
    "6.3",
    "Any unsupplied helicopter has half its radius.",
    f"Only a radius of {MEDIUM} or {FAST} is halved, so the South Korean helicopter's never is.",
    _as_listed,
)

LATE_AIR_SUPPLY = reading(
    "air-supply-restores-any-move",
    "6.41",
    "Air supply restores the allowance only of units that have not begun to move.",
    "Air supply restores the allowance of its whole stack, even in mid-move.",
    too_late_to_move.replaced(lambda position, hex_: ()),
)


@source_in_radius.amended
def _as_the_crow_flies(usual: Callable[[Pos, Unit], Hex | None], position: Pos, helicopter: Unit) -> Hex | None:
    near = (
        h
        for h in sorted(sources(position, helicopter.side))
        if position.board.distance(helicopter.hex, h) <= helicopter.ma
    )
    return usual(position, helicopter) or next(near, None)


SUPPLY_RADIUS = reading(
    "supply-radius-in-hexes",
    "6.42",
    "North Korean hexes count double in a helicopter's radius for supply, as in flight.",
    "A helicopter's radius for supply is counted in plain hexes.",
    _as_the_crow_flies,
)


READINGS = (
    FREE_HEX,
    CORPS_COLUMN,
    MIXED_STACK,
    SECOND_HELICOPTER,
    ROADS_ONLY,
    ODD_RADIUS,
    LATE_AIR_SUPPLY,
    SUPPLY_RADIUS,
)
