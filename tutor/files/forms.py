"""The sheets on which an owner puts in a game's components. Each is rows and columns of text, blank where ours stays."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cached_property
from typing import Any, TypeAlias

from tutor.engine.chart import Cell, Chart, ChartSpec
from tutor.engine.game import Game
from tutor.engine.position import AnyPosition, Between
from tutor.files.charts import chart_warnings, shipped_chart
from tutor.files.declared import counter_values, readings_of
from tutor.files.faults import BadInput, Fault, quoted
from tutor.files.reader import keys_of
from tutor.files.reading import read_scenario
from tutor.files.scalars import tidy, truth, whole_number
from tutor.files.shipped import shipped_scenarios
from tutor.files.tables import Table, chart_value, kept_cell

Entries: TypeAlias = Mapping[str, Mapping[str, str]]
"""An owner's cells, by row and column."""


class Form(ABC):
    name: str
    title: str
    corner: str
    columns: tuple[str, ...]
    rolled: bool = False
    """Its rows are die rolls, and the owner's replace ours."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @abstractmethod
    def rows(self, entries: Entries) -> list[str]: ...

    @abstractmethod
    def ours(self, row: str, column: str) -> str | None:
        """What a blank cell keeps; None where nothing can be entered."""

    @abstractmethod
    def spelled(self, row: str, column: str, text: str) -> str:
        """A typed value as it is stored. Raises ValueError with the cause."""

    def about(self, row: str) -> str:
        return ""

    def warnings(self, entries: Entries) -> list[str]:
        """Where the entries contradict the rulebook."""
        return []

    def table(self, name: str) -> Table:
        return FormTable(self, name)

    def read(self, data: str | bytes, name: str) -> Entries:
        found = self.table(name).read(data)
        filled = {row: {c: cell.value for c, cell in cells.items() if cell.value} for row, cells in found.items()}
        return {row: cells for row, cells in filled.items() if cells or self.rolled}

    def written(self, entries: Entries) -> list[list[str]]:
        """The template, with the owner's entries so far."""
        rows = self.rows(entries)
        header = [self.corner, *self.columns]
        body = [[row, *(entries.get(row, {}).get(column, "") for column in self.columns)] for row in rows]
        if not any(map(self.about, rows)):
            return [header, *body]
        return [[*header, "remarks"], *([*cells, self.about(cells[0])] for cells in body)]


class FormTable(Table):
    def __init__(self, form: Form, name: str) -> None:
        rows = None if form.rolled else tuple(form.rows({}))
        spec = ChartSpec(form.name, form.title, form.corner, form.columns, str, rows)
        super().__init__(spec, name, {}, form.game.charts.values())
        self.form = form

    def value(self, row: str, column: str, text: str) -> str:
        return self.form.spelled(row, column, text)

    def kept(self, row: str, column: str) -> Cell:
        return Cell("", "stand-in")


class ChartForm(Form):
    def __init__(self, game: Game, spec: ChartSpec) -> None:
        super().__init__(game)
        self.spec, self.rolled = spec, spec.rows is None
        self.name, self.title, self.corner, self.columns = spec.name, spec.title, spec.corner, spec.columns

    def rows(self, entries: Entries) -> list[str]:
        return sorted(entries, key=int) if self.rolled and entries else list(shipped_chart(self.game, self.name).rows)

    def _kept(self, row: str, column: str) -> Cell:
        cell = kept_cell(self.spec, shipped_chart(self.game, self.name).rows, row, column)
        if cell is None:
            raise ValueError(f"{quoted(row)} is not a row of this chart")
        return cell

    def ours(self, row: str, column: str) -> str:
        return str(self._kept(row, column).value)

    def spelled(self, row: str, column: str, text: str) -> str:
        self._kept(row, column)
        return str(chart_value(self.spec, text))

    def chart(self, entries: Entries) -> Chart:
        def cell(row: str, column: str) -> Cell:
            text = entries.get(row, {}).get(column)
            return Cell(self.spec.parse(text), "owner") if text else self._kept(row, column)

        return Chart(self.spec, {row: {c: cell(row, c) for c in self.columns} for row in self.rows(entries)})

    def warnings(self, entries: Entries) -> list[str]:
        found, rows = chart_warnings(self.game, {self.name: self.chart(entries)}), self.rows(entries)
        if 2 * len(rows) < len(self.rows({})):
            found.append(
                f"{self.title}: its rows run only from {rows[0]} to {rows[-1]}, and a roll past either end reads that "
                "end's row. To keep one of our rows, give its roll and leave its cells blank"
            )
        return found


