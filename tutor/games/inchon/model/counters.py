"""Section 2: the two sides, and their counters."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Literal, TypeAlias

from tutor.engine.position import Between, Counter, Side
from tutor.engine.ruling import Caveat

UN, NKPA = "UN", "NKPA"

LAST_TURN = 16

TURNS_TO_BUILD = 2
"""An improved position (13.3A)."""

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

WORST_OOS = 4
"""The top of the out-of-supply ladder: the marker's +3 side."""

Factor: TypeAlias = Annotated[int, Between(0, 999)]
Turns: TypeAlias = Annotated[int, Between(0, 99)]
Value = Literal["cf", "back-cf", "pr", "ma", "range"]
Area = Literal["inchon", "kimpo", "seoul", "suwon", "inland", "sea"]


SIZE_MARKS = {"company": "I", "battery": "I", "battalion": "II", "regiment": "III"}
SHIP_CLASSES = {
    "dd": "destroyer",
    "cl": "light cruiser",
    "ca": "heavy cruiser",
    "bb": "battleship",
    "lsmr": "rocket ship",
}


def oos_marker(level: int) -> str:
    return "OOS +3" if level == WORST_OOS else f"OOS {level}"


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
    oos: Annotated[int, Between(0, WORST_OOS)] = 0
    shocked: bool = False
    fired: bool = False
    arrived: Annotated[int, Between(0, LAST_TURN)] = 0
    """The turn on which it entered the map."""
    digging: Annotated[int, Between(0, TURNS_TO_BUILD)] = 0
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


def enemy_of(side: Side) -> Side:
    return NKPA if side == UN else UN
