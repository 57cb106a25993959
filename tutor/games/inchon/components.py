"""Section 2: the counters, and the tracks beside the map."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Literal, TypeAlias

from tutor.engine.grid import Hex, Hexside
from tutor.engine.position import Between, Counter, Position, Side

UN, NKPA = "UN", "NKPA"

UnitType = Literal[
    "armor",
    "mechanized-infantry",
    "self-propelled-artillery",
    "infantry",
    "airborne-infantry",
    "marine",
    "commando",
    "security",
    "engineer",
    "railroad",
    "air-force",
    "machine-gun",
    "mortar",
    "coastal-artillery",
    "anti-aircraft",
    "artillery",
    "anti-tank",
    "dd",
    "cl",
    "ca",
    "bb",
    "lsmr",
]
SHIPS = frozenset({"dd", "cl", "ca", "bb", "lsmr"})
MECHANIZED = frozenset({"armor", "mechanized-infantry", "self-propelled-artillery"})
ARTILLERY = frozenset({"artillery", "self-propelled-artillery", "coastal-artillery"})
INFANTRY = frozenset({"infantry", "marine", "airborne-infantry", "mechanized-infantry", "commando"})

Factor: TypeAlias = Annotated[int, Between(0, 999)]


@dataclass(frozen=True, kw_only=True)
class Unit(Counter):
    type: UnitType = "infantry"
    size: Literal["company", "battery", "battalion", "regiment"] = "battalion"
    formation: str = ""
    service: Literal["us-marines", "us-army", "rok"] | None = None
    """Of a UN ground unit. Left out, it follows from the type and formation."""
    cf: Factor = 1
    """On the side that is face up."""
    back_cf: Factor | None = None
    """On the other side."""
    pr: Factor = 3
    ma: Factor = 0
    range: Factor = 0
    steps: Annotated[int, Between(1, 2)] = 2
    reduced: bool = False
    oos: Annotated[int, Between(0, 4)] = 0
    """4 is the marker's +3 side."""
    shocked: bool = False
    fired: bool = False
    arrived: Annotated[int, Between(0, 16)] = 0
    """The turn on which it entered the map."""

    # What it has done in this phase.
    checked: bool = False
    moved: bool = False
    spent: Fraction = Fraction(0)
    fought: bool = False

    @property
    def is_ship(self) -> bool:
        return self.type in SHIPS

    @property
    def is_mechanized(self) -> bool:
        return self.type in MECHANIZED

    @property
    def is_artillery(self) -> bool:
        return self.type in ARTILLERY or (self.type == "mortar" and self.range > 0)

    @property
    def is_gun(self) -> bool:
        return self.is_artillery or self.is_ship

    @property
    def steps_left(self) -> int:
        return 1 if self.reduced else self.steps

    @property
    def nationality(self) -> str:
        if self.side == NKPA:
            return "nkpa"
        if self.is_ship:
            return "navy"
        if self.service:
            return self.service
        if self.formation.startswith("rok"):
            return "rok"
        return "us-marines" if self.type == "marine" or self.formation == "1-marine" else "us-army"

    def flipped(self) -> "Unit":
        """The counter turned over. Where the other side's factor is not given, half or double stands in for it."""
        stand_in = self.cf * 2 if self.reduced else (self.cf + 1) // 2
        cf = stand_in if self.back_cf is None else self.back_cf
        return replace(self, reduced=not self.reduced, cf=cf, back_cf=self.cf)


@dataclass(frozen=True, kw_only=True)
class Tracks:
    air_points: Factor | None = None
    """Left this turn. Left out, the turn's whole allowance."""
    station_lost: bool = False
    """The UN has held Seoul station at some time."""
    moving: tuple[str, ...] = ()
    """The stack whose move is under way."""
    ferries_placed: tuple[Hexside, ...] = ()
    """In this Movement Phase."""
    ferry_attacks: tuple[Hexside, ...] = ()
    """In this Combat Phase, once for each battalion."""


Pos: TypeAlias = Position[Unit, Tracks]


def enemy_of(side: Side) -> Side:
    return NKPA if side == UN else UN


def troops(position: Pos, hex_: Hex, side: Side) -> tuple[Unit, ...]:
    """One side's ground units in a hex."""
    return tuple(unit for unit in position.at(hex_) if unit.side == side and not unit.is_ship)


def ground_units(position: Pos, side: Side) -> tuple[Unit, ...]:
    return tuple(unit for unit in position.of(side) if not unit.is_ship)


def held_by(position: Pos, side: Side) -> frozenset[Hex]:
    """The hexes that a side's ground units stand in."""
    return frozenset(unit.hex for unit in ground_units(position, side))
