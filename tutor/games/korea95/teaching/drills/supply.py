"""Drills on supply lines, their sources, and what want of supply does."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, NoRoom, maker
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.words import listed, spelled
from tutor.games.korea95.model.charts import FAST, MEDIUM, SLOW
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.rules.supply import FIRST_SEGMENT
from tutor.games.korea95.teaching.drills.table import DIVISION, Table

_HELICOPTERS = ("helicopter-needs-a-road", "helicopter-feeds-only-itself")
_SIDES = {"north-draws-on-ports": NORTH} | dict.fromkeys(("ports-are-no-source", *_HELICOPTERS), SOUTH)
_SOURCES = "cities-are-sources north-draws-on-ports ports-are-no-source"
_LINES = (
    "zones-cut-supply empty-town-is-open three-hexes-to-a-road any-road-supplies supply-over-any-ground "
    f"commandos-need-supply {_SOURCES} {' '.join(_HELICOPTERS)}"
)
_LINE = (
    f"Go at most {spelled(FIRST_SEGMENT)} hexes to a road, over ground that the unit could enter. "
    "Then follow the road to a source."
)
_CUT = "Only an enemy unit or militia in a hex of the line cuts it."
_WHERE = (
    "The North draws on its urban hexes and the road off the north edge. The South draws on its urban hexes and ports."
)
_EXEMPT = "UW units need no supply. A helicopter with a source in its radius supplies its whole hex."


def _table(brief: Brief) -> Table:
    return Table(brief, 9, 7, next((_SIDES[m.name] for m in brief.aim if m.name in _SIDES), ""))


def _off_road(table: Table, road: tuple[Hex, ...], distance: int) -> list[Hex]:
    land = (h for h in table.free(table.terrain) if table.is_land(h))
    return [h for h in land if min(table.grid.distance(h, step) for step in road) == distance]


def _harbour(table: Table, road: tuple[Hex, ...]) -> Hex:
    """A port on a west coast, with its own stretch of road, far from the main one."""
    shore = table.coast()
    port = table.pick(h for h in _off_road(table, road, 3) + _off_road(table, road, 4) if h in shore)
    if len(table.way("road", port, table.pick(h for h in shore if table.grid.distance(h, port) == 2))) < 3:
        raise NoRoom
    if table.side == NORTH:
        table.mark("north-korea", port)
    return table.mark("port", port)


def _stranded(table: Table, road: tuple[Hex, ...], name: str) -> Unit:
    """A unit whose supply turns on the misreading. The road runs from its side's source."""
    side, foe = table.side, table.foe
    far = _off_road(table, road, 3) + _off_road(table, road, 4)
    forward = [h for h in table.free(table.ring(road[-2], 0, 1)) if table.grid.distance(h, road[0]) > 4]
    kind, where = DIVISION[side], forward
    match name:
        case "zones-cut-supply":
            table.put(foe, DIVISION[foe], table.pick(h for h in table.free(table.around(road[2])) if h not in road))
        case "empty-town-is-open":
            table.town(foe, "city", table.pick(table.free(road[1:3])))
        case "any-road-supplies":
            table.put(foe, table.pick(("commando", "tank")), table.pick(table.free(road[1:3])))
        case "three-hexes-to-a-road":
            where = _off_road(table, road, 3)
        case "supply-over-any-ground":
            hex_ = table.pick(_off_road(table, road, 2))
            kind, where = "tank", [hex_]
            between = (h for h in _off_road(table, road, 1) if table.grid.distance(h, hex_) <= 2)
            table.terrain |= dict.fromkeys(between, table.pick(("rugged", "mountain")))
        case "cities-are-sources":
            city = table.town(side, "city", table.pick(far))
            where = [h for h in far if h in table.ring(city, 0, 1)]
        case "north-draws-on-ports" | "ports-are-no-source":
            port = _harbour(table, road)
            where = [h for h in far if h in table.ring(port, 0, 1)]
        case "commandos-need-supply":
            kind, where = "commando", far
        case _:
            where = [table.pick(table.free(far))]
            helicopter = table.put(SOUTH, "helicopter", where[0])
            return helicopter if name == "helicopter-needs-a-road" else table.put(SOUTH, "foot", where[0])
    return table.put(side, kind, table.pick(h for h in table.empty(where) if table.is_land(h)))


def _road(table: Table) -> tuple[Hex, ...]:
    road = table.highway(table.spot((5, 6), (4, 4)))
    return road if table.side == NORTH else road[::-1]


