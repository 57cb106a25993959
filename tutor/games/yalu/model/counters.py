"""Section 2: the counters."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Literal, TypeAlias

from tutor.engine.grid import Hex
from tutor.engine.position import Between, Counter, Side, ids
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
Halt = Literal["zone", "zone-to-zone", "infiltration", "ambush", "train", "drop", "recombining", "regrouping"]
Factor: TypeAlias = Annotated[int, Between(0, 999)]
Turn: TypeAlias = Annotated[int, Between(0, 99)]
Name: TypeAlias = Annotated[str, "text"]

REGIMENT, DIVISION = 3, 9
"""In battalions."""
REGIMENTS_IN_DIVISION = DIVISION // REGIMENT
BATTALIONS: Mapping[Size, int] = {"division": DIVISION, "brigade": REGIMENT, "regiment": REGIMENT, "battalion": 1}
STAGING_AREAS = (1, 2, 3, 4)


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
    areas: tuple[Annotated[int, Between(1, len(STAGING_AREAS))], ...] = ()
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
    halted_by: Halt | None = None
    infiltrated: bool = False
    entered: bool = False
    """It came onto the map by a road from Pusan."""
    fired: bool = False
    fired_at: tuple[Hex, ...] = ()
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


def halt(unit: Unit, cause: Halt) -> Unit:
    return replace(unit, halted=True, halted_by=cause)


def enemy_of(side: Side) -> Side:
    return COMMUNIST if side == UN else UN


def names(units: Iterable[Unit]) -> str:
    return listed(ids(units))
