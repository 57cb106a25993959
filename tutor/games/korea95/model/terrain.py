"""2.1: what the map shows."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import TypeAlias, TypeVar, cast

from tutor.engine.grid import Hex, banks
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.search import connected
from tutor.games.korea95.model.counters import NORTH, SOUTH
from tutor.games.korea95.model.state import Pos

T = TypeVar("T")
Path: TypeAlias = tuple[Hex, ...]
KM_PER_HEX = 12
WATER = ("sea", "shallow-sea")


def of_the_map(function: Callable[[Pos], T]) -> Callable[[Pos], T]:
    """Caches what depends on the board alone."""

    @wraps(function)
    def recall(position: Pos) -> T:
        if function not in position.tables:
            position.tables[function] = function(position)
        return cast(T, position.tables[function])

    return recall


def is_sea(position: Pos, hex_: Hex) -> bool:
    return position.board.terrain[hex_] in WATER


def route_between(position: Pos, a: Hex, b: Hex) -> str:
    """`expressway`, `road`, or nothing."""
    return min(position.board.routes_between(a, b), default="")


def sea_between(position: Pos, a: Hex, b: Hex) -> bool:
    return "sea" in position.board.between(a, b) or is_sea(position, a) or is_sea(position, b)


def long_bridge(position: Pos, a: Hex, b: Hex) -> bool:
    return sea_between(position, a, b) and bool(route_between(position, a, b))


def unbridged_river(position: Pos, a: Hex, b: Hex) -> bool:
    return "river" in position.board.between(a, b) and not route_between(position, a, b)


@of_the_map
def roads(position: Pos) -> Mapping[Hex, frozenset[Hex]]:
    """Roads and expressways as one net."""
    slow, fast = position.board.links("road"), position.board.links("expressway")
    return {h: slow.get(h, frozenset()) | fast.get(h, frozenset()) for h in (*slow, *fast)}


@of_the_map
def urban_hexes(position: Pos) -> frozenset[Hex]:
    return position.board.place("north-urban") | position.board.place("south-urban")


@of_the_map
def towns(position: Pos) -> Mapping[Hex, Side]:
    """Every city and urban hex, with the side whose militia it has."""
    place = position.board.place
    return {h: side for side in (NORTH, SOUTH) for kind in ("urban", "city") for h in place(f"{side.lower()}-{kind}")}


@of_the_map
def on_the_mdl(position: Pos) -> frozenset[Hex]:
    return frozenset(h for side in position.board.hexsides.get("mdl", ()) for h in banks(side))


@of_the_map
def north_korea(position: Pos) -> frozenset[Hex]:
    """A map that does not list it has the North's towns, and all that is nearest the MDL's northern bank."""
    board = position.board
    found = {h for h, side in towns(position).items() if side == NORTH} | board.place("north-korea")
    if not board.place("north-korea"):
        pairs = [banks(side) for side in board.hexsides.get("mdl", ())]
        pairs = [pair for pair in pairs if len({board.grid.coordinates(h)[0] for h in pair}) == 2]
        northern = {max(pair) for pair in pairs}
        ways = connected(
            (h for pair in pairs for h in pair),
            lambda a: (b for b in board.neighbours[a] if "mdl" not in board.between(a, b)),
        )
        found |= {h for h in ways.costs if ways.path(h)[0] in northern and towns(position).get(h) != SOUTH}
    return frozenset(h for h in found if not is_sea(position, h))


def country(position: Pos, hex_: Hex) -> Side:
    return NORTH if hex_ in north_korea(position) else SOUTH


@of_the_map
def coast(position: Pos) -> frozenset[Hex]:
    """Land hexes with an all-sea hexside (11.2)."""
    board = position.board
    land = (h for h in board.terrain if not is_sea(position, h))
    shore = frozenset(a for a in land if any(sea_between(position, a, b) for b in board.neighbours[a]))
    return shore | board.place("deep-coast") | board.place("shallow-coast") | board.place("landing-area")


@of_the_map
def navigable(position: Pos) -> frozenset[Hex]:
    """Deep sea and its coast (11.6)."""
    board = position.board
    deep = frozenset(h for h, terrain in board.terrain.items() if terrain == "sea")
    shore = frozenset(h for h in coast(position) if deep.intersection(board.neighbours[h]))
    return deep | (shore - board.place("shallow-coast")) | board.place("deep-coast") | board.place("landing-area")


@of_the_map
def north_exits(position: Pos) -> frozenset[Hex]:
    """Where a road leaves the north edge. On a map that lists none, every road hex on that edge."""
    return position.board.place("north-entry") or position.board.edges["north"].intersection(roads(position))


def named(position: Pos, hex_: Hex) -> str:
    label = position.board.labels.get(hex_)
    return f"{label} ({hex_})" if label else hex_


@part
def helicopter_may_stop(position: Pos, hex_: Hex) -> bool:
    return not is_sea(position, hex_)
