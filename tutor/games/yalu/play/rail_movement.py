"""Going by rail."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.games.yalu.model.counters import UN, Unit, halt
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.actions import Permit, permitted
from tutor.games.yalu.play.travel import travel
from tutor.games.yalu.rules import rail
from tutor.games.yalu.rules.move_order import begin_move, is_free_to_move
from tutor.kit.menu import Action
from tutor.kit.moves import path_action


def ride(position: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> Steps[Pos]:
    position = begin_move(position, stack).with_state(railed=rail.load_with(position, stack))
    fare = rail.UN_BOARDING_MP if stack[0].side == UN else 0
    position = position.with_units(halt(replace(u, moved=True, spent=u.spent + fare), "train") for u in stack)
    for unit in position.named(ids(stack)):
        position = yield from travel(position, unit, path)
    return position


def _trips(position: Pos, stack: Sequence[Unit]) -> list[tuple[Hex, ...]]:
    unit = stack[0]
    if rail.boarding(position, unit).fault or not rail.has_room(position, unit):
        return []
    tree = rail.rail_tree(position, unit)
    return [tree.path(h)[1:] for h in tree.costs if h != unit.hex]


def rail_action(position: Pos, permit: Permit, units: Iterable[Unit]) -> Action:
    def route(pick: Pick, to: Hex) -> tuple[Hex, ...]:
        return rail.rail_route(position, position.units[pick.units[0]], to)

    on_line = (u for u in units if u.hex in position.board.links("rail"))
    ready = [u for u in on_line if not (u.halted or u.is_garrison) and is_free_to_move(position, u)]
    how, judge = "Click a counter on a railroad, then where it gets off.", permitted(permit, rail.judge_rail)
    return path_action(position, "rail", "Go by rail", how, ready, _trips, judge, ride, route=route)
