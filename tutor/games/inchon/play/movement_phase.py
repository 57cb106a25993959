"""The Movement Phase. A move is made a leg at a time, and ends when another counter starts (9.1D)."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.sketches import haloed, reach_marks
from tutor.games.inchon.model.counters import UN, Unit
from tutor.games.inchon.model.state import Pos, ground_units
from tutor.games.inchon.play.entering import go_along
from tutor.games.inchon.play.ferries import ferry_actions
from tutor.games.inchon.rules.improved_positions import can_dig, judge_building, marker_limit
from tutor.games.inchon.rules.movement import has_engineer, judge_move, stops
from tutor.games.inchon.rules.reach import route, stack_reach
from tutor.games.inchon.rules.stack_movement import interrupted, judge_stack_move, out_of_turn
from tutor.kit.actions import Judgement, button, unit_action
from tutor.kit.menu import Action, choose
from tutor.kit.moves import move_action

Permit = Callable[[Pos, Sequence[Unit]], Iterable[Reason]]


@part
def optional_movement_actions(position: Pos) -> tuple[Action, ...]:
    return ()


def move_stack_action(position: Pos, permit: Permit = out_of_turn) -> Action:
    def marks(position: Pos, stack: Sequence[Unit]) -> Marks:
        return reach_marks(stack_reach(position, stack), stops(position, stack[0]), priced=not stack[0].is_ship)

    ready = (unit for unit in position.units.values() if not any(permit(position, [unit])))
    return move_action(
        position,
        ready,
        judge=judge_stack_move,
        perform=make_move,
        reach=stack_reach,
        way=route,
        permit=permit,
        marks=marks,
        picked=position.state.moving,
    )


def make_move(position: Pos, stack: Sequence[Unit], path: tuple[Hex, ...]) -> Steps[Pos]:
    if (walked := interrupted(position, stack, path)) != path:
        yield Note(position, (Reason("9.1A", f"The move gets only as far as {walked[-1]}, and pays only for that."),))
    costs = {unit.id: judge_move(position, unit, walked, has_engineer(stack)).value.cost or 0 for unit in stack}
    position = position.with_units(replace(unit, moved=True, spent=unit.spent + costs[unit.id]) for unit in stack)
    return (yield from go_along(position.with_state(moving=ids(stack)), ids(stack), walked))


def _judge_digging(position: Pos, unit: Unit) -> Judgement:
    if unit.side != position.side:
        return [fault("4.1B", f"Only {position.side} units can start building now.", units=[unit.id])]
    return judge_building(position, unit)


def _dig_action(position: Pos) -> Action:
    idle = (u for u in ground_units(position, position.side) if can_dig(position, u) and not u.moved and not u.digging)
    how = "Click the counter that is to stay put and build an improved position."
    return unit_action(position, "dig", "Dig in", how, idle, _judge_digging, lambda p, u: p.updating([u.id], digging=1))


def move_once(position: Pos) -> Steps[Pos | None]:
    """One leg of a move, a ferry or the like. None when the side has finished."""
    side = position.side
    menu = (
        move_stack_action(position),
        ferry_actions(position) if side == UN else None,
        None if marker_limit(position, side) is None else _dig_action(position),
        optional_movement_actions(position),
        button("done", "End movement"),
    )
    finished = haloed((u.id for u in position.of(side) if u.moved and u.id not in position.state.moving), "spent")
    return choose(position, side, "Move any of your units, or none.", "9.1B", menu, marks=finished)
