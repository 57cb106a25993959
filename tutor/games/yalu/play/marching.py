"""Ordinary moves, a leg at a time."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.words import figure
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.travel import travel
from tutor.games.yalu.rules.move_order import is_free_to_move
from tutor.games.yalu.rules.movement import judge_stack_move, kept_still, paid_for
from tutor.games.yalu.rules.reach import route, stack_reach
from tutor.games.yalu.rules.zones import zones_against_moving

Permit: TypeAlias = Callable[[Pos, Sequence[Unit]], list[Reason]]
Judge: TypeAlias = Callable[[Sequence[Unit], Pick], Iterable[Reason]]


def checker(position: Pos, permit: Permit, judge: Judge) -> Callable[[Pick], Ruling[bool]]:
    def check(pick: Pick) -> Ruling[bool]:
        stack = position.named(pick.units)
        return verdict(permit(position, stack) or judge(stack, pick))

    return check


def _march(position: Pos, pick: Pick) -> Steps[Pos]:
    start, path = position, pick.hexes
    # Units that drop out of a stack may go on afterwards (9.1.2).
    rest = position.state.moving if pick.units[0] in position.state.moving else ()
    position = position.with_state(moving=tuple(dict.fromkeys((*pick.units, *rest))))
    for unit in start.named(pick.units):
        unit = paid_for(start, unit, path)
        position = yield from travel(position.with_units([unit]), unit, path)
    return position


def _figures(costs: Mapping[Hex, Fraction]) -> dict[Hex, str]:
    words = {ratio: figure(Fraction(*ratio)) for ratio in {cost.as_integer_ratio() for cost in costs.values()}}
    return {h: words[cost.as_integer_ratio()] for h, cost in costs.items()}


def move_deed(position: Pos, permit: Permit, among: Iterable[Unit]) -> Deed:

    def guide(pick: Pick) -> Marks:
        stack = position.named(pick.units)
        if not stack or permit(position, stack):
            return Marks()
        costs, stops = stack_reach(position, stack), zones_against_moving(position, stack[0])
        notes = {} if stack[0].is_ship else _figures(costs)
        return Marks(tuple((h, "stop" if h in stops else "reach") for h in costs), notes)

    free = (u for u in among if not (u.halted or u.is_garrison) and is_free_to_move(position, u))
    ready = [u for u in free if not kept_still(position, u)]
    offer = Offer(
        verb="move",
        label="Move",
        how="Click a counter, then a hex. Click further hexes to go on.",
        group="stack",
        units=ids(ready),
        picked=_together(position),
        shape="path",
        check=checker(position, permit, lambda stack, pick: judge_stack_move(position, stack, pick.hexes)),
        guide=guide,
        route=lambda pick, to: route(position, position.named(pick.units), to),
        candidates=lambda: (
            Pick("move", (unit.id,), route(position, [unit], to))
            for unit in ready
            for to in stack_reach(position, [unit])
        ),
    )
    return Deed(offer, lambda pick: _march(position, pick))


def _together(position: Pos) -> tuple[str, ...]:
    """Those of the moving stack that can still go on."""
    going = [unit for unit in position.named(position.state.moving) if not unit.halted]
    return ids(unit for unit in going if unit.hex == going[0].hex)
