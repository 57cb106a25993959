"""Rule 8.3 in play: thinning out an overstacked hex."""

from collections.abc import Container

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.stacking import judge_stack, overstacked


def enforce_stacking(position: Pos, among: Container[Hex] | None = None) -> Steps[Pos]:
    """The owner of each overstacked hex eliminates units until it is legal (8.3B)."""
    while crowded := [h for h in overstacked(position) if among is None or h in among]:
        pick = yield _who_is_eliminated(position, crowded[0])
        position = position.without(pick.units)
    return position


def _who_is_eliminated(position: Pos, hex_: Hex) -> Choice:
    too_many = judge_stack(position, hex_).faults[0]

    def check(pick: Pick) -> Ruling[bool]:
        if pick.units[0] not in too_many.units:
            return verdict([fault("8.3B", f"The unit has to come from the crowd in {hex_}.", [hex_], too_many.units)])
        return verdict([Reason("8.3B", f"{pick.units[0]} is eliminated for overstacking.", (hex_,))])

    offer = Offer(
        verb="eliminate",
        label="Eliminate",
        how="Pick the counter to give up.",
        group="one",
        units=too_many.units,
        check=check,
        candidates=lambda: (Pick("eliminate", (id_,)) for id_ in too_many.units),
    )
    side = position.units[too_many.units[0]].side
    prompt = f"Stacking is checked now. {too_many.text} A whole unit must go."
    return Choice(position, side, prompt, (offer,), "8.3A", Marks(tints=((hex_, "fault"),)))
