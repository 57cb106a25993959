"""Drills on bombardment and shock."""

from collections.abc import Iterator
from typing import Any

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.position import ids
from tutor.engine.words import spelled
from tutor.games.inchon.model.counters import NKPA, UN, Unit
from tutor.games.inchon.rules.air_power import BASIC_AIR_POINTS
from tutor.games.inchon.rules.artillery import fire_named
from tutor.games.inchon.rules.factors import DEFENCE_HALVED_FROM, SHOCK_PR_LOSS
from tutor.games.inchon.rules.shock import CLOSE_SHIP_DRM, SHOCK_STEP, SHOCK_THRESHOLD
from tutor.games.inchon.teaching.drills.battles import Battlefield
from tutor.games.inchon.teaching.drills.table import Table


def _barrage(table: Table, total: int, ship: bool) -> tuple[dict[str, Any], str]:
    """UN guns, topped up to a total with air points."""
    table.coast()
    target = table.spot((3 if table.brief.wants("any-ship-adds-one") else 2, 5), (3, 4))
    table.way_across()
    table.scenery()
    table.put(NKPA, "foot", target)
    guns: list[Unit] = [table.put(UN, "ship", table.pick(table.sea()))] if ship else []
    for _ in range(table.level - len(guns)):
        guns.append(table.put(UN, "gun", table.pick(table.empty(table.ring(target, 2, 3)))))
    air = table.pick(points for points in [total - sum(gun.cf for gun in guns)] if 0 <= points <= BASIC_AIR_POINTS)
    fire = fire_named(ids(guns), air)
    arguments = {"target": target, "support": ids(guns), **({"air": air} if air else {})}
    return arguments, f"The UN would bombard {target} with {fire}."


@maker(
    "bombard",
    "legal",
    "ten-is-too-few any-fire-shocks",
    "Add up the guns' and ships' factors, and 1 for each air point.",
    f"It takes {SHOCK_THRESHOLD} or more.",
    tries=1,
)
def enough_fire(brief: Brief) -> Iterator[Draft]:
    table, first = Table(brief), brief.aim[0].name
    total = (
        SHOCK_THRESHOLD if first == "ten-is-too-few" else table.random.randint(SHOCK_THRESHOLD - 3, SHOCK_THRESHOLD - 1)
    )
    arguments, story = _barrage(table, total, table.chance(0.5))
    yield table.position(UN, "combat"), arguments, f"{story} Is that enough to force a shock check?"


@maker(
    "bombard",
    "drm",
    "shock-modifier-rounds-up shock-modifier-from-zero any-ship-adds-one",
    f"Add up the factors, take off {SHOCK_THRESHOLD}, and count the full {spelled(SHOCK_STEP)}s that are left.",
    f"Add {CLOSE_SHIP_DRM} more if a ship fires from the target's hex or one next to it.",
    tries=4,
)
def shock_modifier(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    total = table.random.randint(SHOCK_THRESHOLD + 1, SHOCK_THRESHOLD + 9 + 4 * table.level)
    arguments, story = _barrage(table, total, table.needs("any-ship-adds-one", otherwise=0.3))
    yield table.position(UN, "combat"), arguments, f"{story} How much is added to the shock roll?"


def _shaken_defence(table: Table) -> Battlefield:
    field = Battlefield.on(table, table.side())
    field.attacker()
    field.defender(shocked=True, oos=2 if table.needs("halved-only-once", otherwise=0.2) else 0)
    if table.level > 1:
        field.attacker(post=1, shocked=table.level > 2)
        field.defender(shocked=table.chance(0.5))
    return field


@maker(
    "attack",
    "defence",
    "shock-spares-defence halved-only-once",
    f"Shock halves a defender, and so does OOS {DEFENCE_HALVED_FROM} or worse.",
    "A unit with both is halved twice. Add up units that are halved alike, drop remainders, and never go below 1.",
    tries=3,
)
def shocked_strength(brief: Brief) -> Iterator[Draft]:
    field = _shaken_defence(table := Table(brief, 7, 5))
    prompt = f"{field.story(factors=True)} What is the defence's total strength?"
    yield table.position(field.side, "combat"), field.arguments(), prompt


@maker(
    "attack",
    "drm",
    "shock-spares-proficiency",
    f"Proficiency is a counter's middle figure, and shock takes {SHOCK_PR_LOSS} off it.",
    "Take the defender's best rating, and subtract the attacker's best.",
    tries=1,
)
def shocked_proficiency(brief: Brief) -> Iterator[Draft]:
    field = _shaken_defence(table := Table(brief, 7, 5))
    prompt = f"{field.story(factors=True)} What is the modifier to the die roll? Give its sign, or 0."
    yield table.position(field.side, "combat"), field.arguments(), prompt


TOPIC = Topic("shock", "Shock", (enough_fire, shock_modifier, shocked_strength, shocked_proficiency))
