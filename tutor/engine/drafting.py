"""For the makers of drills: lays out a small stand-in map, with rivers that cross it and roads that leave it."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, wraps
from itertools import pairwise
from typing import Any, ClassVar, Generic, TypeVar

from tutor.engine.board import Board
from tutor.engine.coursework import Brief, Maker, Puzzle
from tutor.engine.grid import Grid, Hex, Hexside, hexside
from tutor.engine.position import AnyPosition, Counter
from tutor.engine.question import Question
from tutor.engine.rules import Part

T = TypeVar("T")
U = TypeVar("U", bound=Counter)

Draft = tuple[AnyPosition, dict[str, Any], str]
"""A position, the question's arguments and the prompt."""
Drafter = Callable[[Brief], Iterable[Draft]]


class NoRoom(Exception):
    """This layout has nowhere for what was asked. The maker starts another."""


def maker(
    ask: str, key: str, catches: str, *hints: str, tries: int = 16, assumes: tuple[Part[Any, ..., Any], ...] = ()
) -> Callable[[Drafter], Maker]:
    """Turns a function that drafts puzzles into a kind of drill. `catches` is misreadings' names, between spaces."""

    def declare(draft: Drafter) -> Maker:
        @wraps(draft)
        def make(brief: Brief) -> Iterator[Puzzle]:
            with suppress(NoRoom):
                for position, arguments, prompt in draft(brief):
                    yield Puzzle(position, Question(ask, arguments), prompt)

        return Maker(make, ask, key, tuple(catches.split()), hints, tries, assumes)

    return declare


def route_words(path: Iterable[str]) -> str:
    return " → ".join(path)


def _named(grid: Grid, column: int, row: int) -> Hex:
    return grid.name(row, column) if grid.pointy else grid.name(column, row)


@cache
def _sheet(grid: Grid, columns: int, rows: int, ground: str) -> Board:
    return Board(grid, dict.fromkeys(grid.rectangle(_named(grid, 1, 1), _named(grid, columns, rows)), ground))


class Drafting:
    """The choices by chance that go into any drill's position."""

    def __init__(self, brief: Brief) -> None:
        self.brief, self.random, self.level = brief, brief.random, brief.level

    def pick(self, options: Iterable[T]) -> T:
        if not (found := list(options)):
            raise NoRoom
        return self.random.choice(found)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def needs(self, *names: str, otherwise: float = 0.0) -> bool:
        """Does the drill call for a feature? `otherwise` is its chance, for each level above 1, of being a decoy."""
        return self.brief.wants(*names) or self.chance(otherwise * (self.level - 1))

    def shuffled(self, options: Iterable[T]) -> list[T]:
        found = list(options)
        return self.random.sample(found, len(found))


