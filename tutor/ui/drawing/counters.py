"""Counters: their faces, their halos, and where each lies in a stack."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache

from tutor.engine.look import Face, Halo
from tutor.ui.drawing.svg import INK, Point, at, escape, fill, n, pill, shortened, stroke, text, width_of
from tutor.ui.drawing.symbols import SILHOUETTES, symbol

SIZE = 48
_BLOCKS = {"large-block": 1.0, "small-block": 0.8}
_NUMBERED = re.compile(r"(?P<letters>\D{1,4}?) ?(?P<number>\d{1,3})")
_BADGE_SIZE = 8.2
_UPPER_ROOM = 25.5
_INNER = 22.5
"""From the centre to the inside of the edge."""
_SMALLEST_BESIDE = 0.66
_STEP = 3.4
"""The most that a counter in a closed stack shows of its right edge."""
_FAN_WIDTH = 86
"""Less than the gap between the centres of the hexes on either side, which must stay clickable."""


def _square(grow: float, attributes: str) -> str:
    half = SIZE / 2 + grow
    size = f'width="{2 * half:g}" height="{2 * half:g}"'
    return f'<rect x="{-half:g}" y="{-half:g}" {size} rx="{3.5 + grow:g}" {attributes}/>'


def _ring(grow: float, colour: str, width: float, dashes: str = "none") -> str:
    return _square(grow, f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}"')


def _seal(colour: str, d: str) -> str:
    return at(
        -25 - 23j, f'<circle r="7" fill="{colour}" stroke="#fff" stroke-width="1.2"/>' + stroke(d, "#fff", 2), 0.9
    )


_BRACKETS = "M-27 -15V-27H-15M15 -27H27V-15M27 15V27H15M-15 27H-27V15"
HALOS: dict[Halo, str] = {
    "picked": _ring(2, INK, 6) + _ring(2, "#ffd92e", 3.6),
    "ready": stroke(_BRACKETS, "#fff", 5) + stroke(_BRACKETS, "#00785a", 2.8),
    "lit": _ring(2.2, "#fff", 4.6) + _ring(2.2, "#a85d00", 3, "5 3"),
    "fault": _ring(2, "#fff", 6) + _ring(2.4, "#d1230a", 3.4) + _seal("#d1230a", "M0 -3.6V.6M0 3.7V3.8"),
    "spent": _square(0, 'fill="#e9e5da" opacity=".45"') + _seal("#5d5a54", "M-3.2 .2L-1 2.6L3.2 -2.6"),
}
HALO_WORDS: dict[Halo, str] = {
    "picked": "picked",
    "ready": "can act",
    "lit": "highlighted",
    "fault": "named in the refusal",
    "spent": "has acted",
}


@lru_cache(maxsize=1024)
def counter(face: Face) -> str:
    """Drawn round the origin."""
    if face.symbol in _BLOCKS:
        return _block(face, _BLOCKS[face.symbol])
    ink = "currentColor"
    art = at(1 + 1.5j, _square(0.3, 'opacity=".35"'))
    art += _square(0, f'fill="{escape(face.paper)}" stroke="{INK}" stroke-width=".8"')
    art += stroke("M-22.7 21V-21Q-22.7 -22.7 -21 -22.7H21", "#fff", 1, opacity=0.4)
    if face.reduced:
        art += fill("M-24 8H24V22H-24Z", ink)
    art += text(shortened(face.label, 16), -14.6j, 9.5, ink, 43)
    if face.symbol:
        art += _emblem(face)
    art += _factors(face, escape(face.paper) if face.reduced else ink)
    return f'<g color="{escape(face.ink)}">{art}</g>'


def _emblem(face: Face) -> str:
    """The symbol and its size. They make way for badges: to the left of short ones, and above a long one."""
    art, size, half = symbol(face.symbol), _size_mark(face.size), 14.0 if face.symbol in SILHOUETTES else 12.6
    if face.symbol == "ship":
        size, half = text(face.size, -13 - 6.2j, 7.5, "currentColor", 18), 22
    elif face.symbol == "aircraft":
        size, half = text(face.size, 12 - 6j, 7, "currentColor", 18), 17
    whole = at(-1.2j, art) + size
    if not face.badges:
        return whole
    free = min(tab.left for tab in _tabs(face)) + _INNER
    if (scale := min(free / (2 * half), 1)) >= _SMALLEST_BESIDE:
        return at(free / 2 - _INNER, whole, scale)
    if len(face.badges) > 1 or face.symbol in SILHOUETTES:
        room = min((tab.left for tab in _tabs(face) if tab.row), default=_INNER) + _INNER
        return at(room / 2 - _INNER - 5j, whole, min(room / (2 * half), 0.62))
    return at(-6.6j, art, 0.72) + at(16 + 3.4j, size, 0.8)


def _block(face: Face, scale: float) -> str:
    """A wooden piece with no factors. The large one has a band, so that a lone piece shows which it is."""
    paper, ink = escape(face.paper), escape(face.ink)
    art = at(1.5 + 2.2j, _square(0.3, 'opacity=".4"'))
    art += _square(0, f'fill="{paper}" stroke="{INK}" stroke-width="1.5"')
    art += fill("M-23 23V-23H23L20 -20H-20V20Z", "#fff", 0.3) + fill("M23 -23V23H-23L-20 20H20V-20Z", "#000", 0.28)
    is_large = face.symbol == "large-block"
    if is_large:
        art += fill("M-20 -20H20V-5H-20Z", ink)
    if numbered := _NUMBERED.fullmatch(face.label):
        art += text(numbered["letters"], -7j, 15.5, paper if is_large else ink, 38)
        art += text(numbered["number"], 18j, 28, ink, 38)
    else:
        art += text(shortened(face.label, 6), 14j if is_large else 7j, 21, ink, 40)
    return at(0, art, scale)


@dataclass(frozen=True)
class _Tab:
    words: str
    row: int
    """From the bottom."""
    room: float
    """For the words."""

    @property
    def left(self) -> float:
        return SIZE / 2 - _STEP - self.room - 2


def _tabs(face: Face) -> list[_Tab]:
    """The longest lies lowest, and the others leave the symbol some room."""
    words = [shortened(badge, 11) for badge in face.badges]
    widths = [width_of(badge, _BADGE_SIZE) for badge in words]
    longest_first = sorted(range(len(words)), key=lambda i: -widths[i])
    rows = [longest_first.index(i) for i in range(len(words))]
    return [
        _Tab(badge, row, min(width, _UPPER_ROOM if row else SIZE - _STEP - 2))
        for badge, row, width in zip(words, rows, widths, strict=True)
    ]


def badges(face: Face) -> str:
    """Tabs within the counter's right edge, above its factors. Each ends in a flag, which a buried counter still shows."""
    art, edge = "", SIZE / 2
    for tab in _tabs(face):
        top = -0.6 - 9.8 * tab.row
        art += (
            f'<rect x="{n(tab.left)}" y="{n(top)}" width="{n(edge - tab.left)}" height="9.8" rx="1" '
            f'fill="#fff6d8" stroke="{INK}" stroke-width=".7"/>'
        )
        art += fill(f"M{n(edge)} {n(top + 0.4)}v9h-3v-9z", "#ffb300") + fill(
            f"M{n(edge)} {n(top + 1.9)}v6l-2.8 -3z", INK
        )
        art += text(tab.words, complex(tab.left + 1.5 + tab.room / 2, top + 7.8), _BADGE_SIZE, INK, tab.room)
    return art


