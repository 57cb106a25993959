"""The printed map: everything about it that never changes during a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from tutor.engine.grid import Grid, Hex, Hexside, hexside


@dataclass(frozen=True)
class Board:
    grid: Grid
    terrain: Mapping[Hex, str]
    """Every hex on the board."""
    hexsides: Mapping[str, tuple[Hexside, ...]] = field(default_factory=dict)
    routes: Mapping[str, tuple[tuple[Hex, ...], ...]] = field(default_factory=dict)
    places: Mapping[str, frozenset[Hex]] = field(default_factory=dict)
    labels: Mapping[Hex, str] = field(default_factory=dict)
    """Place names to print."""
    name: str = ""
    """A shipped map's name; empty for a map written out in a scenario."""

    def __contains__(self, hex_: object) -> bool:
        return hex_ in self.terrain

    @cached_property
    def neighbours(self) -> Mapping[Hex, tuple[Hex, ...]]:
        return {h: tuple(n for n in self.grid.around(h) if n in self.terrain) for h in self.terrain}

    @cached_property
    def edges(self) -> Mapping[str, frozenset[Hex]]:
        """The hexes along the north, east, south and west edges."""
        at = {h: self.grid.coordinates(h) for h in self.terrain}
        columns, rows = zip(*at.values(), strict=True)
        limits = {
            "north": (1, min(rows)),
            "east": (0, max(columns)),
            "south": (1, max(rows)),
            "west": (0, min(columns)),
        }
        return {name: frozenset(h for h in at if at[h][axis] == limit) for name, (axis, limit) in limits.items()}

    @cached_property
    def _features(self) -> Mapping[Hexside, frozenset[str]]:
        found: dict[Hexside, frozenset[str]] = {}
        for kind, sides in self.hexsides.items():
            for side in sides:
                found[side] = found.get(side, frozenset()) | {kind}
        return found

    @cached_property
    def _links(self) -> Mapping[str, Mapping[Hex, frozenset[Hex]]]:
        found: dict[str, dict[Hex, frozenset[Hex]]] = {}
        for kind, chains in self.routes.items():
            links = found[kind] = {h: frozenset() for chain in chains for h in chain}
            for a, b in (pair for chain in chains for pair in pairwise(chain)):
                links[a] |= {b}
                links[b] |= {a}
        return found

    def between(self, a: Hex, b: Hex) -> frozenset[str]:
        """What lies along the hexside between two neighbours."""
        return self._features.get(hexside(a, b), frozenset())

    def links(self, route: str) -> Mapping[Hex, frozenset[Hex]]:
        """Each hex on a kind of route, with the hexes that the route leads to from there."""
        return self._links.get(route, {})

    def place(self, name: str) -> frozenset[Hex]:
        return self.places.get(name, frozenset())

    def distance(self, a: Hex, b: Hex) -> int:
        return self.grid.distance(a, b)

    def line(self, start: Hex, end: Hex) -> tuple[Hex, ...]:
        """The straightest chain of hexes to `end` that stays on the board, leaving out `start`."""
        path = [start]
        for step in self.grid.line(start, end):
            if step not in self:
                step = min(self.neighbours[path[-1]], key=lambda h: self.distance(h, end))
            path.append(step)
        return tuple(path[1:])
