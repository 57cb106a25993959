"""Drills on retreats."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker, route_words
from tutor.engine.words import counted, listed
from tutor.games.inchon.model.counters import NKPA, UN, Unit, enemy_of
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.retreat import legal_paths
from tutor.games.inchon.rules.supply import sources
from tutor.games.inchon.teaching.drills.table import Table

_ALL = (
    "retreat-through-zones friend-no-help-to-retreat retreat-anywhere retreat-to-own-edge coastal-guns-retreat "
    "guns-never-retreat shock-stops-retreat zone-enters-town friendly-zone-cancels"
)
_HINTS = (
    "Rule out enemy hexes, and enemy zone hexes that have no friend standing in them.",
    "At each step take an open hex that is nearest the supply source. Coastal artillery alone never retreats.",
)


def _beaten(table: Table) -> tuple[Pos, Unit, int, str]:
    """A unit with the enemy in front and on a flank, how far it must go, and the story so far."""
    brief = table.brief
    coastal = brief.aim[0].name == "coastal-guns-retreat"
    side = NKPA if coastal else table.side()
    start = table.pick(table.coast()) if coastal else table.spot((4, 5), (3, 4))
    flank = table.needs("retreat-to-own-edge", otherwise=0.2)
    edge = table.pick(((1, 1), (table.rows,) * 2))
    rear = 1 if side == UN else table.columns
    home = table.spot((3, 6), edge) if flank else table.spot((rear, rear))
    if side == UN:
        table.name(home, *(("kimpo-airfield", "Kimpo") if flank else ("inchon", "Inchon")), UN)
    else:
        table.way("road", home, table.spot((2, 2), (3, 4)) if flank else start, table.spot((1, 1), (3, 4)))
    if coastal:
        kind = "coastal"
    elif table.needs("guns-never-retreat", otherwise=0.1):
        kind = "gun"
    else:
        kind = "foot"
    unit = table.put(side, kind, start, shocked=table.needs("shock-stops-retreat", otherwise=0.1))
    ring = sorted(table.around(start), key=lambda h: (table.grid.distance(h, home), table.random.random()))
    table.put(enemy_of(side), "foot", table.pick(ring[-3:]))
    zoned = ("retreat-through-zones", "friend-no-help-to-retreat", "zone-enters-town", "friendly-zone-cancels")
    if table.needs(*zoned, otherwise=0.4):
        table.put(enemy_of(side), "foot", table.pick(h for h in table.empty(table.around(ring[0])) if h != home))
    if table.needs("friend-no-help-to-retreat", otherwise=0.15):
        table.put(side, "foot", table.pick(table.empty(ring[:2])))
    if table.needs("friendly-zone-cancels", otherwise=0.15):
        table.put(side, "foot", table.pick(table.empty(h for h in table.around(ring[0]) if h not in ring)))
    if table.needs("zone-enters-town", otherwise=0.1):
        table.terrain[table.pick(table.empty(ring[:2]))] = "urban"
    table.scenery(towns=0)
    position = table.position(enemy_of(side), "combat")
    found = sorted(sources(position, side))
    length = table.pick(((1, 1, 2), (1, 2, 2), (2, 2, 3))[table.level - 1])
    table.pick(h for h in found if min(table.grid.distance(start, source) for source in found) >= length)
    called = f"{unit.id} ({unit.type.replace('-', ' ')})" if unit.is_artillery else unit.id
    story = f"{called} has lost a battle, and would retreat {counted(length, 'hex')}."
    return position, unit, length, f"{story} Its side draws supply from {listed(found)}."


@maker("retreat", "legal", _ALL, *_HINTS, tries=8)
def this_way_back(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    position, unit, length, story = _beaten(table)
    views = (position, position.under(brief.aim[0].overlay))
    paths = sorted({path for view in views for path in legal_paths(view, (unit,), (unit.hex,), length)})
    for path in table.random.sample(paths, min(len(paths), 4)):
        way = f"to {route_words(path)}" if length == 1 else route_words(path)
        yield position, {"unit": unit.id, "path": path}, f"{story} May it go {way}?"


@maker("retreats", "hexes", _ALL, *_HINTS, tries=5)
def where_to(brief: Brief) -> Iterator[Draft]:
    position, unit, length, story = _beaten(Table(brief))
    prompt = f"{story} Pick every hex where the retreat may end, or none if it cannot be made."
    yield position, {"unit": unit.id, "length": length}, prompt


TOPIC = Topic("retreats", "Retreats", (this_way_back, where_to))
