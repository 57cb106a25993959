"""Section 5: the warning when a move overstacks, and the loss of the excess as the phase ends."""

from tutor.engine.position import Side
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Ruling, as_remarks, fault
from tutor.engine.sketches import tinted
from tutor.games.korea95.model.counters import Unit
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.play.elimination import eliminate
from tutor.games.korea95.rules.stacking import (
    excess_rule,
    judge_stack,
    lost_as_excess,
    overstack_warnings,
    overstacked,
    stack_faults,
)
from tutor.kit.actions import only, unit_action
from tutor.kit.menu import Action, Menu, act, on_offer


def warning_of_overstacks(position: Pos, menu: Menu) -> list[Action]:
    """The same actions, each followed at once by a word on any hex that it overstacks."""
    return [action.then(lambda after: Ruling(after, overstack_warnings(position, after))) for action in on_offer(menu)]


def _lose(position: Pos, unit: Unit) -> Steps[Pos]:
    return eliminate(position, [unit], [lost_as_excess(position, unit)])


def eliminate_excess(position: Pos, side: Side) -> Steps[Pos]:
    """The owner eliminates units until each of his hexes is within the limits."""
    for hex_ in overstacked(position, side):
        while faults := stack_faults(position, hex_, troops(position, hex_, side)):
            blamed = tuple(dict.fromkeys(name for reason in faults for name in reason.units))
            refusal = fault("5", f"Pick one of the units that overstack {hex_}.", [hex_], blamed)
            judge = only(blamed, refusal, *as_remarks(judge_stack(position, hex_).faults))
            lose = unit_action(position, "eliminate", "Eliminate", "Click the unit to lose.", blamed, judge, _lose)
            prompt, rule = f"{hex_} is overstacked: eliminate a unit.", excess_rule(position, side)
            position = yield from act(position, side, prompt, rule, lose, marks=tinted([hex_], "fault"))
    return position
