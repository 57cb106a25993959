"""Typing in and uploading an owner's components. A refused value or file changes nothing."""

from collections.abc import Callable

from tutor.engine.game import Game
from tutor.engine.words import counted
from tutor.files.components import Components, forms_of, parse_components
from tutor.files.faults import BadInput
from tutor.files.forms import Form
from tutor.files.scalars import tidy, whole_number
from tutor.teaching import owner
from tutor.teaching.controllers.screen import Feedback

MOST_ROLLS = 60
_MOST_LINES = 8


class ComponentsController:
    """`keep` is told of every change, and whether it begins another item of My work."""

    def __init__(self, game: Game, keep: Callable[[Components, bool], None]) -> None:
        self._keep = keep
        self.open(game)

    def open(self, game: Game, sheet: str = "") -> None:
        self.sheet = sheet if sheet in forms_of(game) else next(iter(forms_of(game)), "")
        self.refused: dict[tuple[str, str, str], tuple[str, str]] = {}
        """By sheet, row and column: what was typed, and why it will not do."""
        self.past: list[Components] = []
        self.components, self._said, self.unread = Components(game), Feedback(), ""
        try:
            self.components = owner.components_of(game) or self.components
        except BadInput as error:
            self.unread = owner.adopted().get(game.name, "")
            self.refuse(f"{error}\nIt stays in My work as it is. What you type begins a new set.", "Could not be read")

    @property
    def form(self) -> Form:
        return forms_of(self.components.game)[self.sheet]

    def turn_to(self, sheet: str) -> None:
        self.sheet, self._said = sheet, self._said if self.unread else Feedback()

    def refuse(self, cause: object, headline: str = "Nothing was changed") -> None:
        self._said = Feedback("wrong", headline, tuple(str(cause).splitlines()))

    def _change(self, components: Components, news: str = "", another: bool = False) -> None:
        self._said = Feedback("right", news) if news else Feedback()
        if components != self.components:
            self._keep(components, another or bool(self.unread))
            self.past = [] if another else [*self.past[-99:], self.components]
            self.components, self.unread = components, ""

    def undo(self) -> None:
        self.components, self._said, self.refused = self.past.pop(), Feedback(), {}
        self._keep(self.components, False)

    def enter(self, row: str, column: str, text: str) -> None:
        """One cell, or a block pasted from a spreadsheet with its top left corner here."""
        rows, columns = self.form.rows(self.components.entries(self.sheet)), self.form.columns
        rows, columns = rows[rows.index(row) :], columns[columns.index(column) :]
        block = [line.split("\t") for line in text.rstrip("\r\n").splitlines()] or [[""]]
        if len(block) > len(rows) or max(map(len, block)) > len(columns):
            room = f"{counted(len(rows), 'row')} of {counted(len(columns), 'cell')}"
            self.refuse(f"From that cell there is room for only {room}. Copy the values without their headings.")
            return
        components = self.components
        for row, line in zip(rows, block, strict=False):
            for column, typed in zip(columns, map(tidy, line), strict=False):
                try:
                    components = components.with_cell(self.sheet, row, column, typed)
                    self.refused.pop((self.sheet, row, column), None)
                except ValueError as error:
                    self.refused[self.sheet, row, column] = (typed[:60], str(error))
        self._change(components)

    def set_end(self, end: int, text: str) -> None:
        """The first (0) or last (-1) roll of a table."""
        entries = self.components.entries(self.sheet)
        rolls = [int(row) for row in self.form.rows(entries)]
        ends = [rolls[0], rolls[-1]]
        try:
            ends[end] = whole_number(text)
            if not 0 <= ends[1] - ends[0] < MOST_ROLLS or max(map(abs, ends)) > 999:
                raise ValueError(f"A table runs from its lowest roll to its highest, in at most {MOST_ROLLS} rows")
        except ValueError as error:
            self.refuse(f"{error}.")
            return
        rows = {str(roll): entries.get(str(roll), {}) for roll in range(ends[0], ends[1] + 1)}
        self.refused = {cell: why for cell, why in self.refused.items() if cell[0] != self.sheet or cell[1] in rows}
        self._change(self.components.with_sheet(self.sheet, rows))

    def upload(self, name: str, content: bytes) -> None:
        whole = name.lower().endswith(".json")
        try:
            if whole:
                components = parse_components(content, name, self.components.game)
                count = sum(map(components.count, components.sheets))
            else:
                components = self.components.with_file(self.sheet, name, content)
                count = components.count(self.sheet)
        except BadInput as error:
            self.refuse(error)
            return
        self._forget_refused()
        news = f"Read {name}: {counted(count, 'value')} of yours"
        if whole and self.components.sheets:
            news += ". Your earlier ones are in My work"
        self._change(components, news, another=whole and bool(self.components.sheets))

    def clear(self) -> None:
        self._forget_refused()
        self._change(self.components.with_sheet(self.sheet, {}), "Back to ours. Undo brings yours back.")

    def _forget_refused(self) -> None:
        self.refused = {cell: why for cell, why in self.refused.items() if cell[0] != self.sheet}

    def feedback(self) -> list[Feedback]:
        refused = [
            f"Row {row}, column {column}: {why}."
            for (sheet, row, column), (_, why) in self.refused.items()
            if sheet == self.sheet
        ]
        warnings = [f"{text}." for text in self.form.warnings(self.components.entries(self.sheet))]
        found = [self._said]
        if refused:
            found.append(Feedback("wrong", "Not taken in", tuple(refused)))
        if warnings:
            found.append(Feedback("warning", "Look again", tuple(warnings)))
        return [Feedback(said.tone, said.headline, _first(said.lines)) for said in found]


def _first(lines: tuple[str, ...]) -> tuple[str, ...]:
    more = len(lines) - _MOST_LINES
    return (*lines[:_MOST_LINES], f"… and {more} more.") if more > 1 else lines
