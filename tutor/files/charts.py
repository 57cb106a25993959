"""Charts: ours as shipped, and an owner's laid over them."""

import csv
import io
import re
from collections.abc import Mapping
from functools import cache
from itertools import pairwise

from tutor.engine.chart import Cell, Chart, ChartSpec
from tutor.engine.game import Game
from tutor.engine.words import listed
from tutor.files.faults import BadInput, Fault, likely_word, quoted
from tutor.files.folders import game_file
from tutor.files.scalars import odds, word
from tutor.files.sheets import Row, converted, readings
from tutor.files.text import read_bytes

_ROLL = re.compile(r"(?:<=|>=|[≤≥])? ?([-+]?[0-9]{1,3})(?:[.,]0+)? ?(?:[-+]|or (?:less|lower|more|higher))?")


@cache
def shipped_chart(game: Game, name: str) -> Chart:
    spec, path = game.charts[name], game_file(game, f"charts/{name}.csv")
    return Chart(
        spec,
        {
            row: {
                column: Cell(cell.value, "printed" if (row, column) in spec.printed else "stand-in")
                for column, cell in cells.items()
            }
            for row, cells in _Table(spec, str(path), {}).read(read_bytes(path)).items()
        },
    )


def shipped_charts(game: Game) -> dict[str, Chart]:
    return {name: shipped_chart(game, name) for name in game.charts}


def read_chart(game: Game, chart: str, data: str | bytes, name: str = "") -> Chart:
    """An owner's CSV or xlsx. Blank cells, and named rows left out, keep our values; rolls replace our rows."""
    ours = shipped_chart(game, chart)
    rows = _Table(ours.spec, name, ours.rows).read(data)
    return Chart(ours.spec, rows if ours.spec.rows is None else {**ours.rows, **rows})


def write_chart(game: Game, chart: Chart) -> str:
    """CSV that reads back as this chart, blank wherever the cell is ours."""
    ours, spec = shipped_chart(game, chart.spec.name).rows, chart.spec
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow([spec.corner, *spec.columns])
    for row, cells in chart.rows.items():
        own = ["" if cells[key] == ours.get(row, {}).get(key) else str(cells[key].value) for key in spec.columns]
        if any(own) or spec.rows is None:
            writer.writerow([row, *own])
    return text.getvalue()


def chart_warnings(game: Game, charts: Mapping[str, Chart]) -> list[str]:
    """Each cell of these charts that contradicts the rulebook, in words."""
    return [
        f"{chart.spec.title}, row {row}, column {column}: the rulebook gives {printed}, "
        f"but your {chart.rows[row][column].value} is kept"
        for name, chart in charts.items()
        for row, column in sorted(chart.spec.printed)
        if row in chart.rows
        and chart.rows[row][column].value != (printed := shipped_chart(game, name).rows[row][column].value)
    ]


class _Table:
    """Finds one chart in a spreadsheet, and gathers the faults."""

    def __init__(self, spec: ChartSpec, name: str, ours: Mapping[str, Mapping[str, Cell]]) -> None:
        self.spec, self.name, self.ours = spec, name, ours
        self.headings = {word(column): column for column in spec.columns}
        self.faults: list[Fault] = []

    def refuse(self, row: Row, column: int, cause: str, likely: str = "") -> None:
        self.faults.append(Fault(self.name, cause, row.line, row.address(column), likely))

    def read(self, data: str | bytes) -> dict[str, Mapping[str, Cell]]:
        header, body = self.locate(readings(data, self.name))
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
        missing = [column for column in self.spec.columns if column not in found]
        for index in unknown:
            text = header.cells[index]
            if not missing and not any(c.isdigit() for c in text):
                continue  # the owner's own remarks
            if not self.was_converted(header, index):
                self.refuse(header, index, f"{quoted(text)} is not a column of this chart", likely_word(text, missing))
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
        return not re.match(r"[-+]?\d", text) and not any(word(text).startswith(name) for name in self.spec.rows or ())

    def row_name(self, row: Row, corner: int) -> str | None:
        text = "".join(row.cells[corner : corner + 1])
        names = {word(name): name for name in self.spec.rows or ()}
        if word(text) in names:
            return names[word(text)]
        if not names and (roll := _ROLL.fullmatch(text.lower())):
            return str(int(roll[1]))
        if not text:
            self.refuse(row, corner, f"this row has no {self.spec.corner}")
        elif names:
            likely = likely_word(text, names.values())
            known = "" if likely else f": the rows are {listed(names.values())}"
            self.refuse(row, corner, f"{quoted(text)} is not a row of this chart{known}", likely)
        elif not self.was_converted(row, corner):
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
            if not text and name in self.ours:
                found[column] = self.ours[name][column]
            elif not text:
                self.refuse(row, index, f"this cell is empty, and we have no value for {name} to keep")
            elif not self.was_converted(row, index):
                try:
                    found[column] = Cell(self.spec.parse(text[:60]), "owner")
                except ValueError as error:
                    self.refuse(row, index, str(error))
        return found

    def was_converted(self, row: Row, index: int) -> bool:
        if kind := converted(row.cells[index]):
            cause = f"the spreadsheet has turned this cell into {kind}, {quoted(row.cells[index])}"
            self.refuse(row, index, f"{cause}: format the cells as text and type it again")
        return bool(kind)
