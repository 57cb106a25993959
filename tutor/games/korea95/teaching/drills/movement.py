"""Drills on what a path costs, whether it is legal, and where a unit can go."""

from collections.abc import Iterator
from fractions import Fraction

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker, route_words
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.words import figure
from tutor.games.korea95.model.charts import FAST, MEDIUM
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.model.stacks import party_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.costs import movement_class
from tutor.games.korea95.rules.movement import march_reach, points_left
from tutor.games.korea95.teaching.drills.table import DIVISION, Table, prices

_COSTS = "one-cost-column rivers-are-free bridges-cost terrain-despite-road any-road-hex"
_CORPS = ("corps-own-pace", "corps-takes-armor-anywhere")
_ROAD = "A step along a road costs the road's rate, whatever the terrain or river. Any other step costs the terrain."
_ENEMY = "Only hexes with an enemy unit or militia are closed. Being next to them changes nothing."
_BOX = "A corps has the allowance of its slowest unit, and goes only where all its units may go."


def _side_for(brief: Brief) -> Side:
    """Nothing, if either will do."""
    if brief.wants(*_CORPS):
        return NORTH
    return SOUTH if brief.wants("halved-unit-changes-column") else ""


def _country(brief: Brief) -> tuple[Table, Hex, tuple[Hex, ...]]:
    """A map, the hex to start from, and a road by it."""
    table = Table(brief, side=_side_for(brief))
    middle = table.middle()
    road = table.highway(middle)
    start = table.pick(table.around(middle)) if brief.wants("any-road-hex") else middle
    ahead = table.pick(h for h in table.around(middle) if h in road)
    if table.needs("bridges-cost", "rivers-are-free", otherwise=0.25):
        table.river("river", middle, ahead)
    if table.needs("terrain-despite-road", otherwise=0.25):
        table.patch("broken", ahead, 3, [start])
    if brief.wants("any-road-hex"):
        table.patch("broken", table.pick(h for h in table.around(start) if h in road), 3, [start])
    if brief.wants("corps-takes-armor-anywhere"):
        table.patch("rugged", table.pick(h for h in table.around(start) if h not in road), 3, [start])
    return table, start, road


def _mover(table: Table, start: Hex) -> Unit:
    if table.side == NORTH and table.needs(*_CORPS, otherwise=0.15):
        box = ("foot", "tank") if table.chance(0.5) else ("foot", "foot", "tank")
        return table.corps(start, box, fed=True)
    if table.brief.wants("halved-unit-changes-column"):
        return table.put(SOUTH, "division", start, fed=False)
    fast = ("mech", "gun") if table.side == NORTH else ("mech", "division")
    kind = table.pick(fast) if table.needs("one-cost-column", otherwise=0.3) else "foot"
    return table.put(table.side, kind, start, fed=True)


def _obstacles(table: Table, path: tuple[Hex, ...]) -> None:
    if table.needs("empty-town-is-open", otherwise=0.1):
        table.town(table.foe, "city", table.pick(table.free(path)))
    if table.needs("zones-stop", otherwise=0.4):
        beside = (h for step in path[:-1] or path for h in table.around(step) if h not in path)
        table.put(table.foe, DIVISION[table.foe], table.pick(table.free(beside)))


def _facts(position: Pos, unit: Unit) -> str:
    """Its supply, and the costs: every column, unless it goes on foot."""
    party = party_of(position, unit)
    way = movement_class(position, party)
    columns = sorted({"ma-6", way.pays, *way.barred}, key=lambda name: (len(name), name))
    box = f", with {len(party) - 1} units in its box," if party[1:] else ""
    return f"{unit.id}{box} began the phase {'supplied' if unit.fed else 'unsupplied'}. {prices(position, columns)}"


@maker(
    "move",
    "cost",
    f"{_COSTS} halved-unit-changes-column",
    "Read the column for the allowance printed on the counter.",
    _ROAD,
)
def cost_of_a_path(brief: Brief) -> Iterator[Draft]:
    table, start, road = _country(brief)
    unit = _mover(table, start)
    table.scenery(kinds=("broken",))
    position = table.position("movement")
    for _ in range(3):
        path = table.walk(start, 2 + table.level // 2 + table.level // 3, road)
        if not set(path) & table.labels.keys():
            prompt = f"{_facts(position, unit)} How many MP does {route_words((start, *path))} cost?"
            yield position, {"unit": unit.id, "path": path}, prompt


@maker(
    "move",
    "legal",
    f"zones-stop empty-town-is-open no-free-hex one-cost-column {' '.join(_CORPS)}",
    _ENEMY,
    _BOX,
    "Add up the costs. A unit that has not moved may enter one hex even if it cannot pay.",
)
def may_it_go(brief: Brief) -> Iterator[Draft]:
    if brief.aim[0].name == "no-free-hex":
        table = Table(brief, side=SOUTH)
        start = table.middle()
        unit = table.put(SOUTH, "division", start, fed=False)
        peak = table.pick(table.around(start))
        table.patch("mountain", peak, 4, [start])
        table.river("river", start, peak)
        path: tuple[Hex, ...] = (peak,)
    else:
        table, start, _ = _country(brief)
        unit = _mover(table, start)
        far = brief.aim[0].name in ("corps-own-pace", "one-cost-column")
        path = table.walk(start, table.random.randint(5, 7) if far else table.random.randint(2, 4))
        _obstacles(table, path)
    table.scenery(kinds=("broken",))
    position = table.position("movement")
    yield (
        position,
        {"unit": unit.id, "path": path},
        f"{_facts(position, unit)} May {unit.id} move {route_words((start, *path))}?",
    )


@maker(
    "reach",
    "hexes",
    f"zones-stop empty-town-is-open {_COSTS} corps-takes-armor-anywhere",
    _ROAD,
    _ENEMY,
    _BOX,
)
def where_to(brief: Brief) -> Iterator[Draft]:
    table, start, _ = _country(brief)
    unit = _mover(table, start)
    _obstacles(table, (table.pick(table.around(start)),))
    table.scenery()
    position = table.position("movement")
    party = party_of(position, unit)
    full, step = points_left(position, party).value, 1 if movement_class(position, party).pays == "ma-6" else 2
    for left in (Fraction(2 * step), Fraction(step + 1)):
        tired = position.updating([u.id for u in party], spent=full - left, moved=True)
        if left < full and 0 < len(march_reach(tired, party_of(tired, tired.units[unit.id]))) <= 16:
            asked = f"{unit.id} has moved, and has {figure(left)} MP left. Pick every hex that it can still reach."
            yield tired, {"unit": unit.id}, f"{_facts(position, unit)} {asked}"


@maker("allowance", "mp", "corps-own-pace", _BOX, f"An allowance of {MEDIUM} or {FAST} is halved for want of supply.")
def pace_of_a_corps(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, side=NORTH)
    start = table.middle()
    table.highway(start)
    box = [table.pick(("foot", "gun")), *table.random.choices(("tank", "mech", "arms"), k=table.level)]
    table.random.shuffle(box)
    corps = table.corps(start, box, table.pick(("corps", "mech-corps")), fed=True)
    table.scenery()
    table.bystanders(table.ring(start, 0, 1))
    yield (
        table.position("movement"),
        {"unit": corps.id},
        f"{corps.id} and its box are supplied. How many MP may it spend?",
    )


TOPIC = Topic("movement", "Movement", (cost_of_a_path, may_it_go, where_to, pace_of_a_corps))
