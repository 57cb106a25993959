"""Answers without their reasons, for the drills that compare many candidates."""

from collections.abc import Callable

from tutor.engine.grid import Hex
from tutor.games.korea95.model.stacks import ground_units
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.moves import reach
from tutor.games.korea95.rules.supply import is_supplied


def _cut_off(position: Pos, side: str) -> set[Hex]:
    return {unit.hex for unit in ground_units(position, side) if not is_supplied(position, unit)}


SHORTCUTS: dict[tuple[str, str], Callable[..., object]] = {
    ("reach", "hexes"): lambda position, unit: set(reach(position, position.units[unit])),
    ("supply", "supplied"): lambda position, unit: is_supplied(position, position.units[unit]),
    ("cut-off", "hexes"): _cut_off,
}