@maker("supply", "supplied", _LINES, _LINE, _CUT, _WHERE, _EXEMPT, tries=5)
def is_it_supplied(brief: Brief) -> Iterator[Draft]:
    table = _table(brief)
    road = _road(table)
    unit = _stranded(table, road, brief.aim[0].name)
    table.scenery(kinds=("broken",))
    table.bystanders(table.ring(unit.hex, 0, 1))
    yield table.position("combat"), {"unit": unit.id}, f"Is {unit.id}, in {unit.hex}, supplied at this instant?"


@maker("cut-off", "hexes", _LINES, _LINE, _CUT, _WHERE, _EXEMPT, tries=5)
def who_is_cut_off(brief: Brief) -> Iterator[Draft]:
    table = _table(brief)
    road = _road(table)
    for name in [m.name for m in brief.aim if _SIDES.get(m.name, table.side) == table.side][:2]:
        _stranded(table, road, name)
    for distance in table.random.sample((1, 2, 2, 3), table.level + 1):
        table.put(table.side, DIVISION[table.side], table.pick(_off_road(table, road, distance)))
    table.scenery(kinds=("broken",))
    yield table.position("combat"), {"side": table.side}, f"Pick every hex with a {table.side} unit that is unsupplied."


@maker("sources", "hexes", _SOURCES, _WHERE, "A hex that the enemy holds is no source.")
def which_sources(brief: Brief) -> Iterator[Draft]:
    table = _table(brief)
    road = _road(table)
    port = _harbour(table, road)
    table.town(table.side, "city", table.pick(table.free(road[1:3])))
    if table.level > 1:
        home = table.behind(table.side, road[3], _off_road(table, road, 2))
        urban = table.town(table.side, "urban", table.pick(home))
        table.way("road", urban, road[3], port)
        if table.chance(0.3 * (table.level - 1)):
            table.put(table.foe, "commando", urban)
    table.put(table.side, DIVISION[table.side], table.pick(table.free(road[3:5])))
    table.scenery()
    yield table.position("movement"), {"side": table.side}, f"Pick every supply source that the {table.side} has now."


@maker(
    "allowance",
    "mp",
    "hunger-slows-everyone hunger-slows-nobody",
    "Look at the allowance printed on the counter.",
    f"Want of supply halves {MEDIUM} and {FAST}, and leaves {SLOW} alone.",
)
def unsupplied_allowance(brief: Brief) -> Iterator[Draft]:
    table = _table(brief)
    kind = "foot" if brief.aim[0].name == "hunger-slows-everyone" else table.pick(("mech", "gun", "tank"))
    unit = table.put(table.side, kind, table.pick(_off_road(table, _road(table), 3)), fed=False)
    table.scenery()
    table.bystanders(table.ring(unit.hex, 0, 1))
    prompt = f"{unit.id} is unsupplied as its Movement Phase begins. How many MP may it spend?"
    yield table.position("movement"), {"unit": unit.id}, prompt


def _outrun(table: Table, *, moved: bool) -> tuple[Unit, list[Unit]]:
    """A defender well off the road, and its attackers."""
    road = _road(table)
    defender = table.put(table.foe, DIVISION[table.foe], table.pick(_off_road(table, road, 3)))
    posts = table.free(table.around(defender.hex))
    posts = table.random.sample(posts, min(len(posts), 1 + table.level // 2 + table.level // 3))
    attackers = [table.put(table.side, DIVISION[table.side], h, fed=moved or None) for h in posts]
    table.scenery(table.ring(defender.hex, 0, 1), ("broken",))
    return defender, attackers


@maker("attack", "attack", "supply-holds-all-turn", "Trace each attacker's line from where it stands now.", _LINE)
def outrunning_supply(brief: Brief) -> Iterator[Draft]:
    table = _table(brief)
    defender, attackers = _outrun(table, moved=True)
    prompt = (
        f"{defender.hex} is attacked by {listed(ids(attackers))}. Every {table.side} unit was supplied as this turn's "
        "Movement Phase began. What is the attack's strength?"
    )
    yield table.position("combat"), {"attackers": ids(attackers), "targets": (defender.hex,)}, prompt


@maker(
    "attack", "defence", "unsupplied-defend-in-full", "The defender traces a line too, and keeps any fraction.", _LINE
)
def caught_off_the_road(brief: Brief) -> Iterator[Draft]:
    table = _table(brief)
    defender, attackers = _outrun(table, moved=False)
    prompt = f"{defender.hex} is attacked by {listed(ids(attackers))}. With what strength does {defender.id} defend?"
    yield table.position("combat"), {"attackers": ids(attackers), "targets": (defender.hex,)}, prompt


TOPIC = Topic(
    "supply",
    "Supply",
    (is_it_supplied, who_is_cut_off, which_sources, unsupplied_allowance, outrunning_supply, caught_off_the_road),
)
