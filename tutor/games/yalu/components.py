"""Section 2: the counters, and the tracks and boxes beside the map."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Literal, TypeAlias

from tutor.engine.grid import Hex
from tutor.engine.position import Between, Counter, Position, Side, ids, remembered
from tutor.engine.question import Die
from tutor.engine.ruling import Caveat
from tutor.engine.words import listed

COMMUNIST, UN = "Communist", "UN"

Nation = Literal[
    "US", "UK", "ROK", "PVA", "NKPA", "Canada", "Turkey", "Australia", "Belgium", "Colombia", "Ethiopia", "France",
    "Greece", "Netherlands", "Philippines", "Thailand",
]  # fmt: skip
UnitType = Literal[
    "infantry", "marine", "airborne", "mechanized", "garrison", "guerrilla", "conscript", "tank", "artillery",
    "bb", "ca", "dd",
]  # fmt: skip
Size = Literal["division", "brigade", "regiment", "battalion"]
Weather = Literal[
    "sunny", "overcast", "rain", "flood", "subfreezing-clear", "subfreezing-overcast", "subfreezing-snow", "blizzard"
]
AttackKind = Literal["supplied", "unsupplied", "human-wave"]
Claim = Literal["pva", "nkpa", "nkpa-pyongyang", "conscript", "rok", "rok-seoul", "rok-division", "us", "usmc", "uk"]
Way = Literal["schedule", "capture", "city", "sea", "evacuation", "pusan", "road", Claim]
Factor: TypeAlias = Annotated[int, Between(0, 999)]
Turn: TypeAlias = Annotated[int, Between(0, 99)]
Name: TypeAlias = Annotated[str, "text"]

BATTALIONS: Mapping[Size, int] = {"division": 9, "brigade": 3, "regiment": 3, "battalion": 1}


@dataclass(frozen=True, kw_only=True)
class Unit(Counter):
    nation: Nation | None = None
    """Left out, it is US or PVA."""
    type: UnitType = "infantry"
    size: Size = "division"
    army: str = ""
    cf: Factor = 1
    """The combat factor, or a support unit's support factor."""
    ma: Factor = 6
    neutralized: bool = False
    isolated: bool = False
    regrouping: bool = False
    surprised: bool = False
    bombarded: bool = False
    rounded: bool = False
    """A ship that has changed seas this turn."""
    dropped: bool = False
    """It came down by parachute this turn."""
    worth: Annotated[int, Between(0, 2)] = 0
    """A garrison's circled number: the battalions that it turns into."""
    areas: tuple[Annotated[int, Between(1, 4)], ...] = ()
    """The staging areas that it may set up in."""
    home: Hex | None = None
    """Its assigned hex, once it has been shifted in the set-up."""
    lost: Turn = 0
    """In the dead pile, the turn on which it was destroyed."""
    stand_in: tuple[Literal["cf", "ma", "hex"], ...] = ()
    """The values that are ours."""

    # What it has done in this phase.
    moved: bool = False
    spent: Fraction = Fraction(0)
    halted: bool = False
    entered: bool = False
    """It came onto the map by a road from Pusan."""
    fired: bool = False
    targeted: bool = False
    used: Factor = 0
    """Support factors."""
    aimed: tuple[Hex, ...] = ()
    """The hexes that it has interdicted."""

    @property
    def is_ship(self) -> bool:
        return self.type in ("bb", "ca", "dd")

    @property
    def is_support(self) -> bool:
        return self.type in ("tank", "artillery", "bb", "ca", "dd")

    @property
    def is_guerrilla(self) -> bool:
        return self.type == "guerrilla"

    @property
    def is_conscript(self) -> bool:
        return self.type == "conscript"

    @property
    def is_combat(self) -> bool:
        return not (self.is_support or self.is_guerrilla)

    @property
    def is_garrison(self) -> bool:
        return self.type == "garrison" or (self.side == UN and self.is_combat and not self.ma)

    @property
    def is_division(self) -> bool:
        return self.size == "division" and self.is_combat and not (self.is_conscript or self.is_garrison)

    @property
    def battalions(self) -> int:
        """Its bulk on a train or a ship."""
        return 1 if self.size == "division" and not self.is_division else BATTALIONS[self.size]

    def caveat(self, value: str) -> Caveat:
        return "stand-in" if value in self.stand_in else ""


