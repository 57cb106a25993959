"""The colour and texture of each kind of ground."""

import cmath
from collections.abc import Callable
from functools import cache, partial
from random import Random

from tutor.ui.drawing.svg import Point, at, fill, n, polygon, stroke, xy

COLOURS = {
    "plain": "#ebe8c8",
    "paddy": "#d8e6bd",
    "swamp": "#cbdcc6",
    "woods": "#bcd39f",
    "broken": "#d6cc90",
    "low-hills": "#e3d5a9",
    "hill": "#d9c294",
    "rough": "#cbb88c",
    "rugged": "#c9a97c",
    "mountain": "#b39a80",
    "village": "#ebe8c8",
    "town": "#ddd3c8",
    "city": "#cfc0b8",
    "off-limits": "#d4d2cb",
    "lake": "#b4d7ea",
    "frozen-lake": "#e3f0f5",
    "shallow-water": "#c3e0e8",
    "deep-water": "#97c2dc",
}
SHORE = "#5c93b3"
COASTS = {"deep-coast": "deep-water", "shallow-coast": "shallow-water"}
_ALSO = {
    **{"hills": "hill", "forest": "woods", "marsh": "swamp", "sea": "deep-water", "reservoir": "lake"},
    **{"minor-city": "town", "major-city": "city", "urban": "city"},
}


def ground_look(look: str) -> str:
    """The ground that is drawn for a look: plain, where it has none of its own."""
    return look if look in COLOURS else _ALSO.get(look, "plain")


