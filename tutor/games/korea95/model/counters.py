"""2.2: the two sides and their counters."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, Literal, TypeAlias

from tutor.engine.grid import Hex
from tutor.engine.position import Between, Counter, Side, UnitId
from tutor.engine.ruling import Caveat

NORTH, SOUTH = "North", "South"

UnitType = Literal[
    "infantry",
    "armor",
    "mechanized",
    "artillery",
    "airmobile-infantry",
    "semi-motorized",
    "helicopter",
    "airborne-commando",
    "airborne-infantry",
    "marine",
    "marine-mechanized",
    "corps",
    "mechanized-corps",
    "armored-corps",
    "marine-commando",
    "river-commando",
    "combined-arms",
    "commando",
    "parachute-recon",
    "naval",
]
CORPS = frozenset({"corps", "mechanized-corps", "armored-corps"})
UNCONVENTIONAL = frozenset({"commando", "airborne-commando", "marine-commando", "river-commando", "parachute-recon"})

Factor: TypeAlias = Annotated[int, Between(0, 999)]
Size = Literal["division", "brigade", "regiment"]
Journey = Literal[
    "helicopter",
    "air-transport",
    "assault",
    "raid",
    "landing",
    "evacuation",
    "sea-transport",
    "seaborne",
    "follow-up",
    "airborne",
]


@dataclass(frozen=True, kw_only=True)
class Unit(Counter):
    type: UnitType = "infantry"
    size: Size = "division"
    service: Literal["rok", "us-army", "us-marines"] = "rok"
    """Of a South unit."""
    formation: str = ""
    """Where a rule names it: 2, 82, 101, 1-meb, 5-meb, 7-meb, 9-meb, 3-marine."""
    cf: Factor = 1
    ma: Factor = 6
    """A helicopter's is its radius."""
    airmobile: bool = False
    """It has the "v". Airmobile and airborne infantry and the South's UW units need not say so."""
    reserve: bool = False
    replacement_cf: Factor | None = None
    """The value on its back, if it can return as a replacement."""
    replacement: bool = False
    """It has returned, on its back."""
    range: Factor = 0
    far_cf: Factor = 0
    far_range: Factor = 0
    """The naval unit's other side."""
    corps: UnitId | None = None
    """The corps whose holding box it is in. Both have the same `hex`."""
    set_up: Literal["a", "b", "c", "free"] | None = None
    """Its code (17.11), or `free` for the North. Left out, its hex is printed."""
    origin: Literal["printed", "front-printed", "stand-in"] = "printed"
    """Of its values. With `front-printed`, only its replacement side is ours."""
    jumped: bool = False
    """It has made its one airborne assault."""

    # What it has done in this turn.
    supplied_by: Literal["air-supply", "air-transport", "assault", "landing"] | None = None
    gassed: bool = False
    """It has made its chemical attack."""
    idle: bool = False
    """Back from an evacuation, it does nothing more."""
    infiltrating: Literal["tunnel", "river"] | None = None
    trying: Literal["seaborne", "pre-war"] | None = None
    """It is placed, and its infiltration roll is still to come."""
    landing: Hex | None = None
    """The enemy-held landing area that it must attack from the sea."""
    limit: Fraction | None = None
    """The most MP that it may spend, after a journey by air or sea."""
    journey: Journey | None = None
    """Which journey that was."""

    # What it has done in this phase.
    fed: bool | None = None
    """Whether it was supplied as its Movement Phase began. Left out, it traces now."""
    supplied_late: bool = False
    """Its air supply came after it had begun to move."""
    moved: bool = False
    spent: Fraction = Fraction(0)
    took_off: Hex | None = None
    """Where a helicopter began the phase."""
    carried: bool = False
    attacked: bool = False
    supported: bool = False
    defended: bool = False
    advanced: bool = False
    displaced: bool = False

    @property
    def is_corps(self) -> bool:
        return self.type in CORPS

    @property
    def is_artillery(self) -> bool:
        """Its value is in parentheses."""
        return self.type == "artillery" or self.type in CORPS

    @property
    def is_uw(self) -> bool:
        return self.type in UNCONVENTIONAL

    @property
    def is_helicopter(self) -> bool:
        return self.type == "helicopter"

    @property
    def is_naval(self) -> bool:
        return self.type == "naval"

    @property
    def is_marine(self) -> bool:
        return self.side == SOUTH and self.type in ("marine", "marine-mechanized")

    @property
    def is_division(self) -> bool:
        return self.size == "division" and not self.is_corps

    @property
    def is_airmobile(self) -> bool:
        flies = self.airmobile or self.is_uw or self.type in ("airmobile-infantry", "airborne-infantry")
        return self.side == SOUTH and flies

    @property
    def caveat(self) -> Caveat:
        return "stand-in" if self.origin == "stand-in" or (self.replacement and self.origin != "printed") else ""


AFTER_A_PHASE: dict[str, Any] = {"fed": None, "spent": Fraction(0), "took_off": None} | dict.fromkeys(
    ("supplied_late", "moved", "carried", "attacked", "supported", "defended", "advanced", "displaced"), False
)
AFTER_MOVING: dict[str, Any] = {"limit": None, "journey": None}
AFTER_A_TURN: dict[str, Any] = {"supplied_by": None, "gassed": False, "idle": False, "landing": None} | AFTER_MOVING


Party: TypeAlias = tuple[Unit, ...]
"""Counters that go as one: a unit, a corps and its box, or a helicopter and its passenger. The first leads."""


def enemy_of(side: Side) -> Side:
    return NORTH if side == SOUTH else SOUTH
