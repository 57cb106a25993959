"""A drill's small stand-in map and its counters, and the words that give a learner the chart values needed."""

from collections.abc import Iterable, Sequence
from typing import Any

from tutor.engine.coursework import Brief
from tutor.engine.drafting import Layout, NoRoom
from tutor.engine.grid import Hex, hexside
from tutor.engine.position import Side, ids
from tutor.engine.words import figure, listed
from tutor.games.korea95.model.charts import PROHIBITED
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit, enemy_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import named, towns, urban_hexes
from tutor.games.korea95.rules.supply import is_supplied

_ARMY: dict[str, Any] = {"size": "brigade", "service": "us-army"}
_KINDS: dict[tuple[Side, str], tuple[str, dict[str, Any]]] = {
    (NORTH, "foot"): ("{} Inf", {"cf": 5, "origin": "printed"}),
    (NORTH, "tank"): ("{} Tk", {"type": "armor", "size": "brigade", "cf": 2, "ma": 16, "origin": "printed"}),
    (NORTH, "mech"): ("{} Mz", {"type": "mechanized", "size": "brigade", "cf": 3, "ma": 16}),
    (NORTH, "arms"): ("{} CA", {"type": "combined-arms", "size": "brigade", "cf": 4, "ma": 16}),
    (NORTH, "gun"): ("{} Gun", {"type": "artillery", "size": "brigade", "cf": 6, "ma": 12}),
    (NORTH, "commando"): ("{} Cdo", {"type": "commando", "size": "brigade", "cf": 3}),
    (NORTH, "corps"): ("II Corps|IV Corps|V Corps", {"type": "corps", "cf": 10, "ma": 12}),
    (NORTH, "mech-corps"): ("815 Corps|425 Corps", {"type": "mechanized-corps", "cf": 8, "ma": 16}),
    (SOUTH, "foot"): ("1 Mar|2 Mar", {"type": "marine", "cf": 9}),
    (SOUTH, "division"): ("{} ROK", {"type": "semi-motorized", "cf": 11, "ma": 12, "origin": "printed"}),
    (SOUTH, "tank"): ("{} Arm", {"type": "armor", "size": "brigade", "cf": 4, "ma": 16}),
    (SOUTH, "mech"): ("US 1/2|US 3/2", {**_ARMY, "type": "mechanized", "cf": 7, "ma": 16, "formation": "2"}),
    (SOUTH, "gun"): ("{} Art", {"type": "artillery", "size": "brigade", "cf": 4, "ma": 12}),
    (SOUTH, "commando"): ("1 SF|3 SF|5 SF", {"type": "airborne-commando", "size": "brigade", "cf": 2}),
    (SOUTH, "airmobile"): ("US 2/2", {**_ARMY, "type": "airmobile-infantry", "cf": 5, "formation": "2"}),
    (SOUTH, "para"): ("1/82|2/82|3/82", {**_ARMY, "type": "airborne-infantry", "cf": 6, "formation": "82"}),
    (SOUTH, "helicopter"): ("1 Avn", {"type": "helicopter", "size": "brigade", "cf": 6, "ma": 13}),
    (SOUTH, "a/2"): ("A/2", {**_ARMY, "type": "helicopter", "cf": 8, "ma": 16, "formation": "2"}),
    (SOUTH, "a/101"): ("A/101", {**_ARMY, "type": "helicopter", "cf": 10, "ma": 16, "formation": "101"}),
    (SOUTH, "maw"): ("1 MAW", {"type": "helicopter", "size": "brigade", "cf": 6, "ma": 16, "service": "us-marines"}),
}
_NUMBERS = (1, 2, 3, 5, 6, 7, 8, 9)
_TOWNS = {
    "south-urban": ("Seoul", "Taejon", "Taegu"),
    "north-urban": ("Pyongyang",),
    "south-city": ("Wonju", "Suwon", "Chunchon"),
    "north-city": ("Kaesong", "Sariwon", "Haeju"),
}
DIVISION = {NORTH: "foot", SOUTH: "division"}