def _plot(centre: Point, width: float, height: float, turn: Point) -> str:
    return polygon(
        [centre + complex(x * width, y * height) / 2 * turn for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    )


def _fields(random: Random) -> str:
    art, start = "", random.uniform(0, 6.3)
    turn = cmath.rect(1, random.uniform(-0.6, 0.6))
    for i, colour in enumerate(("#dde2b4", "#e5ddb0", "#dfe4bb")):
        centre = cmath.rect(17, start + i * 2.1)
        width, height = random.uniform(16, 23), random.uniform(11, 15)
        furrows = "".join(
            f"M{xy(centre + complex(-width / 2, y * height) * turn)}l{xy(width * turn)}" for y in (-0.25, 0, 0.25)
        )
        art += fill(_plot(centre, width, height, turn), colour) + (stroke(furrows, "#cbd09f", 0.6) if i != 1 else "")
    return art


def _hills(random: Random) -> str:
    art, flip = "", random.choice((-1, 1))
    for spot in (9 - 4j, -13 + 7j, 8 + 20j):
        foot = complex(spot.real * flip + random.uniform(-2, 2), spot.imag + random.uniform(-2, 2))
        w, h = random.uniform(13, 17), random.uniform(11, 15)
        down = f"c{n(w * 0.35)} 0 {n(w * 0.5)} {n(h * 0.7)} {n(w)} {n(h)}"
        ridge = f"M{xy(foot - w)}c{n(w * 0.5)} {n(-h * 0.3)} {n(w * 0.65)} {n(-h)} {n(w)} {n(-h)}{down}"
        shade = f"M{xy(foot - h * 1j)}{down}q{n(-w * 0.5)} 2 {n(-w * 0.95)} 0q4 {n(-h * 0.5)} {n(-w * 0.05)} {n(-h)}"
        art += fill(ridge, "#e4d1a8") + fill(shade, "#bea270") + stroke(ridge, "#9c7f4f", 0.9)
    return art


def _blocks(random: Random, reach: float = 29) -> str:
    turn, paths = cmath.rect(1, random.uniform(-0.3, 0.3)), ["", ""]
    for column in range(-3, 4):
        for row in range(-2, 3):
            centre = complex(column * 10.5, row * 10) * turn + 3j
            if abs(centre) < reach and centre.imag > -20 and random.random() < 0.9:
                paths[random.random() < 0.3] += _plot(centre, random.uniform(6, 8.5), random.uniform(5, 8), turn)
    return fill(paths[0], "#ab9f96") + fill(paths[1], "#b98b78")


def _waves(random: Random) -> str:
    spots = (complex(random.uniform(-22, 0), random.uniform(-12, -2)), complex(random.uniform(-10, 6), 16))
    return stroke("".join(f"M{xy(spot)}q2.5 -3 5 0t5 0t5 0" for spot in spots), "#fff", 0.9, opacity=0.5)


def _shoals(random: Random) -> str:
    dots = "".join(f"M{xy(cmath.rect(random.uniform(6, 27), i * 0.7))}h.1" for i in range(9))
    return stroke(dots, "#94bfd0", 1.4)


def _scattered(random: Random, count: int) -> list[Point]:
    """Round the hex and clear of its number, from the back to the front."""
    start = random.uniform(0, 6.3)
    spots = (cmath.rect(23 * ((i + 0.5) / count) ** 0.5, start + i * 2.4) for i in range(count))
    return sorted((complex(p.real, p.imag * 0.8 + 6) for p in spots), key=lambda p: p.imag)


def _strewn(count: int, art: str, random: Random) -> str:
    return "".join(at(spot, art, random.uniform(0.85, 1.15)) for spot in _scattered(random, count))


def _peaks(snowy: bool, random: Random) -> str:
    art = ""
    for foot in _scattered(random, 3 if snowy else 4):
        peak = fill("M-13 6L0 -12L13 6Z", "#dcc7a6") + fill("M0 -12L13 6H3L-1 -2Z", "#93775a")
        if snowy:
            peak += fill("M0 -12L4.6 -5.6L1.4 -6.8L-1 -4L-2.2 -6.6L-4.6 -5.6Z", "#fff")
        size = random.uniform(0.9, 1.1) * (1.25 if snowy else 0.75)
        art += at(foot, peak + stroke("M-13 6L0 -12L13 6", "#6b533a", 0.9), size)
    return art


_TREE = stroke("M0 2V6", "#6a5a3a", 1.2) + '<circle r="4.6" cy="-1" fill="#8fb574" stroke="#648c50" stroke-width=".8"/>'
_REEDS = stroke("M-7 2H7M-4 4.5H4", "#6fa3b5", 0.9) + stroke("M0 1V-6M-2 1L-4 -4M2 1L4 -4", "#5f8453", 0.9)
_DYKES = '<path d="M-7 -4h14v8h-14Z" fill="#cbe3d2" stroke="#9db884"/>' + stroke(
    "M-3 1.5v-3M0 1.5v-3M3 1.5v-3", "#6f9a5a", 0.8
)

_TEXTURES: dict[str, Callable[[Random], str]] = {
    "plain": _fields,
    "paddy": partial(_strewn, 5, _DYKES),
    "swamp": partial(_strewn, 5, _REEDS),
    "woods": partial(_strewn, 10, _TREE),
    "broken": partial(_strewn, 7, stroke("M-5 1l3 -3l2 2M2 2h4", "#857a3e", 1.4)),
    "low-hills": partial(_strewn, 4, stroke("M-9 2Q0 -7 9 2M2 0l2 2", "#ad9560", 1.1)),
    "hill": _hills,
    "rough": partial(
        _strewn, 8, fill("M-5 2L-3 -2L1 -3.5L5 2Z", "#a89265") + stroke("M-5 2L-3 -2L1 -3.5L5 2", "#7d6a43", 0.8)
    ),
    "rugged": partial(_peaks, False),
    "mountain": partial(_peaks, True),
    "village": partial(_blocks, reach=14),
    "town": _blocks,
    "city": lambda random: _blocks(random, 33).replace("#ab9f96", "#857870").replace("#b98b78", "#a5604c"),
    "off-limits": lambda _: stroke("M-22 6L-2 -14M-16 20L16 -12M2 22L22 2", "#b3b0a6", 1),
    "lake": _waves,
    "frozen-lake": partial(_strewn, 4, stroke("M-7 2L-2 -1L2 1L7 -3M-2 -1L-1 -5", "#9cc0d2", 0.9)),
    "deep-water": _waves,
    "shallow-water": _shoals,
}


@cache
def texture(look: str, variant: int = 0) -> str:
    return _TEXTURES[look](Random(variant)) if look in _TEXTURES else ""
