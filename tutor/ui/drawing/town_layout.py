"""Where towns lie on the drawing: at their sites, or else wherever keeps the roads short and the towns apart."""

import cmath
from itertools import combinations
from statistics import median

from tutor.engine.board import NO_ROAD, Board
from tutor.engine.grid import Hex
from tutor.ui.drawing.svg import Point

_ROAD = 200
"""The usual distance between neighbours."""
_CLOSEST = 160


def scale_of(board: Board) -> float:
    """The drawing's units to one of the file's."""
    sites = {complex(*site) for site in board.sites.values()}
    if len(sites) > 1:
        return _ROAD / median(min(abs(a - b) for b in sites - {a}) for a in sites)
    points = [complex(*point) for outline in board.backdrop.land for point in outline]
    return 6 * _ROAD / (max((abs(point - points[0]) for point in points), default=0) or 6)


def laid_out(board: Board, scale: float) -> dict[Hex, Point]:
    fixed = {town: complex(*site) * scale for town, site in board.sites.items() if town in board}
    at = fixed if len(fixed) == len(board.terrain) else _by_roads(board, fixed)
    at = {town: at[town] for town in board.terrain}
    for _ in range(min(60, 400_000 // len(at) ** 2)):
        crowded = [(a, b) for a, b in combinations(at, 2) if abs(at[a] - at[b]) < _CLOSEST - 1]
        if not crowded:
            break
        for i, (a, b) in enumerate(crowded):
            gap = at[b] - at[a] or cmath.rect(1, i)
            push = gap / abs(gap) * max(_CLOSEST - abs(gap), 0) / 2
            at[a], at[b] = at[a] - push, at[b] + push
    return at


def _by_roads(board: Board, fixed: dict[Hex, Point]) -> dict[Hex, Point]:
    """Stress majorization: each town in turn moves to where its distances best match its counts of roads."""
    towns = list(board.terrain)
    roads = {a: {b: board.distance(a, b) for b in towns} for a in towns}
    apart = 1 + max(count for row in roads.values() for count in row.values() if count != NO_ROAD) / 2
    far = {a: {b: apart if count == NO_ROAD else count for b, count in row.items()} for a, row in roads.items()}
    east = max(towns, key=far[towns[0]].__getitem__)
    west = max(towns, key=far[east].__getitem__)
    north = max(towns, key=lambda town: min(far[east][town], far[west][town]))
    middle = sum(fixed.values()) / max(len(fixed), 1)
    at = {
        town: middle
        + _ROAD * complex((far[west][town] - far[east][town]) / 2, far[north][town])
        + cmath.rect(30, i * 2.4)
        for i, town in enumerate(towns)
    } | fixed
    for _ in range(min(150, 400_000 // len(towns) ** 2) if towns[1:] else 0):
        for a in (town for town in towns if town not in fixed):
            pull, weight = 0j, 0.0
            for b, count in far[a].items():
                if count:
                    gap = at[a] - at[b] or 1
                    pull += (at[b] + gap / abs(gap) * count * _ROAD) / count**2
                    weight += count**-2
            at[a] = pull / weight
    if fixed:
        return at
    # Screens are wide, so the long axis runs across, from the first town's end.
    middle = sum(at.values()) / len(at)
    turn = cmath.rect(1, -cmath.phase(sum((point - middle) ** 2 for point in at.values())) / 2)
    turn *= -1 if ((at[towns[0]] - middle) * turn).real > 0 else 1
    return {town: (point - middle) * turn for town, point in at.items()}
