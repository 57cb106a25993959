"""The pieces."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from itertools import count
from typing import Literal, NamedTuple

from tutor.engine.grid import Hex, Hexside
from tutor.engine.position import Counter, Side
from tutor.engine.spelling import Town
from tutor.engine.words import listed

BLUE, RED = "Blue", "Red"
Size = Literal["large", "small"]
SIZES: tuple[Size, ...] = ("large", "small")


@dataclass(frozen=True, kw_only=True)
class Unit(Counter):
    id: str = ""
    hex: Town
    size: Size = "small"
    attacking: Hex | None = None
    """It has left `hex`, and stands on the road outside this town."""
    landed: bool = False
    """It came ashore or was dropped this turn."""
    late: bool = False
    """It is landing this turn from Bataan's late reserves, which are tied to no zone."""
    sheltering: bool = False
    """It retreated into a town whose battle is still to come."""
    used: tuple[Hexside, ...] = ()
    """The roads that it has taken this turn."""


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

    @property
    def sizes(self) -> str:
        """3 Large and 6 Small."""
        return listed(f"{count} {size.title()}" for size, count in zip(SIZES, self, strict=True) if count)

    def __str__(self) -> str:
        noun = "unit" if (self.small or self.large) == 1 else "units"
        return f"{self.sizes or 'no'} {noun}"


def enemy(side: Side) -> Side:
    return RED if side == BLUE else BLUE


def new_id(side: Side, size: Size, taken: Container[str]) -> str:
    """BL1, BL2 and so on."""
    names = (f"{side[0]}{size[0].upper()}{number}" for number in count(1))
    return next(name for name in names if name not in taken)
