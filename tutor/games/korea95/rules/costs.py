"""4.1, 4.3, 4.4 and 9.1: what one step costs."""

from fractions import Fraction
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling, fault
from tutor.engine.search import EdgeTable
from tutor.engine.words import figure
from tutor.games.korea95.model.charts import MEDIUM, PARTS, PROHIBITED, SLOW
from tutor.games.korea95.model.counters import Party, Unit
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import is_sea, north_korea, route_between, sea_between


class MovementClass(NamedTuple):
    pays: str
    """A column of the terrain chart, or `air`."""
    barred: tuple[str, ...]
    """The columns whose prohibitions apply."""


FLYING, ON_FOOT = MovementClass("air", ()), MovementClass("ma-6", ("ma-6",))


class Price(NamedTuple):
    cost: Fraction | None
    rule: str
    what: str
    caveat: Caveat = ""


FLIGHT_COST, NORTH_FLIGHT_COST = 1, 2
BY_AIR = Price(Fraction(FLIGHT_COST), "9.1", "by air")
_OVER_THE_NORTH = Price(Fraction(NORTH_FLIGHT_COST), "9.1", "a hex of North Korea, by air")


@part
def column(position: Pos, unit: Unit) -> str:
    """By its printed allowance, even when that is halved."""
    if unit.ma > MEDIUM or unit.type == "armor":
        return "ma-16"
    return "ma-12" if unit.ma > SLOW else "ma-6"


def pace_setters(party: Party) -> Party:
    """Those whose allowances count: a corps goes by its components, if it has any."""
    return party[1:] if party[0].is_corps and party[1:] else party[:1]


@part
def movement_class(position: Pos, party: Party) -> MovementClass:
    if party[0].is_helicopter:
        return FLYING
    slowest = min(pace_setters(party), key=lambda unit: unit.ma)
    return MovementClass(
        column(position, slowest), tuple(sorted({column(position, unit) for unit in pace_setters(party)}))
    )


@part
def flight_price(position: Pos, to: Hex) -> Price:
    if to in north_korea(position):
        return _OVER_THE_NORTH
    return BY_AIR


def _bridge_words(position: Pos, a: Hex, b: Hex) -> str:
    if sea_between(position, a, b):
        return ", over a long bridge"
    return ", over a bridge" if "river" in position.board.between(a, b) else ""


@part
def road_price(position: Pos, way: MovementClass, a: Hex, b: Hex) -> Price | None:
    if not (route := route_between(position, a, b)):
        return None
    cell = position.charts["terrain"].rows[route][way.pays]
    if cell.value == PROHIBITED:
        return None
    return Price(cell.value, "4.4", f"by {route}{_bridge_words(position, a, b)}", cell.caveat)


@part
def ground_price(position: Pos, way: MovementClass, a: Hex, b: Hex) -> Price:
    if sea_between(position, a, b):
        return Price(None, "4.3", "that hex is all sea" if is_sea(position, b) else "the hexside is all sea")
    rows, terrain = position.charts["terrain"].rows, position.board.terrain
    over_a_river = "river" in position.board.between(a, b)
    prohibitions = [
        (terrain[b], f"it may enter {terrain[b]} terrain only by road"),
        (terrain[a], f"it may leave {terrain[a]} terrain only by road"),
    ]
    if over_a_river:
        prohibitions.append(("river", "it may cross a river only by a bridge"))
    for row, what in prohibitions:
        for cell in (rows[row][name] for name in way.barred):
            if cell.value == PROHIBITED:
                return Price(None, "4.3", what, cell.caveat)
    ground = rows[terrain[b]][way.pays]
    if not over_a_river:
        return Price(ground.value, "4.1", f"{terrain[b]} terrain", ground.caveat)
    river = rows["river"][way.pays]
    what = f"{terrain[b]} terrain {figure(ground.value)}, the river {figure(river.value)}"
    return Price(ground.value + river.value, "4.1", what, max(ground.caveat, river.caveat))


@part
def price(position: Pos, way: MovementClass, a: Hex, b: Hex) -> Price:
    """Steps that look alike on the map cost the same, so each look is priced once."""
    board = position.board
    if way == FLYING:
        return flight_price(position, b)
    key = way, board.terrain[a], board.terrain[b], board.between(a, b), board.routes_between(a, b)
    known: dict[object, Price] = position.tables.setdefault(price, {})
    if key not in known:
        known[key] = road_price(position, way, a, b) or ground_price(position, way, a, b)
    return known[key]


def edges(position: Pos, way: MovementClass) -> EdgeTable:
    """Steps in `PARTS` of an MP."""
    if way not in position.tables:
        bare = position.but(units={})

        def cost(a: Hex, b: Hex) -> int | None:
            found = price(bare, way, a, b).cost
            return None if found is None else found.numerator * PARTS // found.denominator

        position.tables[way] = EdgeTable(position.board, cost)
    table: EdgeTable = position.tables[way]
    return table


def step(position: Pos, party: Party, a: Hex, b: Hex) -> Ruling[Fraction | None]:
    name = party[0].id
    if b not in position.board.neighbours[a]:
        return Ruling(None, (fault("4", f"{b} is not next to {a}: units go from hex to adjoining hex.", [a, b]),))
    cost, rule, what, caveat = price(position, movement_class(position, party), a, b)
    if cost is None:
        return Ruling(None, (fault(rule, f"{name} cannot go from {a} to {b}: {what}.", [b], ids(party), caveat),))
    text = f"{name} pays {figure(cost)} MP for {b} ({what})."
    return Ruling(cost, (Reason(rule, text, (b,), (name,), caveat=caveat, amount=figure(cost)),))
