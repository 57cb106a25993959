"""Finding counters on the map, and the order in which they lie."""

from collections.abc import Iterable

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.games.korea95.model.counters import Party, Unit
from tutor.games.korea95.model.state import Pos


def troops(position: Pos, hex_: Hex, side: Side) -> tuple[Unit, ...]:
    """One side's counters in a hex, from the top down, without the naval unit."""
    return tuple(unit for unit in position.at(hex_) if unit.side == side and unit.type != "naval")


def ground_units(position: Pos, side: Side) -> tuple[Unit, ...]:
    return tuple(unit for unit in position.units.values() if unit.side == side and unit.type != "naval")


def naval_unit(position: Pos) -> Unit | None:
    return next((unit for unit in position.units.values() if unit.type == "naval"), None)


def box_of(position: Pos, corps: Unit) -> tuple[Unit, ...]:
    return tuple(unit for unit in position.at(corps.hex) if unit.corps == corps.id)


def party_of(position: Pos, unit: Unit) -> Party:
    return (unit, *box_of(position, unit)) if unit.is_corps else (unit,)


def whole_party(position: Pos, unit: Unit) -> Party:
    """Outside the Movement Phase a component goes only where its corps goes."""
    return party_of(position, position.units[unit.corps] if unit.corps else unit)


def parties(position: Pos, units: Iterable[Unit]) -> list[Party]:
    return list({party[0].id: party for party in (whole_party(position, unit) for unit in units)}.values())


def stacked(position: Pos, units: Iterable[Unit], *, on_top: bool = True) -> Pos:
    """Counters lie in the order of `position.units`, the first on top. A corps covers its box."""
    placed = {unit.id: unit for unit in sorted(units, key=lambda unit: not unit.is_corps)}
    others = {id_: unit for id_, unit in position.units.items() if id_ not in placed}
    return position.but(units={**placed, **others} if on_top else {**others, **placed})
