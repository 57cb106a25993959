"""Drills on trace supply, and on eating off the map."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.position import ids
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import sp_words
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.map import PORTS
from tutor.games.forgotten_war.rules.booklet.sources import SOURCE_PORT_SP
from tutor.games.forgotten_war.rules.series.eating import RE_PER_TOKEN
from tutor.games.forgotten_war.rules.series.sizes import BATTALION_RE
from tutor.games.forgotten_war.rules.series.supply_paths import DRAW_RANGE
from tutor.games.forgotten_war.teaching.drills.sector import Sector, chart_extract, depleted
from tutor.games.forgotten_war.teaching.drills.supply import PATH_HINTS, raider, thrower, valley

_ENDS = "Trace ends at a supply source, or at a village, city, port or engineer HQ on a clear railroad to one."


@maker(
    "supply",
    "supplied",
    "any-rail-hex-will-do trace-only-to-sources zones-leave-rails-open friends-do-not-open-supply",
    _ENDS,
    f"From there the unit draws over {DRAW_RANGE} Truck MP. An enemy zone cuts the rails, unless a friend stands in that hex.",
    tries=4,
)
def by_rail(brief: Brief) -> Iterator[Draft]:
    first = brief.aim[0].name
    sector, way = valley(brief, "rail")
    sector.place(f"{sector.side.lower()}-source", way[0])
    village = way[2 if first == "any-rail-hex-will-do" else sector.number(6, 7)]
    sector.place("village", village)
    unit = sector.regiment(sector.side, sector.pick(sector.ring(way[-1], 0, 1)))
    if sector.needs("zones-leave-rails-open", "friends-do-not-open-supply", otherwise=0.3):
        raider(sector, way, 3, first != "zones-leave-rails-open")
    position = sector.position("supply")
    asked = f"{way[0]} is a {sector.side} supply source, and {village} a friendly village. Can {unit.id} trace supply?"
    yield position, {"unit": unit.id}, f"{asked} {chart_extract(position, 'truck')}"


@maker(
    "supply",
    "supplied",
    "dump-is-a-source any-port-is-a-source path-pays-for-last-hex rok-hq-serves-all",
    f"Trace must reach a supply source. A UN port is one if it handles {SOURCE_PORT_SP} SP or more; a dump never is.",
    *PATH_HINTS,
    tries=4,
)
def by_road(brief: Brief) -> Iterator[Draft]:
    first = brief.aim[0].name
    sector, way = valley(brief, "track")
    if sector.sea():
        port = sector.pick(("port-1t", "port-2t") if first == "any-port-is-a-source" else ("port-1sp", "port-2sp"))
        sector.place(port, way[0])
        words = f"{way[0]} is a UN port of {sp_words(PORTS[port])}."
    else:
        sector.place(f"{sector.side.lower()}-source", way[0])
        words = f"{way[0]} is a {sector.side} supply source."
    if first == "rok-hq-serves-all":
        words += thrower(sector, way[sector.number(3, 5)])
    steps = {"any-port-is-a-source": sector.number(3, 6), "path-pays-for-last-hex": 6}
    unit = sector.regiment(sector.side, way[steps.get(first, sector.number(7, len(way) - 1))])
    if sector.needs("dump-is-a-source", otherwise=0.3):
        sector.dump(sector.pick(sector.empty(sector.around(unit.hex))))
    position = sector.position("supply")
    yield position, {"unit": unit.id}, f"{words} Can {unit.id} trace supply? {chart_extract(position, 'truck')}"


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


TOPIC = Topic("trace", "Trace supply", (by_rail, by_road, eating))