def _size_mark(size: str) -> str:
    if set(size) == {"X"} and len(size) <= 5:
        crosses = "".join(f"M{(i - len(size) / 2) * 5 + 0.7:g} -13l3.6 3.6m0 -3.6l-3.6 3.6" for i in range(len(size)))
        return stroke(crosses, "currentColor", 1.1, cap="butt")
    if not size or set(size) != {"I"}:
        return text(size, -9.3j, 6, "currentColor", 22)
    bars = "".join(f"M{(i - (len(size) - 1) / 2) * 3.2:g} -8.7v-3.8" for i in range(len(size)))
    return stroke(bars, "currentColor", 1.3, cap="butt")


def _factors(face: Face, colour: str) -> str:
    if not face.raised:
        return text(face.factors, 20.2j, 14.5, colour, 44)
    first, dash, rest = face.factors.partition("-")
    width = width_of(face.factors, 14) + width_of(face.raised, 9.5)
    squeeze = ' textLength="44" lengthAdjust="spacingAndGlyphs"' if width > 44 else ""
    return (
        f'<text y="20.4" font-size="14" font-weight="700" text-anchor="middle" fill="{colour}"{squeeze}>{escape(first)}'
        f'<tspan dy="-4.6" font-size="9.5">{escape(face.raised)}</tspan><tspan dy="4.6">{escape(dash + rest)}</tspan>'
        "</text>"
    )


def tag(words: str, point: Point = 29j) -> str:
    return pill(shortened(words, 28), point, 10.5, INK, "#fff", "#fff")


@dataclass(frozen=True)
class Spot:
    """Where a counter lies, from the centre of its hex."""

    closed: Point
    fanned: Point
    fanned_scale: float
    closed_scale: float = 1


def spots(count: int) -> list[Spot]:
    """For a stack, from the top counter down."""
    if count == 1:
        return [Spot(1.5j, 1.5j, 1)]
    step, drop = min(_STEP, 8 / (count - 1)), min(2, 3 / (count - 1))
    columns = math.ceil(math.sqrt(count))
    rows, pitch = math.ceil(count / columns), _FAN_WIDTH / columns
    found = []
    for i in range(count):
        row, column = divmod(i, columns)
        in_row = min(columns, count - row * columns)
        fanned = complex(column - (in_row - 1) / 2, row - (rows - 1) / 2) * pitch
        if rows == 2:
            fanned += (row - 0.5) * 10j  # room between the rows for the hex's number
        closed = complex(i * step - 1.5, 0.5 + i * drop)  # clear of the hex's number, icons and name
        found.append(Spot(closed, fanned, pitch / (SIZE + 4)))
    return found
