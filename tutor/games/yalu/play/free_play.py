"""Moving either side's counters about, outside the sequence of play, to see what the rules say."""

from collections.abc import Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit
from tutor.games.yalu.model.markers import rest_units
from tutor.games.yalu.model.state import Pos, forces
from tutor.games.yalu.model.validation import misplaced
from tutor.games.yalu.play.formations import formation_actions
from tutor.games.yalu.play.infiltrating import infiltrate_action
from tutor.games.yalu.play.marching import march_action
from tutor.games.yalu.play.rail_movement import rail_action
from tutor.games.yalu.play.sequence import reset_movement
from tutor.games.yalu.play.supply_phase import mark_isolated
from tutor.games.yalu.play.travel import go
from tutor.games.yalu.rules.move_order import not_a_stack
from tutor.games.yalu.rules.stacking import judge_stack
from tutor.kit.actions import button
from tutor.kit.free_play import free_choice, fresh_move, may_stand, put_anywhere
from tutor.kit.menu import Action


def _anyone(position: Pos, units: Sequence[Unit]) -> list[Reason]:
    return []


def _put(position: Pos, stack: Sequence[Unit], to: Hex) -> Steps[Pos]:
    return go(reset_movement(position), ids(stack), [to])


def _supply_check(position: Pos, side: Side) -> Action:
    return button(
        f"supply-{side.lower()}", f"Check {side} supply", lambda: mark_isolated(reset_movement(position), side)
    )


def free_play(position: Pos) -> Steps[Pos]:
    resting = [u for u in position.units.values() if u.moved and u.id not in position.state.moving]
    position = rest_units(position, resting).with_state(railed=0)
    units = list(position.units.values())
    new_turn = Reason("9.1.2", "A new turn brings the full allowance; unspent MP are never saved.")
    return free_choice(
        position,
        "9.1.1",
        march_action(position, not_a_stack, units),
        infiltrate_action(position, not_a_stack),
        put_anywhere(position, may_stand(misplaced, judge_stack, ending="."), _put),
        rail_action(position, not_a_stack, units),
        formation_actions(position, _anyone, forces(position, UN)) if position.state.breakdown else None,
        [_supply_check(position, side) for side in (COMMUNIST, UN) if forces(position, side)],
        fresh_move(lambda: reset_movement(position), new_turn, when=any(unit.moved or unit.spent for unit in units)),
    )
