"""What the rules read off the map."""

from collections.abc import Iterable

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.games.yalu.model.counters import COMMUNIST, STAGING_AREAS, UN
from tutor.games.yalu.model.state import Pos

CITIES = ("seoul", "pyongyang", "inchon", "hungnam", "wonsan", "iwon", "chinampo")
EDGES = {COMMUNIST: ("north", "west"), UN: ("south", "east")}


def is_sea(position: Pos, hex_: Hex) -> bool:
    return position.board.terrain[hex_] == "sea"


def land(position: Pos, hexes: Iterable[Hex]) -> frozenset[Hex]:
    return frozenset(h for h in hexes if not is_sea(position, h))


def water_between(position: Pos, a: Hex, b: Hex) -> str:
    """`estuary`, `reservoir` or nothing."""
    return min(position.board.between(a, b) & {"estuary", "reservoir"}, default="")


def river_between(position: Pos, a: Hex, b: Hex) -> bool:
    return "river" in position.board.between(a, b)


def along(position: Pos, route: str, a: Hex, b: Hex) -> bool:
    return b in position.board.links(route).get(a, ())


def bridge_between(position: Pos, a: Hex, b: Hex) -> bool:
    return river_between(position, a, b) and (along(position, "road", a, b) or along(position, "rail", a, b))


def on_route(position: Pos, hex_: Hex) -> bool:
    return hex_ in position.board.links("road") or hex_ in position.board.links("rail")


def is_coastal(position: Pos, hex_: Hex) -> bool:
    return hex_ in position.board.place("coast") or any(is_sea(position, h) for h in position.board.neighbours[hex_])


def on_or_south_of_parallel(position: Pos, hex_: Hex) -> bool:
    return hex_ in position.board.place("south-of-parallel") or hex_ in position.board.links("parallel")


def south_of_weather_line(position: Pos, hex_: Hex) -> bool:
    return hex_ in position.board.place("south-of-weather-line") or on_or_south_of_parallel(position, hex_)


def north_of_weather_line(position: Pos, hex_: Hex) -> bool:
    return not south_of_weather_line(position, hex_) and hex_ not in position.board.links("weather-line")


def home_edge(position: Pos, side: Side) -> frozenset[Hex]:
    return land(position, (h for edge in EDGES[side] for h in position.board.edges[edge]))


def staging(position: Pos, areas: Iterable[int] = STAGING_AREAS) -> frozenset[Hex]:
    return land(position, (h for area in areas for h in position.board.place(f"staging-{area}")))


def cities(position: Pos) -> frozenset[Hex]:
    if "cities" not in position.tables:
        places = ("city", "port", *CITIES)
        position.tables["cities"] = frozenset(h for place in places for h in position.board.place(place))
    found: frozenset[Hex] = position.tables["cities"]
    return found


@part
def harbours(position: Pos) -> frozenset[Hex]:
    return position.board.place("port")


def called(position: Pos, hex_: Hex) -> str:
    named = (name.title() for name in CITIES if hex_ in position.board.place(name))
    return next(named, position.board.labels.get(hex_, hex_))
