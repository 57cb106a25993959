"""An owner's map, as the hexes in which it differs from a shipped one."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from tutor.engine.board import Board
from tutor.engine.game import Game
from tutor.engine.grid import Hex, banks, hexside
from tutor.engine.position import AnyPosition
from tutor.files.boards import plainest, shipped_board
from tutor.files.declared import map_facts
from tutor.files.faults import BadInput, Fault, quoted
from tutor.files.forms import Entries, Form, FormTable
from tutor.files.limits import MOST_CELL_LENGTH
from tutor.files.nodes import Node
from tutor.files.reader import BAD, Reader
from tutor.files.reading import parse_scenario
from tutor.files.scalars import tidy, word
from tutor.files.tables import Table
from tutor.files.text import NOT_TEXT, Source

NONE = "none"
MOST_HEXES = 20_000
_MARGIN = 10
"""How many hexes beyond ours a printed map may reach."""


class MapForm(Form):
    """A row for each hex. A hexside's or route's cell lists the neighbours toward which the hex has one."""

    def __init__(self, game: Game, name: str) -> None:
        super().__init__(game)
        legend = game.legend
        self.map, self.name, self.title, self.corner = name, f"map-{name}", f"Map ({name})", game.grid.noun
        self._sides = tuple({**legend.hexsides, **legend.hexside_markers})
        self._routes = {f"{kind}-route" if kind in self._sides else kind: kind for kind in legend.routes}
        terrain = ["terrain"] if legend.terrain else []
        self.columns = (*terrain, *self._sides, *self._routes, "places", "label")

    @cached_property
    def shipped(self) -> Board:
        return shipped_board(self.game, self.map)

    def rows(self, entries: Entries) -> list[str]:
        return sorted({*self.shipped.terrain, *entries})

    def _has(self, board: Board, hex_: Hex, column: str) -> list[str]:
        if hex_ not in board:
            return [plainest(self.game)] if column == "terrain" else []
        if column == "terrain":
            return [board.terrain[hex_]]
        if column == "label":
            return [board.labels[hex_]] if hex_ in board.labels else []
        if column == "places":
            return sorted(kind for kind, where in board.places.items() if hex_ in where)
        if column in self._routes:
            return sorted(board.links(self._routes[column]).get(hex_, ()))
        return sorted(h for h in board.neighbours[hex_] if column in board.between(hex_, h))

    def ours(self, row: str, column: str) -> str:
        return ", ".join(self._has(self.shipped, row, column)) or NONE

    def about(self, row: str) -> str:
        texts = {column: self.ours(row, column) for column in self.columns}
        ours = (f"{column} {text}" for column, text in texts.items() if text != NONE)
        return f"Ours: {' / '.join(ours).removeprefix('terrain ')}".replace(", ", " ")

    def hex_named(self, text: str) -> Hex:
        board, grid = self.shipped, self.game.grid
        reader = Reader(self.game, board if board.has_towns else None)
        hex_: Hex = reader.hex(Node(Source(), 0, re.sub(r"^(\d{3,4})[.,]0+$", r"\1", text.strip())))
        if hex_ is BAD:
            raise ValueError(reader.faults[0].cause)
        if hex_ not in board and min(grid.distance(hex_, h) for edge in board.edges.values() for h in edge) > _MARGIN:
            first, last = grid.corners(list(board.terrain))
            raise ValueError(f"hex {hex_} is far off the map, which runs from {first} to {last}")
        return hex_

    def _word(self, text: str, noun: str, words: Iterable[str]) -> str:
        reader = Reader(self.game)
        found: str = reader.one_of(Node(Source(), 0, text), noun, words)
        if found is BAD:
            raise ValueError(str(reader.faults[0]))
        return found

    def spelled(self, row: str, column: str, text: str) -> str:
        legend, towns = self.game.legend, self.shipped.has_towns
        if row not in self.shipped and self.hex_named(row) != row:
            raise ValueError(f"{quoted(row)} is not a {self.corner}")
        if column == "terrain":
            return self._word(text, "a kind of terrain", legend.terrain)
        if column == "label":
            text = _label(text)
        if word(text) in (NONE, "-"):
            return NONE
        if column == "label":
            return text
        between_items = "[,;]" if towns or column == "places" else r"[\s,;]"
        items = [item for item in re.split(between_items, tidy(text)) if item.strip()]
        if not items:
            raise ValueError(f"{quoted(text)} names nothing: write {NONE}, or leave the cell empty to keep ours")
        if column == "places":
            return ", ".join(sorted({self._word(item, "a kind of place", legend.places) for item in items}))
        others = sorted(set(map(self.hex_named, items)))
        for other in others:
            if other == row or (not towns and self.game.grid.distance(row, other) != 1):
                raise ValueError(f"{other} is not a neighbour of {row}")
        return ", ".join(others)

    def table(self, name: str) -> Table:
        return _HexTable(self, name)

    def board(self, entries: Entries) -> Board:
        """The shipped map with the owner's cells. It grows to hold any hex that they name."""
        board = self.shipped

        def given(column: str) -> dict[Hex, list[str]]:
            texts = {row: cells[column] for row, cells in entries.items() if column in cells}
            return {row: _items(column, text) for row, text in texts.items()}

        terrain = dict(board.terrain)
        named = {h for column in (*self._sides, *self._routes) for hexes in given(column).values() for h in hexes}
        if beyond := (named | entries.keys()) - terrain.keys():
            grown = board.grid.rectangle(*board.grid.corners([*terrain, *beyond]))
            terrain = dict.fromkeys(grown, plainest(self.game)) | terrain
        hexsides, routes = dict(board.hexsides), dict(board.routes)
        for kind in self._sides:
            gone, new = _changes(given(kind), map(banks, hexsides.get(kind, ())))
            hexsides[kind] = (*(side for side in hexsides.get(kind, ()) if side not in gone), *sorted(new))
        for column, kind in self._routes.items():
            chains = routes.get(kind, ())
            gone, new = _changes(given(column), (pair for chain in chains for pair in pairwise(chain)))
            routes[kind] = (*(part for chain in chains for part in _cut(chain, gone)), *map(banks, sorted(new)))
        marked, labelled = given("places"), given("label")
        places = {
            kind: (board.place(kind) - marked.keys()) | {h for h, kinds in marked.items() if kind in kinds}
            for kind in self.game.legend.places
        }
        labels = {h: text for h, text in board.labels.items() if h not in labelled}
        return replace(
            board,
            terrain=terrain | {h: kinds[0] for h, kinds in given("terrain").items()},
            hexsides={kind: sides for kind, sides in hexsides.items() if sides},
            routes={kind: chains for kind, chains in routes.items() if chains},
            places={kind: frozenset(where) for kind, where in places.items() if where},
            labels=labels | {h: texts[0] for h, texts in labelled.items() if texts},
        )

    def painted(self, data: str | bytes, name: str, entries: Entries) -> Entries:
        """Lays the map of a scenario file, such as the sandbox gives, over the entries. It may be part of the map."""
        position = parse_scenario(data, name).position
        if position.game is not self.game:
            raise BadInput([Fault(name, f"this map is for {position.game.title}, not {self.game.title}")])
        part, now = _as_printed(position), self.board(entries)
        found = {row: dict(cells) for row, cells in entries.items()}
        try:
            for hex_ in part.terrain:
                for column in self.columns:
                    has = self._has(part, hex_, column)
                    if column in (*self._sides, *self._routes):
                        has = sorted(has + [h for h in self._has(now, hex_, column) if h not in part])
                    if (text := ", ".join(has) or NONE) != self.ours(hex_, column) or column in found.get(hex_, ()):
                        found.setdefault(hex_, {})[column] = self.spelled(hex_, column, text)
        except ValueError as error:
            raise BadInput([Fault(name, str(error))]) from None
        return found

    def warnings(self, entries: Entries) -> list[str]:
        board = self.board(entries)
        return [
            f"{self.title}, {fact.hex}, {fact.column}: the rulebook gives {fact.value} ({fact.rule}), but yours is kept"
            for fact in map_facts(self.game)
            if fact.map == self.map and fact.value not in self._has(board, fact.hex, fact.column)
        ]


