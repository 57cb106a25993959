"""The hexes that the rules name: a map's own places, or else the printed map's numbers where it has them."""

from collections.abc import Mapping
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.search import connected
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.model.terrain import han_between, is_sea

GREEN, RED, BLUE = "Green", "Red", "Blue"
AIRFIELDS = ("airfield", "kimpo-airfield", "suwon-airfield")

_PRINTED = {"kimpo-airfield": "2505", "suwon-airfield": "3327", "suwon": "3427"}
_BEACHES = {"1510": (GREEN, "1410"), "1610": (RED, "1509"), "1710": (BLUE, "1611")}


def landmark(position: Pos, place: str) -> frozenset[Hex]:
    return position.board.place(place) or frozenset({_PRINTED.get(place, "")} & position.board.terrain.keys())


def place_name(position: Pos, hex_: Hex) -> str:
    labels = position.board.labels
    return f"{labels[hex_]} ({hex_})" if hex_ in labels else hex_


def hexes_from(position: Pos, hex_: Hex, place: str) -> int:
    """To the nearest hex of a place; 0 on a map without it."""
    return min((position.board.distance(hex_, h) for h in landmark(position, place)), default=0)


def north_of_han(position: Pos) -> frozenset[Hex]:
    """The capitol's side of the river."""
    if "north" not in position.tables:
        board = position.board
        bank = connected(
            board.place("capitol"), lambda a: (b for b in board.neighbours[a] if not han_between(position, a, b))
        )
        position.tables["north"] = frozenset(bank.costs)
    north: frozenset[Hex] = position.tables["north"]
    return north


def beaches(position: Pos) -> Mapping[Hex, tuple[str, Hex]]:
    """Each beach, with its colour and the sea hex that it is stormed from. They run Green, Red, Blue from the west."""
    board, found = position.board, dict[Hex, tuple[str, Hex]]()
    for beach, colour in zip(sorted(board.place("beach")), (GREEN, RED, BLUE), strict=False):
        taken = {offing for _, offing in found.values()}
        water = [h for h in board.neighbours[beach] if is_sea(position, h) and h not in taken]
        if beach in _BEACHES and _BEACHES[beach][1] in water:
            found[beach] = _BEACHES[beach]
        elif water:
            found[beach] = (colour, min(water))
    return found


def afloat(position: Pos, unit: Unit) -> bool:
    return not unit.is_ship and is_sea(position, unit.hex)


def storming(position: Pos, unit: Unit) -> Hex | None:
    """The beach that a unit stands off, to make an opposed landing."""
    if not afloat(position, unit):
        return None
    return next((beach for beach, (_, offing) in beaches(position).items() if offing == unit.hex), None)


class Airfield(NamedTuple):
    name: str
    place: str
    air_points: int
    rule: str


KIMPO = Airfield("Kimpo", "kimpo-airfield", 10, "12.3A")
SUWON_AIRFIELD = Airfield("Suwon", "suwon-airfield", 5, "12.3B")


def airfields(position: Pos) -> dict[Hex, Airfield]:
    """Those that add air points. A plain `airfield` counts as one of them if it is in the printed hex."""
    found = {}
    for airfield in (KIMPO, SUWON_AIRFIELD):
        if named := position.board.place(airfield.place):
            found[min(named)] = airfield
        elif _PRINTED[airfield.place] in position.board.place("airfield"):
            found[_PRINTED[airfield.place]] = airfield
    return found
