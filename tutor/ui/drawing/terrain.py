"""The printed map: all that never changes."""

import zlib
from collections.abc import Iterable

from tutor.engine.grid import Hex
from tutor.engine.look import Legend
from tutor.ui.drawing.ground import COASTS, ground
from tutor.ui.drawing.icons import CROSSINGS, causeway, icon
from tutor.ui.drawing.sheet import CORNERS, Sheet
from tutor.ui.drawing.svg import Point, at, escape, n, shortened, stroke, width_of, xy
from tutor.ui.drawing.ways import RIVERS, ROUTES, river_path, route_path, way


def terrain(sheet: Sheet, legend: Legend) -> str:
    board = sheet.board
    # Ids follow from the board, so that pictures of different boards can share a page.
    shape = sorted(board.terrain.items()), sorted((k, sorted(v)) for k, v in board.places.items()), board.hexsides
    prefix = f"b{zlib.crc32(repr((board.grid, shape)).encode()):x}"
    edge = sheet.outline(board.terrain)
    return (
        f'<clipPath id="{prefix}"><path d="{edge}"/></clipPath>{stroke(edge, "#5a4d33", 7, opacity=0.12)}'
        f'<g clip-path="url(#{prefix})">{ground(sheet, legend, prefix)}{_grid(sheet)}'
        f'<g clip-path="url(#{prefix}-land)">{_rivers(sheet, legend)}</g>'
        f"{_crossings(sheet, legend)}{_routes(sheet, legend)}</g>{stroke(edge, '#6f654f', 1.4)}"
        f"{_places(sheet, legend)}{numbers(sheet, board.terrain)}{names(sheet, board.labels)}"
    )


def _grid(sheet: Sheet) -> str:
    # Each hex draws three sides; its neighbours and the board's edge draw the rest.
    sides = "l" + " ".join(xy(CORNERS[i + 1] - CORNERS[i]) for i in range(3))
    return stroke(
        "".join(f"M{xy(c + CORNERS[0])}{sides}" for c in sheet.centres.values()), "#4d4a3c", 0.8, opacity=0.42
    )


def _rivers(sheet: Sheet, legend: Legend) -> str:
    art = ""
    for look in RIVERS:
        kinds = [kind for kind, feature in legend.hexsides.items() if feature.look == look]
        if sides := [side for kind in kinds for side in sheet.board.hexsides.get(kind, ())]:
            art += way(river_path(sheet, sides), look)
    return art


def _crossings(sheet: Sheet, legend: Legend) -> str:
    art = ""
    for kind, feature in legend.hexsides.items():
        for side in sheet.board.hexsides.get(kind, ()):
            a, b = sheet.ends(side)
            across = f"M{xy((a + b) / 2 - (b - a) * 0.45j)}l{xy((b - a) * 0.9j)}"
            if feature.look == "causeway":
                art += causeway(across)
            elif feature.look in CROSSINGS:
                art += stroke(across, "#3a3733", 1.6, "2 3") + at((a + b) / 2, icon(feature.look), 0.85)
    return art


def _routes(sheet: Sheet, legend: Legend) -> str:
    kinds = [kind for kind in legend.routes if sheet.board.routes.get(kind)]
    art = ""
    for i, kind in reversed(list(enumerate(kinds))):
        look = legend.routes[kind].look
        art += way(route_path(sheet, kind, i * (5 + 8j)), look if look in ROUTES else "road")
    return art


def _places(sheet: Sheet, legend: Legend) -> str:
    found: dict[Point, dict[str, None]] = {}
    for kind, feature in legend.places.items():
        if feature.look not in COASTS and feature.look != "none":
            for h in sorted(sheet.board.place(kind)):
                found.setdefault(sheet.centres[h], {})[feature.look] = None
    return "".join(
        at(centre + (i - (len(looks) - 1) / 2) * min(23, 60 / len(looks)), icon(look))
        for centre, looks in found.items()
        for i, look in enumerate(looks)
    )


def numbers(sheet: Sheet, hexes: Iterable[Hex], backing: float = 0.6) -> str:
    centres = {h: sheet.centres[h] for h in hexes}
    art = "".join(f'<text x="{n(c.real)}" y="{n(c.imag - 24.3)}">{escape(h)}</text>' for h, c in centres.items())
    return (
        f'<g font-size="10.5" text-anchor="middle" fill="#3f3b32" stroke="#fbf9ee" stroke-opacity="{backing}" '
        f'stroke-width="{backing * 3.4:.1f}" stroke-linejoin="round" paint-order="stroke">{art}</g>'
    )


def names(sheet: Sheet, hexes: Iterable[Hex]) -> str:
    art = ""
    for h in hexes:
        name = shortened(sheet.board.labels[h], 32)
        spot = sheet.kept_in(sheet.centres[h] + 34.5j, width_of(name, 11.5) / 2)
        art += f'<text x="{n(spot.real)}" y="{n(spot.imag)}">{escape(name)}</text>'
    return (
        '<g font-family="Georgia,\'Liberation Serif\',serif" font-size="12.5" font-weight="700" font-style="italic" '
        'text-anchor="middle" fill="#2e2418" stroke="#fbf8ec" stroke-width="3" stroke-linejoin="round" '
        f'paint-order="stroke">{art}</g>'
    )
