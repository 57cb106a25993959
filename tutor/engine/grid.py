"""How a game's hexes are named and laid out: ids, neighbours, distances and centres."""

import math
import re
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated, ClassVar, TypeAlias

# The annotations tell the file reader what a piece of text must name.
Hex: TypeAlias = Annotated[str, "hex"]
Hexside: TypeAlias = Annotated[str, "hexside"]

_Steps: TypeAlias = tuple[tuple[int, int], ...]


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

    noun: ClassVar[str] = "hex"
    pointy: ClassVar[bool] = False
    """A corner, and not a side, faces north."""
    _steps: ClassVar[_Steps] = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))

    def name(self, column: int, row: int) -> Hex:
        return f"{column:02d}{row:02d}"

    def coordinates(self, hex_: Hex) -> tuple[int, int]:
        return int(hex_[:2]), int(hex_[2:])

    def east_south(self, hex_: Hex) -> tuple[int, int]:
        """Whole numbers that grow eastwards and southwards, and are equal along a map's edge."""
        return self.coordinates(hex_)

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

    def corners(self, hexes: list[Hex]) -> tuple[Hex, Hex]:
        """Two opposite corners of the smallest rectangle that holds these hexes."""
        columns, rows = zip(*map(self.coordinates, hexes), strict=True)
        return self.name(min(columns), min(rows)), self.name(max(columns), max(rows))

    def rows(self, hexes: list[Hex]) -> list[list[Hex]]:
        """The hexes as one reads a page: rows from north to south, each from west to east."""
        found: dict[int, list[Hex]] = {}
        for (_, south), hex_ in sorted((self.east_south(h), h) for h in hexes):
            found.setdefault(south, []).append(hex_)
        return [found[south] for south in sorted(found)]

    def around(self, hex_: Hex) -> tuple[Hex, ...]:
        """The neighbours clockwise from north, on a board or not; those with no name are left out."""
        q, r = self._axial(hex_)
        found = ((q + dq, r + dr + _lift(q + dq, self.odd_columns_south)) for dq, dr in self._steps)
        return tuple(self.name(column, row) for column, row in found if self._has(column, row))

    def distance(self, a: Hex, b: Hex) -> int:
        (qa, ra), (qb, rb) = self._axial(a), self._axial(b)
        return max(abs(qa - qb), abs(ra - rb), abs(qa + ra - qb - rb))

    def centre(self, hex_: Hex) -> tuple[float, float]:
        """How far east and south, for hexes whose sides are 1 long."""
        q, r = self._axial(hex_)
        return 1.5 * q, math.sqrt(3) * (r + q / 2)

    def _has(self, column: int, row: int) -> bool:
        return 0 <= column < 100 and 0 <= row < 100

    def _axial(self, hex_: Hex) -> tuple[int, int]:
        return _axial(hex_, self.odd_columns_south)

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


@dataclass(frozen=True)
class PointyGrid(Grid):
    """Pointy-topped hexes: the first pair of digits grows north, the second east. Odd lines sit half a hex east.

    It is the plain grid turned a quarter left, so `name` and `coordinates` have the two pairs in printed order.
    """

    odd_columns_south: bool = True

    pointy: ClassVar[bool] = True
    _steps: ClassVar[_Steps] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))

    def east_south(self, hex_: Hex) -> tuple[int, int]:
        north, east = self.coordinates(hex_)
        return east, -north

    def parse(self, text: str) -> Hex:
        try:
            return super().parse(text)
        except ValueError:
            raise ValueError(f"'{text.strip()}' is not a hex number: write four digits, such as 4816") from None

    def centre(self, hex_: Hex) -> tuple[float, float]:
        north, east = super().centre(hex_)
        return east, -north


@dataclass(frozen=True)
class SheetGrid(Grid):
    """Flat-topped hexes named like B29.08: sheet, column (east) and row (north). Even columns sit half a hex north.

    The sheets run from north to south, and a sheet's row 01 touches the top row of the next. `name` and `coordinates`
    count rows northwards through all the sheets.
    """

    odd_columns_south: bool = False
    sheets: str = "ABC"
    width: int = 62
    height: int = 35

    _steps: ClassVar[_Steps] = ((0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1))

    def name(self, column: int, row: int) -> Hex:
        below, row = divmod(row - 1, self.height)
        return f"{self.sheets[-1 - below]}{column:02d}.{row + 1:02d}"

    def coordinates(self, hex_: Hex) -> tuple[int, int]:
        below = len(self.sheets) - 1 - self.sheets.index(hex_[0])
        return int(hex_[1:3]), below * self.height + int(hex_[4:])

    def east_south(self, hex_: Hex) -> tuple[int, int]:
        east, north = self.coordinates(hex_)
        return east, -north

    def parse(self, text: str) -> Hex:
        """A hex id as typed: `a2.07` is A02.07."""
        text = text.strip()
        found = re.fullmatch(r"([A-Z]) ?(?:([0-9]{1,3})[.,]([0-9]{1,3})|([0-9]{2})([0-9]{2}))", text.upper())
        if not found:
            raise ValueError(f"'{text}' is not a hex: write sheet, column and row, such as B29.08")
        sheet, column, row = found[1], int(found[2] or found[4]), int(found[3] or found[5])
        if sheet in self.sheets and 1 <= column <= self.width and 1 <= row <= self.height:
            return f"{sheet}{column:02d}.{row:02d}"
        nearest = min(self.sheets, key=lambda known: abs(ord(known) - ord(sheet)))
        nearest += f"{min(max(column, 1), self.width):02d}.{min(max(row, 1), self.height):02d}"
        extent = f"sheets {self.sheets[0]} to {self.sheets[-1]} each run from 01.01 to {self.width}.{self.height}"
        raise ValueError(f"'{text}' is not a hex: {extent}, so the nearest is {nearest}")

    def centre(self, hex_: Hex) -> tuple[float, float]:
        east, north = super().centre(hex_)
        return east, -north

    def _has(self, column: int, row: int) -> bool:
        return 1 <= column <= self.width and 1 <= row <= self.height * len(self.sheets)

    @cached_property
    def _axials(self) -> dict[Hex, tuple[int, int]]:
        return {}

    def _axial(self, hex_: Hex) -> tuple[int, int]:
        if hex_ not in self._axials:
            column, row = self.coordinates(hex_)
            self._axials[hex_] = column, row - _lift(column, self.odd_columns_south)
        return self._axials[hex_]


@dataclass(frozen=True)
class Towns(Grid):
    """No hexes: named towns stand in their place. Only a board knows their roads, so ask it for distances."""

    odd_columns_south: bool = False

    noun: ClassVar[str] = "town"

    def parse(self, text: str) -> Hex:
        name = " ".join(text.split())
        if not name or "/" in name or not name.isprintable():
            raise ValueError(f"'{name}' cannot be a town's name: write some letters, with no '/'")
        return name

    def coordinates(self, hex_: Hex) -> tuple[int, int]:
        raise TypeError("Towns have no grid: ask the board for neighbours, distances and lines")

    def _axial(self, hex_: Hex) -> tuple[int, int]:
        return self.coordinates(hex_)


def _lift(column: int, odd_columns_south: bool) -> int:
    return column // 2 if odd_columns_south else (column + 1) // 2


@cache
def _axial(hex_: Hex, odd_columns_south: bool) -> tuple[int, int]:
    column, row = int(hex_[:2]), int(hex_[2:])
    return column, row - _lift(column, odd_columns_south)
