"""Drills on the options and variants that change a sum."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.position import ids
from tutor.engine.rules import Overlay, Rules
from tutor.engine.words import counted, listed
from tutor.games.inchon.model.counters import LAST_TURN, NKPA, UN, Unit
from tutor.games.inchon.rules.victory import KIMPO_VP, NORTHERN_VP, SUWON_VP
from tutor.games.inchon.teaching.drills.battles import Battlefield
from tutor.games.inchon.teaching.drills.objectives import lay_ending
from tutor.games.inchon.teaching.drills.table import Table
from tutor.games.inchon.variants.options.minefields import COVERED_DRM, ENGINEER_DRM, MINEFIELDS, MINES
from tutor.games.inchon.variants.options.preparations import (
    MULTIPLES,
    PREPARED,
    PREPARED_MULTIPLE,
    RED_WALL,
    RED_WALL_MULTIPLE,
)
from tutor.games.inchon.variants.options.rivalry import ARMY, MARINES, RIVALRY, RIVALRY_DRM
from tutor.games.inchon.variants.options.specialists import ANTI_AIRCRAFT, ANTI_TANK, FULL_FLAK, REDUCED_FLAK

_US_MARINES = Unit(id="1/5", side=UN, hex="", type="marine", formation=MARINES, cf=7, pr=5, ma=10)
_US_ARMY = Unit(id="1/32", side=UN, hex="", formation=ARMY, cf=6, pr=4, ma=10)
_ROK_MARINES = Unit(id="1/1K", side=UN, hex="", type="marine", formation="rok-marine", cf=4, pr=3, ma=10)
_ROK_ARMY = Unit(id="1/17C", side=UN, hex="", formation="rok-capital", cf=4, pr=3, ma=10)
_CALLED = {"1/5": "US Marines", "1/32": "7th Division", "1/1K": "ROK Marines", "1/17C": "ROK Capital Division"}
_FLAK = Unit(id="19AA", side=NKPA, hex="", type="anti-aircraft", size="regiment", cf=2, pr=3, ma=6)
_TANK_GUNS = Unit(id="18AT", side=NKPA, hex="", type="anti-tank", cf=2, pr=3, ma=8)


def _under(option: Overlay, brief: Brief, columns: int = 7, rows: int = 5) -> Table:
    return Table(replace(brief, blank=brief.blank.but(rules=Rules([option]))), columns, rows)


@maker(
    "attack",
    "drm",
    "rivalry-spares-koreans rivalry-only-attacks",
    "Start with the defender's best PR less the attacker's.",
    f"With both divisions in the battle, move the die {RIVALRY_DRM} against the UN. "
    "ROK units count with one or the other.",
    tries=1,
)
def rivals(brief: Brief) -> Iterator[Draft]:
    table = _under(RIVALRY, brief)
    side = NKPA if table.needs("rivalry-only-attacks", otherwise=0.2) else UN
    field, pair = Battlefield.on(table, side), (_US_MARINES, _US_ARMY)
    if table.needs("rivalry-spares-koreans", otherwise=0.3):
        pair = table.pick(((_ROK_MARINES, _US_ARMY), (_US_MARINES, _ROK_ARMY)))
    for unit, post in zip(pair, field.posts, strict=True):
        table.units[unit.id] = replace(unit, hex=post if side == UN else field.target)
    (field.defender if side == UN else field.attacker)()
    who = listed(f"{unit.id} is {_CALLED[unit.id]}" for unit in pair)
    prompt = f"Rivalry (16.4) is in force; {who}. {field.story(factors=True)} What is the die modifier?"
    yield table.position(side, "combat"), field.arguments(), prompt


@maker(
    "mines",
    "drm",
    "engineers-ignore-mines mines-need-no-cover",
    f"Add {COVERED_DRM} if any NKPA unit is next to the hex.",
    f"Take off {-ENGINEER_DRM} if an engineer is in the stack.",
    tries=1,
)
def in_the_mines(brief: Brief) -> Iterator[Draft]:
    table = _under(MINEFIELDS, brief)
    hex_ = table.pick(table.way_across()[2:-2])
    table.scenery()
    table.markers[MINES] = (hex_,)
    first = brief.aim[0].name
    kinds = ["foot", "engineer"] if first == "engineers-ignore-mines" or table.chance(0.3) else ["foot"]
    stack = [table.put(UN, kind, hex_) for kind in kinds]
    away = 1 if first == "mines-need-no-cover" or table.chance(0.3) else 2
    for _ in range(table.pick((1, 2))):
        table.put(NKPA, "foot", table.toward(NKPA, hex_, table.ring(hex_, away, away)))
    who = listed(f"{unit.id} ({unit.type})" for unit in stack)
    yield table.position(), {"units": ids(stack)}, f"Mines go off under {who}. What is the shock check's modifier?"


@maker(
    "bombard",
    "factors",
    "flak-never-weakens",
    "Flak cancels air points, but no gun's factors.",
    f"It cancels {FULL_FLAK} at full strength, {REDUCED_FLAK} if reduced, and none if shocked.",
    tries=1,
)
def through_flak(brief: Brief) -> Iterator[Draft]:
    table = _under(ANTI_AIRCRAFT, brief)
    field, state = Battlefield.on(table, UN), table.pick(("reduced", "shocked"))
    regiment = _FLAK.flipped() if state == "reduced" else replace(_FLAK, shocked=True)
    table.units[regiment.id] = replace(regiment, hex=field.target)
    field.defender()
    guns = [table.put(UN, "gun", field.behind(UN)) for _ in range(table.level - 1)]
    air = table.random.randint(12, 18)
    fire = listed([counted(air, "air point"), *(f"{gun.id} (CF {gun.cf})" for gun in guns)])
    story = f"17.4 is in force, and the 19th Anti-Air in {field.target} is {state}. The UN bombards it with {fire}."
    arguments = {"target": field.target, "air": air} | ({"support": ids(guns)} if guns else {})
    yield table.position(UN, "combat"), arguments, f"{story} How many factors count?"


@maker(
    "attack",
    "column",
    "anti-tank-stops-all",
    "The tanks' factors always count. Only the shift for combined arms is at stake.",
    "At full strength the guns cancel one full company; reduced, only a reduced one.",
    tries=2,
)
def against_tank_guns(brief: Brief) -> Iterator[Draft]:
    table = _under(ANTI_TANK, brief)
    field, reduced = Battlefield.on(table, UN, table.pick(("rural", "hill", "urban")[: table.level])), table.chance(0.5)
    table.units[_TANK_GUNS.id] = replace(_TANK_GUNS.flipped() if reduced else _TANK_GUNS, hex=field.target)
    field.defender()
    for kind in ("foot", "foot", "tank") if reduced else ("foot", "foot", "tank", "tank"):
        field.attacker(kind)
    story = f"17.5 is in force, and 18AT is {'reduced' if reduced else 'at full strength'}. No tank is reduced."
    yield table.position(UN, "combat"), field.arguments(), f"{story} {field.story(factors=True)} Which column is used?"


@maker(
    "victory",
    "points",
    "variants-multiply-seoul",
    f"Kimpo is normally worth {KIMPO_VP} and Suwon {SUWON_VP}; Suwon Airfield and each northern hex {NORTHERN_VP}.",
    f"17.7 {MULTIPLES[PREPARED_MULTIPLE]}s those and 17.8 {MULTIPLES[RED_WALL_MULTIPLE]}s them. Seoul is unchanged.",
    tries=1,
)
def higher_stakes(brief: Brief) -> Iterator[Draft]:
    variant, turn = brief.random.choice((PREPARED, RED_WALL)), brief.random.randint(9, LAST_TURN)
    table = _under(variant, brief, 8, 6)
    story = f"You play {variant.name}, {variant.title}. {lay_ending(table, turn)}"
    yield table.position().but(turn=turn), {}, f"{story} How many victory points has the UN?"


TOPICS = (
    Topic("options", "Optional rules", (rivals, in_the_mines)),
    Topic("variants", "Variants", (through_flak, against_tank_guns, higher_stakes)),
)
