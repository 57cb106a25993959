"""The owner gives up units, to casualties or to the limit on a town."""

from collections.abc import Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted
from tutor.games.macarthur.model.counters import Force, Unit
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import garrison
from tutor.games.macarthur.rules.casualties import first_to_go, judge_losses, toll
from tutor.games.macarthur.rules.positioning import excess


def suffer(position: Pos, side: Side, units: Sequence[Unit], casualties: int) -> Steps[Pos]:
    """The owner is asked only where the units that could go differ in size or road."""
    if not casualties:
        return position
    force = Force.of(units)
    due = toll(position, side, force, casualties)
    gone = first_to_go(units, due.value)
    if position.state.campaign == "new-guinea":
        open_ = len(gone) < len(units) and len({(unit.hex, unit.size) for unit in units}) > 1
    else:
        spare = {unit.size for unit in position.named(gone)} & {unit.size for unit in units if unit.id not in gone}
        open_ = any(len({unit.hex for unit in units if unit.size == size}) > 1 for size in spare)
    if open_:
        picks = [Pick("lose", gone), Pick("lose", first_to_go(units[::-1], due.value))]
        offer = Offer(
            verb="lose",
            label="Remove",
            how="Click the units to give up.",
            group="any",
            units=ids(units),
            check=lambda pick: judge_losses(position, units, casualties, position.named(pick.units)),
            candidates=lambda: picks,
        )
        gone = (yield Choice(position, side, f"{due.reasons[0].text} Choose which.", (offer,), "casualties")).units
    position = position.without(gone)
    yield Note(position, due.reasons)
    return position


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
