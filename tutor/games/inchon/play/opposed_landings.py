"""Rules 14.6-14.8: what a combat result does in a Landing Phase."""

from collections.abc import Sequence

from tutor.engine.position import ids
from tutor.engine.procedure import Note, Steps
from tutor.engine.ruling import Reason, fault
from tutor.engine.words import counted, listed
from tutor.games.inchon.model.charts import Loss, Result
from tutor.games.inchon.model.counters import NKPA, UN, Unit
from tutor.games.inchon.model.landmarks import afloat
from tutor.games.inchon.model.state import Pos, troops
from tutor.games.inchon.play.advance import offer_advance
from tutor.games.inchon.play.battle import apply_result
from tutor.games.inchon.play.entering import go_along
from tutor.games.inchon.play.losses import lose_step_action, take_result
from tutor.games.inchon.rules.advance import AdvanceRights
from tutor.games.inchon.rules.attack import Battle
from tutor.games.inchon.rules.landings import back_to_ships, steps_for_repulse
from tutor.games.inchon.rules.strength import mark_committed
from tutor.kit.actions import Judgement
from tutor.kit.menu import act


def _who_pays(position: Pos, names: tuple[str, ...], owed: int, rule: str) -> Steps[Pos]:
    def judge(position: Pos, unit: Unit) -> Judgement:
        if unit.id not in names:
            return [fault(rule, f"The step must come from {listed(names, 'or')}.", units=names)]
        return [Reason(rule, f"{unit.id} takes the loss.", units=(unit.id,))]

    lose = lose_step_action(position, "Pick the counter that takes the loss.", names, judge)
    return act(position, UN, f"The landing costs {counted(owed, 'step')}; retreat cannot pay it.", rule, lose)


def _lose_steps(position: Pos, names: Sequence[str], steps: int, rule: str) -> Steps[Pos]:
    for owed in range(steps, 0, -1):
        if alive := ids(position.named(names)):
            position = yield from _who_pays(position, alive, owed, rule)
    return position


def storm(before: Pos, battle: Battle, result: Result) -> Steps[Pos]:
    landing = ids(unit for unit in battle.assault(before) if afloat(before, unit))
    ashore = tuple(unit for unit in battle.assault(before) if not afloat(before, unit))
    if not landing:
        text = "Units ashore take results as usual, but do not advance in a Landing Phase."
        yield Note(before, (Reason("14.8C", text), Reason("14.8A", "Only an opposed landing moves forward.")))
        return (yield from apply_result(before, battle, result))
    beach, loss = battle.targets[0], result.attacker
    position, _ = yield from take_result(
        mark_committed(before, battle), ids(battle.occupants(before)), result.defender, "defender"
    )
    if not troops(position, beach, NKPA):
        if loss.eliminated:
            return (yield from take_result(position, ids(battle.assault(before)), loss, "attacker"))[0]
        position = yield from _lose_steps(position, ids(battle.assault(before)), loss.number, "14.6B")
        if survivors := ids(position.named(landing)):
            text = f"The beach is clear, so the landing must advance onto it: {listed(survivors)}."
            limit = Reason("14.8A", "It goes no further, and no other unit advances.")
            yield Note(position, (Reason("14.6B", text, (beach,), survivors), limit))
            position = yield from go_along(position, survivors, [beach])
        return position

    rule, steps = "14.7" if ashore else "14.6C", steps_for_repulse(position, loss, bool(ashore))
    position = yield from _lose_steps(position, landing, steps, rule)
    position = back_to_ships(position, position.named(landing))
    cost = f"{loss} costs it one step in all" if steps else "it loses nothing"
    text = f"{beach} holds, so the landing by {listed(landing)} goes back to the ships, and {cost}."
    yield Note(position, (Reason(rule, text, (beach,)), Reason("14.6D", "It may come ashore on a later turn.")), True)
    if ashore:
        position, _ = yield from take_result(position, ids(ashore), loss, "attacker")
    left = {unit.hex: 1 for unit in ashore if not troops(position, unit.hex, UN)}
    if left and result.defender == Loss():
        return (yield from offer_advance(position, AdvanceRights(ids(battle.defenders(before)), left, defending=True)))
    return position
