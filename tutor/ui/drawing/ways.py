"""Rivers along hexsides; roads and railways through hexes."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TypeVar

from tutor.engine.grid import Hexside
from tutor.ui.drawing.ground import SHORE, chance
from tutor.ui.drawing.sheet import NORMALS, SIDE, Sheet, snapped
from tutor.ui.drawing.svg import Point, curve, stroke

# Each look's strokes from the bottom up: colour, width, dashes.
RIVERS = {
    "minor-river": (("#eaf5f7", 5.4, ""), ("#4a94c6", 3.2, "")),
    "major-river": ((SHORE, 12.5, ""), ("#8fc3e2", 10.3, ""), ("#b2d8ec", 3.5, "")),
}
ROUTES = {
    "road": (("#7d4a26", 5, ""), ("#f3c078", 3, "")),
    "rail": (("#3a3733", 1.6, ""), ("#3a3733", 6.5, "1.2 6")),
}
Node = TypeVar("Node", str, tuple[int, int])


def way(d: str, look: str) -> str:
    return "".join(
        stroke(d, colour, width, dashes, cap="butt" if dashes else "round")
        for colour, width, dashes in (RIVERS | ROUTES)[look]
    )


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


def river_path(sheet: Sheet, sides: Iterable[Hexside]) -> str:
    ends = [sheet.ends(side) for side in sides]
    corners = {
        snapped(p): p + complex(chance(snapped(p), "x") - 0.5, chance(snapped(p), "y") - 0.5) * 3
        for pair in ends
        for p in pair
    }
    graph = _graph((snapped(a), snapped(b)) for a, b in ends)
    return "".join(curve([corners[corner] for corner in run], 0.42) for run in _runs(graph))


def route_path(sheet: Sheet, kind: str, shift: Point) -> str:
    """`shift` keeps one kind of route beside another that shares its hexes."""
    graph = _graph(pair for chain in sheet.board.routes.get(kind, ()) for pair in pairwise(chain))
    path = ""
    for run in _runs(graph):
        points = [sheet.centres[h] + shift for h in run]
        for end in (run[0], run[-1]):
            points.reverse()
            exits = [NORMALS[side] for side in range(6) if sheet.beside(end, side) is None]
            if exits and len(graph[end]) == 1:
                heading = points[-1] - points[-2]
                points.append(
                    points[-1] + max((((e / heading).real, i, e) for i, e in enumerate(exits)))[2] * SIDE * 1.2
                )
        path += curve(points)
    return path
