"""Korea '95, as the teaching layer sees it."""

from collections.abc import Callable

from tutor.engine.coursework import Coursework
from tutor.engine.grid import Hex
from tutor.games.korea95.components import Pos, ground_units
from tutor.games.korea95.drills import air, movement, odds, results, retreats, stacking, supply
from tutor.games.korea95.drills.turn import UMPIRED, play_turn
from tutor.games.korea95.fixes import candidate_fixes, question_for
from tutor.games.korea95.misreadings import MISREADINGS
from tutor.games.korea95.movement_phase import reach
from tutor.games.korea95.supply import is_supplied


def _cut_off(position: Pos, side: str) -> set[Hex]:
    return {unit.hex for unit in ground_units(position, side) if not is_supplied(position, unit)}


_SHORTCUTS: dict[tuple[str, str], Callable[..., object]] = {
    ("reach", "hexes"): lambda position, unit: set(reach(position, position.units[unit])),
    ("supply", "supplied"): lambda position, unit: is_supplied(position, position.units[unit]),
    ("cut-off", "hexes"): _cut_off,
}
_TOPICS = (module.TOPIC for module in (movement, stacking, supply, odds, results, retreats, air))

COURSEWORK = Coursework(
    misreadings=MISREADINGS,
    topics={topic.name: topic for topic in _TOPICS},
    shortcuts=_SHORTCUTS,
    play_turn=play_turn,
    umpired=UMPIRED,
    candidate_fixes=candidate_fixes,
    question_for=question_for,
)
