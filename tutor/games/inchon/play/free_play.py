"""Moving either side's counters about, outside the sequence of play, to see what the rules say."""

from fractions import Fraction
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.games.inchon.model.counters import NKPA, UN, Unit
from tutor.games.inchon.model.occupancy import misplaced
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.play.entering import go_along
from tutor.games.inchon.play.ferries import ferry_actions
from tutor.games.inchon.play.movement_phase import move_stack_action
from tutor.games.inchon.play.supply_phase import check_next
from tutor.games.inchon.rules.sequence import reset_phase
from tutor.games.inchon.rules.stack_movement import held_back
from tutor.games.inchon.rules.stacking import judge_stack
from tutor.games.inchon.rules.supply import sources
from tutor.games.inchon.rules.supply_markers import unchecked
from tutor.kit.actions import button
from tutor.kit.free_play import free_choice, fresh_move, may_stand, put_anywhere


def _put(position: Pos, stack: tuple[Unit, ...], to: Hex) -> Steps[Pos]:
    return go_along(reset_phase(position), ids(stack), [to])


def _supply_phase(position: Pos, side: Side) -> Steps[Pos]:
    position = reset_phase(position)
    while unchecked(position, side):
        position = yield from check_next(position, side)
    return reset_phase(position)


def free_play(position: Pos) -> Steps[Pos]:
    resting = (u.id for u in position.units.values() if u.moved and u.id not in position.state.moving)
    position = position.updating(resting, moved=False, spent=Fraction(0)).with_state(ferries_placed=())
    fresh = Reason("9.1C", "A new turn brings the full allowance; unspent MP are never saved.")
    supply = (
        button(f"supply-{side.lower()}", f"{side} Supply Phase", partial(_supply_phase, position, side))
        for side in (UN, NKPA)
        if position.of(side) and (sources(position, side) or any(u.oos for u in position.of(side)))
    )
    return free_choice(
        position,
        "9.1B",
        move_stack_action(position, held_back),
        put_anywhere(position, may_stand(misplaced, judge_stack), _put),
        ferry_actions(position),
        fresh_move(lambda: reset_phase(position), fresh, when=bool(position.state.moving)),
        supply,
    )
