"""Rules 10.6-10.9 in play: the owner pays a result in steps or in hexes."""

from collections.abc import Sequence

from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted, listed
from tutor.games.inchon.model.charts import Loss
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.play.retreat import fall_back
from tutor.games.inchon.rules.losses import judge_retreating, lose_step


def _how_to_pay(position: Pos, units: Sequence[Unit], loss: Loss, steps_lost: int, role: str) -> Choice:
    owed, names = loss.number - steps_lost, ids(units)

    def check_loss(pick: Pick) -> Ruling[bool]:
        if pick.units[0] not in names:
            return verdict(
                [
                    fault(
                        "10.7A",
                        f"The step must come from a unit on this side of the battle: {listed(names, 'or')}.",
                        units=names,
                    )
                ]
            )
        return verdict([Reason("10.7A", f"A step from {pick.units[0]} pays 1 of the result, leaving {owed - 1}.")])

    lose = Offer(
        verb="lose",
        label="Lose a step",
        how="Pick the counter that takes the loss. Steps come before any retreat.",
        group="one",
        units=names,
        picked=names if len(names) == 1 else (),
        check=check_loss,
        candidates=lambda: (Pick("lose", (id_,)) for id_ in names),
    )
    retreat = Offer(
        verb="fall-back",
        label=f"Retreat {counted(owed, 'hex')}",
        check=lambda _: judge_retreating(position, units, loss, steps_lost),
    )
    prompt = f"The {role} has {owed} of its {loss} still to pay" if steps_lost else f"The {role} must pay {loss}"
    return Choice(position, units[0].side, f"{prompt}, in steps or hexes of retreat.", (lose, retreat), "10.7C")


def take_result(position: Pos, names: Sequence[str], loss: Loss, role: str) -> Steps[tuple[Pos, int]]:
    """One side takes its result. Also gives how many hexes it retreated."""
    if loss.eliminated:
        where = tuple({unit.hex: 0 for unit in position.named(names)})
        position = position.without(names)
        yield Note(
            position, (Reason("10.6C", f"E: the {role} loses every unit in the battle ({listed(names)}).", where),)
        )
        return position, 0
    if not loss.number:
        yield Note(position, (Reason("10.6B", f"0: nothing happens to the {role}."),))
    for steps_lost in range(loss.number):
        if not (units := position.named(names)):
            break
        pick = yield _how_to_pay(position, units, loss, steps_lost, role)
        if pick.verb == "fall-back":
            length = loss.number - steps_lost
            return (yield from fall_back(position, units, length)), length
        lost = lose_step(position, position.units[pick.units[0]])
        position = lost.value
        yield Note(position, lost.reasons)
    return position, 0
