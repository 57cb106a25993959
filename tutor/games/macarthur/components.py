"""The pieces, the tracks, and who is where."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple, TypeAlias

from tutor.engine.grid import Hex, Hexside, hexside
from tutor.engine.position import Between, Counter, Position, Side, remembered
from tutor.engine.spelling import Town
from tutor.engine.words import listed

BLUE, RED = "Blue", "Red"
Size = Literal["large", "small"]
SIZES: tuple[Size, ...] = ("large", "small")
CampaignName = Literal["korea", "new-guinea", "bataan"]
Count: TypeAlias = Annotated[int, Between(0, 99)]
Points: TypeAlias = Annotated[int, Between(0, 9999)]
ZONES = {1: "Zone I", 2: "Zone II", 3: "Zone III", 4: "Zone IV", 5: "Zone V"}
LANDING_AREA, ARROW = "landing-area", "arrow"


@dataclass(frozen=True, kw_only=True)
class Unit(Counter):
    id: str = ""
    hex: Town
    size: Size = "small"
    attacking: Hex | None = None
    """It has left `hex`, and stands on the road outside this town."""
    landed: bool = False
    """It came ashore or was dropped this turn."""
    sheltering: bool = False
    """It retreated into a town whose battle is still to come."""
    used: tuple[Hexside, ...] = ()
    """The roads that it has taken this turn."""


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
    ended: Literal["objective", "game-ends"] | None = None


Pos: TypeAlias = Position[Unit, Tracks]


class Campaign(NamedTuple):
    title: str
    packs: Mapping[Side, int]
    """The cards dealt to each side."""
    turns: int
    objectives: tuple[str, str]
    armies: Mapping[Side, str]
    kinds: Mapping[Side, tuple[str, str]]
    """What Large and Small stand for."""


CAMPAIGNS: Mapping[str, Campaign] = {
    "korea": Campaign(
        "Korea",
        {BLUE: 15, RED: 8},
        15,
        ("Seoul", "Pusan"),
        {BLUE: "United Nations", RED: "North Korean"},
        {BLUE: ("armor", "infantry"), RED: ("armor", "infantry")},
    ),
    "new-guinea": Campaign(
        "New Guinea",
        {BLUE: 10, RED: 13},
        20,
        ("Gona", "Buna"),
        {BLUE: "Allied", RED: "Japanese"},
        {BLUE: ("airborne infantry", "infantry"), RED: ("infantry", "infantry")},
    ),
    "bataan": Campaign(
        "Bataan",
        {BLUE: 12, RED: 11},
        36,
        ("Manila", "Mariveles"),
        {BLUE: "Allied", RED: "Japanese"},
        {BLUE: ("American", "Filipino"), RED: ("experienced", "inexperienced")},
    ),
}


class Force(NamedTuple):
    large: int = 0
    small: int = 0

    @classmethod
    def of(cls, units: Iterable[Unit]) -> "Force":
        sizes = [unit.size for unit in units]
        return cls(sizes.count("large"), sizes.count("small"))

    @property
    def total(self) -> int:
        return self.large + self.small

    def less(self, other: "Force") -> "Force":
        return Force(self.large - other.large, self.small - other.small)

    def __str__(self) -> str:
        parts = [f"{count} {size.title()}" for size, count in zip(SIZES, self, strict=True) if count]
        return f"{listed(parts) or 'no'} unit{'s' * ((self.small or self.large) != 1)}"


def campaign(position: Pos) -> Campaign:
    return CAMPAIGNS[position.state.campaign]


def enemy(side: Side) -> Side:
    return RED if side == BLUE else BLUE


def garrison(position: Pos, town: Hex) -> tuple[Unit, ...]:
    """The units in a town, leaving out those that have marched out to attack."""
    return tuple(unit for unit in position.at(town) if not unit.attacking)


@remembered
def held_by(position: Pos, side: Side) -> frozenset[Hex]:
    return frozenset(unit.hex for unit in position.units.values() if unit.side == side and not unit.attacking)


@remembered
def roads_held_by(position: Pos, side: Side) -> frozenset[Hexside]:
    return frozenset(hexside(unit.hex, unit.attacking) for unit in position.of(side) if unit.attacking)


def attackers_of(position: Pos, town: Hex) -> tuple[Unit, ...]:
    return tuple(unit for unit in position.units.values() if unit.attacking == town)


def under_attack(position: Pos, by: Side) -> list[Hex]:
    return sorted({unit.attacking for unit in position.of(by) if unit.attacking})


def is_sea(position: Pos, place: Hex) -> bool:
    return position.board.terrain[place] == LANDING_AREA


def towns_next_to(position: Pos, place: Hex) -> list[Hex]:
    return [town for town in position.board.neighbours[place] if not is_sea(position, town)]


def town_named(position: Pos, name: str) -> Hex:
    """A town that the rules name, as this board spells it; the name itself if the board lacks it."""
    if name in position.board:
        return name
    return next((town for town in position.board.terrain if town.casefold() == name.casefold()), name)


def zone_of(position: Pos, place: Hex) -> int:
    return next((zone for zone in ZONES if place in position.board.place(f"zone-{zone}")), 0)


def die_count(count: int) -> str:
    return f"{count or 'no'} {'die' if count == 1 else 'dice'}"
