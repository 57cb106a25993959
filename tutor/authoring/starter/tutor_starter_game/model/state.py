"""What is kept beside the map. A field is a top-level key of a scenario file."""

from dataclasses import dataclass
from typing import TypeAlias

from tutor.engine.position import Position, UnitId

from .counters import Company

LAST_TURN = 5


@dataclass(frozen=True)
class State:
    moved: tuple[UnitId, ...] = ()
    """The companies that have moved in this player-turn."""
    out_of_time: bool = False


Pos: TypeAlias = Position[Company, State]
