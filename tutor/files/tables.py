"""Reads a table whole, beside any remarks, or refuses each bad cell by its address."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from tutor.engine.chart import Cell, ChartSpec
from tutor.engine.words import listed
from tutor.files.faults import BadInput, Fault, likely_word, quoted
from tutor.files.headers import Found, find_tables, heading, headings_of
from tutor.files.limits import MOST_CELL_LENGTH, MOST_ROWS
from tutor.files.scalars import tidy, word
from tutor.files.sheets import OPEN_QUOTE, Row, converted

_ROLL = re.compile(r"(?:<=|>=|[≤≥])? ?([-+]?[0-9]{1,3})(?:[.,]0+)? ?(?:[-+]|or (?:less|lower|more|higher))?")


def kept_cell(spec: ChartSpec, ours: Mapping[str, Mapping[str, Cell]], row: str, column: str) -> Cell | None:
    """What a blank cell stands for. For a roll past the end of our table, our last row stands in."""
    if row in ours:
        return ours[row][column]
    if spec.rows is None and ours:
        return Cell(ours[min(ours, key=lambda roll: abs(int(roll) - int(row)))][column].value, "stand-in")
    return None


def chart_value(spec: ChartSpec, text: str) -> Any:
    """Raises ValueError with the cause."""
    if len(text) > MOST_CELL_LENGTH:
        raise ValueError(f"{quoted(text)} is too long for a cell")
    return spec.read(tidy(text))


@dataclass(frozen=True)
class Layout:
    """Where a sheet has the rows' names, and each column."""

    header: Row
    corner: int
    columns: Mapping[str, int]


@dataclass(frozen=True)
class Line:
    """A row of the table, and where it was read."""

    row: Row
    layout: Layout
    cells: dict[str, Cell]

    @property
    def own(self) -> dict[str, Cell]:
        return {column: cell for column, cell in self.cells.items() if cell.origin == "owner"}


