"""Charts are data, and each cell says where it comes from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from tutor.engine.ruling import Caveat

Origin = Literal["printed", "inferred", "stand-in", "owner"]


@dataclass(frozen=True)
class Cell:
    value: Any
    origin: Origin

    @property
    def caveat(self) -> Caveat:
        return "stand-in" if self.origin == "stand-in" else ""


@dataclass(frozen=True)
class ChartSpec:
    """A game's description of one chart. The shipped values are in scenarios/GAME/charts/NAME.csv."""

    name: str
    title: str
    corner: str
    """The header over the row names."""
    columns: tuple[str, ...]
    parse: Callable[[str], Any]
    """Reads one cell, or raises ValueError with the cause. `str` of the value gives the cell back."""
    rows: tuple[str, ...] | None = None
    """The row names, of which a user's chart may give any; None when rows are consecutive die rolls."""
    printed: frozenset[tuple[str, str]] = frozenset()
    """The (row, column) cells that the rulebook gives. All other shipped cells are stand-ins."""


@dataclass(frozen=True)
class Chart:
    spec: ChartSpec
    rows: Mapping[str, Mapping[str, Cell]]

    def row_for(self, roll: int) -> str:
        """A roll past the first or last row reads that row."""
        rolls = [int(row) for row in self.rows]
        return str(min(max(roll, min(rolls)), max(rolls)))
