"""Section 2: the counters, and the tracks beside the map."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Annotated, Literal, TypeAlias

from tutor.engine.grid import Hex, Hexside
from tutor.engine.position import Between, Counter, Position, Side
from tutor.engine.ruling import Caveat

UN, NKPA = "UN", "NKPA"
LAST_TURN = 16
LANDING_PHASES = ("first-landing", "second-landing")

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
Turns: TypeAlias = Annotated[int, Between(0, 99)]
Value = Literal["cf", "back-cf", "pr", "ma", "range"]
Area = Literal["inchon", "kimpo", "seoul", "suwon", "inland", "sea"]
Ending = Literal["last-turn", "driven-out", "no-foothold", "south-cleared"]
Marker = Literal["un-ip", "nkpa-ip", "un-ferry", "oos", "shock", "turn", "air-points"]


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
    digging: Annotated[int, Between(0, 2)] = 0
    """Which turn of building an improved position it is in."""
    area: Area | None = None
    """Where it may be set up (3.2, 3.3)."""
    hidden: bool = False
    """In one side's view of the table, a counter that it may not look at. Its values are a guess."""

    # Where its values come from: those not listed as printed or inferred have the counter's `origin`.
    origin: Literal["printed", "stand-in"] = "printed"
    printed: tuple[Value, ...] = ()
    inferred: tuple[Value, ...] = ()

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

    def caveat(self, value: Value) -> Caveat:
        return "stand-in" if self.origin == "stand-in" and value not in (*self.printed, *self.inferred) else ""

    def flipped(self) -> "Unit":
        """The counter turned over. Where the other side's factor is not given, half or double stands in for it."""
        stand_in = self.cf * 2 if self.reduced else (self.cf + 1) // 2
        cf = stand_in if self.back_cf is None else self.back_cf
        swap: dict[Value, Value] = {"cf": "back-cf", "back-cf": "cf"}
        printed, inferred = (tuple(swap.get(v, v) for v in values) for values in (self.printed, self.inferred))
        return replace(self, reduced=not self.reduced, cf=cf, back_cf=self.cf, printed=printed, inferred=inferred)


@dataclass(frozen=True, kw_only=True)
class Arrival:
    """Units that are not on the map yet, and come on together. Each one's `hex` is where it is due."""

    name: str
    by: Literal["set-up", "landing", "repulsed", "inchon", "airfield", "sea", "coast", "edge", "roll"]
    """Ships of 3.3; 14.2; 14.6D; 7.3; the 187th; the Missouri; the commandos of 17.3; 7.6; the 105th."""
    turn: Turns = 0
    """The turn that they are due, or the first on which they may come."""
    after: Turns = 0
    """By Inchon: the turns after its capture."""
    delayed: bool = False
    """Their entry hex was blocked (7.7)."""
    units: tuple[Unit, ...]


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
    ferries_lost: tuple[Hexside, ...] = ()
    """NKPA ferries that the UN has reached."""
    airfields_flying: tuple[Hex, ...] | None = None
    """Those that added to this turn's air points. Left out, all that the UN controls."""
    schedule: tuple[Arrival, ...] = ()
    inchon_taken: Turns = 0
    """The turn on which the UN first controlled Inchon."""
    delay: Turns = 0
    """Turns lost by everything due at Inchon."""
    replacements: Factor | None = None
    """The UN's points. Left out of a scenario with no schedule, neither side is offered any."""
    marker_mix: Mapping[Marker, Factor] = field(default_factory=dict)
    """The markers in the box. A side is offered building only if its improved positions are listed."""
    landings: tuple[Hex, ...] = ()
    """In this Landing Phase, a beach for each battalion sent."""
    held: tuple[str, ...] = ()
    """Units that have given up this player-turn's move (16.2E, 17.6B)."""
    newly_shocked: tuple[str, ...] = ()
    """Units shocked in their own player-turn, who recover only in the next (11.7E)."""
    seen: tuple[str, ...] = ()
    """Units shown to the enemy in this phase (16.8)."""
    weather: Literal["good", "bad"] = "good"
    road_air: Factor = 0
    """Air points sent against the Suwon road this turn (16.6)."""
    ended: Ending | None = None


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
