"""OCS 12.6c and 12.8: eating off the map, and rolling for attrition."""

from tutor.engine.dice import TWO_DICE
from tutor.engine.position import by_hex, ids
from tutor.engine.procedure import Pick, Roll, Steps
from tutor.engine.words import counted
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.play.series.losses import take_losses
from tutor.games.forgotten_war.rules.series.attrition import attrition_loss, attrition_sheet
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.eating import eat, judge_eating
from tutor.games.forgotten_war.rules.series.paying import taps
from tutor.kit.actions import units_action
from tutor.kit.menu import Action, told


def eat_action(position: Pos) -> Action:
    hungry = [
        u for u in combat_units(position, position.side) if u.oos and u.marker != "strat" and taps(position, u, ())
    ]
    groups = [hungry, *by_hex(hungry).values(), *([unit] for unit in hungry)]
    tries = [Pick("eat", group) for group in dict.fromkeys(map(ids, groups))]
    how = "Click units that are out of supply. Those left hungry roll for attrition."
    return units_action(position, "eat", "Eat off the map", how, hungry, judge_eating, eat, candidates=tries.copy)


def roll_attrition(position: Pos) -> Steps[Pos]:
    for hex_, stack in sorted(by_hex(unit for unit in combat_units(position, position.side) if unit.oos).items()):
        sheet = attrition_sheet(position, stack)
        prompt = f"Roll two dice for attrition in {hex_}."
        roll = (yield Roll(position, position.side, prompt, "OCS 12.8a", ids(stack), TWO_DICE, sheet=sheet)).number
        lost = attrition_loss(position, stack, roll)
        toll = counted(lost, "step") if lost else "nothing"
        yield from told(
            position, *sheet.reasons, says("12.8a", f"On {roll}, the stack in {hex_} loses {toll}.", [hex_])
        )
        position = yield from take_losses(position, ids(stack), lost, "12.8b")
    return position
