"""Where a board's hexes, sides and regions lie on the drawing."""

import cmath
import math
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property, lru_cache

from tutor.engine.board import Board
from tutor.engine.grid import Hex, Hexside, banks
from tutor.ui.drawing.svg import Box, Point, polygon

SIDE = 40
APOTHEM = SIDE * math.sqrt(3) / 2
MARGIN = 8
_MOST_DETAILED = 1500
# Of a flat-topped hex. Sides are numbered clockwise from north; side i runs from corner i to corner i + 1.
CORNERS = tuple(cmath.rect(SIDE, math.radians(60 * i - 120)) for i in range(7))
NORMALS = tuple(cmath.rect(1, math.radians(60 * i - 90)) for i in range(6))

Edge = tuple[Hex, int]


def snapped(point: Point) -> tuple[int, int]:
    """Whole coordinates, the same for a centre or corner however it was reached."""
    return round(point.real * 2 / SIDE), round(point.imag / APOTHEM)


def box_round(points: Collection[Point], margin: Point) -> Box:
    xs, ys = [p.real for p in points], [p.imag for p in points]
    left, top = math.floor(min(xs) - margin.real), math.floor(min(ys) - margin.imag)
    return left, top, math.ceil(max(xs) + margin.real) - left, math.ceil(max(ys) + margin.imag) - top


@lru_cache(maxsize=2048)
def hexagon(centre: Point = 0, inset: float = 0, turn: Point = 1) -> str:
    return polygon([centre + corner * turn * (1 - inset / APOTHEM) for corner in CORNERS[:6]])


class Sheet:
    spread = 1.0
    """How much further from a centre things lie than they do in a hex."""
    clearance = 18.0
    """How far from a centre a line starts."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.turn: Point = -1j if board.grid.pointy else 1
        """Turns a flat-topped hex into one of this board's."""
        self.corners = tuple(corner * self.turn for corner in CORNERS)
        self.normals = tuple(normal * self.turn for normal in NORMALS)
        self.centres, self.box = self._laid_out()

    def _laid_out(self) -> tuple[dict[Hex, Point], Box]:
        centres = {h: complex(*self.board.grid.centre(h)) * SIDE for h in self.board.terrain}
        half = complex(APOTHEM, SIDE) if self.board.grid.pointy else complex(SIDE, APOTHEM)
        return centres, box_round(centres.values(), half + MARGIN * (1 + 1j))

    @property
    def is_large(self) -> bool:
        """Too many hexes to draw one by one."""
        return len(self.centres) > _MOST_DETAILED

    @property
    def number_size(self) -> float:
        """Larger on a board that is shrunk to fit the screen."""
        if self.box[3] <= 640 or self.is_large:
            return 10.5
        return 11.5 if self.board.grid.pointy or len(next(iter(self.centres))) > 4 else 12.5

    @cached_property
    def edge(self) -> str:
        return self.outline(self.centres)

    @cached_property
    def _around(self) -> dict[Hex, list[Hex | None]]:
        hexes = {self.snapped(centre): h for h, centre in self.centres.items()}
        steps = [snapped(normal * 2 * APOTHEM) for normal in NORMALS]
        return {h: [hexes.get((x + dx, y + dy)) for dx, dy in steps] for (x, y), h in hexes.items()}

    def snapped(self, point: Point) -> tuple[int, int]:
        return snapped(point / self.turn)

    def near(self, hex_: Hex, offset: Point) -> Point:
        return self.centres[hex_] + offset * self.spread

    def shape(self, centre: Point, inset: float = 0) -> str:
        return hexagon(centre, inset, self.turn)

    def beside(self, hex_: Hex, side: int) -> Hex | None:
        return self._around[hex_][side]

    def ends(self, side: Hexside) -> tuple[Point, Point]:
        a, b = (self.centres[h] for h in banks(side))
        half = (b - a) / abs(b - a) * 1j * SIDE / 2
        return (a + b) / 2 - half, (a + b) / 2 + half

    def holds(self, side: Hexside) -> bool:
        return all(h in self.centres for h in banks(side))

    def kept_in(self, point: Point, half_width: float) -> Point:
        """Moves a label sideways until it is on the sheet."""
        left, _, width, _ = self.box
        return complex(min(max(point.real, left + half_width + 1), left + width - half_width - 1), point.imag)

    def borders(
        self, hexes: Collection[Hex], parted: Callable[[Hex, Hex], bool] = lambda a, b: False
    ) -> Iterator[list[Edge]]:
        """Each loop of sides round a region, clockwise. It also runs between hexes that are `parted`."""

        def onward(hex_: Hex, side: int) -> Hex | None:
            other = self.beside(hex_, side)
            return other if other is not None and other in hexes and not parted(hex_, other) else None

        left = dict.fromkeys((h, side) for h in sorted(hexes) for side in range(6) if onward(h, side) is None)
        while left:
            loop, edge = [], next(iter(left))
            while edge in left:
                del left[edge]
                loop.append(edge)
                hex_, side = edge[0], (edge[1] + 1) % 6
                while (other := onward(hex_, side)) is not None:
                    hex_, side = other, (side + 4) % 6
                edge = hex_, side
            yield loop

    def outline(self, hexes: Iterable[Hex], inset: float = 0) -> str:
        """A path round a region, that far inside its hexsides."""
        return "".join(
            polygon(
                [
                    self.centres[h]
                    + self.corners[side]
                    - (self.normals[side] + self.normals[loop[i - 1][1]]) * inset / 1.5
                    for i, (h, side) in enumerate(loop)
                ]
            )
            for loop in self.borders(set(hexes))
        )
