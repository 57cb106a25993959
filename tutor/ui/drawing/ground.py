"""The ground: land, sea, coastlines and a patch for each kind of terrain."""

import math
import zlib
from collections.abc import Callable, Collection

from tutor.engine.grid import Hex, hexside
from tutor.engine.look import Legend
from tutor.ui.drawing.sheet import APOTHEM, SIDE, Sheet
from tutor.ui.drawing.svg import Point, at, blob, n, stroke
from tutor.ui.drawing.textures import COASTS, COLOURS, SHORE, ground_look, texture

_VARIANTS = 6


def chance(*names: object) -> float:
    """Between 0 and 1, and always the same for the same names."""
    return zlib.crc32(repr(names).encode()) * 2654435761 % 2**32 / 2**32


def repeating(sheet: Sheet, name: str, art: Callable[[int], str]) -> str:
    """A pattern that gives every hex one of a few variants of some art, at no cost for each hex."""
    size: Point = complex(6 * SIDE, 4 * APOTHEM) * sheet.turn
    low = complex(min(size.real, 0), min(size.imag, 0))
    tiles = "".join(
        at(
            complex(1.5 * SIDE * column, APOTHEM * (2 * row + column % 2)) * sheet.turn - low,
            art(column % 4 * 2 + row % 2),
        )
        for column in range(5)
        for row in range(-(column % 2), 3 - column % 2)
    )
    return (
        f'<pattern id="{name}" width="{abs(size.real):.4f}" height="{abs(size.imag):.4f}" '
        f'patternUnits="userSpaceOnUse">{tiles}</pattern>'
    )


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
            start, step = sheet.corners[side], sheet.corners[side + 1] - sheet.corners[side]
            if other is None:
                # Straight out from the side, so that the shore cannot spill over a neighbour.
                out = sheet.centres[hex_] + sheet.normals[side] * 12
                points += [out + start + step * along for along in (0, 0.5, 1)]
                continue
            for along in (0.22, 0.78):
                share = inset(hex_, other) * (0.55 + 0.9 * chance(hex_, side, along))
                points.append(sheet.centres[hex_] + (start + step * along) * (1 - share))
        loops.append(blob(points))
    return "".join(loops)


def ground(sheet: Sheet, legend: Legend, prefix: str) -> str:
    """Also defines the clip path `prefix`-land."""
    board = sheet.board
    drawn = {kind: ground_look(feature.look) for kind, feature in legend.terrain.items()}
    looks = {h: drawn.get(kind, "plain") for h, kind in board.terrain.items()}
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
        if sheet.is_large:
            return ""
        uses = []
        for h in sorted(hexes):
            variant, centre = math.floor(chance(h) * _VARIANTS), sheet.centres[h]
            if art := texture(looks[h], variant):
                name = tiles.setdefault(art, f"{prefix}-{len(tiles)}")
                uses.append(f'<use href="#{name}" x="{n(centre.real)}" y="{n(centre.imag)}"/>')
        return "".join(uses)

    patterns: dict[str, str] = {}

    def painted(d: str, look: str, edge: str = "none") -> str:
        art = f'<path d="{d}" fill="{COLOURS[look]}" stroke="{edge}" stroke-width=".8"/>'
        if not sheet.is_large:
            return art
        paper = f'><rect width="{6 * SIDE}" height="{6 * SIDE}" fill="{COLOURS[look]}"/>'
        patterns[look] = repeating(sheet, f"{prefix}-{look}", lambda i: texture(look, i)).replace(">", paper, 1)
        return art.replace(COLOURS[look], f"url(#{prefix}-{look})", 1)

    def parted(a: Hex, b: Hex) -> bool:
        return hexside(a, b) in straits

    def inset(h: Hex, other: Hex) -> float:
        if h in coast:
            return 0.38
        return 0.17 if other in land else 0.04

    shore = _region(sheet, land, inset, parted)
    deep = {h for h, look in (sea | coast).items() if look == "deep-water"}
    art = painted(sheet.edge, "shallow-water")
    art += painted(_region(sheet, deep, lambda h, other: 0.05), "deep-water") + textures(sea)
    art += stroke(shore, "#fff", 12, opacity=0.18) + stroke(shore, "#fff", 6, opacity=0.3)
    art += f'<g clip-path="url(#{prefix}-land)">' + painted(sheet.edge, "plain")
    patches: dict[str, set[Hex]] = {}
    for h in land:
        patches.setdefault(looks[h], set()).add(h)
    for look in (look for look in COLOURS if look in patches and look != "plain"):
        edge = "none" if look == "village" else "#6b533a44"
        if "lake" in look:
            edge = SHORE
        if sheet.is_large and "lake" not in look:
            art += painted(sheet.outline(patches[look]), look)
        else:
            art += painted(_region(sheet, patches[look], lambda h, other: 0.05), look, edge)
    art += textures(land) + stroke(shore, "#f6efd2", 6) + "</g>" + stroke(shore, SHORE, 1.1)
    for h in sorted(coast):
        if not any(other in sea or parted(h, other) for other in board.neighbours[h]):
            # No side faces water, so the hex's share of sea is a lagoon.
            lagoon = blob([sheet.centres[h] + p for p in (-37, -26 - 14j, -14 + 6j, 14 + 20j, 12 + 33j, -20 + 32j)])
            art += f'<path d="{lagoon}" fill="{COLOURS[coast[h]]}" stroke="{SHORE}"/>'
    definitions = "".join(f'<g id="{name}">{tile}</g>' for tile, name in tiles.items()) + "".join(patterns.values())
    return f'<defs>{definitions}<clipPath id="{prefix}-land"><path d="{shore}"/></clipPath></defs>{art}'
