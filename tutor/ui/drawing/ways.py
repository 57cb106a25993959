"""Rivers and borders along hexsides; roads and railways through hexes."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TypeVar

from tutor.engine.grid import Hexside
from tutor.ui.drawing.ground import chance
from tutor.ui.drawing.icons import has_icon
from tutor.ui.drawing.sheet import SIDE, Sheet
from tutor.ui.drawing.svg import Point, curve, stroke
from tutor.ui.drawing.textures import SHORE

# Each look's strokes from the bottom up: colour, width, dashes.
RIVERS = {
    "minor-river": (("#eaf5f7", 5.4, ""), ("#4a94c6", 3.2, "")),
    "major-river": ((SHORE, 12.5, ""), ("#8fc3e2", 10.3, ""), ("#b2d8ec", 3.5, "")),
    "frozen-river": ((SHORE, 7, ""), ("#f2f9fc", 5, ""), (SHORE, 1, "3 5")),
    "estuary": ((SHORE, 17, ""), ("#97c2dc", 15, ""), ("#fff", 1.2, "5 6")),
    "reservoir": (("#2f6690", 15, ""), ("#6ea8d0", 12, "")),
}
BORDERS = {
    "line": (("#4d4a3c", 3, ""),),
    "border": (("#fbf8ec", 6, ""), ("#5b3f6b", 3.2, "11 4 3 4")),
    "demarcation": (("#fbf8ec", 8, ""), ("#b3261a", 2.6, ""), ("#b3261a", 8, "2.4 6")),
    "parallel": (("#b3261a", 3.2, "3 4"),),
    "boundary": (("#fbf8ec", 6, ""), ("#c4380f", 3.4, "")),
    "victory-line": (("#fbf8ec", 6, ""), ("#1b62b0", 3.2, "9 5")),
    "impassable": (("#2d2620", 7, ""), ("#8a7a66", 3, "2 3")),
}
ROUTES = {
    "road": (("#7d4a26", 5, ""), ("#f3c078", 3, "")),
    "primary-road": (("#6e2a1c", 6.4, ""), ("#e8825a", 4.2, "")),
    "expressway": (("#7a1f1a", 8.4, ""), ("#f6d9a8", 6, ""), ("#7a1f1a", 1.1, "")),
    "track": (("#7d4a26", 2.2, "6 4"),),
    "rail": (("#3a3733", 1.6, ""), ("#3a3733", 6.5, "1.2 6")),
    "sea-lane": (("#1f5f8b", 2.2, "10 6"),),
    "solid": (("#fbf8ec", 9, ""), ("#4a3220", 5.5, "")),
    "dashed": (("#fbf8ec", 9, ""), ("#4a3220", 5.5, "13 8")),
    "dotted": (("#fbf8ec", 9, ""), ("#4a3220", 6, "0 11")),
}
_ALSO = {"river": "minor-river", "lake": "reservoir", "mdl": "demarcation", "railroad": "rail", "trail": "track"}
Node = TypeVar("Node", str, tuple[int, int])


def way(d: str, look: str) -> str:
    return "".join(
        stroke(d, colour, width, dashes, cap="butt" if dashes and not dashes.startswith("0 ") else "round")
        for colour, width, dashes in (RIVERS | BORDERS | ROUTES)[look]
    )


def route_look(look: str) -> str:
    """The route that is drawn for a look: a road, where it has none of its own."""
    return found if (found := _ALSO.get(look, look)) in ROUTES | BORDERS else "road"


def hexside_look(look: str) -> str:
    """The line that is drawn along a hexside: a plain one for an unknown look, and "" for one drawn otherwise."""
    if look in ("none", "water", "causeway") or has_icon(look):
        return ""
    return found if (found := _ALSO.get(look, look)) in RIVERS | BORDERS else "line"


def _graph(links: Iterable[tuple[Node, Node]]) -> dict[Node, set[Node]]:
    graph: dict[Node, set[Node]] = {}
    for a, b in links:
        graph.setdefault(a, set()).add(b)
        graph.setdefault(b, set()).add(a)
    return graph


def _runs(graph: dict[Node, set[Node]]) -> Iterator[list[Node]]:
    """The stretches between ends and junctions, then any rings."""
    left = {node: set(others) for node, others in graph.items()}
    for start in sorted(graph, key=lambda node: (len(graph[node]) == 2, node)):
        while left[start]:
            run = [start]
            while left[run[-1]] and (len(run) == 1 or len(graph[run[-1]]) == 2):
                step = min(left[run[-1]])
                left[run[-1]].discard(step)
                left[step].discard(run[-1])
                run.append(step)
            yield run


def river_path(sheet: Sheet, sides: Iterable[Hexside], rounding: float = 0.42) -> str:
    ends, snapped = [sheet.ends(side) for side in sides], sheet.snapped
    corners = {
        snapped(p): p + complex(chance(snapped(p), "x") - 0.5, chance(snapped(p), "y") - 0.5) * 3
        for pair in ends
        for p in pair
    }
    graph = _graph((snapped(a), snapped(b)) for a, b in ends)
    return "".join(curve([corners[corner] for corner in run], rounding) for run in _runs(graph))


def route_path(sheet: Sheet, kind: str, shift: Point) -> str:
    """`shift` keeps one kind of route beside another that shares its hexes."""
    graph = _graph(pair for chain in sheet.board.routes.get(kind, ()) for pair in pairwise(chain))
    path = ""
    for run in _runs(graph):
        points = [sheet.centres[h] + shift for h in run]
        for end in (run[0], run[-1]):
            points.reverse()
            exits = [sheet.normals[side] for side in range(6) if sheet.beside(end, side) is None]
            if exits and len(graph[end]) == 1:
                heading = points[-1] - points[-2]
                points.append(
                    points[-1] + max((((e / heading).real, i, e) for i, e in enumerate(exits)))[2] * SIDE * 1.2
                )
        path += curve(points)
    return path
