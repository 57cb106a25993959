"""Lines over the map: moves, supply, fire and attacks."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from tutor.engine.grid import Hex
from tutor.engine.look import Line, Stroke
from tutor.ui.drawing.counters import SIZE
from tutor.ui.drawing.sheet import Sheet
from tutor.ui.drawing.svg import Point, curve, pill, pill_width, polygon, shortened, stroke, xy
from tutor.ui.drawing.towns import TownSheet


@dataclass(frozen=True)
class Style:
    title: str
    colour: str
    width: float
    dashes: str = ""


STYLES: dict[Stroke, Style] = {
    "move": Style("Move", "#22304a", 3.6),
    "supply": Style("Supply line", "#00707f", 4.4, ".1 7.5"),
    "cut": Style("Blocked line", "#c4200a", 3, "6 7"),
    "fire": Style("Fire", "#6a3d9a", 2.6, "11 5 1 5"),
    "attack": Style("Attack", "#b3121f", 8),
}


def _shaft(points: Sequence[Point], kind: Stroke) -> str:
    style, d = STYLES[kind], curve(points, 0.5 if kind == "fire" else 0.35)
    return stroke(d, "#fff", style.width + 3, opacity=0.85) + stroke(d, style.colour, style.width, style.dashes)


def arrow(points: Sequence[Point], kind: Stroke) -> str:
    style = STYLES[kind]
    tip, heading = points[-1], (points[-1] - points[-2]) / abs(points[-1] - points[-2])
    span = sum(abs(b - a) for a, b in pairwise(points))
    length = min(8 + style.width, span)
    base = tip - heading * length
    head = polygon([tip, base + heading * 0.62j * length, base - heading * 0.62j * length])
    art = stroke(head, "#fff", 3, opacity=0.85)
    if span > length + style.width:
        art += _shaft([*points[:-1], base], kind)
    art += f'<path d="{head}" fill="{style.colour}"/>'
    if kind == "cut":
        middle = tip - heading * min(length + 10, max(span - 6, span / 2))
        cross = f"M{xy(middle - 6 - 6j)}l12 12m0 -12l-12 12"
        art += stroke(cross, "#fff", 6.4) + stroke(cross, style.colour, 3.4)
    return art


def _points(sheet: Sheet, line: Line) -> list[Point]:
    points = [sheet.centres[h] for h, _ in groupby(h for h in line.hexes if h in sheet.centres)]
    if line.stroke == "fire" and len(points) > 1 and points[0] != points[-1]:
        a, b = points[0], points[-1]
        return [a, (a + b) / 2 + (b - a) * (-0.16j if b.real >= a.real else 0.16j), b]
    if isinstance(sheet, TownSheet) and points:
        towns = [h for h, _ in groupby(h for h in line.hexes if h in sheet.centres)]
        roads = (sheet.road(min(pair), max(pair))[:: 1 if pair[0] < pair[1] else -1] for pair in pairwise(towns))
        return [points[0], *(point for road in roads for point in road[1:])]
    return points


def line_art(sheet: Sheet, line: Line, occupied: Collection[Hex] = ()) -> str:
    """It starts and ends short of the centres, where notes are, and breaks off at the edge of any counter."""
    points = _points(sheet, line)
    if len(points) < 2:
        return ""
    counters = {sheet.centres[h] for h in line.hexes if h in occupied and h in sheet.centres}
    breaks = [0, *(i for i in range(1, len(points) - 1) if points[i] in counters), len(points) - 1]
    *before, last = (_trimmed(sheet, points[a : b + 1], counters) for a, b in pairwise(breaks))
    art = "".join(_shaft(run, line.stroke) for run in before) + arrow(last, line.stroke)
    return f'<g data-line="{line.stroke}">{art}</g>'


def _trimmed(sheet: Sheet, run: Sequence[Point], counters: Collection[Point]) -> list[Point]:
    trimmed = list(run)
    for end, inner in ((0, 1), (-1, -2)):
        step, clearance = run[inner] - run[end], sheet.clearance
        if run[end] in counters and not sheet.board.has_towns:
            clearance = (SIZE / 2 + 1) * abs(step) / max(abs(step.real), abs(step.imag))
        trimmed[end] += step / abs(step) * min(clearance, abs(step) * 0.42)
    return trimmed


def line_labels(sheet: Sheet, lines: Sequence[Line], taken: Sequence[Point]) -> str:
    """Each goes on or beside its line, as clear as it can be of `taken` and of the other labels."""
    art, used = "", list(taken)
    for line in lines:
        points = _points(sheet, line)
        if not (line.label and points):
            continue
        label, colour = shortened(line.label, 40), STYLES[line.stroke].colour
        half = pill_width(label, 12) / 2
        legs = sorted(range(len(points) - 1), key=lambda i: abs(i + 1 - len(points) / 2))
        middles = [((points[i] + points[i + 1]) / 2, points[i + 1] - points[i]) for i in legs]
        options = [middle for middle, _ in middles if len(legs) > 1]
        options += [m + step / abs(step) * 1j * away for away in (20, -20, 40, -40) for m, step in middles]
        options = [sheet.kept_in(p, half) for p in options if 10 < p.imag - sheet.box[1] < sheet.box[3] - 10]

        def room(point: Point, half: float = half) -> float:
            gaps = (
                max(abs((point - p).real) - half - 20 * sheet.spread, abs((point - p).imag) - 30 * sheet.spread)
                for p in used
            )
            return min(0, min(gaps, default=0))

        spot = max(options, key=room, default=sheet.kept_in(points[0] + 30j, half))
        used.append(spot)
        art += pill(label, spot, 12, colour, "#fff", "#fff")
    return art
