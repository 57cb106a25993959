"""Rules 10.6-10.9 in play: the owner pays a result in steps or in hexes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from tutor.engine.position import ids
from tutor.engine.procedure import Note, Steps
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import counted, listed
from tutor.games.inchon.model.charts import Loss
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.play.retreat import fall_back
from tutor.games.inchon.rules.losses import Debt, judge_retreating, lose_step
from tutor.kit.actions import Judgement, button, unit_action
from tutor.kit.menu import Action, choose, told


def lose_step_action(
    position: Pos, how: str, names: tuple[str, ...], judge: Callable[[Pos, Unit], Judgement]
) -> Action:
    return unit_action(
        position, "lose", "Lose a step", how, names, judge, lose_step, picked=names if len(names) == 1 else ()
    )


def _how_to_pay(position: Pos, units: Sequence[Unit], debt: Debt, steps_lost: int, role: str) -> Steps[Pos | None]:
    """The position with a step lost. None for a retreat."""
    loss, owed, names = debt.loss, debt.loss.number - steps_lost, ids(units)

    def judge(position: Pos, unit: Unit) -> Judgement:
        if unit.id not in names:
            text = f"The step must come from a unit on this side of the battle: {listed(names, 'or')}."
            return [fault("10.7A", text, units=names)]
        return [Reason("10.7A", f"A step from {unit.id} pays 1 of the result, leaving {owed - 1}.")]

    lose = lose_step_action(
        position, "Pick the counter that takes the loss. Steps come before any retreat.", names, judge
    )
    may_retreat = partial(judge_retreating, position, units, debt, steps_lost)
    retreat = button("fall-back", f"Retreat {counted(debt.retreat_length(steps_lost), 'hex')}", reasons=may_retreat)
    retreat = replace(retreat, barred="No retreat is open")
    prompt = f"The {role} has {owed} of its {loss} still to pay" if steps_lost else f"The {role} must pay {loss}"
    return choose(position, units[0].side, f"{prompt}, in steps or hexes of retreat.", "10.7C", lose, retreat)


def take_result(
    position: Pos,
    names: Sequence[str],
    loss: Loss,
    role: str,
    *,
    further: Ruling[int] | None = None,
    rooted: Mapping[str, Reason] | None = None,
) -> Steps[tuple[Pos, int]]:
    """One side takes its result. Also gives how many hexes it retreated. `Debt` explains the last two arguments."""
    debt = Debt(loss, further or Ruling(0), rooted or {})
    if loss.eliminated:
        where = tuple({unit.hex: 0 for unit in position.named(names)})
        gone = Reason("10.6C", f"E: the {role} loses every unit in the battle ({listed(names)}).", where)
        return (yield from told(position.without(names), gone)), 0
    if not loss.number:
        yield Note(position, (Reason("10.6B", f"0: nothing happens to the {role}."),))
    for steps_lost in range(loss.number):
        if not (units := position.named(names)):
            break
        weakened = yield from _how_to_pay(position, units, debt, steps_lost, role)
        if weakened is None:
            length = debt.retreat_length(steps_lost)
            return (yield from fall_back(position, units, length)), length
        position = weakened
    return position, 0
