"""Drills on ranges and fire support."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.games.inchon.model.counters import NKPA, UN, enemy_of
from tutor.games.inchon.rules.strength import WEAK_GUN_DEFENCE
from tutor.games.inchon.teaching.drills.battles import Battlefield
from tutor.games.inchon.teaching.drills.table import Table

_RANGES = "range-counts-own-hex range-skips-target hills-block-fire"


@maker(
    "targets",
    "hexes",
    _RANGES,
    "The range is the small raised figure on the counter.",
    "Count steps from the gun to the target by the shortest way. Terrain makes no difference.",
    tries=4,
)
def in_range(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    side = table.side()
    gun = table.put(side, "gun", table.spot((1, 2) if side == UN else (7, 8)))
    table.way_across()
    ranges = (gun.range, gun.range + 1, gun.range - 1, gun.range, gun.range + 1)[: table.level + 2]
    enemies = [table.put(enemy_of(side), "foot", table.pick(table.empty(table.ring(gun.hex, n, n)))) for n in ranges]
    if table.needs("hills-block-fire", otherwise=0.4):
        table.patch("hill", table.pick(table.grid.line(gun.hex, enemies[2].hex)[:-1]), 3, [gun.hex])
    table.scenery(table.ring(gun.hex, 0, gun.range), hills=1)
    prompt = f"{gun.id} has a range of {gun.range}. Pick every enemy hex that it can fire at."
    yield table.position(side, "combat"), {"unit": gun.id}, prompt


@maker(
    "attack",
    "legal",
    f"{_RANGES} engaged-guns-support hungry-guns-fire shocked-guns-fire guns-rest-in-defence",
    "Check the gun's range, its markers, and whether an enemy is next to it.",
    "A gun that has fired this turn, is shocked or is out of supply cannot fire. "
    "One beside an enemy helps only its hex.",
    tries=2,
)
def may_it_support(brief: Brief) -> Iterator[Draft]:
    table, first = Table(brief, 9, 6), brief.aim[0].name
    field = Battlefield.on(table, NKPA if first == "guns-reload" else table.side())
    for post in (0, 1)[: table.level]:
        field.attacker(post=post)
    field.defender()
    defending = first in ("guns-reload", "guns-rest-in-defence") or table.chance(0.3)
    side = enemy_of(field.side) if defending else field.side
    reach = 5 if side == UN else 4
    away = {"range-counts-own-hex": (reach, reach), "range-skips-target": (reach + 1,) * 2}.get(first, (2, reach - 1))
    markers = {"oos": int(first == "hungry-guns-fire"), "shocked": first == "shocked-guns-fire"}
    gun = table.put(side, "gun", field.behind(side, *away), fired=first == "guns-reload", **markers)
    if first == "engaged-guns-support":
        table.put(
            enemy_of(side), "foot", table.pick(table.empty(h for h in table.around(gun.hex) if h not in field.posts))
        )
    if first == "hills-block-fire":
        table.patch("hill", table.pick(table.grid.line(gun.hex, field.target)[:-1]), 3, [gun.hex, field.target])
    earlier = ""
    if gun.fired:
        earlier = f"{gun.id} fired in the UN player-turn, and now it is the NKPA's. "
    elif defending:
        earlier = f"It is the {field.side} player-turn, and {gun.id} has not fired yet. "
    prompt = f"{earlier}{field.story()} May {gun.id} add its fire to the {'defence' if defending else 'attack'}?"
    arguments = field.arguments(**{"defence_support" if defending else "support": (gun.id,)})
    yield table.position(field.side, "combat"), arguments, prompt


@maker(
    "attack",
    "defence",
    "lone-guns-fight",
    "Is there anything but artillery in the hex?",
    f"With no other kind of unit beside it, each artillery unit defends with {WEAK_GUN_DEFENCE}.",
    tries=1,
)
def guns_overrun(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 7, 5)
    field = Battlefield.on(table, table.side())
    field.attacker()
    for _ in range(table.random.randint(1, table.level)):
        field.defender("gun")
    side = enemy_of(field.side)
    support = (table.put(side, "gun", field.behind(side, 2, 3)).id,) if table.level > 2 else ()
    story = field.story(factors=True) + "".join(f" {gun} supports the defence." for gun in support)
    prompt = f"{story} What is the defence's total strength?"
    yield table.position(field.side, "combat"), field.arguments(defence_support=support), prompt


TOPIC = Topic("artillery", "Artillery", (in_range, may_it_support, guns_overrun))
