"""The move, as an action."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from tutor.engine.ruling import Reason
from tutor.kit.menu import Action
from tutor.kit.moves import Path, move_action

from ..model.counters import Company
from ..model.state import Pos
from ..rules.movement import best_way, judge_move, reach


def move(position: Pos, forbids: Callable[[Pos, Company], Iterable[Reason]]) -> Action:
    """A whole move by any one company that nothing `forbids` to set out."""
    return move_action(
        position,
        [unit for unit in position.units.values() if not any(forbids(position, unit))],
        permit=lambda position, stack: forbids(position, stack[0]),
        judge=lambda position, stack, path: judge_move(position, stack[0], path).reasons,
        perform=_arrive,
        reach=lambda position, stack: reach(position, stack[0]),
        way=lambda position, stack, to: best_way(position, stack[0], to),
        how="Click a company, then the hex where it ends.",
        group="one",
    )


def _arrive(position: Pos, stack: tuple[Company, ...], path: Path) -> Pos:
    (unit,) = stack
    moved = tuple(sorted({*position.state.moved, unit.id}))
    return position.with_units([replace(unit, hex=path[-1])]).with_state(moved=moved)
