"""Finds a table in a spreadsheet, under any title and beside any remarks, and refuses each bad cell by its address."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from tutor.engine.chart import Cell, ChartSpec
from tutor.engine.words import listed
from tutor.files.faults import BadInput, Fault, likely_word, quoted
from tutor.files.limits import MOST_ROWS
from tutor.files.scalars import odds, word
from tutor.files.sheets import Row, converted, readings

_ROLL = re.compile(r"(?:<=|>=|[≤≥])? ?([-+]?[0-9]{1,3})(?:[.,]0+)? ?(?:[-+]|or (?:less|lower|more|higher))?")


def kept_cell(spec: ChartSpec, ours: Mapping[str, Mapping[str, Cell]], row: str, column: str) -> Cell | None:
    """What a blank cell stands for. For a roll past the end of our table, our last row stands in."""
    if row in ours:
        return ours[row][column]
    if spec.rows is None and ours:
        return Cell(ours[min(ours, key=lambda roll: abs(int(roll) - int(row)))][column].value, "stand-in")
    return None


class Table:
    """Finds one chart in a spreadsheet, and gathers the faults. `ours` is what its blank cells keep."""

    most_rows = MOST_ROWS
    optional: tuple[str, ...] = ()
    """Columns that may be left out."""

    def __init__(self, spec: ChartSpec, name: str, ours: Mapping[str, Mapping[str, Cell]]) -> None:
        self.spec, self.name, self.ours = spec, name, ours
        self.headings = {word(odds(column)): column for column in spec.columns}
        self.names = {word(row): row for row in spec.rows or ()}
        self.faults: list[Fault] = []

    def value(self, row: str, column: str, text: str) -> Any:
        """A filled cell's value. Raises ValueError with the cause."""
        return self.spec.parse(text[:60])

    def kept(self, row: str, column: str) -> Cell | None:
        return kept_cell(self.spec, self.ours, row, column)

    def refuse(self, row: Row, column: int, cause: str, likely: str = "") -> None:
        self.faults.append(Fault(self.name, cause, row.line, row.address(column), likely))

    def read(self, data: str | bytes) -> dict[str, Mapping[str, Cell]]:
        header, body = self.locate(readings(data, self.name, self.most_rows))
        corner, columns = self.columns(header)
        found: dict[str, Mapping[str, Cell]] = {}
        where: dict[str, Row] = {}
        unnamed = False
        for row in body:
            if row.cells == header.cells or self.is_note(row, corner):
                continue
            name = self.row_name(row, corner)
            unnamed |= name is None
            if name in where:
                self.refuse(
                    row, corner, f"the row for {name} is repeated: it is first given in row {where[name].number}"
                )
            elif name is not None:
                where[name], found[name] = row, self.cells(row, name, header, corner, columns)
        if self.spec.rows is None:
            found = dict(sorted(found.items(), key=lambda item: int(item[0])))
            for low, high in pairwise(found):
                if int(high) - int(low) > 1 and not unnamed:
                    self.refuse(where[high], corner, f"there is a gap in the rows: the rolls jump from {low} to {high}")
        if not found and not self.faults:
            self.refuse(header, corner, "there are no rows under the header")
        if self.faults:
            raise BadInput(self.faults)
        return found

    def locate(self, tables: list[list[Row]]) -> tuple[Row, list[Row]]:
        """The row most like the header, and those under it."""

        def likeness(row: Row) -> int:
            cells = {word(odds(cell)) for cell in row.cells if cell}
            return len(cells & self.headings.keys()) + (word(self.spec.corner) in cells and len(cells) > 1)

        places = [(table, index) for table in tables for index in range(len(table))]
        if not places:
            raise BadInput([Fault(self.name, "the chart is empty")])
        table, index = max(places, key=lambda place: likeness(place[0][place[1]]))
        if not likeness(table[index]):
            expected = ",".join([self.spec.corner, *self.spec.columns])
            raise BadInput([Fault(self.name, f"no row is the header, which should read {expected}", table[0].line)])
        return table[index], table[index + 1 :]

    def columns(self, header: Row) -> tuple[int, dict[str, int]]:
        """Where the row names are, and where each column is."""
        headings = [self.headings.get(word(odds(cell))) for cell in header.cells]
        words = [word(cell) for cell in header.cells]
        if word(self.spec.corner) in words:
            corner = words.index(word(self.spec.corner))
        else:
            corner = next(index for index, heading in enumerate(headings) if heading) - 1
            if corner < 0:
                self.refuse(header, 0, f"the column '{self.spec.corner}' is missing")
                raise BadInput(self.faults)
        found: dict[str, int] = {}
        unknown = [index for index, cell in enumerate(header.cells) if cell and index != corner and not headings[index]]
        for index, heading in enumerate(headings):
            if heading and found.setdefault(heading, index) != index:
                self.refuse(header, index, f"the column '{heading}' is repeated")
        absent = [column for column in self.spec.columns if column not in found]
        missing = [column for column in absent if column not in self.optional]
        unknown = [index for index in unknown if word(header.cells[index]) not in ("remarks", "notes")]
        for index in unknown:
            text = header.cells[index]
            if not missing and not any(c.isdigit() for c in text) and not likely_word(text, absent):
                continue  # the owner's own remarks
            if not self.was_converted(header, index):
                self.refuse(header, index, f"{quoted(text)} is not a column of this chart", likely_word(text, absent))
        if len(missing) > len(unknown):
            names = listed(f"'{column}'" for column in missing)
            cause = f"the columns {names} are missing" if missing[1:] else f"the column {names} is missing"
            self.refuse(header, corner + 1 + self.spec.columns.index(missing[0]), cause)
        return corner, found

    def is_note(self, row: Row, corner: int) -> bool:
        """A lone remark in the margin, such as a source under the table."""
        text = "".join(row.cells[: corner + 1])
        if any(row.cells[corner + 1 :]) or sum(map(bool, row.cells)) > 1 or _ROLL.fullmatch(text.lower()):
            return False
        return not re.match(r"[-+]?\d", text) and not any(word(text).startswith(name) for name in self.names)

    def row_name(self, row: Row, corner: int) -> str | None:
        text = "".join(row.cells[corner : corner + 1])
        names = self.names
        if word(text) in names:
            return names[word(text)]
        if not names and (roll := _ROLL.fullmatch(text.lower())):
            return str(int(roll[1]))
        if not text:
            self.refuse(row, corner, f"this row has no {self.spec.corner}")
        elif self.was_converted(row, corner):
            pass
        elif names:
            likely = likely_word(text, names.values())
            known = "" if likely or len(names) > 20 else f": the rows are {listed(names.values())}"
            self.refuse(row, corner, f"{quoted(text)} is not a row of this chart{known}", likely)
        else:
            self.refuse(row, corner, f"{quoted(text)} is not a die roll: give each roll a row of its own")
        return None

    def cells(self, row: Row, name: str, header: Row, corner: int, columns: Mapping[str, int]) -> dict[str, Cell]:
        for index, text in enumerate(row.cells):
            if text and index != corner and not any(header.cells[index : index + 1]):
                advice = ": if it is half of a decimal, write 1/2 or 0.5" * (text.isdigit() and index > corner)
                self.refuse(row, index, f"{quoted(text)} is under no column{advice}")
        if corner + 1 < len(row.cells) <= max(columns.values(), default=0):
            self.refuse(row, len(row.cells), "this row is short of a cell: to keep our value, leave its cell empty")
            return {}
        found = {}
        for column in (column for column in self.spec.columns if column in columns):
            index = columns[column]
            text = "".join(row.cells[index : index + 1])
            if not text and (kept := self.kept(name, column)):
                found[column] = kept
            elif not text:
                self.refuse(row, index, f"this cell is empty, and we have no value for {name} to keep")
            elif not self.was_converted(row, index):
                try:
                    found[column] = Cell(self.value(name, column, text), "owner")
                except ValueError as error:
                    self.refuse(row, index, str(error))
        return found

    def was_converted(self, row: Row, index: int) -> bool:
        if kind := converted(row.cells[index]):
            cause = f"the spreadsheet has turned this cell into {kind}, {quoted(row.cells[index])}"
            self.refuse(row, index, f"{cause}: format the cells as text and type it again")
        return bool(kind)
