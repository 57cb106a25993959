"""Misreadings of section 4, and of what militia does to a move."""

from collections.abc import Callable

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.position import Side, remembered
from tutor.games.korea95.model.charts import FAST, MEDIUM, PROHIBITED
from tutor.games.korea95.model.counters import Party, enemy_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import roads
from tutor.games.korea95.rules.costs import (
    FLYING,
    MovementClass,
    Price,
    column,
    ground_price,
    movement_class,
    price,
    road_price,
)
from tutor.games.korea95.rules.militia import enemy_occupied, held_by
from tutor.games.korea95.rules.movement import may_always_step, points_left, stopping_hexes

_TOPICS = ("movement",)


@remembered
def imagined_zone(position: Pos, side: Side) -> frozenset[Hex]:
    """The hexes round this side's enemies, where other games have a zone of control."""
    return frozenset(h for held in held_by(position, enemy_of(side)) for h in position.board.neighbours[held])


def _plus_river(position: Pos, way: MovementClass, a: Hex, b: Hex, paid: Price, times: int) -> Price:
    river = position.charts["terrain"].rows["river"][way.pays].value
    if paid.cost is None or river == PROHIBITED or "river" not in position.board.between(a, b):
        return paid
    return paid._replace(cost=paid.cost + times * river)


def _toll_bridge(
    usual: Callable[[Pos, MovementClass, Hex, Hex], Price | None], position: Pos, way: MovementClass, a: Hex, b: Hex
) -> Price | None:
    paid = usual(position, way, a, b)
    return paid and _plus_river(position, way, a, b, paid, 1)


def _terrain_anyway(
    usual: Callable[[Pos, MovementClass, Hex, Hex], Price | None], position: Pos, way: MovementClass, a: Hex, b: Hex
) -> Price | None:
    paid, ground = usual(position, way, a, b), position.board.terrain[b]
    if paid is None or ground not in ("broken", "rugged", "mountain"):
        return paid
    cost = position.charts["terrain"].rows[ground][way.pays].value
    return paid if cost == PROHIBITED else paid._replace(cost=cost)


def _any_way_in(
    usual: Callable[[Pos, MovementClass, Hex, Hex], Price], position: Pos, way: MovementClass, a: Hex, b: Hex
) -> Price:
    paid = usual(position, way, a, b)
    if way == FLYING or paid.cost is None or road_price(position, way, a, b) or b not in roads(position):
        return paid
    rate = position.charts["terrain"].rows["road"][way.pays].value
    return paid if rate == PROHIBITED else _plus_river(position, way, a, b, paid._replace(cost=rate), 1)


def _on_foot(usual: Callable[[Pos, Party], MovementClass], position: Pos, party: Party) -> MovementClass:
    way = usual(position, party)
    return way if way == FLYING else MovementClass("ma-6", tuple(sorted({"ma-6", *way.barred})))


def _slowest_only(usual: Callable[[Pos, Party], MovementClass], position: Pos, party: Party) -> MovementClass:
    way = usual(position, party)
    return MovementClass(way.pays, (way.pays,)) if party[0].is_corps else way


MISREADINGS = (
    Misreading(
        "zones-stop",
        "A move stops next to the enemy",
        "4.5",
        _TOPICS,
        "You stopped the move on coming next to an enemy unit.",
        "This game has no zones of control. Only the hex that the enemy stands in is closed.",
        stopping_hexes.amended(lambda usual, p, side: imagined_zone(p, side)),
        (("Inchon", "5.3A"), ("Yalu", "8.3.1.1")),
    ),
    Misreading(
        "empty-town-is-open",
        "A town with no counter in it is open",
        "13.1",
        ("movement", "supply", "retreats"),
        "You treated an enemy town with no counter in it as empty.",
        "Every city and urban hex has militia, which holds it like a unit. It bars moves, retreats and supply lines.",
        enemy_occupied.amended(lambda usual, p, side: held_by(p, enemy_of(side))),
    ),
    Misreading(
        "no-free-hex",
        "A unit that cannot pay stays put",
        "4",
        _TOPICS,
        "You refused a move of one hex for want of MP.",
        "A unit can always move one hex, whatever it costs. Only prohibited terrain or the enemy prevents it.",
        may_always_step.amended(lambda usual, p, party: False),
        (("Inchon", "9.1C"),),
    ),
    Misreading(
        "one-cost-column",
        "Every unit pays the same costs",
        "4.1",
        _TOPICS,
        "You read the costs for an allowance of 6.",
        f"The terrain chart has a column for each allowance. A unit with {MEDIUM} or {FAST} reads its own.",
        movement_class.amended(_on_foot),
    ),
    Misreading(
        "halved-unit-changes-column",
        "A halved allowance reads a lower column",
        "6.3",
        _TOPICS,
        "You read the column for an allowance of 6, because the unit is unsupplied.",
        "Want of supply halves the MP that a unit may spend. It still pays the costs for its printed allowance.",
        column.amended(lambda usual, p, unit: "ma-6" if unit.fed is False and unit.ma == MEDIUM else usual(p, unit)),
    ),
    Misreading(
        "rivers-are-free",
        "A river costs nothing",
        "4.1",
        _TOPICS,
        "You left out the cost of the river.",
        "A river's cost is added to that of the hex beyond it. Only a bridge avoids it.",
        ground_price.amended(lambda usual, p, way, a, b: _plus_river(p, way, a, b, usual(p, way, a, b), -1)),
    ),
    Misreading(
        "bridges-cost",
        "A river costs extra even at a bridge",
        "4.4",
        _TOPICS,
        "You paid for the river at a bridge.",
        "A road or expressway over a river is a bridge. It is crossed at the road's own rate.",
        road_price.amended(_toll_bridge),
    ),
    Misreading(
        "terrain-despite-road",
        "Rough ground is paid for even by road",
        "4.4",
        _TOPICS,
        "You paid for the terrain while following a road.",
        "A unit that enters through a road hexside pays the road's rate. The terrain in the hex does not count.",
        road_price.amended(_terrain_anyway),
    ),
    Misreading(
        "any-road-hex",
        "Any hex with a road costs the road's rate",
        "4.4",
        _TOPICS,
        "You paid the road's rate for stepping onto a road from the side.",
        "The rate is for entering through a hexside that the road crosses. From any other side, pay for the terrain.",
        price.amended(_any_way_in),
    ),
    Misreading(
        "corps-own-pace",
        "A corps moves by its own allowance",
        "4.2",
        _TOPICS,
        "You used the allowance printed on the corps.",
        "Only an empty corps uses its own allowance. Otherwise it has that of the slowest unit in its box.",
        points_left.amended(lambda usual, p, party: usual(p, party[:1])),
    ),
    Misreading(
        "corps-takes-armor-anywhere",
        "A corps goes wherever its slowest unit can",
        "4.2",
        _TOPICS,
        "You took the corps' armor into terrain that is closed to it.",
        "A corps is bound by the limits of every unit in its box. One armor brigade keeps it out of rugged ground, except by road.",
        movement_class.amended(_slowest_only),
    ),
)
