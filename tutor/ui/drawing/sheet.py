"""Where a board's hexes, sides and regions lie on the drawing."""

import cmath
import math
from collections.abc import Callable, Collection, Iterable, Iterator

from tutor.engine.board import Board
from tutor.engine.grid import Hex, Hexside, banks
from tutor.ui.drawing.svg import Box, Point, polygon

SIDE = 40
APOTHEM = SIDE * math.sqrt(3) / 2
MARGIN = 8
# Sides are numbered clockwise from north; side i runs from corner i to corner i + 1.
CORNERS = tuple(cmath.rect(SIDE, math.radians(60 * i - 120)) for i in range(7))
NORMALS = tuple(cmath.rect(1, math.radians(60 * i - 90)) for i in range(6))

Edge = tuple[Hex, int]


def snapped(point: Point) -> tuple[int, int]:
    """Whole coordinates, the same for a centre or corner however it was reached."""
    return round(point.real * 2 / SIDE), round(point.imag / APOTHEM)


def hexagon(centre: Point = 0, inset: float = 0) -> str:
    return polygon([centre + corner * (1 - inset / APOTHEM) for corner in CORNERS[:6]])


class Sheet:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.centres = {h: complex(*board.grid.centre(h)) * SIDE for h in board.terrain}
        self._hexes = {snapped(centre): h for h, centre in self.centres.items()}
        xs, ys = [c.real for c in self.centres.values()], [c.imag for c in self.centres.values()]
        left, top = math.floor(min(xs) - SIDE - MARGIN), math.floor(min(ys) - APOTHEM - MARGIN)
        right, bottom = math.ceil(max(xs) + SIDE + MARGIN), math.ceil(max(ys) + APOTHEM + MARGIN)
        self.box: Box = (left, top, right - left, bottom - top)

    def beside(self, hex_: Hex, side: int) -> Hex | None:
        return self._hexes.get(snapped(self.centres[hex_] + NORMALS[side] * 2 * APOTHEM))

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
                    self.centres[h] + CORNERS[side] - (NORMALS[side] + NORMALS[loop[i - 1][1]]) * inset / 1.5
                    for i, (h, side) in enumerate(loop)
                ]
            )
            for loop in self.borders(set(hexes))
        )
