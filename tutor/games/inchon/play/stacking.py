"""Rule 8.3 in play: thinning out an overstacked hex."""

from collections.abc import Container

from tutor.engine.grid import Hex
from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import Reason, fault
from tutor.engine.sketches import tinted
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.stacking import judge_stack, overstacked
from tutor.kit.actions import Judgement, unit_action
from tutor.kit.menu import ask


def enforce_stacking(position: Pos, among: Container[Hex] | None = None) -> Steps[Pos]:
    """The owner of each overstacked hex eliminates units until it is legal (8.3B)."""
    while crowded := [h for h in overstacked(position) if among is None or h in among]:
        pick = yield from _who_is_eliminated(position, crowded[0])
        position = position.without(pick.units)
    return position


def _who_is_eliminated(position: Pos, hex_: Hex) -> Steps[Pick]:
    too_many = judge_stack(position, hex_).faults[0]

    def judge(position: Pos, unit: Unit) -> Judgement:
        if unit.id not in too_many.units:
            return [fault("8.3B", f"The unit has to come from the crowd in {hex_}.", [hex_], too_many.units)]
        return [Reason("8.3B", f"{unit.id} is eliminated for overstacking.", (hex_,))]

    eliminate = unit_action(position, "eliminate", "Eliminate", "Pick the counter to give up.", too_many.units, judge)
    side = position.units[too_many.units[0]].side
    prompt = f"Stacking is checked now. {too_many.text} A whole unit must go."
    return ask(position, side, prompt, "8.3A", eliminate, marks=tinted([hex_], "fault"))
