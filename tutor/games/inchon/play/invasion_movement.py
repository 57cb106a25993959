"""Rule 14.3 in play: the NKPA rolls for each unit that is to move on the Invasion Turn."""

from tutor.engine.procedure import Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.sketches import haloed
from tutor.games.inchon.model.counters import NKPA, Unit
from tutor.games.inchon.model.state import Pos, ground_units
from tutor.games.inchon.play.movement_phase import move_stack_action
from tutor.games.inchon.rules.invasion_movement import judge_attempt, roll_to_move
from tutor.kit.actions import button, unit_action
from tutor.kit.menu import choose, told


def _attempt(position: Pos, unit: Unit) -> Steps[Pos]:
    me, most = (unit.id,), roll_to_move(position, unit)
    prompt = f"{unit.id} moves on {most} or less."
    roll = (yield Roll(position, NKPA, prompt, "14.3", me, marks=haloed(me))).number
    position = position.updating(me, checked=True).with_state(moving=me if roll <= most else ())
    fate = "it may move, and must do so before the next unit rolls" if roll <= most else "it stays where it is"
    return (yield from told(position, Reason("14.3", f"{unit.id} rolls {roll} against {most}: {fate}.", units=me)))


def react_once(position: Pos) -> Steps[Pos | None]:
    """One roll to move, or one leg of a move. None when the NKPA has finished."""
    able = (unit for unit in ground_units(position, NKPA) if judge_attempt(position, unit).value)
    how = "Click the counter that is to try."
    attempt = unit_action(position, "attempt", "Roll to move", how, able, judge_attempt, _attempt, when=True)
    move = move_stack_action(position)
    menu = (move, attempt) if move.units else (attempt, move)
    spent = (u.id for u in position.of(NKPA) if (u.checked or u.moved) and u.id not in position.state.moving)
    prompt = "The garrison is stunned. Roll for one unit at a time, and move it if it passes."
    return choose(position, NKPA, prompt, "14.3", menu, button("done", "End movement"), marks=haloed(spent, "spent"))
