"""Hex geometry: ids, neighbours, distances and centres."""

import math
from dataclasses import dataclass
from functools import cache
from typing import Annotated, TypeAlias

# The annotations tell the file reader what a piece of text must name.
Hex: TypeAlias = Annotated[str, "hex"]
Hexside: TypeAlias = Annotated[str, "hexside"]

_AXIAL_STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


def hexside(a: Hex, b: Hex) -> Hexside:
    """The name of the side that two hexes share, such as 0303/0403."""
    return f"{a}/{b}" if a < b else f"{b}/{a}"


def banks(side: Hexside) -> tuple[Hex, Hex]:
    """The two hexes that share a hexside."""
    a, b = side.split("/")
    return a, b


@dataclass(frozen=True)
class Grid:
    """Flat-topped hexes named CCRR: columns run east, rows south, and every other column sits half a hex south."""

    odd_columns_south: bool

    def name(self, column: int, row: int) -> Hex:
        return f"{column:02d}{row:02d}"

    def coordinates(self, hex_: Hex) -> tuple[int, int]:
        return int(hex_[:2]), int(hex_[2:])

    def parse(self, text: str) -> Hex:
        """A hex id as typed, with any lost leading zero put back."""
        text = text.strip()
        if not (text.isascii() and text.isdigit() and 3 <= len(text) <= 4):
            raise ValueError(f"'{text}' is not a hex number: write column then row, such as 0304")
        return text.zfill(4)

    def rectangle(self, corner: Hex, opposite: Hex) -> list[Hex]:
        columns, rows = (
            range(min(pair), max(pair) + 1)
            for pair in zip(self.coordinates(corner), self.coordinates(opposite), strict=True)
        )
        return [self.name(column, row) for column in columns for row in rows]

    def around(self, hex_: Hex) -> tuple[Hex, ...]:
        """The neighbours clockwise from north, on a board or not; those with no four-digit name are left out."""
        q, r = _axial(hex_, self.odd_columns_south)
        found = ((q + dq, r + dr + _lift(q + dq, self.odd_columns_south)) for dq, dr in _AXIAL_STEPS)
        return tuple(self.name(column, row) for column, row in found if 0 <= column < 100 and 0 <= row < 100)

    def distance(self, a: Hex, b: Hex) -> int:
        (qa, ra), (qb, rb) = _axial(a, self.odd_columns_south), _axial(b, self.odd_columns_south)
        return max(abs(qa - qb), abs(ra - rb), abs(qa + ra - qb - rb))

    def centre(self, hex_: Hex) -> tuple[float, float]:
        """East and south of hex 0000, for hexes whose sides are 1 long."""
        q, r = _axial(hex_, self.odd_columns_south)
        return 1.5 * q, math.sqrt(3) * (r + q / 2)

    def line(self, start: Hex, end: Hex) -> tuple[Hex, ...]:
        """The straightest chain of hexes to `end`, leaving out `start`."""
        (x0, y0), (x1, y1) = self.centre(start), self.centre(end)

        def stray(hex_: Hex) -> tuple[int, float]:
            x, y = self.centre(hex_)
            return self.distance(hex_, end), round(abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)), 6)

        path = [start]
        while path[-1] != end:
            path.append(min(self.around(path[-1]), key=stray))
        return tuple(path[1:])


def _lift(column: int, odd_columns_south: bool) -> int:
    return column // 2 if odd_columns_south else (column + 1) // 2


@cache
def _axial(hex_: Hex, odd_columns_south: bool) -> tuple[int, int]:
    column, row = int(hex_[:2]), int(hex_[2:])
    return column, row - _lift(column, odd_columns_south)
