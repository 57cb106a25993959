"""The tracks, and the reserves off the board."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from tutor.engine.grid import Hex
from tutor.engine.position import Between, Position, Side
from tutor.games.macarthur.model.counters import Unit

CampaignName = Literal["korea", "new-guinea", "bataan"]
Count: TypeAlias = Annotated[int, Between(0, 99)]
Points: TypeAlias = Annotated[int, Between(0, 9999)]


@dataclass(frozen=True)
class Reserve:
    """Units that wait off the board."""

    side: Side
    large: Count = 0
    small: Count = 0
    zone: Annotated[int, Between(0, 5)] = 0
    """The zone that they lie off; 0 for those tied to none."""


@dataclass(frozen=True)
class Tracks:
    campaign: CampaignName = "korea"
    blue_cards: tuple[Count, ...] = ()
    """Every card that Blue has turned, in order. The last is face up."""
    red_cards: tuple[Count, ...] = ()
    points: Points | None = None
    """This turn's Movement Points, in place of what the cards give. With neither there is no limit."""
    spent: Points = 0
    spent_on_bataan: Points = 0
    """From the second allowance."""
    second_allowance: bool | None = None
    """Settled by the turn's first move."""
    reserves: tuple[Reserve, ...] = ()
    extra_large: Count = 0
    """How many the reserve die has brought, where there is a limit."""
    extra_small: Count = 0
    arrivals: Mapping[Hex, Count] = field(default_factory=dict)
    """How many units each landing area and air strip has handled this turn."""
    retreated: Mapping[Hex, Count] = field(default_factory=dict)
    """While a town is being given up: how many have left by the road to each of its neighbours."""
    ended: Literal["objective", "game-ends"] | None = None


Pos: TypeAlias = Position[Unit, Tracks]
