"""The printed map: everything about it that never changes during a game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby, pairwise
from typing import Self, TypeAlias

from tutor.engine.grid import Grid, Hex, Hexside, Towns, banks, hexside

Point: TypeAlias = tuple[float, float]
"""East and south, in any one unit."""

NO_ROAD = 999
"""The distance between towns that no roads join."""


@dataclass(frozen=True)
class Backdrop:
    """What is printed behind a board of towns. No rule reads it."""

    land: tuple[tuple[Point, ...], ...] = ()
    """Coastlines. Where there are any, all else is sea."""
    zones: Mapping[str, tuple[Point, ...]] = field(default_factory=dict)
    """Named outlines. One of two points is a line."""
    insets: Mapping[str, tuple[Point, ...]] = field(default_factory=dict)
    """Named frames, each by two opposite corners."""
    captions: Mapping[str, Point] = field(default_factory=dict)


@dataclass(frozen=True)
class Board:
    grid: Grid
    terrain: Mapping[Hex, str]
    """Every hex, or every town, on the board."""
    hexsides: Mapping[str, tuple[Hexside, ...]] = field(default_factory=dict)
    routes: Mapping[str, tuple[tuple[Hex, ...], ...]] = field(default_factory=dict)
    places: Mapping[str, frozenset[Hex]] = field(default_factory=dict)
    labels: Mapping[Hex, str] = field(default_factory=dict)
    """Place names to print."""
    name: str = ""
    """A shipped map's name; empty for a map written out in a scenario."""
    sites: Mapping[Hex, Point] = field(default_factory=dict)
    """Where towns are printed. Those left out are placed when the board is drawn."""
    backdrop: Backdrop = field(default_factory=Backdrop)
    cut_from: str = field(default="", compare=False)
    """The shipped map that this is a window of."""

    @property
    def has_towns(self) -> bool:
        return isinstance(self.grid, Towns)

    def __contains__(self, hex_: object) -> bool:
        return hex_ in self.terrain

    @cached_property
    def neighbours(self) -> Mapping[Hex, tuple[Hex, ...]]:
        if self.has_towns:
            routes = self._links.values()
            return {town: tuple(sorted({n for links in routes for n in links.get(town, ())})) for town in self.terrain}
        return {h: tuple(n for n in self.grid.around(h) if n in self.terrain) for h in self.terrain}

    @cached_property
    def edges(self) -> Mapping[str, frozenset[Hex]]:
        """The hexes along the north, east, south and west edges. A board of towns has none."""
        if self.has_towns or not self.terrain:
            return dict.fromkeys(("north", "east", "south", "west"), frozenset())
        at = {h: self.grid.east_south(h) for h in self.terrain}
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

    def routes_between(self, a: Hex, b: Hex) -> tuple[str, ...]:
        """The kinds of route that lead straight from one to the other."""
        return tuple(kind for kind, links in self._links.items() if b in links.get(a, ()))

    def place(self, name: str) -> frozenset[Hex]:
        return self.places.get(name, frozenset())

    def distance(self, a: Hex, b: Hex) -> int:
        """In hexes, or between towns in roads."""
        return self._roads_to(b).get(a, NO_ROAD) if self.has_towns else self.grid.distance(a, b)

    @cached_property
    def _road_counts(self) -> dict[Hex, dict[Hex, int]]:
        return {}

    def _roads_to(self, end: Hex) -> Mapping[Hex, int]:
        if end not in self._road_counts:
            counts, queue = {end: 0}, [end]
            for town in queue:
                for other in self.neighbours[town]:
                    if other not in counts:
                        counts[other] = counts[town] + 1
                        queue.append(other)
            self._road_counts[end] = counts
        return self._road_counts[end]

    def line(self, start: Hex, end: Hex) -> tuple[Hex, ...]:
        """The straightest chain of hexes to `end` that stays on the board, leaving out `start`.

        Between towns it is the way by fewest roads, or `end` alone where there is none.
        """
        path = [start]
        if self.has_towns:
            counts = self._roads_to(end)
            while path[-1] != end:
                path.append(min(self.neighbours[path[-1]], key=counts.__getitem__) if start in counts else end)
            return tuple(path[1:])
        for step in self.grid.line(start, end):
            if step not in self:
                step = min(self.neighbours[path[-1]], key=lambda h: self.distance(h, end))
            path.append(step)
        return tuple(path[1:])

    def window(self, hexes: Iterable[Hex]) -> Self:
        """Only these hexes or towns, with all that is printed on and between them."""
        terrain = {h: self.terrain[h] for h in hexes}
        inside = terrain.__contains__
        hexsides = {
            kind: tuple(side for side in sides if all(map(inside, banks(side))))
            for kind, sides in self.hexsides.items()
        }
        routes = {
            kind: tuple(tuple(part) for chain in chains for kept, part in groupby(chain, inside) if kept)
            for kind, chains in self.routes.items()
        }
        places = {kind: frozenset(filter(inside, where)) for kind, where in self.places.items()}
        return replace(
            self,
            terrain=terrain,
            hexsides={kind: sides for kind, sides in hexsides.items() if sides},
            routes={kind: chains for kind, chains in routes.items() if chains},
            places={kind: where for kind, where in places.items() if where},
            labels={h: label for h, label in self.labels.items() if inside(h)},
            sites={town: site for town, site in self.sites.items() if inside(town)},
            name="",
            cut_from=self.name or self.cut_from,
        )
