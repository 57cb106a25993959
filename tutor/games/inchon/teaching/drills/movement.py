"""Drills on movement costs."""

from collections.abc import Iterator
from math import ceil

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker, route_words
from tutor.engine.grid import Hex
from tutor.engine.words import counted, figure
from tutor.games.inchon.model.charts import FOOT_ROAD_COST, MECH_ROAD_COST
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.rules.movement import judge_move
from tutor.games.inchon.teaching.drills.table import Table

_COSTS = (
    "any-road-hex rail-is-road hills-despite-road bridges-cost streams-are-free tanks-pay-as-foot "
    "roads-half-for-all pay-for-hex-left"
)
_HINTS = (
    "Take one step at a time. Does a road cross that very hexside?",
    f"Along a road, pay {figure(FOOT_ROAD_COST)}, or {figure(MECH_ROAD_COST)} if mechanized. "
    "Otherwise pay for the hex entered, plus any river, by the terrain chart.",
)


def _is_mechanized(table: Table) -> bool:
    first = table.brief.aim[0].name
    if first in ("tanks-pay-as-foot", "roads-half-for-all"):
        return first == "tanks-pay-as-foot"
    if table.needs("tanks-pay-as-foot"):
        return table.chance(0.8)
    return table.chance(0 if table.needs("roads-half-for-all") else 0.4)


def _country(table: Table) -> tuple[Unit, list[Hex]]:
    """A unit in broken country, and the hexes that make a path interesting."""
    road = table.way_across()
    n = table.random.randint(2, len(road) - 4)
    liked = list(road)
    if table.needs("bridges-cost", "streams-are-free", otherwise=0.3):
        table.river("minor-river", road[n], road[n + 1])
    if table.needs("rail-is-road", otherwise=0.2):
        middle = table.pick(h for h in table.around(road[n]) if h not in road)
        liked += table.way("rail", table.spot((2, 5), (1, 1)), middle, table.spot((3, 6), (table.rows,) * 2))
    table.patch("hill", table.pick(road[n : n + 2] if table.chance(0.7) else table.around(road[n])), 3 + table.level)
    table.scenery(hills=1)
    mechanized = _is_mechanized(table)
    start = table.pick([road[n - 1], road[n], *table.around(road[n])])
    return table.put(table.side(), "tank" if mechanized else "foot", start), liked


def _called(unit: Unit) -> str:
    return f"{unit.id} ({'armor, so mechanized' if unit.is_mechanized else 'on foot'})"


@maker("move", "cost", _COSTS, *_HINTS, tries=24)
def price_of_a_path(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    unit, liked = _country(table)
    position = table.position(unit.side)
    for _ in range(8):
        path = table.walk(unit.hex, table.level + 2, liked)
        if judge_move(position, unit, path).value.legal:
            prompts = (
                f"How many movement points does {_called(unit)} spend to move {route_words(path)}?",
                f"What does the move along the arrow to {path[-1]} cost {_called(unit)}, in movement points?",
            )
            yield position, {"unit": unit.id, "path": path}, table.pick(prompts)


@maker("move", "legal", f"{_COSTS} free-first-hex", *_HINTS)
def enough_points(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    unit, liked = _country(table)
    position = table.position(unit.side)
    for _ in range(5):
        short = brief.aim[0].name == "free-first-hex" or table.chance(0.15)
        path = table.walk(unit.hex, 1 if short else table.level + 2, liked)
        points = ceil(judge_move(position, unit, path).value.cost or 0) - table.pick((0, 1))
        if 0 < points <= unit.ma:
            prompt = f"Say that {_called(unit)} starts its move with {counted(points, 'movement point')}."
            prompt += f" Can it go to {route_words(path)}?" if short else f" Can it go {route_words(path)}?"
            yield position.updating([unit.id], ma=points), {"unit": unit.id, "path": path}, prompt


@maker("reach", "hexes", f"{_COSTS} free-first-hex", *_HINTS, tries=5)
def within_reach(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    unit, _ = _country(table)
    if brief.wants("free-first-hex"):
        points = 1
    elif unit.is_mechanized:
        points = table.pick((2, 2, 3))
    else:
        points = 2
    prompt = f"Say that {_called(unit)} has only {counted(points, 'movement point')}. Pick every hex that it can reach."
    yield table.position(unit.side).updating([unit.id], ma=points), {"unit": unit.id}, prompt


TOPIC = Topic("movement", "Movement", (price_of_a_path, enough_points, within_reach))
