"""A stretch of the front in the making: Yalu's counters on a stand-in map, and the words that describe them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from tutor.engine.coursework import Brief
from tutor.engine.drafting import Layout
from tutor.engine.grid import Hex, hexside
from tutor.engine.position import Side
from tutor.engine.words import figure, listed, signed
from tutor.games import coursework_for
from tutor.games.yalu.model.charts import cell
from tutor.games.yalu.model.counters import COMMUNIST, UN, Nation, Size, Unit, UnitType
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.guerrillas import GUERRILLA_PACE
from tutor.games.yalu.rules.movement import cost_column
from tutor.games.yalu.rules.stacking import COMMUNIST_LIMIT, UN_LIMIT
from tutor.games.yalu.rules.weather import effect, weather_name

TERRAINS = ("clear", "rough", "mountain")
MIDWINTER = 7
"""A turn with no surprise, in both editions."""


class Kind(NamedTuple):
    ids: str
    nation: Nation
    size: Size
    factors: tuple[int, ...]
    type: UnitType = "infantry"


KINDS: Mapping[str, Kind] = {
    "us-division": Kind("US2 US3 US24 US25", "US", "division", (10,)),
    "us-regiment": Kind("17/7 5C/1C 7C/1C 9/2 23/2 38/2 19/24 21/24", "US", "regiment", (3,)),
    "us-battalion": Kind("3/31/7 1/32/7 2/32/7 1/31/7 2/31/7 3/32/7", "US", "battalion", (1,)),
    "marines": Kind("5Mar 7Mar", "US", "regiment", (4,), "marine"),
    "rok-division": Kind("ROK1 ROK2 ROK3 ROK5 ROK6 ROK7 ROK8 ROK9", "ROK", "division", (4, 4, 5)),
    "rok-regiment": Kind("9/R11 13/R11 20/R11 27/R10 28/R10", "ROK", "regiment", (1,)),
    "british": Kind("27BC 29Br", "UK", "brigade", (3, 4)),
    "turks": Kind("Turks", "Turkey", "brigade", (3,)),
    "thais": Kind("RT", "Thailand", "battalion", (1,)),
    "garrison": Kind("Depot", "US", "battalion", (2,), "garrison"),
    "tank": Kind("TK1 TK2 TK3", "US", "battalion", (1,), "tank"),
    "artillery": Kind("ART1 ART3 ART4", "US", "battalion", (2,), "artillery"),
    "bb": Kind("BB", "US", "division", (3,), "bb"),
    "ca": Kind("CA", "US", "division", (2,), "ca"),
    "dd": Kind("DD1 DD2", "US", "division", (1,), "dd"),
    "pva": Kind("112 113 114 115 116 117 124 125 126 148 149 150 58 59 60 89", "PVA", "division", (4, 5)),
    "nkpa": Kind("NK5 NK12 NK24 NK31 NK32 NK47", "NKPA", "division", (2,)),
    "conscript": Kind("C1 C2 C3", "PVA", "division", (2,), "conscript"),
    "guerrilla": Kind("G1 G2", "NKPA", "division", (0,), "guerrilla"),
}
ARMIES = {
    "20": ("58", "59", "60", "89"),
    "27": ("79", "80", "81", "90"),
    "38": ("112", "113", "114"),
    "39": ("115", "116", "117"),
    "42": ("124", "125", "126"),
    "50": ("148", "149", "150"),
}
_ZONED = {COMMUNIST: ("pva", "pva", "nkpa"), UN: ("us-division", "us-regiment", "rok-division", "rok-division")}
_ADJECTIVES = {"UK": "British", "Turkey": "Turkish", "Thailand": "Thai", "PVA": "Chinese", "NKPA": "North Korean"}


class Front(Layout[Unit]):
    def __init__(self, brief: Brief, columns: int = 8, rows: int = 6) -> None:
        super().__init__(brief, columns, rows)
        self.middle = self.spot((columns // 2, columns // 2 + 1), (rows // 2, rows // 2 + 1))

    def knows(self, *names: str) -> bool:
        """Has this edition one of these misreadings, and so the rule behind it?"""
        return not coursework_for(self.brief.blank.game.name).misreadings.keys().isdisjoint(names)

    def needs(self, *names: str, otherwise: float = 0.0) -> bool:
        return self.knows(*names) and super().needs(*names, otherwise=otherwise)

    def side(self, un: str = "", communist: str = "") -> Side:
        """The side that the first misreading aimed at calls for, or else either. Names are between spaces."""
        for misreading in self.brief.aim:
            if misreading.name in (*un.split(), *communist.split()):
                return UN if misreading.name in un.split() else COMMUNIST
        return self.pick((UN, COMMUNIST))

    def put(self, kind: str, hex_: Hex, id_: str = "", **marks: Any) -> Unit:
        ids, nation, size, factors, type_ = KINDS[kind]
        id_ = id_ or self.pick(each for each in ids.split() if each not in self.units)
        unit = Unit(
            id=id_,
            side=COMMUNIST if nation in ("PVA", "NKPA") else UN,
            hex=hex_,
            nation=nation,
            type=type_,
            size=size,
            army=next((army for army, members in ARMIES.items() if id_ in members), ""),
            cf=self.pick(factors),
            ma={"garrison": 0, "guerrilla": GUERRILLA_PACE}.get(type_, 6),
            stand_in=("cf", "ma"),
        )
        return self.add(replace(self.brief.printed(unit), **marks))

    def regular(self, side: Side, hex_: Hex, **marks: Any) -> Unit:
        """A unit with a zone of its own."""
        return self.put(self.pick(_ZONED[side]), hex_, **marks)

    def fill(self, side: Side, hex_: Hex) -> None:
        """A stack with no room for more."""
        if side == COMMUNIST:
            kinds = ["pva"] * COMMUNIST_LIMIT
        else:
            kinds = ["us-division"] * (UN_LIMIT - 1) + [self.pick(("us-division", "rok-division"))]
        for kind in kinds:
            self.put(kind, hex_)

    def beside(self, hex_: Hex, avoid: Iterable[Hex] = ()) -> Hex:
        shut = set(avoid)
        return self.pick(h for h in self.empty(self.around(hex_)) if h not in shut)

    def hills(self, patches: int = 3) -> None:
        for _ in range(patches):
            start = self.pick(h for h in self.terrain if self.is_land(h))
            self.patch(self.pick(TERRAINS[1:]), start, self.random.randint(3, 6))

    def lake(self, a: Hex, b: Hex) -> None:
        """A reservoir two hexsides long, starting between two neighbours."""
        third = self.pick(h for h in self.around(a) if h in self.around(b))
        self.hexsides |= dict.fromkeys((hexside(a, b), hexside(a, third)), "reservoir")

    def name(self, hex_: Hex, label: str, *places: str) -> None:
        self.labels[hex_] = label
        self.places |= {place: self.places.get(place, frozenset()) | {hex_} for place in places}

    def line_across(self, kind: str, row: int) -> None:
        """The Weather Line or the Parallel, along a row."""
        self.routes[kind] = (tuple(self.at(column, row) for column in range(1, self.columns + 1)),)
        south = (self.at(c, r) for c in range(1, self.columns + 1) for r in range(row + 1, self.rows + 1))
        self.places[f"south-of-{kind}"] = frozenset(south)

    def position(self, side: Side, phase: str, turn: int = MIDWINTER, **state: Any) -> Pos:
        return self.laid(turn, side, phase, **state)


def what(unit: Unit) -> str:
    """Such as `a Turkish brigade`."""
    if unit.is_support or unit.is_guerrilla or unit.is_conscript or unit.is_garrison:
        nouns = {"bb": "battleship", "ca": "cruiser", "dd": "destroyer squadron", "tank": "tank unit"}
        return "artillery" if unit.type == "artillery" else f"a {nouns.get(unit.type, unit.type)}"
    nation = _ADJECTIVES.get(str(unit.nation), unit.nation)
    kind = f"{nation} Marine {unit.size}" if unit.type == "marine" else f"{nation} {unit.size}"
    return f"a neutralized {kind}" if unit.neutralized else f"a {kind}"


def who(*units: Unit) -> str:
    return listed(f"{unit.id} ({what(unit)})" for unit in units)


def prices(position: Pos, unit: Unit) -> str:
    """The lines of the terrain chart that a move on this map needs."""
    board, column = position.board, cost_column(position, unit)
    rows = [t for t in TERRAINS if t in board.terrain.values()]
    if "road" in board.routes:
        rows.append("road")
    costs = [f"{row} {figure(cell(position, 'terrain', row, column).value)}" for row in rows]
    if "river" not in board.hexsides:
        return f"Costs: {', '.join(costs)}."
    river, times = cell(position, "terrain", "river", column).value, effect(position, "river-times").value
    frozen = "" if times else ", and rivers are frozen"
    weather = f"The weather is {weather_name(position.state.weather)}{frozen}."
    return f"Costs: {', '.join(costs)}, unfrozen river +{figure(river * (times or 1))}. {weather}"


def modifiers(position: Pos, hexes: Sequence[Hex], defensive: bool = False) -> str:
    """The lines of the terrain chart that fire between these hexes needs."""
    rows = [t for t in TERRAINS if any(position.board.terrain[h] == t for h in hexes)]
    if "river" in position.board.hexsides:
        rows.append("river")

    def column(name: str) -> str:
        return ", ".join(f"{row} {signed(int(cell(position, 'terrain', row, name).value))}" for row in rows)

    words = f"Chart for assault: {column('assault')}."
    return f"{words} For defensive fire: {column('defensive-fire')}." if defensive else words