class Table(Layout[Unit]):
    """Rows count northwards."""

    def __init__(self, brief: Brief, columns: int = 8, rows: int = 7, side: Side = "") -> None:
        super().__init__(brief, columns, rows)
        self.side = side or self.pick((NORTH, SOUTH))
        self.foe = enemy_of(self.side)

    def row(self, hex_: Hex) -> int:
        return self.grid.coordinates(hex_)[0]

    def middle(self) -> Hex:
        return self.spot((self.columns // 2, self.columns // 2 + 1), (self.rows // 2 + 1,) * 2)

    def behind(self, side: Side, hex_: Hex, among: Iterable[Hex]) -> list[Hex]:
        """Those that are nearer than the hex to the side's own edge."""
        if side == NORTH:
            return [h for h in among if self.row(h) > self.row(hex_)]
        return [h for h in among if self.row(h) < self.row(hex_)]

    def short_of(self, kind: str, hex_: Hex) -> list[Hex]:
        """The neighbours that are not across such a hexside."""
        return [h for h in self.around(hex_) if self.hexsides.get(hexside(hex_, h)) != kind]

    def free(self, hexes: Iterable[Hex]) -> list[Hex]:
        return [h for h in self.empty(hexes) if h not in self.labels]

    def mark(self, place: str, hex_: Hex) -> Hex:
        self.places[place] = self.places.get(place, frozenset()) | {hex_}
        return hex_

    def town(self, side: Side, kind: str, hex_: Hex) -> Hex:
        if hex_ in self.labels:
            raise NoRoom
        place = f"{side.lower()}-{kind}"
        self.labels[hex_] = self.pick(name for name in _TOWNS[place] if name not in self.labels.values())
        return self.mark(place, hex_)

    def highway(self, through: Hex) -> tuple[Hex, ...]:
        """A road from the North's source on the north edge to the South's on the south edge."""
        column = self.column(through)
        north, south = (self.spot((column - 1, column + 1), (row, row)) for row in (self.rows, 1))
        self.mark("north-entry", north)
        return self.way("road", north, through, self.town(SOUTH, "urban", south))

    def put(self, side: Side, kind: str, hex_: Hex, **more: Any) -> Unit:
        """Beneath any that are there."""
        pattern, values = _KINDS[side, kind]
        names = [pattern.format(n) for n in _NUMBERS] if "{}" in pattern else pattern.split("|")
        name = next((name for name in names if name not in self.units), None)
        if name is None:
            raise NoRoom
        return self.add(
            self.brief.printed(Unit(id=name, side=side, hex=hex_, **{"origin": "stand-in", **values, **more}))
        )

    def corps(self, hex_: Hex, kinds: Iterable[str], kind: str = "corps", **more: Any) -> Unit:
        corps = self.put(NORTH, kind, hex_, **more)
        for each in kinds:
            self.put(NORTH, each, hex_, corps=corps.id, **more)
        return corps

    def scenery(self, avoid: Iterable[Hex] = (), kinds: Sequence[str] = ("broken", "broken", "rugged")) -> None:
        """Rough ground, more of it at higher levels, but none under a counter."""
        shut = {*avoid, *(unit.hex for unit in self.units.values())}
        for _ in range(self.level):
            start = self.pick(h for h in self.free(self.terrain) if h not in shut and self.terrain[h] == self.ground)
            self.patch(self.pick(kinds), start, self.random.randint(2, 4), shut)

    def bystanders(self, avoid: Iterable[Hex]) -> None:
        """Counters that make no difference, at the higher levels."""
        shut = {*avoid, *(h for chains in self.routes.values() for chain in chains for h in chain)}
        for side in (self.side, self.foe)[: self.level - 1]:
            self.put(
                side, DIVISION[side], self.pick(h for h in self.free(self.terrain) if h not in shut and self.is_land(h))
            )

    def position(self, phase: str, turn: int = 3, **state: Any) -> Pos:
        return self.laid(turn, self.side, phase, **state)


def prices(position: Pos, columns: Sequence[str]) -> str:
    """These columns of the terrain chart, for what is on the map."""
    board, rows = position.board, position.charts["terrain"].rows
    shown = {*board.terrain.values(), *board.hexsides, *board.routes}

    def cell(row: str, column: str) -> str:
        value = rows[row][column].value
        if value == PROHIBITED:
            return "closed"
        return f"+{figure(value)}" if row == "river" else figure(value)

    costs = ", ".join(f"{row} {' / '.join(cell(row, column) for column in columns)}" for row in rows if row in shown)
    return f"Costs for an allowance of {' / '.join(column.removeprefix('ma-') for column in columns)}: {costs}."


def where(position: Pos, hex_: Hex) -> str:
    """Says if it is a town, since a counter hides the symbol."""
    if hex_ not in towns(position):
        return hex_
    return f"the {'urban hex' if hex_ in urban_hexes(position) else 'city'} of {named(position, hex_)}"


def supply_words(position: Pos, units: Iterable[Unit]) -> str:
    """For a drill that is not about tracing lines."""
    cut = ids(unit for unit in units if not is_supplied(position, unit))
    return f"Unsupplied: {listed(cut)}." if cut else "All are supplied."
