"""Counters: their faces, their halos, and where each lies in a stack."""

import math
from dataclasses import dataclass
from functools import lru_cache

from tutor.engine.look import Face, Halo
from tutor.ui.drawing.svg import INK, Point, at, escape, fill, pill, pill_width, shortened, stroke, text, width_of
from tutor.ui.drawing.symbols import symbol

SIZE = 48
_BLOCKS = {"large-block": 1.0, "small-block": 0.66}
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
    if face.symbol == "ship":
        art += at(-1.5j, symbol("ship")) + text(face.size, -13 - 6.2j, 7.5, ink, 18)
    elif face.symbol:
        art += at(-1.2j, symbol(face.symbol)) + _size_mark(face.size)
    art += _factors(face, escape(face.paper) if face.reduced else ink)
    return f'<g color="{escape(face.ink)}">{art}</g>'


def _block(face: Face, scale: float) -> str:
    """A plain piece with no factors. The large one also bears a ring, so that a lone piece shows which it is."""
    art = at(1.5 + 2j, _square(0.3, 'opacity=".35"'))
    art += _square(0, f'fill="{escape(face.paper)}" stroke="{INK}" stroke-width="1.6"')
    art += _ring(-6, escape(face.ink), 2.6) if scale == 1 else ""
    return at(0, art + text(shortened(face.label, 6), 5.5j, 16, escape(face.ink), 31), scale)


def badges(face: Face) -> str:
    """They overhang the right edge, and lie over any halo."""
    art = ""
    for i, badge in enumerate(shortened(badge, 9) for badge in face.badges):
        centre = complex(11 + pill_width(badge, 8.5) / 2, -7 + 11.3 * ((0, 1, -1)[i] if i < 3 else i - 1))
        art += pill(badge, centre, 8.5, "#fff6d8")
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
    step = min(4.2, 10 / (count - 1))
    columns = math.ceil(math.sqrt(count))
    rows, pitch = math.ceil(count / columns), _FAN_WIDTH / columns
    found = []
    for i in range(count):
        row, column = divmod(i, columns)
        in_row = min(columns, count - row * columns)
        fanned = complex(column - (in_row - 1) / 2, row - (rows - 1) / 2) * pitch
        if rows == 2:
            fanned += (row - 0.5) * 10j  # room between the rows for the hex's number
        closed = complex((i - (count - 1) / 2) * step, 1.5 + i * step * 0.8)
        found.append(Spot(closed, fanned, pitch / (SIZE + 4)))
    return found
