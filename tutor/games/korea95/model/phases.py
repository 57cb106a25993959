"""Section 3: the phases, and whose player turn each is in."""

from tutor.engine.game import Phase
from tutor.engine.position import Side
from tutor.games.korea95.model.counters import NORTH, SOUTH
from tutor.games.korea95.model.state import Pos

PHASES = {
    name: Phase(name, title)
    for name, title in (
        ("air-points", "Air Points"),
        ("unconventional-warfare", "Unconventional Warfare"),
        ("movement", "Movement"),
        ("air-allocation", "South Air Allocation"),
        ("reaction", "South Reaction"),
        ("interdiction", "Interdiction"),
        ("adjustment", "Adjustment"),
        ("combat", "Combat"),
        ("readjustment", "Last Adjustment"),
        ("south-set-up", "South Set-Up"),
        ("north-set-up", "North Set-Up"),
    )
}
SET_UP = ((SOUTH, "south-set-up"), (NORTH, "north-set-up"))
TURN: tuple[tuple[Side, str], ...] = (
    *((NORTH, name) for name in ("air-points", "unconventional-warfare", "movement", "air-allocation", "reaction")),
    *((NORTH, name) for name in ("adjustment", "combat")),
    *((SOUTH, name) for name in ("movement", "interdiction", "adjustment", "combat", "readjustment")),
)
SEQUENCE = (*SET_UP, *TURN)


def phases_of(position: Pos) -> tuple[Phase, ...]:
    if (position.side, position.phase) in SET_UP:
        return tuple(PHASES[name] for _, name in SET_UP)
    return tuple(PHASES[name] for side, name in TURN if side == position.side)