@dataclass(frozen=True, kw_only=True)
class Card:
    """A counter on the Breakdown Chart. Its nation and type are those of the unit that it comes from."""

    id: Name
    size: Size
    cf: Factor
    ma: Factor = 6
    parent: Name = ""
    stand_in: tuple[Literal["cf", "ma", "hex"], ...] = ("cf", "ma")

    @property
    def side(self) -> Side:
        return UN


@dataclass(frozen=True, kw_only=True)
class Arrival:
    """Units that are off the map. Each one's `hex` is near where it usually comes on."""

    by: Way = "schedule"
    turn: Turn = 0
    city: Literal["pyongyang", "hungnam", "wonsan"] | None = None
    """The city whose capture brings them."""
    asp: Factor = 0
    units: tuple[Unit, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Attack:
    """An attack as it was designated."""

    hexes: tuple[Hex, ...]
    units: tuple[Name, ...]
    kind: AttackKind = "supplied"
    artillery: Literal[0, 2, 4] = 0
    """The ASP spent on it."""
    support: tuple[Name, ...] = ()
    """Each unit is named once for each factor that it gives."""
    air: Factor = 0
    paid: Factor = 0
    """The ASP spent on supplying it."""
    prize: Factor = 0
    """ASP to be had by advancing."""


@dataclass(frozen=True, kw_only=True)
class Tracks:
    weather: Weather = "subfreezing-overcast"
    weather_roll: Die = 3
    sortie: bool = False
    """The Chinese Air Force is up this turn."""
    asp: Factor | None = None
    """Left out, what the first turn brings."""
    air: Factor | None = None
    """Left in this player-turn. Left out, the whole allowance."""
    ridgway: Literal["waiting", "in-command", "inspiring"] = "waiting"
    conscripts: Factor = 0
    """Drafted, and waiting in the box on the map."""
    schedule: tuple[Arrival, ...] = ()
    breakdown: tuple[Card, ...] = ()
    dead: tuple[Unit, ...] = ()
    replaced: tuple[Literal["usmc", "uk"], ...] = ()
    garrison_battalions: tuple[Turn, ...] = ()
    """The turn on which each battalion raised from a garrison is due."""
    damage: tuple[Name, ...] = ()
    """Classic: rail hexes and bridges that will be out next turn."""
    over: bool = False

    # Within a player-turn.
    attacks: tuple[Attack, ...] = ()
    port_use: tuple[Hex, ...] = ()
    """A small port, once for each battalion shipped through it."""

    # Within a phase.
    begun: bool = False
    claims: tuple[Claim, ...] = ()
    moving: tuple[Name, ...] = ()
    railed: Factor = 0
    """In battalions."""
    bug_outs: Mapping[Hex, tuple[Hex, ...]] = field(default_factory=dict)
    """The path taken from each hex."""


Pos: TypeAlias = Position[Unit, Tracks]


def enemy_of(side: Side) -> Side:
    return COMMUNIST if side == UN else UN


def names(units: Iterable[Unit]) -> str:
    return listed(ids(units))


def troops(position: Pos, hex_: Hex, side: Side) -> tuple[Unit, ...]:
    """A side's units in a hex, leaving out ships and guerrillas."""
    return tuple(u for u in position.at(hex_) if u.side == side and not (u.is_ship or u.is_guerrilla))


@remembered
def forces(position: Pos, side: Side) -> tuple[Unit, ...]:
    """All of a side's units but its ships and guerrillas."""
    return tuple(u for u in position.of(side) if not (u.is_ship or u.is_guerrilla))


@remembered
def held_by(position: Pos, side: Side) -> frozenset[Hex]:
    return frozenset(unit.hex for unit in forces(position, side))


@remembered
def guerrilla_hexes(position: Pos) -> frozenset[Hex]:
    return frozenset(unit.hex for unit in position.units.values() if unit.is_guerrilla)
