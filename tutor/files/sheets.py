"""Spreadsheets as rows of text, and CSV as people save it."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tutor.files.faults import BadInput, Fault, quoted
from tutor.files.limits import MOST_COLUMNS
from tutor.files.scalars import tidy

# A month's short name in any language, or its long one in English.
# Any short word may be a month in some language, but for those that charts count in.
_MONTH = (
    r"(?!(?i:pax))(?:[^\W\d_]{3,4}\.?|(?i:january|february|march|april|august|september|october|november|december))"
)
_DATE = re.compile(
    rf"\d{{1,4}}[-/.] ?\d\d?[-/.] ?\d{{1,4}}([ T].*)?|\d\d?\.?[- /]{_MONTH}([- /]\d+)?|{_MONTH}[- /]\d\d?(,? \d+)?"
    r"|\d\d/0\d|0\d/\d\d|\d\d?(월 ?|月)\d\d?[일日]"
)
_TIME = re.compile(r"\d\d?:\d\d(:\d\d)?( ?[ap]\.?m\.?)?", re.IGNORECASE)
OPEN_QUOTE = "a quote opened in this cell takes in the lines below it: close it, or take it out"


@dataclass(frozen=True)
class Row:
    number: int
    typed: tuple[str, ...]
    line: int = 0
    """In a text file."""
    sheet: str = ""
    """Its title, in a workbook of several."""
    merged: dict[int, str] = field(default_factory=dict)
    """What the cells that are merged with others show, by column."""
    faults: Mapping[int, str] = field(default_factory=dict)
    """Why a cell cannot be taken as a value, by column."""
    quoted_lines: Mapping[int, list["Row"]] = field(default_factory=dict)
    """For a CSV cell that runs over several lines, the rows that its later lines would be outside the quotes."""

    @cached_property
    def cells(self) -> tuple[str, ...]:
        """As they are compared."""
        return tuple(tidy(cell) if cell else "" for cell in self.typed)

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def shows(self, column: int) -> str:
        """As typed, here or in the cell with which this one is merged."""
        return self.typed[column] if self.at(column) else self.merged.get(column, "")

    def address(self, column: int) -> str:
        high, low = divmod(column, 26)
        cell = f"{chr(64 + high) if high else ''}{chr(65 + low)}{self.number}"
        return f"{cell} of the sheet {quoted(self.sheet)}" if self.sheet else cell


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    """Those that are not blank."""
    title: str = ""
    separator: str = ""


def splittings(text: str, name: str, most_rows: int) -> list[Sheet]:
    """The text split at each usual separator."""
    return [Sheet(_split(text, separator, name, most_rows), separator=separator) for separator in ",;\t|"]


def converted(text: str) -> str:
    """Why a cell is refused if it looks like a date or a time, which a spreadsheet makes of 1/3 and 3:1."""
    if _DATE.fullmatch(text):
        return conversion_fault("a date", text)
    if _TIME.fullmatch(text):
        return conversion_fault("a time", text)
    return ""


def conversion_fault(kind: str, text: str) -> str:
    return (
        f"the spreadsheet has turned this cell into {kind}, {quoted(text)}: format the cells as text and type it again"
    )


def unguarded(cell: str) -> str:
    """With single spaces, and without the marks of ="3:1" and '3:1, which keep a spreadsheet from converting a cell."""
    return " ".join(re.sub(r'^\s*(?:="(.*)"\s*$|\')', r"\1", cell.replace("\u200b", "")).split())


def check_size(number: int, cells: Sequence[str], name: str, most_rows: int, line: int = 0) -> None:
    if any(cells[MOST_COLUMNS:]) or (number > most_rows and any(map(str.strip, cells))):
        cause = f"the sheet passes the limit of {most_rows:,} rows and {MOST_COLUMNS} columns"
        raise BadInput([Fault(name, cause, line)])


def _split(text: str, separator: str, name: str, most_rows: int) -> list[Row]:
    # A last line of our own makes a record of its own, unless a quote is still open.
    lines = csv.reader(io.StringIO(f"{text}\n\n"), delimiter=separator, skipinitialspace=True)
    records, line = [], 1
    try:
        for cells in lines:
            records.append((line, cells))
            line = lines.line_num + 1
    except csv.Error:
        raise BadInput([Fault(name, "a cell is far too long: is a quote opened here and not closed?", line)]) from None
    rows = []
    for number, (line, cells) in enumerate(records, 1):
        if not any(cells):
            continue
        check_size(number, cells, name, most_rows, line)
        later = {column: _later_lines(cell, separator) for column, cell in enumerate(cells) if "\n" in cell.rstrip()}
        is_open = number == len(records) and len(cells) - 1 in later
        faults = {len(cells) - 1: OPEN_QUOTE} if is_open else {}
        typed = tuple(map(unguarded, cells[:MOST_COLUMNS]))
        if any(typed):
            rows.append(Row(number, typed, line, faults=faults, quoted_lines=later))
    return rows


def _later_lines(cell: str, separator: str) -> list[Row]:
    return [Row(0, tuple(map(unguarded, line.split(separator)))) for line in cell.split("\n")[1:] if line.strip()]


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    """A cell that a spreadsheet would run as a formula gets an apostrophe, which reading takes off again."""

    def guarded(text: str) -> str:
        return f"'{text}" if re.match(r"\s*[=+@'-]", text) and not re.fullmatch(r"[-+]?[0-9/.]*", text) else text

    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([guarded(str(cell)) for cell in row] for row in rows)
    return text.getvalue()
