"""Section 2: the tracks and boxes beside the map."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from tutor.engine.dice import Die
from tutor.engine.grid import Hex
from tutor.engine.position import Between, Position
from tutor.games.korea95.model.counters import Factor, Size, Unit

LAST_TURN = 15


Turns: TypeAlias = Annotated[int, Between(0, 99)]


Way = Literal[
    "north-edge", "air-base", "airborne", "held", "prepositioned", "fleet", "marines", "replacement", "sea", "evacuated"
]


Operation = Literal[
    "air-supply",
    "air-transport",
    "assault",
    "raid",
    "landing",
    "sea-transport",
    "uw-evacuation",
    "marine-evacuation",
    "tunnel",
    "river",
    "seaborne",
    "follow-up",
    "airborne",
    "pre-war",
]


@dataclass(frozen=True, kw_only=True)
class Arrival:
    """A unit on the Turn Record Track or in the At Sea box. Its `hex` is where it usually comes on."""

    by: Way
    turn: Turns = 0
    """The first turn on which it may come; 0 while that waits on a roll (16.2)."""
    unit: Unit

    @property
    def is_at_sea(self) -> bool:
        return self.by in ("sea", "evacuated", "held")


@dataclass(frozen=True, kw_only=True)
class Tracks:
    scenario: Annotated[int, Between(1, 5)] = 1
    air_roll: Die = 3
    """This turn's roll on the Air Point Table."""
    air_points: Factor | None = None
    """Left this turn. Left out, all that the table gives for `air_roll`."""
    interdiction: Factor | None = None
    """How many of them are set aside for interdiction. Left out, any may fly either mission."""
    waiting: tuple[Arrival, ...] = ()
    arrived: tuple[Literal["9-meb", "3-marine", "5-meb"], ...] = ()
    """The formations that have brought their shipping (11.3)."""

    # In this turn.
    used: tuple[Operation, ...] = ()
    embarked: tuple[Size, ...] = ()
    ashore: tuple[Size, ...] = ()
    evacuated: tuple[Size, ...] = ()
    beach: Hex | None = None

    # In this phase.
    begun: bool = False
    """Its opening steps are done."""
    struck: tuple[Hex, ...] = ()
    """Once for each air point of interdiction."""
    fought_for: tuple[Hex, ...] = ()
    called_off: tuple[Hex, ...] = ()
    """The targets of attacks that were cancelled for their odds."""

    ended: bool = False


Pos: TypeAlias = Position[Unit, Tracks]


def using(position: Pos, operation: Operation) -> Pos:
    return position if operation in position.state.used else position.with_state(used=(*position.state.used, operation))
