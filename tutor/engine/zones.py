"""Which units' zones of control cover which hexes."""

from collections.abc import Callable, Iterable, Mapping

from tutor.engine.grid import Hex
from tutor.engine.position import AnyPosition, Counter


def covering(
    position: AnyPosition, units: Iterable[Counter], reaches: Callable[[Hex, Hex], bool]
) -> Mapping[Hex, tuple[str, ...]]:
    """Each covered hex, with the units responsible. `reaches` is remembered, so it may read only the board and rules."""
    table: dict[Hex, tuple[Hex, ...]] = position.tables.setdefault("zones", {})
    found: dict[Hex, tuple[str, ...]] = {}
    for unit in units:
        if unit.hex not in table:
            table[unit.hex] = tuple(h for h in position.board.neighbours[unit.hex] if reaches(unit.hex, h))
        for hex_ in table[unit.hex]:
            found[hex_] = (*found.get(hex_, ()), unit.id)
    return found