class Layout(Drafting, Generic[U]):
    """A position in the making. On every grid, columns count eastwards from 1, and rows the way the grid does."""

    SEA: ClassVar[str] = "sea"
    WALL: ClassVar[str] = ""
    """The kind of hexside that paths and roads do not cross."""

    def __init__(self, brief: Brief, columns: int = 8, rows: int = 6) -> None:
        super().__init__(brief)
        self.grid, self.columns, self.rows = brief.blank.game.grid, columns, rows
        self.ground = next(iter(brief.blank.game.legend.terrain))
        self._sheet = _sheet(self.grid, columns, rows, self.ground)
        self.terrain = dict(self._sheet.terrain)
        self.hexsides: dict[Hexside, str] = {}
        self.routes: dict[str, tuple[tuple[Hex, ...], ...]] = {}
        self.places: dict[str, frozenset[Hex]] = {}
        self.labels: dict[Hex, str] = {}
        self.markers: dict[str, tuple[str, ...]] = {}
        self.control: dict[Hex, str] = {}
        self.units: dict[str, U] = {}
        self._far_bank: set[Hex] = set()

    def at(self, column: int, row: int) -> Hex:
        return _named(self.grid, column, row)

    def spot(self, columns: tuple[int, int], rows: tuple[int, int] | None = None) -> Hex:
        return self.at(self.random.randint(*columns), self.random.randint(*(rows or (2, self.rows - 1))))

    def column(self, hex_: Hex) -> int:
        return self.grid.east_south(hex_)[0]

    def on_edge(self, hex_: Hex) -> bool:
        return any(hex_ in edge for edge in self._sheet.edges.values())

    def is_land(self, hex_: Hex) -> bool:
        return self.terrain[hex_] != self.SEA

    def around(self, hex_: Hex) -> list[Hex]:
        return [h for h in self._sheet.neighbours[hex_] if self.is_land(h)]

    def steps(self, hex_: Hex) -> list[Hex]:
        """The neighbours that no wall cuts off."""
        return [h for h in self.around(hex_) if self.hexsides.get(hexside(hex_, h)) != self.WALL]

    def ring(self, hex_: Hex, nearest: int, furthest: int) -> list[Hex]:
        return [h for h in self.terrain if self.is_land(h) and nearest <= self.grid.distance(hex_, h) <= furthest]

    def empty(self, hexes: Iterable[Hex]) -> list[Hex]:
        taken = {unit.hex for unit in self.units.values()}
        return [h for h in hexes if h not in taken]

    def coast(self) -> list[Hex]:
        """Sea down the west edge. Gives the hexes of the shore."""
        bay = self.pick((range(1, 3), range(self.rows - 1, self.rows + 1), range(0)))
        sea = [self.at(1, row) for row in range(1, self.rows + 1)] + [self.at(2, row) for row in bay]
        self.terrain |= dict.fromkeys(sea, self.SEA)
        return sorted({h for water in sea for h in self.around(water)})

    def sea(self) -> list[Hex]:
        return [h for h in self.terrain if not self.is_land(h)]

    def river(self, kind: str, a: Hex, b: Hex) -> None:
        """A river that winds between two neighbours and on to the edges, the sea or a wall."""
        (ax, ay), (bx, by) = self.grid.centre(a), self.grid.centre(b)
        angle = math.atan2(by - ay, bx - ax) + self.random.uniform(-0.4, 0.4)
        cos, sin, sway = math.cos(angle), math.sin(angle), self.random.uniform(-1.0, 1.0)
        beyond = set()
        for hex_ in self.terrain:
            x, y = self.grid.centre(hex_)
            x, y = x - (ax + bx) / 2, y - (ay + by) / 2
            if x * cos + y * sin + sway * math.sin((y * cos - x * sin) / 2) > 0:
                beyond.add(hex_)
        for near in self.terrain:
            if near not in beyond and self.is_land(near) and (near in self._far_bank) == (a in self._far_bank):
                for far in self.around(near):
                    if far in beyond:
                        self.hexsides.setdefault(hexside(near, far), kind)
        if kind == self.WALL:
            self._far_bank = beyond

    def river_down(self, kind: str, columns: tuple[int, int]) -> tuple[Hex, Hex]:
        """A river from north to south. Gives a west bank and the east bank across from it."""
        west = self.spot(columns, (self.rows // 2, self.rows // 2 + 1))
        east = self.pick(h for h in self.around(west) if self.column(h) > self.column(west))
        self.river(kind, west, east)
        return west, east

    def patch(self, kind: str, start: Hex, size: int, avoid: Iterable[Hex] = ()) -> None:
        """A clump of hills or houses."""
        grown, shut = [start], {*avoid, *self.labels}
        for _ in range(size - 1):
            rim = [h for old in grown for h in self.steps(old) if self.terrain[h] == self.ground and h not in shut]
            if fresh := [h for h in rim if h not in grown]:
                grown.append(self.pick(fresh))
        self.terrain |= dict.fromkeys(grown, kind)

    def way(self, kind: str, *stops: Hex) -> tuple[Hex, ...]:
        """A road or railroad through these hexes. It ends at the sea, or at a wall with no marker, such as a ferry, on it."""
        chain = [stops[0], *(h for a, b in pairwise(stops) for h in self._sheet.line(a, b))]
        ferries = {ferry for found in self.markers.values() for ferry in found}
        pieces: list[list[Hex]] = [[]]
        for a, b in pairwise([chain[0], *chain]):
            if not self.is_land(b) or (self.hexsides.get(hexside(a, b)) == self.WALL and hexside(a, b) not in ferries):
                pieces.append([])
            if self.is_land(b):
                pieces[-1].append(b)
        pieces.sort(key=len)
        longest = tuple(pieces[-1])
        if len(longest) > 2:
            self.routes[kind] = (*self.routes.get(kind, ()), longest)
        return longest

    def way_across(self, kind: str = "road") -> tuple[Hex, ...]:
        middle = self.columns // 2
        return self.way(kind, self.spot((1, 1)), self.spot((middle, middle + 1)), self.spot((self.columns,) * 2))

    def walk(self, start: Hex, length: int, liked: Sequence[Hex] = ()) -> tuple[Hex, ...]:
        """A path that never doubles back, keeps out of enemy hexes and tends to the `liked` ones."""
        sides = {unit.side for unit in self.units.values() if unit.hex == start}
        shut, path = {unit.hex for unit in self.units.values() if unit.side not in sides}, [start]
        for _ in range(length):
            onward = [h for h in self.steps(path[-1]) if h not in shut and h not in path]
            if not onward:
                break
            shut.update(onward)
            path.append(self.random.choices(onward, [4 if h in liked else 1 for h in onward])[0])
        if len(path) == 1:
            raise NoRoom
        return tuple(path[1:])

    def add(self, unit: U) -> U:
        if any(other.hex == unit.hex and other.side != unit.side for other in self.units.values()):
            raise NoRoom
        self.units[unit.id] = unit
        return unit

    def laid(self, turn: int, side: str, phase: str, **state: Any) -> AnyPosition:
        kinds = sorted(set(self.hexsides.values()))
        hexsides = {kind: tuple(sorted(s for s in self.hexsides if self.hexsides[s] == kind)) for kind in kinds}
        board = Board(self.grid, dict(self.terrain), hexsides, dict(self.routes), dict(self.places), dict(self.labels))
        blank = self.brief.blank
        laid = blank.but(
            board=board,
            units=dict(self.units),
            control=dict(self.control),
            markers=dict(self.markers),
            state=replace(blank.state, **state),
            turn=turn,
            side=side,
            phase=phase,
        )
        return blank.game.prepare(laid)
