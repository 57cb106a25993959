"""Inchon, as the teaching layer sees it."""

from collections.abc import Callable
from math import inf

from tutor.engine.coursework import Coursework
from tutor.engine.grid import Hex
from tutor.games.inchon.components import Pos, Unit, ground_units
from tutor.games.inchon.drills import (
    air,
    artillery,
    extra_rules,
    invasion,
    movement,
    new_units,
    odds,
    positions,
    retreats,
    sequence,
    set_up,
    shock,
    stacking,
    supply,
    victory,
    zones,
)
from tutor.games.inchon.drills.turn import UMPIRED, play_turn
from tutor.games.inchon.fixes import candidate_fixes, question_for
from tutor.games.inchon.misreadings import MISREADINGS
from tutor.games.inchon.reach import reach
from tutor.games.inchon.retreat import can_retreat, legal_paths
from tutor.games.inchon.supply import longest_line, network, trace
from tutor.games.inchon.zones import zone


def _retreat_ends(position: Pos, unit: str, length: int) -> set[Hex]:
    stack = (position.units[unit],)
    paths = legal_paths(position, stack, (stack[0].hex,), length) if can_retreat(position, stack, length) else ()
    return {path[-1] for path in paths}


def _fed(position: Pos, unit: Unit) -> bool:
    """Wording a failed trace takes a second search, which a plain battalion under the plain rule can do without."""
    if unit.formation or unit.is_ship or trace in position.rules.changed:
        return trace(position, unit).value
    return network(position, unit.side).lines.costs.get(unit.hex, inf) <= longest_line(position)


_SHORTCUTS: dict[tuple[str, str], Callable[..., object]] = {
    ("zoc", "hexes"): lambda position, side: zone(position, side),
    ("reach", "hexes"): lambda position, unit: set(reach(position, position.units[unit])),
    ("cut-off", "hexes"): lambda position, side: {u.hex for u in ground_units(position, side) if not _fed(position, u)},
    ("supply", "supplied"): lambda position, unit: _fed(position, position.units[unit]),
    ("retreats", "hexes"): _retreat_ends,
}
_MODULES = (set_up, sequence, zones, supply, new_units, stacking, movement, odds, retreats, artillery, shock, air)
_TOPICS = (*(module.TOPIC for module in (*_MODULES, positions, invasion, victory)), *extra_rules.TOPICS)

COURSEWORK = Coursework(
    misreadings=MISREADINGS,
    topics={topic.name: topic for topic in _TOPICS},
    shortcuts=_SHORTCUTS,
    play_turn=play_turn,
    umpired=UMPIRED,
    candidate_fixes=candidate_fixes,
    question_for=question_for,
)