def every_unit(value: Any, kind: type | tuple[type, ...]) -> Iterator[Any]:
    """The units in a game's state, however deep."""
    if isinstance(value, kind):
        yield value
    elif isinstance(value, Mapping | tuple | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from every_unit(item, kind)
    elif is_dataclass(value):
        for field in fields(value):
            yield from every_unit(getattr(value, field.name), kind)


def units_of(position: AnyPosition) -> Iterator[Any]:
    """On the map, and waiting to come on."""
    kinds = (position.game.unit_type, *counter_values(position.game).off_map)
    return every_unit((position.units, position.state), kinds)


class CounterForm(Form):
    name, title, corner = "counters", "Counters", "id"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.values = counter_values(game)
        self.columns = self.values.names

    @cached_property
    def roster(self) -> Mapping[str, tuple[AnyPosition, Any]]:
        """Each counter of the game's full scenarios, by its row, with where it first appears."""
        found: dict[str, tuple[AnyPosition, Any]] = {}
        for name in (name for name in shipped_scenarios(self.game.name) if name.count("/") == 1):
            position = read_scenario(name).position
            for unit in units_of(self.values.stock(position, None)):
                row = self.values.row(unit)
                shared = row in found and found[row][1].side != unit.side
                found.setdefault(f"{row} ({unit.side})" if shared else row, (position, unit))
        return found

    def rows(self, entries: Entries) -> list[str]:
        return list(self.roster)

    def about(self, row: str) -> str:
        unit = self.roster[row][1]
        words = (getattr(unit, name, None) for name in ("side", "type", "size"))
        return " ".join(str(word) for word in words if word)

    def ours(self, row: str, column: str) -> str | None:
        value = self.values.get(self.roster[row][1], column)
        return None if value is None else str(value)

    def spelled(self, row: str, column: str, text: str) -> str:
        if row not in self.roster:
            raise ValueError(f"there is no counter {quoted(row)}")
        if self.ours(row, column) is None:
            if tidy(text) in ("-", "0"):
                return ""
            raise ValueError(f"{row} has no {column}: leave the cell empty")
        key, value = keys_of(self.game.unit_type).get(column), whole_number(text)
        marks = (mark for mark in getattr(key and key.hint, "__metadata__", ()) if isinstance(mark, Between))
        limits = next(marks, Between(0, 999))
        if not limits.low <= value <= limits.high:
            raise ValueError(f"{column} must be from {limits.low} to {limits.high}, not {value}")
        return str(value)

    def warnings(self, entries: Entries) -> list[str]:
        return [
            f"{row}, {column}: the rulebook gives {self.ours(row, column)}, but your {text} is kept"
            for row, cells in entries.items()
            for column, text in cells.items()
            if text != self.ours(row, column) and self.values.in_rulebook(self.roster[row][1], column)
        ]


class ReadingForm(Form):
    name, title, corner, columns = "readings", "Contested rules", "reading", ("use",)

    def rows(self, entries: Entries) -> list[str]:
        return list(readings_of(self.game))

    def about(self, row: str) -> str:
        reading = readings_of(self.game)[row]
        return f"Rule {reading.rule}. Yes: {reading.overlay.title} No: {reading.ours}"

    def ours(self, row: str, column: str) -> str:
        return "no"

    def spelled(self, row: str, column: str, text: str) -> str:
        if row not in readings_of(self.game):
            raise ValueError(f"there is no reading {quoted(row)}")
        return "yes" if text.strip().lower() == "x" or truth(text) else ""


def checked(form: Form, entries: Any, name: str) -> Entries:
    """Entries as they were stored, which may since have been damaged."""
    found: dict[str, dict[str, str]] = {}
    try:
        for row, cells in entries.items():
            if strange := cells.keys() - form.columns:
                raise ValueError(f"there is no column {quoted(min(strange))}")
            values = {column: form.spelled(row, column, text) for column, text in cells.items()}
            found[row] = {column: value for column, value in values.items() if value}
        rolls = sorted(map(int, found)) if form.rolled else []
        if rolls and (rolls[-1] - rolls[0] >= len(rolls) or set(map(str, rolls)) != set(found)):
            raise ValueError("there is a gap in the rows")
    except (AttributeError, TypeError, ValueError) as error:
        cause = error if isinstance(error, ValueError) else "it is not rows of cells"
        raise BadInput([Fault(name, f"the sheet '{form.name}' is damaged: {cause}")]) from None
    return {row: cells for row, cells in found.items() if cells or form.rolled}