def _label(text: str) -> str:
    """On one line, and without the control characters that no spreadsheet can hold."""
    if len(text) > MOST_CELL_LENGTH:
        raise ValueError(f"{quoted(text)} is too long for a label")
    return " ".join(NOT_TEXT.sub(" ", text).replace("\u200b", "").split())


def _items(column: str, text: str) -> list[str]:
    if text == NONE:
        return []
    return [text] if column == "label" else text.split(", ")


def _as_printed(position: AnyPosition) -> Board:
    """With the hexside markers that it starts with put back on it."""
    marked = {kind: position.marked(kind) for kind in position.game.legend.hexside_markers if position.marked(kind)}
    return replace(position.board, hexsides={**position.board.hexsides, **marked})


def _changes(given: Mapping[Hex, list[Hex]], old: Iterable[tuple[Hex, Hex]]) -> tuple[set[str], set[str]]:
    """The hexsides to take away and to add. One that either of its hexes lists is there."""
    pairs = list(old)
    listed = {hexside(hex_, other) for hex_, others in given.items() for other in others}
    return {hexside(a, b) for a, b in pairs if a in given or b in given} - listed, listed - {hexside(*p) for p in pairs}


def _cut(chain: tuple[Hex, ...], gone: set[str]) -> list[tuple[Hex, ...]]:
    parts = [[chain[0]]]
    for a, b in pairwise(chain):
        if hexside(a, b) in gone:
            parts.append([])
        parts[-1].append(b)
    return [tuple(part) for part in parts if len(part) > 1 or len(parts) == 1]


class _HexTable(FormTable):
    most_rows = MOST_HEXES
    free_text = ("label",)

    def __init__(self, form: MapForm, name: str) -> None:
        super().__init__(form, name)
        self._named, self.optional = form.hex_named, form.columns

    def row_called(self, text: str) -> str | None:
        try:
            return self._named(text)
        except ValueError:
            return None

    def why_no_row(self, text: str) -> tuple[str, str]:
        try:
            self._named(text)
        except ValueError as error:
            return str(error), ""
        return super().why_no_row(text)
