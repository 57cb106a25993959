"""A board of towns: named circles and their roads, over a backdrop of land and sea."""

import cmath
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from tutor.engine.board import Board
from tutor.engine.grid import Hex, Hexside, banks
from tutor.engine.look import Legend
from tutor.engine.position import AnyPosition
from tutor.ui.drawing.counters import SIZE, Spot, spots
from tutor.ui.drawing.icons import icon, place_looks
from tutor.ui.drawing.sheet import Sheet, box_round
from tutor.ui.drawing.svg import (
    Box,
    Point,
    at,
    curve,
    fill,
    italic,
    n,
    pill,
    pill_width,
    polygon,
    shortened,
    stroke,
    xy,
)
from tutor.ui.drawing.textures import COLOURS, SHORE, ground_look
from tutor.ui.drawing.town_layout import laid_out, scale_of
from tutor.ui.drawing.ways import route_look, way

RADIUS = 54
NAME_RISE = RADIUS + 8
_NAME_SIZE = 19
_ROWS = {
    1: (1,),
    2: (2,),
    3: (1, 2),
    4: (2, 2),
    5: (2, 3),
    6: (3, 3),
    7: (2, 3, 2),
    8: (3, 3, 2),
    9: (3, 3, 3),
    10: (3, 4, 3),
}
_PITCHES = {1: 58, 2: 50, 3: 44, 4: 44, 5: 33, 6: 33, 7: 32, 8: 27.5, 9: 27.5, 10: 27}


class TownSheet(Sheet):
    spread = 1.6
    clearance = RADIUS - 2

    def _laid_out(self) -> tuple[dict[Hex, Point], Box]:
        board = self.board
        self.scale = scale_of(board)
        centres = laid_out(board, self.scale)
        reach = [
            centre + way * max(name_width(town) / 2 - 70, 0) for town, centre in centres.items() for way in (-1, 1)
        ]
        if not board.cut_from:
            reach += self.points([*board.backdrop.captions.values()])
            reach += [corner for frame in board.backdrop.insets.values() for corner in self.points(frame)]
        return centres, box_round(reach, 90 + 85j)

    def points(self, outline: Iterable[tuple[float, float]]) -> list[Point]:
        return [complex(*point) * self.scale for point in outline]

    def shape(self, centre: Point, inset: float = 0) -> str:
        """Highlights reach outside the town, where its counters cannot hide them."""
        return circle(centre, RADIUS + 14 - inset * 1.5)

    def outline(self, hexes: Iterable[Hex], inset: float = 0) -> str:
        return "".join(self.shape(self.centres[town], inset) for town in hexes)

    def ends(self, side: Hexside) -> tuple[Point, Point]:
        a, b = (self.centres[town] for town in banks(side))
        half = (b - a) / (abs(b - a) or 1) * 20j
        return (a + b) / 2 - half, (a + b) / 2 + half

    def road(self, a: Hex, b: Hex, lane: int = 0) -> list[Point]:
        """Straight, unless it must bend round another town or beside another road."""
        start, end = self.centres[a], self.centres[b]
        if not (length := abs(end - start)):
            return [start, end]
        along = (end - start) / length
        others = ((centre - start) / along for town, centre in self.centres.items() if town not in (a, b))
        in_way = [p.imag for p in others if 0 < p.real < length and abs(p.imag) < RADIUS + 10]
        bend = 24 * lane + (in_way[0] - math.copysign(RADIUS + 45, in_way[0]) if in_way else 0)
        return [start, (start + end) / 2 + along * 1j * bend * 1.4, end] if bend else [start, end]


def sheet_for(board: Board) -> Sheet:
    return TownSheet(board) if board.has_towns else Sheet(board)


def spots_on(board: Board, count: int) -> list[Spot]:
    """In a town the counters always lie side by side."""
    if not board.has_towns:
        return spots(count)
    columns = math.ceil(math.sqrt(count))
    rows = _ROWS.get(count) or [min(columns, count - i) for i in range(0, count, columns)]
    pitch = _PITCHES.get(count, 88 / columns)
    places = [
        complex(column - (in_row - 1) / 2, row - (len(rows) - 1) / 2) * pitch + 2j
        for row, in_row in enumerate(rows)
        for column in range(in_row)
    ]
    return [Spot(place, place, pitch / (SIZE + 4), pitch / (SIZE + 4)) for place in places]


