"""Charts are data, and each cell says where it comes from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal

from tutor.engine.ruling import Caveat
from tutor.engine.spelling import exact_number

Origin = Literal["printed", "inferred", "stand-in", "owner"]
_LARGEST, _FINEST = 200, 1000


def cell_number(text: str) -> Fraction | None:
    """A cost or a modifier, for a chart's `parse`. None if the text is no number that a chart could hold.

    A spreadsheet gives a third as 0.33333, so more than three decimal places are read as the twelfth that they round.
    """
    number = exact_number(text)
    if number is None or abs(number) > _LARGEST:
        return None
    if number.denominator <= _FINEST:
        return number
    twelfths = Fraction(round(number * 12), 12)
    return twelfths if abs(number - twelfths) < Fraction(1, 10_000) else None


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
    disputed: tuple[tuple[str, str, str], ...] = ()
    """The shipped cells on which our sources differ: row, column, and what the others have."""
    headed_by: str = ""
    """A chart with the same columns, whose rows are this one's lines of headings."""
    labels: Mapping[str, str] = field(default_factory=dict, compare=False)
    """What a page prints for a row or a column, where its key is not plain words."""

    def read(self, text: str) -> Any:
        """A cell's value. Cells are stored as `str` of it, so one that would not read back is refused here."""
        value = self.parse(text)
        try:
            if self.parse(str(value)) == value:
                return value
        except ValueError:
            pass
        raise ValueError(f"'{text}' would be stored as '{value}', which this chart cannot read back")


@dataclass(frozen=True)
class Chart:
    spec: ChartSpec
    rows: Mapping[str, Mapping[str, Cell]]

    def values(self) -> dict[tuple[str, str], Any]:
        """By row and column, whoever gave them."""
        return {(row, column): cell.value for row, cells in self.rows.items() for column, cell in cells.items()}

    def rival(self, row: str, column: str) -> str:
        """What other sources have in a cell, if they differ and no owner has settled it."""
        others = next((text for *cell, text in self.spec.disputed if cell == [row, column]), "")
        return others if others and self.rows[row][column].origin != "owner" else ""

    def row_for(self, roll: int) -> str:
        """A roll past the first or last row reads that row."""
        rolls = [int(row) for row in self.rows]
        return str(min(max(roll, min(rolls)), max(rolls)))
