"""Drills on when things happen in a turn, and how long they last."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.teaching.drills.artillery import may_it_support
from tutor.games.inchon.teaching.drills.battles import Battlefield
from tutor.games.inchon.teaching.drills.table import Table

_WHEN = (
    "Supply is judged only in a side's own Supply Phase.",
    "Go by the counter's marker, not by the line as it is now. Any OOS marker halves movement and attack.",
)


@maker("unit", "allowance", "supply-lost-at-once supply-back-at-once", *_WHEN, tries=1)
def allowance_now(brief: Brief) -> Iterator[Draft]:
    table, cut = Table(brief), brief.aim[0].name == "supply-lost-at-once"
    table.name(inchon := table.spot((1, 1)), "inchon", "Inchon", UN)
    west, _ = table.river_down("han", (3, 4))
    table.way("road", inchon, west)
    table.scenery()
    crossing = table.pick(sorted(table.hexsides))
    table.markers |= {} if cut else {"un-ferry": (crossing,)}
    unit = table.put(UN, table.pick(("foot", "tank")), table.spot((6, 7)), oos=0 if cut else table.random.randint(1, 2))
    if table.level > 1:
        table.put(NKPA, "foot", table.spot((8, 8)))
    if table.level > 2 and table.chance(0.5):
        table.units[unit.id] = replace(unit, shocked=True)
    story = (
        f"{unit.id} was in supply in this turn's Supply Phase. Then the UN lifted the ferry that carried its line."
        if cut
        else f"{unit.id} was marked out of supply in this turn's Supply Phase. Then a new ferry gave it a line to Inchon."
    )
    yield table.position(), {"unit": unit.id}, f"{story} How many movement points has it in this Movement Phase?"


@maker(
    "attack",
    "legal",
    "attack-a-unit-twice move-or-attack",
    "Has either unit been in a battle yet, in this Combat Phase?",
    "A unit attacks once a phase, and is attacked once. Moving and bombardments do not count toward that.",
    tries=1,
)
def may_it_attack(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 7, 5)
    field = Battlefield.on(table, table.side())
    again = brief.aim[0].name == "attack-a-unit-twice"
    attacker, defender = field.attacker(moved=not again), field.defender(fought=again)
    arguments, story = field.arguments(), field.story()
    other = field.attacker(post=1, fought=again)
    earlier = (
        f"{defender.id} held off {other.id} earlier in this Combat Phase."
        if again
        else f"{attacker.id} spent all its movement points to come up beside {other.id}."
    )
    prompt = f"{earlier} Now {story} Is that allowed?"
    yield table.position(field.side, "combat"), arguments, prompt


TOPIC = Topic(
    "sequence",
    "The turn sequence",
    (
        allowance_now,
        may_it_attack,
        replace(may_it_support, catches=("guns-reload", "guns-rest-in-defence")),
    ),
)
