"""Positioning of units: ten to a town."""

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted
from tutor.games.macarthur.components import Force, Pos, garrison, held_by

MOST_IN_TOWN = 10


@part
def excess(position: Pos, town: Hex) -> int:
    return max(len(garrison(position, town)) - MOST_IN_TOWN, 0)


def judge_stack(position: Pos, town: Hex) -> Ruling[bool]:
    units, over = garrison(position, town), excess(position, town)
    text = f"{town} holds {counted(len(units), 'unit')}, and the limit is {MOST_IN_TOWN} of any size."
    if over:
        text += f" If they are all there when their turn ends, {over} must be removed."
    return verdict([Reason("positioning", text, (town,), ids(units), fault=bool(over))])


def crowded(position: Pos, side: Side) -> list[Hex]:
    return sorted(town for town in held_by(position, side) if excess(position, town))


def thin_out(position: Pos, town: Hex) -> Steps[Pos]:
    """The owner removes the units over the limit."""
    units, over = sorted(garrison(position, town), key=lambda unit: unit.size == "large"), excess(position, town)

    def check(pick: Pick) -> Ruling[bool]:
        if len(pick.units) != over or not set(pick.units) <= set(ids(units)):
            return verdict([fault("positioning", f"Pick exactly {over} of the units in {town}.", [town])])
        return Ruling(True)

    gone = ids(units[:over])
    if units[0].size != units[-1].size:
        picks = [Pick("lose", gone), Pick("lose", ids(units[-over:]))]
        how = "Click the units to give up."
        offer = Offer(
            verb="lose", label="Remove", how=how, group="any", units=ids(units), check=check, candidates=lambda: picks
        )
        prompt = f"{town} is over the limit: remove {counted(over, 'unit')}."
        gone = (yield Choice(position, units[0].side, prompt, (offer,), "positioning")).units
    text = (
        f"The turn ends with {len(units)} units in {town}, so {units[0].side} loses {Force.of(position.named(gone))}."
    )
    position = position.without(gone)
    yield Note(position, (Reason("positioning", text, (town,)),))
    return position
