"""Fits Korea to a game's grid: land, relief, towns, rivers and routes as hexes and hexsides."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import groupby, pairwise

import networkx as nx
import numpy as np
import shapely
from scipy.spatial import KDTree
from shapely import LineString, Point

from tools import korea
from tools.hex_fitting import LonLat, Warp, outline, separates
from tutor.engine.grid import Grid, Hex, Hexside, banks, hexside

LEAST_LAND = 0.4  # the share of a hex that must be dry for troops to stand in it
CREDIT = [
    "# The coast and the great rivers follow GSHHG 2.3.6 (Wessel and Smith, LGPL-3.0-or-later), and the relief follows",
    "# pvlib's altitude table (BSD-3-Clause, from the Mapzen terrain tiles).",
]

Chains = list[tuple[str, list[Hex]]]


class Draft:
    def __init__(
        self,
        grid: Grid,
        corners: tuple[Hex, Hex],
        towns: Mapping[str, Hex],
        anchors: Mapping[str, LonLat],
        land: Iterable[Hex] = (),
        sea: Iterable[Hex] = (),
        ports: Collection[str] = (),
    ) -> None:
        """The ground is stretched to put `towns` and `anchors` in their hexes. `land` and `sea` overrule the data.

        Each of `ports` is put on the coast; if it is one of `towns`, the sea is brought to it.
        """
        self.grid, self.corners, self.hexes = grid, corners, grid.rectangle(*corners)
        self.warp = Warp(grid, {**{h: korea.TOWNS[town] for town, h in towns.items()}, **anchors})
        self.outlines = {h: outline(grid, h) for h in self.hexes}
        self.neighbours = {h: [n for n in grid.around(h) if n in self.outlines] for h in self.hexes}
        self._centres = KDTree([grid.centre(h) for h in self.hexes])
        pieces = shapely.get_parts([shapely.make_valid(shapely.transform(s, self.warp)) for s in korea.shores()])
        ground = shapely.union_all(pieces)
        self._dry = {h: shapely.clip_by_rect(ground, *o.buffer(0.1).bounds) for h, o in self.outlines.items()}
        self._dry = {h: shapely.make_valid(dry) & self.outlines[h].buffer(0.01) for h, dry in self._dry.items()}
        self.dry_share = {h: self._dry[h].area / self.outlines[h].area for h in self.hexes}
        pinned = {*land, *towns.values()}
        self.sea = {h for h in self.hexes if self.dry_share[h] < LEAST_LAND}.difference(pinned).union(sea)
        for port in ports:
            self.sea.update(self._channel(towns.get(port), pinned))
        self.land = set(self.hexes) - self.sea
        self.sides = sorted({hexside(a, b) for a in self.land for b in self.neighbours[a] if b in self.land})
        self.mainland = max(nx.connected_components(self._overland), key=len)
        self.towns = {
            town: self.nearest(site, self.mainland) for town, site in korea.TOWNS.items() if self.hex_at(site)
        } | dict(towns)
        harbours = self.coast() & self.mainland
        self.towns |= {port: self.nearest(korea.TOWNS[port], harbours) for port in ports if port not in towns}
        self.barred: set[Hexside] = set()
        """No route crosses these."""
        self.shunned: set[Hexside] = set()
        """A route crosses these only for want of another way."""
        self.river_sides: set[Hexside] = set()
        self.sites = {h: grid.centre(h) for h in self.hexes}
        """The point that decides a hex's bank of a river or side of a border."""

    def ocean(self) -> set[Hex]:
        """The sea, without its landlocked pools."""
        waters = nx.connected_components(nx.Graph(self.neighbours).subgraph(self.sea))
        return {h for water in waters if len(water) > 20 for h in water}

    def _channel(self, port: Hex | None, pinned: set[Hex]) -> list[Hex]:
        """The wettest way from the ocean to a port."""
        if port is None:
            return []
        graph = nx.Graph(self.neighbours).subgraph(set(self.hexes) - pinned | {port})
        _, way = nx.multi_source_dijkstra(graph, sorted(self.ocean()), port, weight=lambda _, h, __: self.dry_share[h])
        return way[:-1]

    def hex_at(self, site: LonLat) -> Hex | None:
        distance, index = self._centres.query(self.warp([site])[0])
        return self.hexes[index] if distance <= 1 else None

    def nearest(self, site: LonLat, among: Iterable[Hex]) -> Hex:
        x, y = self.warp([site])[0]
        return min(sorted(among), key=lambda h: np.hypot(*np.subtract(self.grid.centre(h), (x, y))))

    def settle(self, towns: Iterable[str]) -> dict[Hex, str]:
        """Labels for these towns, the first to claim a hex keeping it. Each hex takes its town's bank of any river."""
        labels: dict[Hex, str] = {}
        for town in towns:
            if (h := self.towns.get(town)) and h not in labels:
                labels[h], self.sites[h] = korea.spelt(town), tuple(self.warp([korea.TOWNS[town]])[0])
        return labels

    def coast(self) -> set[Hex]:
        return {n for h in self.ocean() for n in self.neighbours[h]} & self.land

    def straits(self) -> set[Hexside]:
        """Sides between land hexes whose main pieces of ground do not meet."""
        main = {
            h: max(shapely.get_parts(self._dry[h]), key=lambda piece: piece.area)
            for h in self.land
            if self.dry_share[h] > 0.15
        }
        return {s for s in self.sides for a, b in [banks(s)] if a in main and b in main and main[a].disjoint(main[b])}

    @cached_property
    def ruggedness(self) -> dict[Hex, float]:
        points, values = korea.relief()
        _, nearest = KDTree(self.warp(points)).query([self.grid.centre(h) for h in self.hexes], k=7)
        return dict(zip(self.hexes, values[nearest].mean(axis=1), strict=True))

    def terrain(self, least: Mapping[str, float]) -> dict[Hex, str]:
        """Each land hex takes the last kind whose least ruggedness it reaches."""
        return {h: [kind for kind, floor in least.items() if self.ruggedness[h] >= floor][-1] for h in self.land}

    def cut_by(self, points: np.ndarray) -> set[Hexside]:
        """The sides between land hexes that a line on the grid runs along."""
        line = LineString(points)
        shapely.prepare(line)
        links = shapely.linestrings([[self.sites[h] for h in banks(side)] for side in self.sides])
        return {self.sides[i] for i in np.flatnonzero(shapely.intersects(line, links)) if separates(line, links[i])}

    def inside(self, ring: Sequence[LonLat]) -> set[Hex]:
        shape = shapely.make_valid(shapely.transform(shapely.Polygon(ring).segmentize(0.05), self.warp))
        return {h for h in self.hexes if shape.contains(Point(self.sites[h]))}

    def _corners(self, side: Hexside) -> list[frozenset[Hex]]:
        a, b = banks(side)
        ends = [frozenset({a, b, c}) for c in self.grid.around(a) if c in self.grid.around(b)]
        return [*ends, frozenset({a, b, "beyond"})][:2]

    def river(self, points: np.ndarray, avoid: Collection[Hexside] = ()) -> set[Hexside]:
        """Adds a river, carried on if need be to the sea, the map's edge or an earlier river."""
        sides = self.cut_by(points).difference(avoid)
        graph = nx.Graph((*self._corners(side), {"side": side}) for side in self.sides if side not in avoid)
        outlets = {c for c in graph if not c <= self.land} | {c for s in self.river_sides for c in self._corners(s)}
        for reach in nx.connected_components(nx.Graph(self._corners(side) for side in sorted(sides))):
            if not reach & outlets:
                mouth = min(reach, key=lambda c: min(Point(points[-1]).distance(self.outlines[h]) for h in c))
                ways = nx.single_source_shortest_path(graph, mouth)
                way = next(way for corner, way in ways.items() if corner in outlets)
                sides |= {graph.edges[step]["side"] for step in pairwise(way)}
        sides -= self.river_sides
        self.river_sides |= sides
        return sides

    def rivers(self, names: Iterable[str], avoid: Collection[Hexside] = ()) -> set[Hexside]:
        return {side for name in names for side in self.river(self.warp(korea.course(name)), avoid)}

    def _leg(self, a: Hex, b: Hex, built: Collection[Hexside]) -> list[Hex]:
        """The easiest way that stays near the straight line, keeping to what is built and sparing bridges."""
        line = LineString([self.grid.centre(a), self.grid.centre(b)])

        def effort(here: Hex, there: Hex, _: object) -> float | None:
            if (side := hexside(here, there)) in self.barred:
                return None
            going = 1 + self.ruggedness[there] / 500
            if side in self.river_sides:
                going += 1.5
            if side in self.shunned:
                going += 30
            return going * (0.5 if side in built else 1) + 0.3 * line.distance(Point(self.grid.centre(there)))

        return nx.bidirectional_dijkstra(self._overland, a, b, effort)[1]

    @cached_property
    def _overland(self) -> nx.Graph:
        return nx.Graph(banks(side) for side in self.sides)

    def _stops(self, towns: Sequence[str]) -> list[Hex | None]:
        """Each town's hex, or None off the map. Where a route leaves the map, its last hex is a stop too."""
        found = [town if town in self.outlines else self.towns.get(town) for town in towns]
        stops = found[:1]
        for (a, here), (b, there) in pairwise(zip(towns, found, strict=True)):
            if bool(here) != bool(there) and {a, b} <= korea.TOWNS.keys():
                inner, outer = (a, b) if here else (b, a)
                way = (self.hex_at(site) for site in np.linspace(korea.TOWNS[outer], korea.TOWNS[inner], 60))
                stops.append(next((h for h in way if h in self.mainland), None))
            stops.append(there)
        return stops

    def routes(self, routes: Iterable[Sequence[str]], built: set[Hexside] | None = None) -> Chains:
        """Chains through towns or hexes, less the links already `built`, which it adds to."""
        built, chains = set() if built is None else built, []
        for towns in routes:
            steps = [
                step for a, b in pairwise(self._stops(towns)) if a and b for step in pairwise(self._leg(a, b, built))
            ]
            name, last = f"{korea.spelt(towns[0])} to {korea.spelt(towns[-1])}", None
            for a, b in steps:
                if hexside(a, b) not in built:
                    if a != last:
                        chains.append((name, [a]))
                    chains[-1][1].append(last := b)
                    built.add(hexside(a, b))
        return chains

    @staticmethod
    def links(hexes: Iterable[Hex]) -> set[Hexside]:
        return {hexside(a, b) for a, b in pairwise(hexes)}

    def runs(self, hexes: Collection[Hex]) -> list[str]:
        """Hexes in short, with neighbours in one column (or line) as `first-last`."""
        found = []
        for (wanted, _), group in groupby(self.hexes, lambda h: (h in hexes, h[:-2])):
            if wanted:
                first, *rest = group
                found.append(f"{first}-{rest[-1]}" if rest else first)
        return found

    def opening(self, game: str, about: str, letters: Mapping[str, str], terrain: Mapping[Hex, str]) -> list[str]:
        """A map file as far as its terrain, which is a picture in letters."""
        letter = {kind: key for key, kind in letters.items()}
        script = game.replace("-", "_")
        return [
            f"# A stand-in for the printed map of {about}. The hexes that the rules name are where they say;",
            f"# the rest is ours. Drafted by tools/draft_{script}_map.py; docs/{game}-map.md gives the method.",
            *CREDIT,
            "format: 1",
            f"game: {game}",
            "map:",
            f"  corners: [{', '.join(self.corners)}]",
            "  letters: {" + ", ".join(f'"{key}": {kind}' for key, kind in letters.items()) + "}",
            "  rows: |",
            *(f"    {''.join(letter[terrain[h]] for h in row)}  # {row[0]}" for row in self.grid.rows(self.hexes)),
        ]


def label_entries(labels: Mapping[Hex, str]) -> list[str]:
    return ["  labels:", *(f"    {h}: {name}" for h, name in sorted(labels.items()))]