class Table:
    """Reads one chart, and gathers the faults. `ours` is what its blank cells keep; `others` are the game's charts."""

    most_rows = MOST_ROWS
    optional: tuple[str, ...] = ()
    """Columns that may be left out."""
    free_text: tuple[str, ...] = ()
    """Columns that take any words."""

    def __init__(
        self, spec: ChartSpec, name: str, ours: Mapping[str, Mapping[str, Cell]], others: Iterable[ChartSpec] = ()
    ) -> None:
        self.spec, self.name, self.ours, self.others = spec, name, ours, others
        self.names = {word(row): row for row in spec.rows or ()}
        self.faults: list[Fault] = []
        self._all_named = True

    def value(self, row: str, column: str, text: str) -> Any:
        """A filled cell's value. Raises ValueError with the cause."""
        return chart_value(self.spec, text)

    def kept(self, row: str, column: str) -> Cell | None:
        return kept_cell(self.spec, self.ours, row, column)

    def row_called(self, text: str) -> str | None:
        if self.spec.rows is not None:
            return self.names.get(word(text))
        roll = _ROLL.fullmatch(text.lower())
        return str(int(roll[1])) if roll else None

    def why_no_row(self, text: str) -> tuple[str, str]:
        """The cause, and the likely word."""
        if self.spec.rows is None:
            return f"{quoted(text)} is not a die roll: give each roll a row of its own", ""
        likely = likely_word(text, self.spec.rows)
        known = "" if likely or len(self.names) > 20 else f": the rows are {listed(self.spec.rows)}"
        return f"{quoted(text)} is not a row of this chart{known}", likely

    def refuse(self, row: Row, column: int, cause: str, likely: str = "") -> None:
        self.faults.append(Fault(self.name, cause, row.line, row.address(column), likely))

    def read(self, data: str | bytes) -> dict[str, Mapping[str, Cell]]:
        """A workbook may have the table on several sheets. Blank ones are passed over, and the rest must agree."""
        tables, loose = find_tables(data, self.name, self.spec, self.others, self.most_rows)
        layouts = [self._layout(table) for table in tables]
        self._refuse_strays(loose, layouts[0], "this sheet has no header: copy the header to the top of it")
        sheets = [self._lines(table, layout) for table, layout in zip(tables, layouts, strict=True)]
        filled = [lines for lines in sheets if any(line.own for line in lines.values())]
        found = self._joined(filled or [max(sheets, key=len)])
        if self.spec.rows is None:
            found = dict(sorted(found.items(), key=lambda item: int(item[0])))
            self._refuse_gaps(found)
        if not found and not self.faults:
            self.refuse(layouts[0].header, layouts[0].corner, "there are no rows under the header")
        if self.faults:
            raise BadInput(self.faults)
        return {name: line.cells for name, line in found.items()}

    def _layout(self, table: Found) -> Layout:
        header, known = table.header, headings_of(self.spec)
        headings = [known.get(heading(cell)) for cell in header.cells]
        words = [word(cell) for cell in header.cells]
        if word(self.spec.corner) in words:
            corner = words.index(word(self.spec.corner))
        else:
            corner = next(index for index, column in enumerate(headings) if column) - 1
            if corner < 0:
                self.refuse(header, 0, f"the column '{self.spec.corner}' is missing")
                raise BadInput(self.faults)
        columns: dict[str, int] = {}
        for index, column in enumerate(headings):
            if column and columns.setdefault(column, index) != index:
                self.refuse(header, index, f"the column '{column}' is repeated")
        layout = Layout(header, corner, columns)
        unknown = [index for index, text in enumerate(words) if text and index != corner and not headings[index]]
        if not self._has_open_quote(header, layout):
            self._refuse_columns(table, layout, [at for at in unknown if words[at] not in ("remarks", "notes")])
        return layout

    def _refuse_columns(self, table: Found, layout: Layout, unknown: list[int]) -> None:
        """Those that are missing, and unknown ones that are not plainly the owner's remarks."""
        header = layout.header
        absent = [column for column in self.spec.columns if column not in layout.columns]
        missing = [column for column in absent if column not in self.optional]
        for index in unknown:
            text = header.cells[index]
            likely = (
                likely_word(text, absent, closely=True)
                or self._column_like(table, layout, index, absent)
                or likely_word(text, absent)
            )
            if missing or likely or any(map(str.isdigit, text)):
                if cause := converted(text):
                    self.refuse(header, index, cause)
                else:
                    self.refuse(header, index, f"{quoted(text)} is not a column of this chart", likely)
        if len(missing) > len(unknown):
            names = listed(f"'{column}'" for column in missing)
            cause = f"the columns {names} are missing" if missing[1:] else f"the column {names} is missing"
            self.refuse(header, layout.corner + 1 + self.spec.columns.index(missing[0]), cause)

    def _column_like(self, table: Found, layout: Layout, index: int, absent: list[str]) -> str:
        """An optional column that was left out, if everything under this heading would do for it."""
        filled = [(self.row_called(row.at(layout.corner)), row.at(index)) for row in table.body if row.at(index)]
        for column in absent:
            is_checked = column in self.optional and column not in self.free_text
            if filled and is_checked and all(name and self._takes(name, column, text) for name, text in filled):
                return column
        return ""

    def _takes(self, name: str, column: str, text: str) -> bool:
        try:
            self.value(name, column, text)
        except ValueError:
            return False
        return True

    def _refuse_strays(self, rows: list[Row], layout: Layout, cause: str) -> None:
        """Rows of the table that are not under its header, and so would be lost."""
        for row in rows:
            name = self.row_called(row.at(layout.corner))
            filled = {column: row.at(index) for column, index in layout.columns.items() if row.at(index)}
            if name and filled and all(self._takes(name, column, text) for column, text in filled.items()):
                self.refuse(row, layout.corner, cause)
                return

    def _lines(self, table: Found, layout: Layout) -> dict[str, Line]:
        self._refuse_strays(table.above, layout, "this row is above the header: move the header to the top")
        narrowest = min((len(row.cells) for row in table.body if len(row.cells) > 1), default=0)
        lines: dict[str, Line] = {}
        for row in table.body:
            if self._has_open_quote(row, layout) or row.cells == layout.header.cells or self._is_note(row, layout):
                continue
            name = self._name(row, layout.corner)
            if name in lines:
                cause = f"the row for {name} is repeated: it is first given in row {lines[name].row.number}"
                self.refuse(row, layout.corner, cause)
            elif name is not None:
                lines[name] = Line(row, layout, self._cells(row, name, layout))
                if table.separator == "," and len(row.cells) > max(narrowest, len(layout.header.cells)):
                    self._refuse_split_decimal(row, name, layout)
        return lines

    def _has_open_quote(self, row: Row, layout: Layout) -> bool:
        """A remark may run over several lines, but not over rows of the table."""
        for column, later in row.quoted_lines.items():
            swallows = any(len(line.cells) > 1 and self.row_called(line.at(layout.corner)) for line in later)
            if swallows or column in row.faults:
                self.refuse(row, column, OPEN_QUOTE)
                self._all_named = False
                return True
        return False

    def _is_note(self, row: Row, layout: Layout) -> bool:
        """A lone remark in the margin, such as a source under the table."""
        text = "".join(row.cells[: layout.corner + 1])
        if any(row.cells[layout.corner + 1 :]) or sum(map(bool, row.cells)) > 1 or _ROLL.fullmatch(text.lower()):
            return False
        return not re.match(r"[-+]?\d", text) and not any(word(text).startswith(name) for name in self.names)

    def _name(self, row: Row, corner: int) -> str | None:
        text = row.at(corner)
        if name := self.row_called(text):
            return name
        self._all_named = False
        if not text:
            self.refuse(row, corner, f"this row has no {self.spec.corner}")
        elif cause := row.faults.get(corner) or converted(text):
            self.refuse(row, corner, cause)
        else:
            self.refuse(row, corner, *self.why_no_row(text))
        return None

    def _cells(self, row: Row, name: str, layout: Layout) -> dict[str, Cell]:
        for index, text in enumerate(row.cells):
            if text and index != layout.corner and not layout.header.at(index):
                cause = f"{quoted(text)} is under no column"
                if text.isdigit() and index > layout.corner:
                    cause += ": if it is half of a decimal, write 1/2 or 0.5"
                self.refuse(row, index, cause)
        if layout.corner + 1 < len(row.cells) <= max(layout.columns.values(), default=0):
            self.refuse(row, len(row.cells), "this row is short of a cell: to keep our value, leave its cell empty")
            return {}
        found = {}
        for column in self.spec.columns:
            if column in layout.columns:
                try:
                    found[column] = self._cell(row, name, column, layout.columns[column])
                except ValueError as error:
                    self.refuse(row, layout.columns[column], str(error))
        return found

    def _cell(self, row: Row, name: str, column: str, index: int) -> Cell:
        text = row.shows(index)
        if index in row.faults:
            raise ValueError(row.faults[index])
        if not text:
            if kept := self.kept(name, column):
                return kept
            raise ValueError(f"this cell is empty, and we have no value for {name} to keep")
        conversion = converted(tidy(text))
        try:
            value = self.value(name, column, text)
        except ValueError as error:
            raise ValueError(conversion or str(error)) from None
        # Odds of 1:10 look like a time, and Hill 17 like a date, but both are just as we would write them.
        if conversion and str(value) != text:
            raise ValueError(conversion)
        return Cell(value, "owner")

    def _refuse_split_decimal(self, row: Row, name: str, layout: Layout) -> None:
        """In a row with one comma more than its fellows, 1,5 may be one number or two."""
        if any(fault.line == row.line for fault in self.faults):
            return
        for column, index in layout.columns.items():
            both = f"{row.at(index)},{row.at(index + 1)}"
            if re.fullmatch(r"[-+]?\d+,\d+", both) and self._takes(name, column, both):
                cause = f"this row has a comma too many: if {both} is a decimal, write {both.replace(',', '.')}"
                self.refuse(row, index, cause)
                return

    def _joined(self, sheets: list[dict[str, Line]]) -> dict[str, Line]:
        found = dict(sheets[0])
        for lines in sheets[1:]:
            for name, line in lines.items():
                first = found.setdefault(name, line)
                for column, cell in line.own.items():
                    if first.own.get(column, cell) != cell:
                        other = first.row.address(first.layout.columns.get(column, 0))
                        cause = f"this differs from {other}: delete the sheet that you do not want"
                        self.refuse(line.row, line.layout.columns[column], cause)
                    first.cells[column] = cell
        return found

    def _refuse_gaps(self, lines: Mapping[str, Line]) -> None:
        for low, high in pairwise(lines):
            if int(high) - int(low) > 1 and self._all_named:
                cause = f"there is a gap in the rows: the rolls jump from {low} to {high}"
                self.refuse(lines[high].row, lines[high].layout.corner, cause)
