"""Lays out a small stand-in stretch of Korea, with invented counters."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from fractions import Fraction
from typing import Any

from tutor.engine.coursework import Brief
from tutor.engine.drafting import Layout
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.words import figure
from tutor.games.forgotten_war.model.booklet.calendar import spoken, today, turn_of
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Mobility, Unit, enemy_of
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.terrain import ALL, in_mp, row_cost, spelled

SUMMER, WINTER = date(1950, 7, 15), date(1951, 1, 12)
_NATIONS = {"us": "US", "rok": "ROK", "nk": "NK", "usmc": "Mar"}
_KINDS = {"tank": "Tk", "artillery": "Art", "hq": "HQ", "truck": "Trk", "aircraft": "Air"}


class Sector(Layout[Unit]):
    def __init__(self, brief: Brief, columns: int = 7, rows: int = 5, side: Side = "") -> None:
        super().__init__(brief, columns, rows)
        self.side = side or self.pick((UN, COMMUNIST))
        self.foe = enemy_of(self.side)
        self.day = SUMMER
        # No unit in the game has a number in this range.
        self._numbers = self.random.sample(range(130, 180), 50)

    def number(self, low: int, high: int) -> int:
        return self.random.randint(low, high)

    def middle(self) -> Hex:
        return self.spot((3, self.columns - 2), (3, self.rows - 2))

    def put(self, side: Side, hex_: Hex, type_: str, **fields: Any) -> Unit:
        nation = fields.pop("nation", None) or ("us" if side == UN else "nk")
        kind = "Div" if fields.get("steps") else _KINDS.get(type_) or _NATIONS[nation]
        name = f"{kind} {self._numbers.pop()}"
        fields |= {"type": type_, "nation": nation, "origin": "stand-in"}
        unit: Unit = self.brief.printed(Unit(id=name, side=side, hex=hex_, **fields))
        return self.add(unit)

    def regiment(self, side: Side, hex_: Hex, **fields: Any) -> Unit:
        usual = {"strength": Fraction(self.number(3, 9)), "ar": self.number(1, 4), "ma": 3, "move_ma": 5}
        return self.put(side, hex_, "infantry", **usual | fields)

    def riders(self, side: Side, hex_: Hex, **fields: Any) -> Unit:
        """A regiment that is up on its trucks."""
        return self.regiment(side, hex_, **{"mode": "move", "move_mobility": "truck", "move_ma": 14} | fields)

    def tanks(self, side: Side, hex_: Hex, **fields: Any) -> Unit:
        usual = {"strength": Fraction(self.pick((4, 6, 8))), "ar": self.number(3, 4), "ma": 6, "move_ma": 12}
        return self.put(side, hex_, "tank", size="battalion", **usual | fields)

    def mover(self, mobility: Mobility, hex_: Hex, **fields: Any) -> Unit:
        return {"leg": self.regiment, "track": self.tanks, "truck": self.riders}[mobility](self.side, hex_, **fields)

    def division(self, side: Side, hex_: Hex, **fields: Any) -> Unit:
        steps = fields.pop("steps", None) or self.number(3, 4)
        nation = "rok" if side == UN else "nk"
        usual = {"strength": Fraction(4 * steps), "size": "division", "steps": steps, "nation": nation}
        return self.regiment(side, hex_, **usual | fields)

    def guns(self, side: Side, hex_: Hex, **fields: Any) -> Unit:
        usual = {"strength": Fraction(self.pick((8, 13, 15, 18, 26))), "ar": 1, "ma": 2, "range": 3}
        return self.put(side, hex_, "artillery", **usual | fields)

    def hq(self, side: Side, hex_: Hex, **fields: Any) -> Unit:
        return self.put(side, hex_, "hq", size="corps", **{"throw": self.number(5, 8), "ma": 0} | fields)

    def dump(self, hex_: Hex, sp: int = 3, side: Side = "") -> Unit:
        return self.add(Unit(id=f"Dump {hex_}", side=side or self.side, hex=hex_, type="supply", sp=Fraction(sp)))

    def change(self, unit: Unit, **fields: Any) -> Unit:
        return self.add(replace(unit, **fields))

    def hedgehog(self, hex_: Hex, level: int) -> None:
        self.markers[f"hedgehog-{level}"] = (hex_,)

    def place(self, kind: str, hex_: Hex) -> None:
        self.places[kind] = self.places.get(kind, frozenset()) | {hex_}
        if self.side != UN:
            self.control[hex_] = self.side

    def hills(self, patches: int, avoid: Iterable[Hex] = ()) -> None:
        shut = set(avoid)
        for _ in range(patches):
            start = self.pick(h for h in self.terrain if self.is_land(h) and h not in shut)
            self.patch(self.pick(("low-hills", "hills", "hills", "rough")), start, self.number(3, 6), shut)

    def bystanders(self, away_from: Hex) -> None:
        """A friend for each level above the first, too far off to take part."""
        for _ in range(self.level - 1):
            if free := self.empty(self.ring(away_from, 3, 9)):
                self.regiment(self.side, self.pick(free))

    def position(self, phase: str, side: Side = "") -> Pos:
        return self.laid(turn_of(self.day), side or self.side, phase, rolls=False)


def moves_by(unit: Unit) -> str:
    return f"{unit.face_ma} {unit.face_mobility.title()} MP"


def depleted(units: Iterable[Unit]) -> str:
    """A counter's face does not show how many steps it began with."""
    return "".join(
        f" {u.id} has lost {u.lost} of its {u.steps} steps." if u.lost else f" {u.id} has all its {u.steps} steps."
        for u in units
        if u.steps > 1
    )


def dated(position: Pos) -> str:
    """Where the season matters."""
    return f"It is {spoken(today(position))}. " if position.board.hexsides else ""


def chart_extract(position: Pos, *mobilities: Mobility) -> str:
    """The movement costs of all that is on the map."""
    board = position.board
    present = {*board.terrain.values(), *board.routes, *(("minor-river", "frozen-river") if board.hexsides else ())}

    def cell(row: str, mobility: Mobility) -> str:
        cost = row_cost(position, row, mobility)
        if cost is None:
            return "barred"
        return "all" if cost == ALL else figure(in_mp(cost))

    rows = [row for row in position.charts["terrain"].rows if row in present]
    costs = "; ".join(f"{spelled(row)} {'/'.join(cell(row, m) for m in mobilities)}" for row in rows)
    return f"Costs for {'/'.join(m.title() for m in mobilities)}: {costs}."
