"""Units that are not on the map yet."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.position import ids
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.state import Arrival, Pos


def waiting(position: Pos, *ways: str) -> tuple[Arrival, ...]:
    return tuple(arrival for arrival in position.state.schedule if arrival.by in ways)


def units_of(arrivals: Iterable[Arrival]) -> tuple[Unit, ...]:
    return tuple(unit for arrival in arrivals for unit in arrival.units)


def arrival_of(position: Pos, id_: str) -> Arrival | None:
    return next((arrival for arrival in position.state.schedule if id_ in ids(arrival.units)), None)


def rescheduled(position: Pos, old: Arrival, new: Arrival) -> Pos:
    return position.with_state(schedule=tuple(new if found == old else found for found in position.state.schedule))


def unschedule(position: Pos, names: Sequence[str]) -> Pos:
    kept = (replace(a, units=tuple(u for u in a.units if u.id not in names)) for a in position.state.schedule)
    return position.with_state(schedule=tuple(arrival for arrival in kept if arrival.units))


def embarked(position: Pos, arrival: Arrival) -> Pos:
    """Takes units off the map, to come on again."""
    if not arrival.units:
        return position
    return position.without(ids(arrival.units)).with_state(schedule=(*position.state.schedule, arrival))


def placed(position: Pos, units: Iterable[Unit]) -> Pos:
    """Puts waiting units on the map, each in its own `hex`."""
    new = [replace(unit, arrived=position.turn) for unit in units]
    return unschedule(position, ids(new)).with_units(new)
