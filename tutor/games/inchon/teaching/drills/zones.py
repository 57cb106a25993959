"""Drills on zones of control."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker, route_words
from tutor.engine.words import counted, listed
from tutor.games.inchon.model.counters import NKPA, UN, Unit, enemy_of
from tutor.games.inchon.teaching.drills.table import Table

_GROUND = "zone-crosses-han zone-enters-town town-has-no-zone stream-stops-zone hill-stops-zone guns-have-no-zone"
_MOVING = "friend-cancels-zone friendly-zone-cancels zone-to-zone zones-lock zones-do-not-stop"


def _outpost(table: Table, side: str, decoys: float) -> Unit:
    """A unit near the middle, with whatever the drill needs around it."""
    centre = table.spot((4, 5), (3, 4))
    ring = table.random.sample(table.around(centre), 6)
    if table.needs("zone-crosses-han", otherwise=decoys):
        table.river("han", centre, ring.pop())
    ring = [h for h in ring if h in table.steps(centre)]
    if table.needs("stream-stops-zone", otherwise=decoys):
        table.river("minor-river", centre, table.pick(ring))
    if table.needs("town-has-no-zone", otherwise=decoys / 2):
        table.terrain[centre] = "urban"
    if table.needs("zone-enters-town", otherwise=decoys):
        table.patch("urban", table.pick(ring), 2, [centre])
    if table.needs("hill-stops-zone", otherwise=decoys):
        table.patch("hill", table.pick(h for h in ring if table.terrain[h] == "rural"), 3, [centre, *ring])
    if "han" not in table.hexsides.values():
        table.way_across()
    table.scenery(table.ring(centre, 0, 2))
    return table.put(side, "gun" if table.needs("guns-have-no-zone", otherwise=decoys / 2) else "foot", centre)


@maker(
    "zoc",
    "hexes",
    f"{_GROUND} ships-have-zones",
    "Start from the six hexes around each land unit.",
    "Take away any that are urban, or that lie across the Han or the sea. Nothing else stops a zone.",
    tries=4,
)
def covered_hexes(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    afloat = table.needs("ships-have-zones", otherwise=0.1)
    side = UN if afloat else table.pick((UN, NKPA))
    if afloat:
        shore = [h for h in table.coast() if table.column(h) == 2 and 1 < table.grid.coordinates(h)[1] < table.rows]
        table.put(UN, "ship", berth := table.pick(shore))
        table.places["deep-coast"] = frozenset([berth])
    first = _outpost(table, side, 0.25)
    if table.level > 1 or first.is_artillery:
        table.put(side, "foot", table.pick(table.empty(table.ring(first.hex, 2, 2))))
    if table.level > 2:
        table.put(enemy_of(side), "foot", table.toward(enemy_of(side), first.hex, table.ring(first.hex, 2, 2)))
    position = table.position()
    names = listed((unit.id for unit in position.of(side)), "or")
    prompts = (
        f"Pick every hex that {side} zones of control cover, occupied or not.",
        f"Which hexes are in the zone of control of {names}?",
    )
    yield position, {"side": side}, table.pick(prompts)


def _contact(table: Table, decoys: float) -> tuple[Unit, Unit]:
    side = table.side()
    enemy = _outpost(table, enemy_of(side), decoys)
    brief, ring = table.brief, table.steps(enemy.hex)
    touching = brief.aim[0].name in ("zone-to-zone", "zones-lock") or (
        brief.aim[0].name != "zones-do-not-stop" and (brief.wants("zone-to-zone", "zones-lock") or table.chance(0.3))
    )
    start = table.toward(side, enemy.hex, ring if touching else table.ring(enemy.hex, 2, 2))
    unit = table.put(side, "foot", start)
    if table.needs("friend-cancels-zone", otherwise=0.2):
        table.put(side, "foot", table.pick(h for h in table.empty(ring) if h in table.steps(start)))
    if table.needs("friendly-zone-cancels", otherwise=0.2):
        table.put(side, "foot", table.toward(side, enemy.hex, table.ring(start, 1, 2)))
    if table.level > 2:
        table.put(enemy.side, "foot", table.toward(enemy.side, enemy.hex, table.ring(enemy.hex, 2, 2)))
    return unit, enemy


@maker(
    "move",
    "legal",
    f"{_GROUND} {_MOVING}",
    "Work out which hexes the enemy's zones cover, then follow the arrow a hex at a time.",
    "A move ends in the first enemy zone hex that it enters, and cannot begin with a step from zone to zone.",
)
def move_past(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    unit, enemy = _contact(table, 0.15)
    position = table.position(unit.side)
    for _ in range(6):
        path = table.walk(unit.hex, table.random.randint(1, 3), table.around(enemy.hex))
        prompts = (
            f"{unit.id} has movement points to spare. May it move {route_words(path)}?",
            f"The {unit.side} player moves {unit.id} along the arrow to {path[-1]}. Do the enemy's zones allow it?",
        )
        yield position, {"unit": unit.id, "path": path}, table.pick(prompts)


@maker(
    "reach",
    "hexes",
    _MOVING,
    "Take the first step in each direction, and see whether the unit may go on from there.",
    "It stops on entering an enemy zone, whoever stands there, and cannot step straight from zone to zone.",
    tries=5,
)
def short_reach(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    unit, enemy = _contact(table, 0)
    points = 1 if unit.hex in table.around(enemy.hex) and (brief.wants("zone-to-zone") or table.chance(0.5)) else 2
    table.terrain |= {h: "rural" for h in table.ring(unit.hex, 0, 2) if table.terrain[h] == "hill"}
    prompt = (
        f"Say that {unit.id} has only {counted(points, 'movement point')}, at 1 a hex. Pick every hex it can move to."
    )
    yield table.position(unit.side).updating([unit.id], ma=points), {"unit": unit.id}, prompt


TOPIC = Topic("zones", "Zones of control", (covered_hexes, move_past, short_reach))
