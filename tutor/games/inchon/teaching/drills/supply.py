"""Drills on supply lines and sources."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.grid import Hex
from tutor.engine.words import spelled
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.supply import LONGEST_LINE, longest_line, network
from tutor.games.inchon.teaching.drills.sequence import allowance_now
from tutor.games.inchon.teaching.drills.table import Table

_LINES = (
    "supply-in-mp supply-counts-both-ends supply-counts-neither-end supply-ignores-zones friend-no-help-to-supply "
    "supply-crosses-han roads-count-for-supply rail-carries-supply"
)
_HINTS = (
    "Find the source, and follow any road out of it for as far as no enemy or open enemy zone blocks it.",
    "Count steps from the unit to the source or that road: "
    f"{spelled(LONGEST_LINE)} at most, round enemy zones, over the Han only by ferry.",
)
_HOLDINGS = "Inchon is the only UN source on this map."


def _long_march(table: Table) -> None:
    """Inchon in one corner of the map, and whatever may lengthen, shorten or cut a line from the far end."""
    north = table.chance(0.5)
    near, far = ((1, 2), (table.rows - 1, table.rows)) if north else ((table.rows - 1, table.rows), (1, 2))
    inchon = table.spot((1, 1), near)
    table.name(inchon, "inchon", "Inchon", UN)
    if table.needs("supply-crosses-han", otherwise=0.1):
        table.river_down("han", (6, 8))
        if table.level > 1 or len(table.brief.aim) > 1:
            crossings = sorted(table.hexsides, key=lambda side: table.grid.coordinates(side[:4])[1])
            table.markers["un-ferry"] = (table.pick(crossings[:3] + crossings[-3:]),)
    if table.needs("roads-count-for-supply", otherwise=0.2):
        bend = table.spot((2, 3), (3, table.rows - 2))
        table.way("road", inchon, bend, table.spot((2, 4), (table.rows,) * 2 if north else (1, 1)))
    if table.needs("rail-carries-supply", otherwise=0.15):
        table.way("rail", inchon, table.spot((5, 6), (3, table.rows - 2)), table.spot((table.columns,) * 2, far))
    if table.needs("supply-in-mp", otherwise=0.2):
        if "han" not in table.hexsides.values():
            table.river_down("minor-river", (4, 7))
        table.patch("hill", table.spot((5, 8)), 8)
    table.scenery(hills=1, towns=table.level - 1)
    if table.needs("supply-ignores-zones", "friend-no-help-to-supply", otherwise=0.25):
        column = table.random.randint(5, 8)
        rows = table.pick(((2, 5), (3, 6), (2, 6), (3, 5)))
        enemies = [table.put(NKPA, "foot", table.spot((column, column), (row, row))) for row in rows]
        if table.needs("friend-no-help-to-supply", otherwise=0.2):
            table.put(
                UN,
                "foot",
                table.pick(h for h in table.empty(table.around(enemies[0].hex)) if table.column(h) == column),
            )


def _telling_hexes(table: Table, position: Pos) -> list[list[Hex]]:
    """For each misreading aimed at, the empty hexes whose supply it gets wrong."""

    def fed(view: Pos) -> set[Hex]:
        return {h for h, length in network(view, UN).lines.costs.items() if length <= longest_line(view)}

    truly = fed(position)
    return [table.empty(sorted(truly ^ fed(position.under(m.overlay)))) for m in table.brief.aim]


@maker("supply", "supplied", _LINES, *_HINTS, tries=3)
def line_to_inchon(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 11, 7)
    _long_march(table)
    unit = table.put(UN, "foot", table.pick(_telling_hexes(table, table.position())[0]))
    prompts = (f"Can {unit.id} trace a supply line?", f"It is the UN Supply Phase. Is {unit.id} in supply?")
    yield table.position(UN, "supply"), {"unit": unit.id}, f"{_HOLDINGS} {table.pick(prompts)}"


@maker("cut-off", "hexes", _LINES, *_HINTS, tries=3)
def who_is_cut_off(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 11, 7)
    _long_march(table)
    first, *others = _telling_hexes(table, table.position())
    table.put(UN, "foot", table.pick(first))
    far = [h for h in table.terrain if table.column(h) > table.columns - 4]
    for hexes in others or [far]:
        table.put(UN, "foot", table.pick(table.empty(hexes) or table.empty(far)))
    prompt = f"{_HOLDINGS} Pick the hex of every UN unit that cannot trace a supply line, if there is any."
    yield table.position(UN, "supply"), {"side": UN}, prompt


@maker(
    "sources",
    "hexes",
    "every-town-supplies west-edge-supplies",
    "Look where roads and railroads meet the edges, and at each town.",
    "The west edge does not count, and a town needs an unbroken NKPA road or railroad to some edge.",
    tries=3,
)
def nkpa_sources(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    if not table.needs("west-edge-supplies", otherwise=0.2):
        table.coast()
    road = table.way_across()
    if table.level > 1:
        edge = table.spot((4, 7), table.pick(((1, 1), (table.rows,) * 2)))
        table.way(table.pick(("road", "rail")), table.pick(road[3:-1]), edge)
    ways = {h for chains in table.routes.values() for chain in chains for h in chain}
    if any(table.on_edge(h) for chains in table.routes.values() for chain in chains for h in chain[1:-1]):
        return  # A way that hugs the edge leaves it unclear where it goes off the map.
    table.terrain[table.pick(road[2:-1])] = "urban"
    lonely = (h for h in table.ring(road[3], 2, 4) if ways.isdisjoint([h, *table.around(h)]))
    table.terrain[table.pick(lonely)] = "urban"
    table.scenery(towns=0)
    table.put(NKPA, "foot", table.pick(table.ring(road[-2], 1, 2)))
    if table.level > 2:
        table.put(UN, "foot", table.pick(table.empty(road[:3])))
    prompt = "The NKPA controls every hex that has no UN unit in it. Pick its supply sources: edge hexes and towns."
    yield table.position(NKPA, "supply"), {"side": NKPA}, prompt


TOPIC = Topic(
    "supply",
    "Supply",
    (line_to_inchon, who_is_cut_off, nkpa_sources, replace(allowance_now, catches=("supply-lost-at-once",))),
)
