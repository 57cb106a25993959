"""Drills on who has a zone of control, and whom it stops."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker, route_words
from tutor.games.forgotten_war.model.counters import Mobility
from tutor.games.forgotten_war.teaching.drills.sector import Sector, chart_extract, moves_by

_WHO = "A zone needs a unit that could attack, on its Combat side, and not out of supply."
_MOVERS: dict[str, Mobility] = {"zones-stop-walkers": "leg", "zones-stop-tracks": "track"}


@maker(
    "zoc",
    "hexes",
    "move-mode-has-zone guns-have-zones unsupplied-keep-zone zones-stop-at-rivers",
    _WHO,
    "Such a unit covers all six hexes round it, whatever the terrain.",
    tries=4,
)
def coverage(brief: Brief) -> Iterator[Draft]:
    sector = Sector(brief, 8, 6)
    side, inner = sector.side, [hex_ for hex_ in sector.terrain if not sector.on_edge(hex_)]
    sector.hills(2)
    post = sector.regiment(side, sector.pick(inner)).hex
    if sector.needs("zones-stop-at-rivers", otherwise=0.3):
        sector.river("minor-river", post, sector.pick(sector.around(post)))
    if sector.needs("move-mode-has-zone", otherwise=0.3):
        sector.regiment(side, sector.pick(sector.empty(inner)), mode="move")
    if sector.needs("guns-have-zones", otherwise=0.3):
        sector.pick((sector.guns, sector.hq))(side, sector.pick(sector.empty(inner)))
    if sector.needs("unsupplied-keep-zone", otherwise=0.2):
        sector.regiment(side, sector.pick(sector.empty(inner)), oos=True)
    if sector.level == 3:
        sector.tanks(side, sector.pick(sector.empty(inner)))
    prompt = f"Pick every hex in a {side} zone of control, whether or not a counter stands there."
    yield sector.position("movement", sector.foe), {"side": side}, prompt


@maker(
    "move",
    "legal",
    "zones-stop-walkers zones-stop-tracks trucks-ignore-zones friends-do-not-negate move-mode-has-zone",
    _WHO,
    "Only Truck movement stops in a zone, and not in a hex where a friendly combat unit stands.",
    tries=4,
)
def passing(brief: Brief) -> Iterator[Draft]:
    sector, first = Sector(brief), brief.aim[0].name
    way = sector.way_across()
    sector.hills(2)
    start, path = way[1], way[2:6]
    mobility = _MOVERS.get(first, "truck")
    unit = sector.mover(mobility, start, fuelled=mobility != "leg")
    post = sector.pick(h for h in sector.around(path[1]) if h not in way)
    sector.regiment(sector.foe, post, mode="move" if first == "move-mode-has-zone" else "combat")
    zoned = [hex_ for hex_ in path[:-1] if hex_ in sector.around(post)]
    if first != "friends-do-not-negate":
        zoned = zoned[1:] if sector.needs(otherwise=0.3) else []
    for hex_ in zoned:
        sector.regiment(sector.side, hex_)
    for _ in range(sector.level - 1):
        sector.guns(sector.foe, sector.pick(sector.empty(h for h in sector.ring(post, 1, 2) if h not in way)))
    asked = f"{unit.id} has {moves_by(unit)}{' and fuel' if unit.fuelled else ''}."
    prompt = f"{asked} May it follow the road {route_words((start, *path))}?"
    yield sector.position("movement"), {"unit": unit.id, "path": path}, prompt


@maker(
    "reach",
    "hexes",
    "zones-stop-walkers zones-stop-tracks trucks-ignore-zones friends-do-not-negate",
    "A unit can always go one hex, whatever it costs. Then follow the road.",
    "Only Truck movement stops in a zone, and not in a hex where a friendly combat unit stands.",
    tries=2,
)
def range_on_a_road(brief: Brief) -> Iterator[Draft]:
    sector, first = Sector(brief, 7, 5), brief.aim[0].name
    way = sector.way_across()
    sector.terrain |= dict.fromkeys(sector.terrain, "rough")
    mobility = _MOVERS.get(first, "truck")
    unit = sector.change(sector.mover(mobility, way[0], fuelled=mobility != "leg"), ma=2, move_ma=2)
    post = sector.pick(h for h in sector.around(way[2]) if h not in way and h not in sector.around(way[0]))
    sector.regiment(sector.foe, post)
    if first == "friends-do-not-negate":
        sector.regiment(sector.side, next(hex_ for hex_ in way if hex_ in sector.around(post)))
    position = sector.position("movement")
    asked = f"{unit.id} has {moves_by(unit)}{' and fuel' if unit.fuelled else ''}. Pick every hex that it can move to."
    yield position, {"unit": unit.id}, f"{asked} {chart_extract(position, mobility)}"


TOPIC = Topic("zones", "Zones of control", (coverage, passing, range_on_a_road))
