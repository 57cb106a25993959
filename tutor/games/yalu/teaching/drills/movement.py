"""Drills on what a move costs, on infiltration and on who may bug out."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief
from tutor.engine.drafting import Draft, maker, route_words
from tutor.engine.grid import Hex
from tutor.games.yalu.model.charts import cell
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.infiltration import needed
from tutor.games.yalu.teaching.drills.front import TERRAINS, Front, prices, who

_COSTS = "pay-for-hex-left any-road-hex-is-cheap rivers-never-freeze"
_PAY = "Pay for each hex entered. The road rate is only for a step along the road."


def _march(front: Front, length: int, **marks: bool) -> tuple[Pos, Unit, tuple[Hex, ...]]:
    side = front.side("isolation-halves-the-un", "isolated-march-in-full no-free-hex")
    front.hills(5)
    road = front.way_across() if front.needs("any-road-hex-is-cheap", otherwise=0.3) else ()
    mover = front.regular(side, front.spot((2, 4)), **marks)
    path, weather = front.walk(mover.hex, length, road), "subfreezing-overcast"
    if front.needs("rivers-never-freeze", "no-free-hex", otherwise=0.25) and not road:
        front.river("river", *(mover.hex, *path)[-2:])
        weather = weather if front.brief.aim[0].name == "rivers-never-freeze" else front.pick((weather, "overcast"))
    if length == 1:
        front.terrain[path[0]] = "mountain"
    return front.position(side, "movement", weather=weather), mover, path


@maker("move", "cost", _COSTS, _PAY, "The weather decides what a river adds.", tries=8)
def cost_of_a_path(brief: Brief) -> Iterator[Draft]:
    position, mover, path = _march(Front(brief, 7, 5), 3 if brief.level > 1 else 2)
    prompt = f"How many MP would {mover.id} need for {route_words((mover.hex, *path))}? {prices(position, mover)}"
    yield position, {"unit": mover.id, "path": path}, prompt


@maker(
    "move",
    "legal",
    f"{_COSTS} no-free-hex isolated-march-in-full isolation-halves-the-un",
    _PAY,
    "Isolation halves only one side's MP. A move of a single hex has a rule of its own.",
)
def can_it_afford_it(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 7, 5)
    isolated = front.needs("no-free-hex", "isolated-march-in-full", "isolation-halves-the-un", otherwise=0.15)
    longest = 3 if isolated else 4
    length = 1 if brief.aim[0].name == "no-free-hex" else front.random.randint(2, longest)
    position, mover, path = _march(front, length, isolated=isolated)
    marked = f"{who(mover)} is marked Isolated. May it" if isolated else f"May {who(mover)}"
    prompt = f"{marked} move {route_words((mover.hex, *path))}? {prices(position, mover)}"
    yield position, {"unit": mover.id, "path": path}, prompt


def _probe(front: Front, from_a_zone: bool) -> tuple[Unit, Hex, Hex]:
    """A Chinese division, the zone hex that it enters, and the one that it tries for."""
    zoned = front.around(front.regular(UN, front.middle).hex)
    stop = front.pick(zoned)
    goal = front.pick(h for h in front.around(stop) if h in zoned)
    start = front.pick(h for h in front.empty(front.around(stop)) if (h in zoned) == from_a_zone and h != goal)
    front.hills(front.level)
    front.terrain |= {stop: front.pick(TERRAINS), goal: front.pick(TERRAINS)}
    return front.put("pva", start), stop, goal


@maker(
    "infiltrate",
    "needs",
    "infiltrate-by-hex-entered river-helps-infiltration",
    "Read the table for the hex that the unit is leaving.",
    "A low roll succeeds, so whatever is added to the die lowers the roll needed.",
    tries=8,
)
def roll_to_infiltrate(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 6, 5)
    mover, stop, goal = _probe(front, from_a_zone=False)
    if front.needs("river-helps-infiltration", otherwise=0.25):
        front.river("river", stop, goal)
    position = front.position(COMMUNIST, "movement")
    table = ", ".join(f"{row} {cell(position, 'infiltration', row, 'number').value}" for row in TERRAINS)
    river = cell(position, "infiltration", "river", "number").value
    prompt = (
        f"{mover.id} moves to {stop}, then tries to infiltrate into {goal}. What is the highest roll that succeeds? "
        f"Table: {table}; river +{river}."
    )
    if needed(position, stop, goal).value > 0:
        yield position, {"unit": mover.id, "hex": goal, "path": (stop,)}, prompt


@maker(
    "infiltrate",
    "legal",
    "infiltrate-from-a-zone infiltrate-only-out-of-zones",
    "Where did the unit start its move?",
    "It must have entered the zone from outside one, and have the MP for the next hex.",
)
def may_it_infiltrate(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 6, 5)
    mover, stop, goal = _probe(front, from_a_zone=brief.aim[0].name == "infiltrate-from-a-zone")
    position = front.position(COMMUNIST, "movement")
    prompt = f"{mover.id} moves from {mover.hex} to {stop}. May it then try to infiltrate into {goal}?"
    yield position, {"unit": mover.id, "hex": goal, "path": (stop,)}, f"{prompt} {prices(position, mover)}"


@maker(
    "bug-out",
    "legal",
    "rok-bugs-out only-americans-bug-out battalions-bug-out battalions-must-stand",
    "Look at the unit's nation, its size and its markers.",
)
def may_it_bug_out(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 6, 5)
    kinds = {"rok-bugs-out": ("rok-division",), "only-americans-bug-out": ("british", "turks")}
    runner = front.put(front.pick(kinds.get(brief.aim[0].name, ("us-battalion", "thais"))), front.middle)
    for _ in range(min(front.level, 2)):
        front.put("pva", front.pick(h for h in front.empty(front.around(runner.hex)) if h < runner.hex))
    front.hills(2)
    prompt = f"It is January, and General Walker still commands. May {who(runner)} bug out?"
    yield front.position(COMMUNIST, "bug-out"), {"unit": runner.id}, prompt


MAKERS = (cost_of_a_path, can_it_afford_it, roll_to_infiltrate, may_it_infiltrate, may_it_bug_out)
