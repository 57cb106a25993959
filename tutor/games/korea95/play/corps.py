"""5.2 and 5.4: the actions that join and leave a corps, and re-order a stack."""

from functools import partial

from tutor.engine.deeds import Deed
from tutor.engine.position import Side
from tutor.engine.procedure import Steps
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.model.stacks import stacked
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.play.orders import at_once, unit_order
from tutor.games.korea95.rules.corps import buried_types, join, judge_join, judge_leave, judge_restack


def _leave(position: Pos, unit: Unit) -> Steps[Pos]:
    return at_once(position.updating([unit.id], corps=None))


def box_orders(position: Pos) -> list[Deed]:
    units = position.of(NORTH)
    posts = {unit.hex for unit in units if unit.is_corps}
    loose = (unit for unit in units if unit.hex in posts and not unit.corps and not unit.is_corps)
    return [
        *unit_order(position, "leave", "Leave corps", (unit for unit in units if unit.corps), judge_leave, _leave),
        *unit_order(position, "join", "Join corps", loose, judge_join, lambda p, unit: at_once(join(p, unit))),
    ]


def _put_on_top(position: Pos, unit: Unit) -> Steps[Pos]:
    return at_once(stacked(position, position.named([unit.id, unit.corps or unit.id])))


def restack_order(position: Pos, side: Side | None) -> list[Deed]:
    """Offered only where the order matters, in stacks of more than one type; with no `side`, to both."""
    under = [unit for owner in ([side] if side else [NORTH, SOUTH]) for unit in buried_types(position, owner)]
    return unit_order(position, "top", "Put on top", under, partial(judge_restack, side=side), _put_on_top)
