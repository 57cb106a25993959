"""A table in a lesson's prose, whose figures are read from the game's charts: the owner's, where they have put them in."""

import re

from markupsafe import Markup

from tutor.engine.chart import Cell
from tutor.engine.position import AnyPosition
from tutor.files.faults import BadInput, Fault
from tutor.files.folders import game_file
from tutor.files.text import decode, read_file
from tutor.games import game_named
from tutor.teaching import owner
from tutor.teaching.drills import blank_position, game_called
from tutor.teaching.figures import spelled
from tutor.ui.html import NOTHING, element, joined, tag
from tutor.ui.markup import caveat, prose
from tutor.ui.messages import Alert, FromPage, Greeting, NewComponents
from tutor.ui.page import Page

_CELL = re.compile(r"<(?P<sign>\+?)chart (?P<chart>\S+) (?P<row>\S+) (?P<column>[^<>]+)>")
_RULE = re.compile(r"[-:| ]+")
_SKELETON = Markup('<div data-region="table"></div>')


class LessonTable(Page):
    def __init__(self, game: str, table: str) -> None:
        self._game, self._source = game_called(game), ""
        if "|" not in table:
            path = game_file(game_named(self._game), f"tables/{table}.md")
            self._source, table = str(path), decode(read_file(path), str(path))
        lines = [line.strip() for line in table.splitlines() if line.strip() and not _RULE.fullmatch(line)]
        if not lines:
            raise BadInput([Fault(self._source, "the table has no rows")])
        self._rows = [[cell.strip() for cell in line.removeprefix("|").removesuffix("|").split("|")] for line in lines]
        self._position = self._owners()
        for found in _CELL.finditer(table):
            _cell(found, blank_position(self._game), self._source)
        super().__init__(_SKELETON, self._game, followsComponents=True)

    def _owners(self) -> AnyPosition:
        blank = blank_position(self._game)
        components = owner.components_of(blank.game)
        return components.on(blank) if components else blank

    def heard(self, message: FromPage) -> None:
        if isinstance(message, Greeting | NewComponents):
            owner.adopt({name: item.text for name, item in message.components.items()})
            try:
                self._position = self._owners()
            except BadInput as error:
                self._position = blank_position(self._game)
                self.panel.tell(Alert(f"{error}. Ours are in use instead."))

    def regions(self) -> dict[str, str]:
        header, *body = self._rows
        rows = [element("tr", *(element("th", self._filled(text), scope="col") for text in header))]
        for first, *others in body:
            cells = (element("td", self._filled(text)) for text in others)
            rows.append(element("tr", element("th", self._filled(first), scope="row"), *cells))
        figures = (found for row in self._rows for text in row for found in _CELL.finditer(text))
        ours = any(_cell(found, self._position).caveat for found in figures)
        key = tag("p", "tutor-chances", "Figures in italics are ours.", caveat("stand-in")) if ours else NOTHING
        table = element(
            "div", element("table", *rows), class_="tutor-lesson-table", tabindex=0, role="group", aria_label="Table"
        )
        return {"table": table + key}

    def _filled(self, text: str) -> Markup:
        parts, end = [], 0
        for found in _CELL.finditer(text):
            cell = _cell(found, self._position)
            shown = spelled(cell.value).replace("-", "−")
            if found["sign"] and shown[0] not in "0−" and not shown.isalpha():
                shown = f"+{shown}"
            parts += [prose(text[end : found.start()], self._game), element("i" if cell.caveat else "b", shown)]
            end = found.end()
        return joined([*parts, prose(text[end:], self._game)])


def _cell(found: re.Match[str], position: AnyPosition, source: str = "") -> Cell:
    try:
        chart = position.charts[found["chart"]]
        row = chart.row_for(int(found["row"])) if chart.spec.rows is None else found["row"]
        return chart.rows[row][found["column"]]
    except (KeyError, ValueError):
        raise BadInput([Fault(source, f"{found[0]} is no cell of {position.game.title}'s charts")]) from None