def piled(position: AnyPosition, hex_: Hex) -> list[Any]:
    """A stack as it is drawn, from the top counter down."""
    return sorted(position.at(hex_), key=position.game.legend.lies_beneath)


def spots_in(sheet: Sheet, position: AnyPosition, hex_: Hex) -> list[Spot]:
    """A spot for each counter of a `piled` stack. Those that have set out for another town stand on its road."""
    stack = piled(position, hex_)
    if not isinstance(sheet, TownSheet):
        return spots(len(stack))
    goals = [position.game.legend.face(position, unit).toward for unit in stack]
    goals = [goal if goal in sheet.centres and goal != hex_ else "" for goal in goals]
    groups = {
        goal: iter(_column(sheet, hex_, goal, count) if goal else spots_on(sheet.board, count))
        for goal, count in Counter(goals).items()
    }
    return [next(groups[goal]) for goal in goals]


def _column(sheet: TownSheet, town: Hex, goal: Hex, count: int) -> list[Spot]:
    """Two abreast, with the road showing between them."""
    road, home = sheet.road(min(town, goal), max(town, goal)), sheet.centres[town]
    middle = ((road[0] + road[-1]) / 2 + sum(road[1:-1] or [(road[0] + road[-1]) / 2])) / 2 - home
    along = sheet.centres[goal] - home
    if along.imag > abs(along.real):  # keeps clear of the name over the town below
        middle -= along / abs(along) * 16
    ranks = math.ceil(count / 2)
    pitch = min(30, max(22, (max(abs(along.real), abs(along.imag)) - 2 * RADIUS) / ranks))
    along /= max(abs(along.real), abs(along.imag))  # counters stay upright, so a slanting column needs longer steps
    places = [
        middle + along * complex(((ranks - 1) / 2 - i // 2) * pitch, (i % 2 - 0.5) * (pitch + 7)) for i in range(count)
    ]
    return [Spot(place, place, pitch / (SIZE + 4), pitch / (SIZE + 4)) for place in places]


def triangle(centre: Point, radius: float) -> str:
    """Point down, so that a name fits along the top."""
    return polygon([centre + cmath.rect(radius, math.pi * (1 / 2 + 2 * i / 3)) for i in range(3)])


def circle(centre: Point, radius: float) -> str:
    arc = f"a{n(radius)} {n(radius)} 0 1 1 "
    return f"M{xy(centre - radius)}{arc}{n(2 * radius)} 0{arc}{n(-2 * radius)} 0Z"


def name_width(town: Hex) -> float:
    return pill_width(shortened(town, 24), _NAME_SIZE)


def town_names(sheet: Sheet, towns: Iterable[Hex]) -> str:
    return "".join(pill(shortened(t, 24), sheet.centres[t] - NAME_RISE * 1j, _NAME_SIZE, "#fffdf4") for t in towns)


def town_icons(sheet: Sheet, legend: Legend, towns: Iterable[Hex]) -> str:
    """Round the rim, from the left downwards."""
    looks = place_looks(sheet.board, legend)
    return "".join(
        at(sheet.centres[town] + cmath.rect(RADIUS + 9, 3.55 - i * 0.52), icon(look), 1.25)
        for town in towns
        for i, look in enumerate(looks.get(town, ()))
    )


def is_water(look: str) -> bool:
    """A space at sea is no town, and is drawn as a triangle."""
    return look.endswith("-water")


def town_colour(look: str) -> str:
    return "#fffdf4" if look in ("plain", "town") else COLOURS[look]


def town_board(sheet: TownSheet, legend: Legend) -> str:
    board, art = sheet.board, _backdrop(sheet)
    for kind, feature in legend.routes.items():
        pairs = sorted({(min(pair), max(pair)) for chain in board.routes.get(kind, ()) for pair in pairwise(chain)})
        if pairs:
            roads = (sheet.road(a, b, board.routes_between(a, b).index(kind)) for a, b in pairs)
            art += way("".join(map(curve, roads)), route_look(feature.look))
    for kind, feature in legend.hexsides.items():
        art += "".join(at(sum(sheet.ends(side)) / 2, icon(feature.look)) for side in board.hexsides.get(kind, ()))
    for town, centre in sheet.centres.items():
        look = ground_look(legend.terrain[board.terrain[town]].look) if legend.terrain else "plain"
        shape = triangle(centre - 6j, RADIUS * 1.4) if is_water(look) else circle(centre, RADIUS)
        art += at(2 + 4j, fill(shape, "#4a3c1a", 0.25))
        art += f'<path d="{shape}" fill="{town_colour(look)}" stroke="#4d3a22" stroke-width="2.6"/>'
        if not is_water(look):
            art += stroke(circle(centre, RADIUS - 5), "#c9b583", 1.4)
    art += "".join(
        italic(shortened(label, 32), sheet.centres[t] + (RADIUS + 17) * 1j, 15) for t, label in board.labels.items()
    )
    return art + town_icons(sheet, legend, sheet.centres) + town_names(sheet, sheet.centres)


def _frame(a: Point, b: Point) -> str:
    return polygon([a, complex(b.real, a.imag), b, complex(a.real, b.imag)])


def _backdrop(sheet: TownSheet) -> str:
    backdrop, (left, top, width, height) = sheet.board.backdrop, sheet.box
    page = _frame(complex(left, top), complex(left + width, top + height))
    art = fill(page, COLOURS["shallow-water" if backdrop.land else "plain"])
    shores = [polygon(sheet.points(outline)) for outline in backdrop.land]
    art += stroke("".join(shores), "#fff", 16, opacity=0.3) + stroke("".join(shores), SHORE, 3)
    art += "".join(fill(shore, COLOURS["plain"]) for shore in shores)
    art += stroke("".join(shores), "#8a9a5b", 22, opacity=0.1)
    for name, outline in backdrop.zones.items():
        points = sheet.points(outline)
        if len(points) > 2:
            art += fill(polygon(points), "#9c1f1a", 0.05) + stroke(polygon(points), "#a4524a", 2.4, "14 6 2 6")
        else:
            art += stroke(curve(points), "#a4524a", 2.4, "14 6 2 6")
        art += _title(sheet, name, points, "#8a3029")
    for name, frame in backdrop.insets.items():
        corners = sheet.points(frame)
        art += fill(_frame(*corners), "#fff", 0.25) + stroke(_frame(*corners), "#5a4d33", 3)
        art += _title(sheet, name, corners, "#3f3b32")
    for words, site in backdrop.captions.items():
        words, point = shortened(words, 40), sheet.points([site])[0]
        if _on_page(sheet, point):
            art += italic(words, sheet.kept_in(point, pill_width(words, 22) / 2), 22, "#3c6480")
    # A nested drawing cuts off whatever runs past the page.
    frame_box = f'x="{left}" y="{top}" width="{width}" height="{height}" viewBox="{left} {top} {width} {height}"'
    return f"<svg {frame_box}>{art}</svg>{stroke(page, '#6f654f', 3)}"


def _title(sheet: Sheet, name: str, points: Sequence[Point], colour: str) -> str:
    """Just inside the outline's top left."""
    name = shortened(name, 40)
    half = pill_width(name, 18) / 2
    corner = min(points, key=lambda point: point.real + point.imag)
    if len(points) == 2 and (points[0] - points[1]).real * (points[0] - points[1]).imag < 0:
        corner = complex(min(p.real for p in points), min(p.imag for p in points))
    spot = corner + half + 8 + 24j
    return italic(name, sheet.kept_in(spot, half), 18, colour) if _on_page(sheet, spot) else ""


def _on_page(sheet: Sheet, point: Point) -> bool:
    """A window on a larger board leaves out the words that belong beyond its edge."""
    left, top, width, height = sheet.box
    return not sheet.board.cut_from or (0 <= point.real - left <= width and 0 <= point.imag - top <= height)
