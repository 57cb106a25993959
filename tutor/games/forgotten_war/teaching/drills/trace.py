"""Drills on trace supply, and on eating off the map."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.position import ids
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import Unit, sp_words
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.map import PORTS
from tutor.games.forgotten_war.rules.booklet.sources import SOURCE_PORT_SP
from tutor.games.forgotten_war.rules.series.eating import RE_PER_TOKEN
from tutor.games.forgotten_war.rules.series.sizes import BATTALION_RE
from tutor.games.forgotten_war.rules.series.supply_paths import DRAW_RANGE
from tutor.games.forgotten_war.teaching.drills.sector import Sector, chart_extract, depleted
from tutor.games.forgotten_war.teaching.drills.supply import raider, valley

_ENDS = "Trace ends at a supply source, or at a village, city, port or engineer HQ on a clear railroad to one."


_BY_RAIL = "any-rail-hex-will-do trace-only-to-sources zones-leave-rails-open"
_BY_ROAD = "dump-is-a-source any-port-is-a-source"
_RAILS = f"From there the unit draws over {DRAW_RANGE} Truck MP. An enemy zone cuts the rails, unless a friend stands in that hex."
_SOURCES = (
    f"Trace must reach a supply source. A UN port is one if it handles {SOURCE_PORT_SP} SP or more; a dump never is."
)
Line = tuple[Sector, Unit, str]
"""A layout, the unit at the end of the line, and the line in words."""


def _railway(brief: Brief) -> Line:
    first = brief.aim[0].name
    sector, way = valley(brief, "rail")
    sector.place(f"{sector.side.lower()}-source", way[0])
    village = way[2 if first == "any-rail-hex-will-do" else sector.number(6, 7)]
    sector.place("village", village)
    unit = sector.regiment(sector.side, sector.pick(sector.ring(way[-1], 0, 1)))
    if sector.needs("zones-leave-rails-open", otherwise=0.3):
        raider(sector, way, 3, first != "zones-leave-rails-open")
    return sector, unit, f"{way[0]} is a {sector.side} supply source, and {village} a friendly village."


def _track(brief: Brief) -> Line:
    small_port = brief.aim[0].name == "any-port-is-a-source"
    sector, way = valley(brief, "track")
    if sector.sea():
        port = sector.pick(("port-1t", "port-2t") if small_port else ("port-1sp", "port-2sp"))
        sector.place(port, way[0])
        words = f"{way[0]} is a UN port of {sp_words(PORTS[port])}."
    else:
        sector.place(f"{sector.side.lower()}-source", way[0])
        words = f"{way[0]} is a {sector.side} supply source."
    unit = sector.regiment(sector.side, way[sector.number(3, 6) if small_port else sector.number(7, len(way) - 1)])
    if sector.needs("dump-is-a-source", otherwise=0.3):
        sector.dump(sector.pick(sector.empty(sector.around(unit.hex))))
    return sector, unit, words


def _line(brief: Brief) -> Line:
    return (_railway if brief.aim[0].name in _BY_RAIL.split() else _track)(brief)


@maker("supply", "supplied", f"{_BY_RAIL} {_BY_ROAD}", _SOURCES, _ENDS, _RAILS, tries=4)
def tracing(brief: Brief) -> Iterator[Draft]:
    sector, unit, words = _line(brief)
    position = sector.position("supply")
    yield position, {"unit": unit.id}, f"{words} Can {unit.id} trace supply? {chart_extract(position, 'truck')}"


@maker("cut-off", "hexes", f"{_BY_RAIL} {_BY_ROAD}", _SOURCES, _ENDS, _RAILS, tries=4)
def cut_off(brief: Brief) -> Iterator[Draft]:
    sector, unit, words = _line(brief)
    for _ in range(2):
        sector.regiment(sector.side, sector.pick(sector.empty(sector.ring(unit.hex, 2, 9))))
    position = sector.position("supply")
    if position.game.questions["cut-off"].answer(position, side=sector.side)["hexes"]:
        asked = f"Pick the hex of every {sector.side} combat unit that cannot trace supply."
        yield position, {"side": sector.side}, f"{words} {asked} {chart_extract(position, 'truck')}"


@maker(
    "eat",
    "tokens",
    "eating-rounds-down each-unit-eats-alone",
    f"A regiment is 1 RE, a battalion {in_words(BATTALION_RE)} of one, and a division 1 RE for each step left.",
    f"Add them all up, and pay 1T for each {RE_PER_TOKEN} RE or part of {RE_PER_TOKEN} RE.",
    tries=8,
)
def eating(brief: Brief) -> Iterator[Draft]:
    sector = Sector(brief, 6, 5)
    side, hex_ = sector.side, sector.middle()
    sector.hills(3)
    sector.dump(sector.pick(sector.around(hex_)))
    stack = [sector.division(side, hex_, oos=True, lost=sector.number(0, 1))]
    stack += [sector.pick((sector.regiment, sector.tanks))(side, hex_, oos=True) for _ in range(sector.level)]
    each = listed(f"{unit.id} (a {unit.size})" for unit in stack)
    prompt = (
        f"These cannot trace supply: {each}.{depleted(stack)} How many tokens does it cost them all to eat off the map?"
    )
    yield sector.position("supply"), {"units": ids(stack)}, prompt


TOPIC = Topic("trace", "Trace supply", (tracing, cut_off, eating))
