"""Answers without the cost of wording their reasons, for making drills quickly."""

from collections.abc import Callable
from math import inf

from tutor.engine.grid import Hex
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.state import Pos, ground_units
from tutor.games.inchon.rules.reach import reach
from tutor.games.inchon.rules.retreat import can_retreat, legal_paths
from tutor.games.inchon.rules.stack_movement import held_back
from tutor.games.inchon.rules.supply import longest_line, network, trace
from tutor.games.inchon.rules.supply_markers import in_supply
from tutor.games.inchon.rules.zones import zone
from tutor.kit.questions import supply_shortcuts


def _retreat_ends(position: Pos, unit: str, length: int) -> set[Hex]:
    stack = (position.units[unit],)
    paths = legal_paths(position, stack, (stack[0].hex,), length) if can_retreat(position, stack, length) else ()
    return {path[-1] for path in paths}


def _reach(position: Pos, unit: str) -> set[Hex]:
    mover = position.units[unit]
    return set() if any(held_back(position, [mover])) else set(reach(position, mover))


def _fed(position: Pos, unit: Unit) -> bool:
    """Wording a failed trace takes a second search, which a plain battalion under the plain rule can do without."""
    if unit.formation or unit.is_ship or unit.arrived or trace in position.rules.changed:
        return in_supply(position, unit).value
    return network(position, unit.side).lines.costs.get(unit.hex, inf) <= longest_line(position)


SHORTCUTS: dict[tuple[str, str], Callable[..., object]] = {
    ("zoc", "hexes"): lambda position, side: zone(position, side),
    ("reach", "hexes"): _reach,
    **supply_shortcuts(_fed, ground_units),
    ("retreats", "hexes"): _retreat_ends,
}
