"""Small pieces of SVG. All text reaches a drawing through `escape`."""

import html
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

Point = complex
"""East in the real part, south in the imaginary."""
Box = tuple[float, float, float, float]

FONT = "Arial,Helvetica,'Liberation Sans',sans-serif"
INK = "#23201b"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escape(words: str) -> str:
    return html.escape(_NOT_XML.sub("\ufffd", words))


def n(value: float) -> str:
    return f"{round(value, 1) + 0:.9g}"


@lru_cache(maxsize=8192)
def xy(point: Point) -> str:
    return f"{n(point.real)} {n(point.imag)}"


def document(box: Box, body: str, attributes: str = "") -> str:
    view = " ".join(map(n, box))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" font-family="{FONT}" {attributes}>{body}</svg>'


def at(point: Point, body: str, scale: float = 1) -> str:
    scaling = f" scale({scale:.3g})" if scale != 1 else ""
    return f'<g transform="translate({xy(point)}){scaling}">{body}</g>'


def stroke(d: str, colour: str, width: float, dashes: str = "", opacity: float = 1, cap: str = "round") -> str:
    more = (f' stroke-dasharray="{dashes}"' if dashes else "") + (f' opacity="{opacity}"' if opacity != 1 else "")
    return (
        f'<path d="{d}" fill="none" stroke="{colour}" stroke-width="{width:g}" '
        f'stroke-linecap="{cap}" stroke-linejoin="round"{more}/>'
    )


def fill(d: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{d}" fill="{colour}"' + (f' opacity="{opacity}"/>' if opacity != 1 else "/>")


def polygon(points: Sequence[Point]) -> str:
    return "M" + " ".join(map(xy, points)) + "Z"


def blob(points: Sequence[Point]) -> str:
    """A closed curve that rounds every corner."""
    turns = "".join(f"Q{xy(a)} {xy((a + b) / 2)}" for a, b in pairwise([*points, points[0]]))
    return f"M{xy((points[-1] + points[0]) / 2)}{turns}Z"


def curve(points: Sequence[Point], rounding: float = 0.5) -> str:
    """An open curve that rounds each bend over that share of its two legs."""
    bends = "".join(
        f"L{xy(b + (a - b) * rounding)}Q{xy(b)} {xy(b + (c - b) * rounding)}"
        for a, b, c in zip(points, points[1:], points[2:], strict=False)
    )
    return f"M{xy(points[0])}{bends}L{xy(points[-1])}"


def _letter_width(letter: str) -> float:
    if letter in " -/.,:'()ijlftrI!":
        return 0.31
    if letter in "mwMW½¼¾⅓⅔":
        return 0.86
    return 0.7 if letter.isupper() else 0.57


def width_of(words: str, size: float) -> float:
    """Roughly, in bold type."""
    return size * sum(map(_letter_width, words))


def shortened(words: str, limit: int) -> str:
    return words if len(words) <= limit else words[: limit - 1] + "…"


def _squeeze(words: str, size: float, room: float) -> str:
    return f' textLength="{n(room)}" lengthAdjust="spacingAndGlyphs"' if width_of(words, size) > room else ""


def text(words: str, point: Point, size: float, colour: str, room: float = 1e9) -> str:
    """Bold, centred on its baseline, and squeezed into `room`."""
    size = max(size * 0.78, min(size, size * room / max(width_of(words, size), 1)))
    return (
        f'<text x="{n(point.real)}" y="{n(point.imag)}" font-size="{n(size)}" font-weight="700" '
        f'text-anchor="middle" fill="{colour}"{_squeeze(words, size, room)}>{escape(words)}</text>'
    )


def italic(words: str, point: Point, size: float, colour: str = "#2e2418", room: float = 1e9) -> str:
    """A name as maps print it, on a pale ground."""
    return (
        f'<text x="{n(point.real)}" y="{n(point.imag)}" font-family="Georgia,\'Liberation Serif\',serif" '
        f'font-size="{n(size)}" font-weight="700" font-style="italic" text-anchor="middle" fill="{colour}" '
        f'stroke="#fbf8ec" stroke-width="{n(size / 5)}" stroke-linejoin="round" paint-order="stroke"'
        f"{_squeeze(words, size * 0.9, room)}>{escape(words)}</text>"
    )


def pill_width(words: str, size: float) -> float:
    return max(width_of(words, size) + size * 0.7, size * 1.3)


@lru_cache(maxsize=2048)
def pill(words: str, point: Point, size: float, paper: str = "#fff", ink: str = INK, edge: str = INK) -> str:
    width, height = pill_width(words, size), size * 1.3
    return (
        f'<rect x="{n(point.real - width / 2)}" y="{n(point.imag - height / 2)}" width="{n(width)}" '
        f'height="{n(height)}" rx="{n(height / 2)}" fill="{paper}" stroke="{edge}" stroke-width=".9"/>'
    ) + text(words, point + size * 0.35j, size, ink)
