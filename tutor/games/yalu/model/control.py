"""2.6: who controls the cities."""

from collections.abc import Iterable

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.games.yalu.model.counters import COMMUNIST, Unit
from tutor.games.yalu.model.geography import called, cities, harbours
from tutor.games.yalu.model.state import Pos, troops


@part
def takes_cities(position: Pos, unit: Unit) -> bool:
    return not (unit.is_guerrilla or unit.is_ship)


def controller(position: Pos, hex_: Hex) -> Side | None:
    return next((u.side for u in position.at(hex_) if takes_cities(position, u)), position.control.get(hex_))


def communists_hold(position: Pos, city: str) -> bool:
    return any(controller(position, h) == COMMUNIST for h in position.board.place(city))


def un_places(position: Pos, *places: str) -> frozenset[Hex]:
    """The hexes of these places that the Communists do not control."""
    hexes = (h for place in places for h in position.board.place(place))
    return frozenset(h for h in hexes if controller(position, h) != COMMUNIST and not troops(position, h, COMMUNIST))


def un_harbours(position: Pos) -> frozenset[Hex]:
    return harbours(position) & un_places(position, "port")


def take(position: Pos, side: Side, hexes: Iterable[Hex]) -> Ruling[Pos]:
    """A side's troops pass through these hexes."""
    taken = [h for h in sorted(cities(position).intersection(hexes)) if position.control.get(h) != side]
    reasons = (Reason("2.6", f"The {side} side now controls {called(position, h)}.", (h,)) for h in taken)
    after = position.but(control={**position.control, **dict.fromkeys(taken, side)}) if taken else position
    return Ruling(after, tuple(reasons))
