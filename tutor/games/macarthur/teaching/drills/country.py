"""Lays out a small stand-in board: towns scattered over a loose lattice, joined by roads that never cross."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from tutor.engine.board import Backdrop, Board, Point
from tutor.engine.coursework import Brief
from tutor.engine.drafting import Drafting, NoRoom
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.games.macarthur.model.counters import BLUE, RED, SIZES, Force, Unit, new_id
from tutor.games.macarthur.model.state import CampaignName, Pos
from tutor.games.macarthur.model.towns import ARROW, LANDING_AREA

Cell = tuple[int, int]

ROWS = 3
_NAMES = {
    "korea": "Andong Chonan Chonju Chungju Hadong Kimchon Kongju Kumi Namwon Osan Sangju Suwon Taejon Wonju Yongju",
    "new-guinea": "Abau Bofu Deniki Efogi Fasari Isurava Jaure Kagi Kalo Laruni Menari Myola Nauro Oivi Wairopi",
    "bataan": "Angeles Baguio Baliuag Bamban Bongabon Capas Carmen Gapan Gerona Lubao Porac Rosario Tarlac Tayug Urdaneta",
}
"""None is a town that the rules name."""


class Country(Drafting):
    """A position in the making. Bataan's campaign adds nothing to the general rules unless its towns are named."""

    def __init__(self, brief: Brief, campaign: CampaignName = "bataan", columns: int = 0) -> None:
        super().__init__(brief)
        self.campaign = campaign
        self.columns = columns or 3 + (brief.level > 1)
        cells = [(column, row) for row in range(ROWS) for column in range(self.columns)]
        self.towns: dict[Cell, Hex] = dict(
            zip(cells, self.random.sample(_NAMES[campaign].split(), len(cells)), strict=True)
        )
        self.sites = {cell: self._site(cell) for cell in cells}
        self.roads: dict[tuple[Cell, Cell], str] = {}
        self.seas: dict[Hex, tuple[Hex, Point]] = {}
        self.places: dict[str, frozenset[Hex]] = {}
        self.units: dict[str, Unit] = {}
        self.side, self.foe = self.pick(((BLUE, RED), (RED, BLUE)))
        self._build_roads()

    def _site(self, cell: Cell) -> Point:
        column, row = cell
        return 120 * column + 60 * (row % 2) + self.random.randint(0, 28), 100 * row + self.random.randint(0, 24)

    def _around(self, cell: Cell) -> list[Cell]:
        column, row = cell
        slant = column + (1 if row % 2 else -1)
        near = [(column - 1, row), (column + 1, row), *((c, r) for c in (column, slant) for r in (row - 1, row + 1))]
        return [other for other in near if other in self.towns]

    def _build_roads(self) -> None:
        """Enough to join every town, and some loops."""
        pairs = [(a, b) for a in self.towns for b in self._around(a) if a < b]
        region = {cell: cell for cell in self.towns}
        for a, b in self.random.sample(pairs, len(pairs)):
            if region[a] != region[b] or self.chance(0.35):
                self.join(a, b)
                region = {cell: region[a] if head == region[b] else head for cell, head in region.items()}

    def join(self, a: Cell, b: Cell) -> None:
        self.roads.setdefault((min(a, b), max(a, b)), self.random.choices(("solid", "dashed", "dotted"), (5, 3, 2))[0])

    def near(self, town: Hex) -> list[Hex]:
        ends = [(self.towns[a], self.towns[b]) for a, b in self.roads]
        return sorted(b if a == town else a for a, b in ends if town in (a, b))

    def empty(self, towns: Iterable[Hex] | None = None) -> list[Hex]:
        taken = {unit.hex for unit in self.units.values()}
        return [town for town in (self.towns.values() if towns is None else towns) if town not in taken]

    def crossroads(self, roads: int) -> Hex:
        """A town in the middle, with at least so many roads."""
        cell = (self.random.randint(1, self.columns - 2), 1)
        for other in self.shuffled(self._around(cell)):
            if len(self.near(self.towns[cell])) < roads:
                self.join(cell, other)
        return self.towns[cell]

    def walk(self, start: Hex, length: int, shut: Iterable[Hex] = ()) -> tuple[Hex, ...]:
        """A way that never doubles back, leaving out `start`."""
        path, shut = [start], set(shut)
        for _ in range(length):
            path.append(self.pick(town for town in self.near(path[-1]) if town not in path and town not in shut))
        return tuple(path[1:])

    def mark(self, place: str, *towns: Hex) -> None:
        self.places[place] = self.places.get(place, frozenset()) | set(towns)

    def beach(self, cell: Cell, lands: int, zone: int = 0) -> Hex:
        """A landing area off a town in the top or bottom row."""
        town, (x, _) = self.towns[cell], self.sites[cell]
        area = f"{town} landing"
        self.seas[area] = town, (x, 340 if cell[1] else -120)
        self.mark(f"lands-{lands}", area)
        if zone:
            self.mark(f"zone-{zone}", area)
        return area

    def force(self, least: int, most: int, large: float = 0.4) -> Force:
        total = self.random.randint(least, most)
        larges = sum(self.chance(large) for _ in range(total))
        return Force(larges, total - larges)

    def put(self, side: Side, town: Hex, force: Force, **fields: Any) -> tuple[str, ...]:
        if any(unit.hex == town and unit.side != side for unit in self.units.values()):
            raise NoRoom
        made = []
        for size in (size for size, number in zip(SIZES, force, strict=True) for _ in range(number)):
            made.append(new_id(side, size, self.units))
            self.units[made[-1]] = Unit(id=made[-1], side=side, hex=town, size=size, **fields)
        return tuple(made)

    def bystanders(self, clear: Sequence[Hex] = ()) -> None:
        """One more small garrison for each level above the first."""
        for town in self.shuffled(town for town in self.empty() if town not in clear)[: self.level - 1]:
            self.put(self.pick((BLUE, RED)), town, self.force(1, 2))

    def _coast(self) -> Backdrop:
        """An island, where there are landing areas."""
        if not self.seas:
            return Backdrop()
        across, sway = range(-30, 120 * self.columns + 40, 40), self.random.randint
        north, south = [(x, sway(-68, -54)) for x in across], [(x, sway(268, 284)) for x in reversed(across)]
        return Backdrop(land=((*north, (across[-1] + 30, 110), *south, (-65, 110)),))

    def position(self, phase: str = "movement", turn: int = 2, **state: Any) -> Pos:
        routes: dict[str, tuple[tuple[Hex, ...], ...]] = {}
        links = [(kind, (self.towns[a], self.towns[b])) for (a, b), kind in sorted(self.roads.items())]
        for kind, link in [*links, *((ARROW, (area, town)) for area, (town, _) in self.seas.items())]:
            routes[kind] = (*routes.get(kind, ()), link)
        terrain = dict.fromkeys(self.towns.values(), "town") | dict.fromkeys(self.seas, LANDING_AREA)
        sites = {self.towns[cell]: site for cell, site in self.sites.items()}
        sites |= {area: site for area, (_, site) in self.seas.items()}
        blank = self.brief.blank
        laid: Pos = blank.game.prepare(
            blank.but(
                board=Board(
                    blank.game.grid,
                    terrain,
                    routes=routes,
                    places=dict(self.places),
                    sites=sites,
                    backdrop=self._coast(),
                ),
                units=dict(self.units),
                state=replace(blank.state, campaign=self.campaign, **state),
                turn=turn,
                side=self.side,
                phase=phase,
            )
        )
        return laid
