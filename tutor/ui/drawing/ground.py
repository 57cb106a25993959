"""The ground: land, sea, coastlines and the texture of each kind of terrain."""

import cmath
import math
import zlib
from collections.abc import Callable, Collection
from functools import cache
from random import Random

from tutor.engine.grid import Hex, hexside
from tutor.engine.look import Legend
from tutor.ui.drawing.sheet import CORNERS, Sheet
from tutor.ui.drawing.svg import Point, blob, fill, n, polygon, stroke, xy

COLOURS = {
    "plain": "#ebe8c8",
    "hill": "#d9c294",
    "town": "#ddd3c8",
    "shallow-water": "#c3e0e8",
    "deep-water": "#97c2dc",
}
SHORE = "#5c93b3"
COASTS = {"deep-coast": "deep-water", "shallow-coast": "shallow-water"}
_VARIANTS = 6


def chance(*names: object) -> float:
    """Between 0 and 1, and always the same for the same names."""
    return zlib.crc32(repr(names).encode()) * 2654435761 % 2**32 / 2**32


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


def _blocks(random: Random) -> str:
    turn, paths = cmath.rect(1, random.uniform(-0.3, 0.3)), ["", ""]
    for column in range(-3, 4):
        for row in range(-2, 3):
            centre = complex(column * 10.5, row * 10) * turn + 3j
            if abs(centre) < 29 and centre.imag > -20 and random.random() < 0.9:
                paths[random.random() < 0.3] += _plot(centre, random.uniform(6, 8.5), random.uniform(5, 8), turn)
    return fill(paths[0], "#ab9f96") + fill(paths[1], "#b98b78")


def _waves(random: Random) -> str:
    spots = (complex(random.uniform(-22, 0), random.uniform(-12, -2)), complex(random.uniform(-10, 6), 16))
    return stroke("".join(f"M{xy(spot)}q2.5 -3 5 0t5 0t5 0" for spot in spots), "#fff", 0.9, opacity=0.5)


def _shoals(random: Random) -> str:
    dots = "".join(f"M{xy(cmath.rect(random.uniform(6, 27), i * 0.7))}h.1" for i in range(9))
    return stroke(dots, "#94bfd0", 1.4)


_TEXTURES: dict[str, Callable[[Random], str]] = {
    "plain": _fields,
    "hill": _hills,
    "town": _blocks,
    "deep-water": _waves,
    "shallow-water": _shoals,
}


@cache
def texture(look: str, variant: int = 0) -> str:
    return _TEXTURES[look](Random(variant)) if look in _TEXTURES else ""


def _region(
    sheet: Sheet,
    hexes: Collection[Hex],
    inset: Callable[[Hex, Hex], float],
    parted: Callable[[Hex, Hex], bool] = lambda a, b: False,
) -> str:
    """A wandering outline, drawn in from each neighbour by a share of the hex, and running off the board's edge."""
    loops = []
    for loop in sheet.borders(hexes, parted):
        points = []
        for hex_, side in loop:
            other = sheet.beside(hex_, side)
            for along in (0.05, 0.95) if other is None else (0.22, 0.78):
                share = -0.5 if other is None else inset(hex_, other) * (0.55 + 0.9 * chance(hex_, side, along))
                point = CORNERS[side] + (CORNERS[side + 1] - CORNERS[side]) * along
                points.append(sheet.centres[hex_] + point * (1 - share))
        loops.append(blob(points))
    return "".join(loops)


def ground(sheet: Sheet, legend: Legend, prefix: str) -> str:
    """Also defines the clip path `prefix`-land."""
    board = sheet.board
    looks = {h: legend.terrain[kind].look for h, kind in board.terrain.items()}
    sea = {h: look for h, look in looks.items() if look in COASTS.values()}
    land = looks.keys() - sea.keys()
    coast = {
        h: COASTS[feature.look]
        for kind, feature in legend.places.items()
        if feature.look in COASTS
        for h in board.place(kind) & land
    }
    straits = {
        side
        for kind, feature in legend.hexsides.items()
        if feature.look in ("water", "causeway")
        for side in board.hexsides.get(kind, ())
    }
    tiles: dict[str, str] = {}

    def textures(hexes: Collection[Hex]) -> str:
        uses = []
        for h in sorted(hexes):
            variant, centre = math.floor(chance(h) * _VARIANTS), sheet.centres[h]
            if art := texture(looks[h], variant):
                name = tiles.setdefault(art, f"{prefix}-{len(tiles)}")
                uses.append(f'<use href="#{name}" x="{n(centre.real)}" y="{n(centre.imag)}"/>')
        return "".join(uses)

    def parted(a: Hex, b: Hex) -> bool:
        return hexside(a, b) in straits

    shore = _region(sheet, land, lambda h, other: 0.38 if h in coast else 0.17 if other in land else 0.04, parted)
    deep = {h for h, look in (sea | coast).items() if look == "deep-water"}
    art = fill(sheet.outline(looks), COLOURS["shallow-water"])
    art += fill(_region(sheet, deep, lambda h, other: 0.05), COLOURS["deep-water"]) + textures(sea)
    art += stroke(shore, "#fff", 12, opacity=0.18) + stroke(shore, "#fff", 6, opacity=0.3)
    art += f'<g clip-path="url(#{prefix}-land)">' + fill(sheet.outline(looks), COLOURS["plain"])
    for look, edge in (("hill", "#c4ab7a"), ("town", "#c2b5a8")):
        patch = _region(sheet, {h for h in land if looks[h] == look}, lambda h, other: 0.05)
        art += f'<path d="{patch}" fill="{COLOURS[look]}" stroke="{edge}" stroke-width=".8"/>'
    art += textures(land) + stroke(shore, "#f6efd2", 6) + "</g>" + stroke(shore, SHORE, 1.1)
    for h in sorted(coast):
        if not any(other in sea or parted(h, other) for other in board.neighbours[h]):
            # No side faces water, so the hex's share of sea is a lagoon.
            lagoon = blob([sheet.centres[h] + p for p in (-37, -26 - 14j, -14 + 6j, 14 + 20j, 12 + 33j, -20 + 32j)])
            art += f'<path d="{lagoon}" fill="{COLOURS[coast[h]]}" stroke="{SHORE}"/>'
    definitions = "".join(f'<g id="{name}">{tile}</g>' for tile, name in tiles.items())
    return f'<defs>{definitions}<clipPath id="{prefix}-land"><path d="{shore}"/></clipPath></defs>{art}'
