"""The printed map: all that never changes."""

import re
import zlib
from collections.abc import Iterable

from tutor.engine.grid import Hex, Hexside
from tutor.engine.look import Legend
from tutor.ui.drawing.ground import ground, repeating
from tutor.ui.drawing.icons import causeway, has_icon, icon, place_looks
from tutor.ui.drawing.sheet import Sheet
from tutor.ui.drawing.svg import at, escape, fill, italic, n, shortened, stroke, width_of, xy
from tutor.ui.drawing.towns import TownSheet, town_board
from tutor.ui.drawing.ways import BORDERS, RIVERS, hexside_look, river_path, route_look, route_path, way

NUMBER_RISE = 24.0
_MOST_SQUEEZE = 1.08
_CLEAR_OF_STACKS = 2
"""A stack spreads to the right, so a name sits that much to the right of its hex's centre."""


def terrain(sheet: Sheet, legend: Legend, *, numbered: bool = True) -> str:
    """All but the names of hexes, which make way for counters."""
    if isinstance(sheet, TownSheet):
        return town_board(sheet, legend)
    board = sheet.board
    # Ids follow from the board, so that pictures of different boards can share a page.
    shape = sorted(board.terrain.items()), sorted((k, sorted(v)) for k, v in board.places.items()), board.hexsides
    prefix = f"b{zlib.crc32(repr((board.grid, shape)).encode()):x}"
    edge = sheet.edge
    return (
        f'<clipPath id="{prefix}"><path d="{edge}"/></clipPath>{stroke(edge, "#5a4d33", 7, opacity=0.12)}'
        f'<g clip-path="url(#{prefix})">{ground(sheet, legend, prefix)}{_grid(sheet, prefix)}'
        f'<g clip-path="url(#{prefix}-land)">{_along_hexsides(sheet, legend, RIVERS, 0.42)}</g>'
        f"{_crossings(sheet, legend)}{_routes(sheet, legend)}{_along_hexsides(sheet, legend, BORDERS, 0.12)}</g>"
        f"{stroke(edge, '#6f654f', 1.4)}"
        f"{_places(sheet, legend)}{numbers(sheet, board.terrain) if numbered else ''}"
    )


def _grid(sheet: Sheet, prefix: str) -> str:
    # Each hex draws three sides; its neighbours and the board's edge draw the rest.
    first, sides = sheet.corners[0], "l" + " ".join(xy(sheet.corners[i + 1] - sheet.corners[i]) for i in range(3))
    if sheet.is_large:
        pattern = repeating(sheet, f"{prefix}-grid", lambda _: stroke(sheet.shape(0), "#4d4a3c", 0.9, opacity=0.34))
        return pattern + fill(sheet.edge, f"url(#{prefix}-grid)")
    return stroke("".join(f"M{xy(c + first)}{sides}" for c in sheet.centres.values()), "#4d4a3c", 0.8, opacity=0.42)


def _along_hexsides(sheet: Sheet, legend: Legend, looks: Iterable[str], rounding: float) -> str:
    art = ""
    for look in looks:
        kinds = [kind for kind, feature in legend.hexsides.items() if hexside_look(feature.look) == look]
        if sides := [side for kind in kinds for side in sheet.board.hexsides.get(kind, ())]:
            art += way(river_path(sheet, sides, rounding), look)
    return art


def _crossings(sheet: Sheet, legend: Legend) -> str:
    art = ""
    for kind, feature in legend.hexsides.items():
        for side in sheet.board.hexsides.get(kind, ()):
            a, b = sheet.ends(side)
            across = f"M{xy((a + b) / 2 - (b - a) * 0.45j)}l{xy((b - a) * 0.9j)}"
            if feature.look == "causeway":
                art += causeway(across)
            elif has_icon(feature.look):
                art += stroke(across, "#3a3733", 1.6, "2 3") + on_hexside(sheet, side, feature.look)
    return art


def on_hexside(sheet: Sheet, side: Hexside, look: str, along: float = 0.5) -> str:
    """An icon. A level side has a hex's number just below it and a counter just above, so there it is smaller."""
    a, b = sheet.ends(side)
    spot = a + (b - a) * along
    return at(spot - 4.6j, icon(look), 0.6) if abs((b - a).imag) < 1 else at(spot, icon(look), 0.72)


def _routes(sheet: Sheet, legend: Legend) -> str:
    kinds = [kind for kind in legend.routes if sheet.board.routes.get(kind)]
    art = ""
    for i, kind in reversed(list(enumerate(kinds))):
        shift = (0, 1, -1, 2, -2)[i % 5] * (5 + 8j)
        art += way(route_path(sheet, kind, shift), route_look(legend.routes[kind].look))
    return art


def _places(sheet: Sheet, legend: Legend) -> str:
    return "".join(
        at(sheet.centres[h] + (i - (len(looks) - 1) / 2) * min(23, 60 / len(looks)), icon(look))
        for h, looks in place_looks(sheet.board, legend).items()
        for i, look in enumerate(looks)
    )


def numbers(sheet: Sheet, hexes: Iterable[Hex], backing: float = 0.6, size: float = 0) -> str:
    centres = {h: sheet.centres[h] for h in hexes}
    art = "".join(f'<text x="{n(c.real)}" y="{n(c.imag - NUMBER_RISE)}">{escape(h)}</text>' for h, c in centres.items())
    return f"<g {number_style(sheet, backing, size)}>{art}</g>"


def number_style(sheet: Sheet, backing: float = 0.6, size: float = 0) -> str:
    return (
        f'font-size="{size or sheet.number_size}" text-anchor="middle" fill="#332f27" stroke="#fbf9ee" stroke-opacity="{backing}" '
        f'stroke-width="{backing * 3.4:.1f}" stroke-linejoin="round" paint-order="stroke"'
    )


def names(sheet: Sheet, hexes: Iterable[Hex], *, under_counter: bool = False) -> str:
    """Inside the foot of each hex, clear of the number of the hex below and of any counter beside it."""
    return "".join((_name_under_counter if under_counter else _name)(sheet, h) for h in hexes)


def _name(sheet: Sheet, hex_: Hex) -> str:
    name, room = shortened(sheet.board.labels[hex_], 32), 76 if sheet.board.grid.pointy else 64
    lines, drop, size = [name], 26.0, min(max(room / width_of(name or " ", 1), 11), 13)
    if width_of(name, size) > room * _MOST_SQUEEZE and (
        breaks := [found.end() for found in re.finditer(r"[ -](?=\S)", name)]
    ):
        middle = min(breaks, key=lambda end: abs(2 * end - len(name)))
        lines, drop, size = [name[:middle].strip(), name[middle:]], 21, 11
    return "".join(
        italic(line, sheet.centres[hex_] + _CLEAR_OF_STACKS + (drop + 10.5 * i) * 1j, size, room=room)
        for i, line in enumerate(lines)
    )


def _name_under_counter(sheet: Sheet, hex_: Hex) -> str:
    name = shortened(sheet.board.labels[hex_], 22)
    # A pointy hex has its neighbours' numbers on either side of its foot.
    room = min(max(width_of(name, 9) * 0.7, 44 if sheet.board.grid.pointy else 62), 66)
    return italic(name, sheet.centres[hex_] + 34.4j, 10, room=room)
