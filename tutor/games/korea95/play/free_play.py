"""Moving either side's counters about, outside the sequence of play, to see what the rules say."""

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason, as_remarks, fault
from tutor.games.korea95.model.counters import AFTER_MOVING, NORTH, SOUTH, Party
from tutor.games.korea95.model.stacks import party_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.validation import misplaced
from tutor.games.korea95.play.corps import box_actions, restack_action
from tutor.games.korea95.play.entering import relocate
from tutor.games.korea95.play.helicopters import lift_action
from tutor.games.korea95.play.movement import movement_action
from tutor.games.korea95.play.overstacking import warning_of_overstacks
from tutor.games.korea95.play.sequence import cleared, reset_movement
from tutor.games.korea95.rules.corps import fill_box
from tutor.games.korea95.rules.militia import occupied_faults, restore_militia
from tutor.games.korea95.rules.stacking import judge_stack
from tutor.kit.actions import Judgement
from tutor.kit.free_play import free_choice, fresh_move, put_anywhere


def _with_boxes(position: Pos, picked: Party) -> Party:
    return position.named(each.id for unit in picked for each in party_of(position, unit))


def _judge_put(position: Pos, picked: Party, to: Hex) -> Judgement:
    names = ids(_with_boxes(position, picked))
    if faults := [
        reason for unit in position.named(names) for reason in occupied_faults(position, unit.side, to, "4.5")
    ]:
        return faults
    after = position.updating(names, hex=to, landing=None, infiltrating=None)
    complaints = (misplaced(after, unit) for unit in after.named(names))
    faults = [fault("4.3", f"{text}.") for text in complaints if text]
    return faults or as_remarks(judge_stack(fill_box(after, to).value, to).reasons)


def _put(position: Pos, picked: Party, to: Hex) -> Steps[Pos]:
    after = yield from relocate(position, _with_boxes(position, picked), [to], landing=None, infiltrating=None)
    return reset_movement(fill_box(after, to).value)


def _afresh(position: Pos) -> Pos:
    position = cleared(reset_movement(position), AFTER_MOVING)
    return restore_militia(restore_militia(position, NORTH).value, SOUTH).value


def free_play(position: Pos) -> Steps[Pos]:
    move, *lift = warning_of_overstacks(position, [movement_action(position, free=True), lift_action(position)])
    moved = any(unit.moved for unit in position.units.values())
    fresh = fresh_move(lambda: _afresh(position), Reason("4", "A new phase brings the full allowance."), when=moved)
    put = put_anywhere(position, _judge_put, _put)
    return free_choice(position, "4", move, put, lift, box_actions(position), restack_action(position, None), fresh)
