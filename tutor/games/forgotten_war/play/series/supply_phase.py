"""OCS 12.6c and 12.8: eating off the map, and rolling for attrition."""

from tutor.engine.deeds import Deed
from tutor.engine.dice import TWO_DICE
from tutor.engine.position import by_hex, ids
from tutor.engine.procedure import Note, Pick, Roll, Steps
from tutor.engine.words import counted
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.play.actions import offered, told
from tutor.games.forgotten_war.play.series.losses import take_losses
from tutor.games.forgotten_war.rules.series.attrition import attrition_loss, attrition_sheet
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.eating import eat, judge_eating
from tutor.games.forgotten_war.rules.series.paying import taps


def eat_actions(position: Pos) -> tuple[Deed, ...]:
    hungry = [
        u for u in combat_units(position, position.side) if u.oos and u.marker != "strat" and taps(position, u, ())
    ]
    groups = [hungry, *by_hex(hungry).values(), *([unit] for unit in hungry)]
    return offered(
        position,
        "eat",
        "Eat off the map",
        "Click units that are out of supply. Those left hungry roll for attrition.",
        hungry,
        lambda pick: judge_eating(position, position.named(pick.units)),
        lambda pick: told(eat(position, position.named(pick.units))),
        group="any",
        candidates=lambda: (Pick("eat", group) for group in dict.fromkeys(map(ids, groups))),
    )


def roll_attrition(position: Pos) -> Steps[Pos]:
    for hex_, stack in sorted(by_hex(unit for unit in combat_units(position, position.side) if unit.oos).items()):
        sheet = attrition_sheet(position, stack)
        prompt = f"Roll two dice for attrition in {hex_}."
        roll = (yield Roll(position, position.side, prompt, "OCS 12.8a", ids(stack), TWO_DICE, sheet=sheet)).number
        lost = attrition_loss(position, stack, roll)
        toll = counted(lost, "step") if lost else "nothing"
        yield Note(position, (*sheet.reasons, says("12.8a", f"On {roll}, the stack in {hex_} loses {toll}.", [hex_])))
        position = yield from take_losses(position, ids(stack), lost, "12.8c", spread=True)
    return position
