"""OCS 9.2: one combat, from its supply to the roll."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.dice import TWO_DICE
from tutor.engine.position import by_hex, ids
from tutor.engine.procedure import Fought, Note, Roll, Steps
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.series.charts import Result
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.choices import one_of
from tutor.games.forgotten_war.play.marks import battle_marks
from tutor.games.forgotten_war.play.series.results import apply_result
from tutor.games.forgotten_war.rules.series.action_ratings import lead_fault, lead_rating, leaders
from tutor.games.forgotten_war.rules.series.attack import Battle, defenders_of
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.combat_roll import (
    after_surprise,
    read_shift,
    read_surprise,
    read_table,
    reckon,
)
from tutor.games.forgotten_war.rules.series.combat_supply import supply_attack, supply_defence
from tutor.games.forgotten_war.rules.series.odds import obstacles, settled, stack_strength
from tutor.games.forgotten_war.rules.series.results import result_in_words
from tutor.games.forgotten_war.rules.series.terrain import spelled, terrains
from tutor.kit.actions import button, unit_action
from tutor.kit.menu import ask, logged, told


def fight(position: Pos, battle: Battle) -> Steps[Pos]:
    moving = battle.attackers if battle.kind == "overrun" else ()
    position = yield from logged(supply_attack(position, position.named(battle.attackers), moving))
    position, battle = yield from _supply_defence(position, battle)
    lead = yield from _name_lead(position, position.named(battle.attackers))
    defence_lead = yield from _name_lead(position, defenders_of(position, battle))
    battle = yield from _choose_terrain(position, replace(battle, lead=lead, defence_lead=defence_lead))
    result = yield from _roll(position, battle)
    return (yield from apply_result(position, battle, result))


def _supply_defence(position: Pos, battle: Battle) -> Steps[tuple[Pos, Battle]]:
    defenders = defenders_of(position, battle)
    supplied = supply_defence(position, defenders)
    (after, paid), everyone = supplied.value, frozenset(ids(defenders))
    labels = {"default": "Use combat supply", "withhold": "Withhold it: half strength"} if paid else {"withhold": ""}
    prompt = f"{battle.target} is attacked. Does it use combat supply?"
    if (yield from one_of(position, defenders[0].side, prompt, "9.5", labels)) == "withhold":
        yield from told(
            position, says("9.5", f"{battle.target} defends with no combat supply, at half strength.", [battle.target])
        )
        return position, replace(battle, unpaid=everyone)
    yield Note(after, supplied.reasons)
    return after, replace(battle, unpaid=everyone - paid)


def _name_lead(position: Pos, units: Sequence[Unit]) -> Steps[str]:
    able = leaders(position, units)
    if len(able) == 1:
        return able[0].id

    def judge(position: Pos, unit: Unit) -> Iterable[Reason]:
        if unit not in units:
            return [bars("9.6", f"{unit.id} is not one of your units in this combat.", units=[unit.id])]
        return [] if unit in able else filter(None, [lead_fault(position, unit, by_hex(units)[unit.hex])])

    lead = unit_action(position, "lead", "Lead", "Click a unit.", able, judge)
    best = button("default", f"{able[0].id} leads (AR {lead_rating(position, able[0])})")
    prompt = "Name the lead unit. It gives its action rating, and takes the first loss."
    pick = yield from ask(position, units[0].side, prompt, "OCS 9.6", lead, best)
    return able[0].id if pick.verb == "default" else pick.units[0]


def _choose_terrain(position: Pos, battle: Battle) -> Steps[Battle]:
    best, side = settled(position, battle), defenders_of(position, battle)[0].side

    def pick_row(prompt: str, rule: str, usual: str, rows: Sequence[str]) -> Steps[str]:
        labels = {"default": f"{spelled(usual).title()} (the best)"} | {
            r: spelled(r).title() for r in rows if r != usual
        }
        verb = yield from one_of(position, side, prompt, rule, labels)
        return usual if verb == "default" else verb

    against = dict(best.against)
    for hex_, stack in by_hex(position.named(battle.attackers)).items():
        rows = obstacles(position, battle, hex_)
        if len({stack_strength(position, battle, stack, row) for row in rows}) > 1:
            against[hex_] = yield from pick_row(
                f"Pick what the attackers in {hex_} must face.", "9.4b", against[hex_], rows
            )
    best = settled(position, replace(battle, against=against))
    own = yield from pick_row(
        "Pick the terrain that you defend in.", "9.4c", best.terrain, terrains(position, battle.target)
    )
    return replace(best, terrain=own)


def _roll(position: Pos, battle: Battle) -> Steps[Result]:
    found, side, marks = reckon(position, battle), position.units[battle.lead].side, battle_marks(position, battle)
    yield Note(position, found.sheet.reasons, sheet=found.sheet)
    roll = yield Roll(position, side, "Roll two dice for surprise.", "OCS 9.8", (), TWO_DICE, marks, found.sheet)
    sign, shift = read_surprise(position, found, roll.number), Ruling(found.column)
    yield Note(position, sign.reasons)
    if sign.value:
        die = yield Roll(position, side, "Roll one die for the columns that surprise shifts.", "OCS 9.8", marks=marks)
        shift = read_shift(position, found, sign.value * die.number)
        yield Note(position, shift.reasons)
    column, sheet = shift.value, after_surprise(position, found, shift)
    roll = yield Roll(position, side, "Roll two dice on the Combat Table.", "OCS 9.9", (), TWO_DICE, marks, sheet)
    result, row = (
        read_table(position, found, column, roll.number),
        position.charts["combat"].row_for(roll.number + found.drm),
    )
    reasons = (*result.reasons, result_in_words(result.value))
    fought = Fought(side, found.sheet.chances, str(result.value))
    yield Note(position, reasons, pause=True, sheet=replace(sheet, rows=(row,)), fought=fought)
    return result.value
