"""Ordinary moves, a leg at a time."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.sketches import reach_marks
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.actions import Permit
from tutor.games.yalu.play.travel import travel
from tutor.games.yalu.rules.move_order import begin_move, is_free_to_move
from tutor.games.yalu.rules.movement import judge_stack_move, kept_still, paid_for
from tutor.games.yalu.rules.reach import route, stack_reach
from tutor.games.yalu.rules.zones import zones_against_moving
from tutor.kit.menu import Action
from tutor.kit.moves import move_action


def _march(start: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> Steps[Pos]:
    position = begin_move(start, stack)
    for unit in stack:
        unit = paid_for(start, unit, path)
        position = yield from travel(position.with_units([unit]), unit, path)
    return position


def _reach_marks(position: Pos, stack: Sequence[Unit]) -> Marks:
    return reach_marks(stack_reach(position, stack), zones_against_moving(position, stack[0]), not stack[0].is_ship)


def _together(position: Pos) -> tuple[str, ...]:
    """Those of the moving stack that can still go on."""
    going = [unit for unit in position.named(position.state.moving) if not unit.halted]
    return ids(unit for unit in going if unit.hex == going[0].hex)


def march_action(position: Pos, permit: Permit, among: Iterable[Unit]) -> Action:
    ready = [u for u in among if is_free_to_move(position, u) and not kept_still(position, u)]
    return move_action(
        position,
        ready,
        permit=permit,
        judge=judge_stack_move,
        perform=_march,
        reach=stack_reach,
        way=route,
        marks=_reach_marks,
        picked=_together(position),
    )
