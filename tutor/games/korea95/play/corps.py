"""5.2 and 5.4: the actions that join and leave a corps, and re-order a stack."""

from collections.abc import Iterator
from functools import partial

from tutor.engine.position import Side
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.model.stacks import stacked
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.play.actions import counter_action
from tutor.games.korea95.rules.corps import buried_types, join, judge_join, judge_leave, judge_restack
from tutor.kit.menu import Action


def _leave(position: Pos, unit: Unit) -> Pos:
    return position.updating([unit.id], corps=None)


def box_actions(position: Pos) -> Iterator[Action]:
    units = position.of(NORTH)
    posts = {unit.hex for unit in units if unit.is_corps}
    loose = (unit for unit in units if unit.hex in posts and not unit.corps and not unit.is_corps)
    yield counter_action(position, "leave", "Leave corps", (unit for unit in units if unit.corps), judge_leave, _leave)
    yield counter_action(position, "join", "Join corps", loose, judge_join, join)


def _put_on_top(position: Pos, unit: Unit) -> Pos:
    return stacked(position, position.named([unit.id, unit.corps or unit.id]))


def restack_action(position: Pos, side: Side | None) -> Action:
    """Offered only where the order matters, in stacks of more than one type; with no `side`, to both."""
    under = [unit for owner in ([side] if side else [NORTH, SOUTH]) for unit in buried_types(position, owner)]
    return counter_action(position, "top", "Put on top", under, partial(judge_restack, side=side), _put_on_top)
