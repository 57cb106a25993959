"""7.2: one combat, step by step."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.engine.position import Side
from tutor.engine.procedure import Fought, Note, Pick, Roll, Steps
from tutor.engine.ruling import Reason, as_remarks
from tutor.engine.words import listed
from tutor.engine.worksheet import Worksheet
from tutor.games.korea95.model.counters import SOUTH, Unit, enemy_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.play.air_supply import air_supply, supply_by_air
from tutor.games.korea95.play.marks import battle_marks
from tutor.games.korea95.play.results import apply_result
from tutor.games.korea95.rules.air_points import most_support
from tutor.games.korea95.rules.air_supply import can_supply_by_air
from tutor.games.korea95.rules.attack import Battle, defenders
from tutor.games.korea95.rules.declaring import after_cancelling, sheet_for, used_up
from tutor.games.korea95.rules.odds import assess, read_table
from tutor.games.korea95.rules.supply import is_supplied
from tutor.games.korea95.rules.support import chemical_corps, chemical_faults, judge_support, support_barred, supporters
from tutor.kit.actions import Judgement, button, pick_action, unit_action
from tutor.kit.menu import Action, ask


def _ask(position: Pos, battle: Battle, side: Side, prompt: str, rule: str, action: Action, no: str) -> Steps[Pick]:
    marks, sheet = battle_marks(position, battle), assess(position, battle).sheet
    return ask(position, side, prompt, rule, action, button("done", no), marks=marks, sheet=sheet)


def _chemicals(position: Pos, battle: Battle) -> Steps[Battle]:
    if not (able := chemical_corps(position, battle)):
        return battle

    def judge(position: Pos, corps: Unit) -> Judgement:
        used = Reason("14.4", f"{corps.id} uses this turn's chemical attack.", units=(corps.id,))
        return chemical_faults(position, corps, battle) or [used]

    def preview(pick: Pick) -> Worksheet | None:
        return sheet_for(position, replace(battle, chemical=next(iter(pick.units), None)))

    how, prompt = "Pick the corps.", "Halve the defenders with chemicals?"
    launch = unit_action(position, "chemical", "Chemical attack", how, able, judge, picked=able[:1], preview=preview)
    pick = yield from _ask(position, battle, battle.side(position), prompt, "14.4", launch, "No chemicals")
    return replace(battle, chemical=pick.units[0]) if pick.verb == "chemical" else battle


def _kind_of_support(gun: Unit) -> str:
    if gun.is_naval:
        return "naval unit"
    return "corps" if gun.is_corps else "artillery"


def _how_to_support(guns: Sequence[Unit], air: int) -> str:
    steps = []
    if guns:
        steps.append(f"pick the {listed(sorted({_kind_of_support(gun) for gun in guns}))} to add")
    if air:
        steps.append("set the air points")
    return f"{', and '.join(steps).capitalize()}."


def _support(position: Pos, battle: Battle, defending: bool) -> Steps[Battle]:
    side = enemy_of(battle.side(position)) if defending else battle.side(position)
    guns, most = supporters(position, battle, defending), most_support(position, side)
    air_is_settled = battle.air_is_declared and not defending
    if air_is_settled:
        most = 0
    if not guns and not most:
        return battle
    if defending and (barred := support_barred(position, battle)):
        yield Note(position, as_remarks(barred))
        return battle

    def supported(pick: Pick) -> Battle:
        if defending:
            return replace(battle, defence_support=pick.units, defence_air=pick.number)
        return replace(battle, support=pick.units, air=battle.air if air_is_settled else pick.number)

    groups = dict.fromkeys([guns, *((name,) for name in guns), ()])
    support = pick_action(
        position,
        "support",
        "Support",
        _how_to_support(position.named(guns), most),
        guns,
        lambda p, pick: judge_support(p, supported(pick), defending),
        when=True,
        most=most,
        number_label="Air points",
        candidates=lambda: (Pick("support", group, number=n) for group in groups for n in range(most + 1)),
        preview=lambda pick: sheet_for(position, supported(pick)),
    )
    prompt = f"Support the {'defence of' if defending else 'attack on'} {battle.target}?"
    pick = yield from _ask(position, battle, side, prompt, "7.2", support, "No support")
    return supported(pick) if pick.verb == "support" else battle


def _air_supply(position: Pos, battle: Battle) -> Steps[Pos]:
    if not can_supply_by_air(position):
        return position
    guns = (*battle.attackers, *battle.support, *battle.defence_support)
    units = (*position.named(guns), *defenders(position, battle.target, SOUTH))
    if not (needy := sorted({u.hex for u in units if u.side == SOUTH and not is_supplied(position, u)})):
        return position
    prompt = f"Unsupplied in {listed(needy)}. Use this turn's air supply?"
    pick = yield from _ask(position, battle, SOUTH, prompt, "6.41", air_supply(position, needy), "Keep it")
    return supply_by_air(position, pick.hexes[0]) if pick.verb == "air-supply" else position


def fight(position: Pos, battle: Battle) -> Steps[Pos]:
    battle = yield from _chemicals(position, battle)
    battle = yield from _support(position, battle, False)
    battle = yield from _support(position, battle, True)
    position = yield from _air_supply(position, battle)
    found = assess(position, battle)
    if not found.column:
        position = position.with_state(called_off=tuple(sorted({*position.state.called_off, battle.target})))
        cancelled = after_cancelling(position, battle)
        yield Note(position, (*as_remarks(found.odds_reasons), *cancelled.reasons), pause=True, sheet=found.sheet)
        return cancelled.value
    yield Note(position, found.sheet.reasons)
    prompt, marks = f"Roll for the attack on {battle.target}.", battle_marks(position, battle)
    roll = yield Roll(position, battle.side(position), prompt, "7.2", marks=marks, sheet=found.sheet)
    result, sheet = read_table(position, found, roll.number)
    fought = Fought(battle.side(position), found.sheet.chances, str(result.value))
    yield Note(position, result.reasons, pause=True, sheet=sheet, fought=fought)
    return (yield from apply_result(used_up(position, battle), battle, result.value))
