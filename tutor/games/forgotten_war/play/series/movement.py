"""OCS 6: moving a stack, a leg at a time."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.engine.sketches import reach_marks
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.series.booklet_steps import after_entering
from tutor.games.forgotten_war.play.series.capture import go
from tutor.games.forgotten_war.rules.series.fuel import fuel_up
from tutor.games.forgotten_war.rules.series.movement import judge_move, stops
from tutor.games.forgotten_war.rules.series.movers import begin_move, judge_stack_move, turn_faults
from tutor.games.forgotten_war.rules.series.reach import reach, route
from tutor.games.forgotten_war.rules.series.zones import pin
from tutor.kit.menu import Action, logged
from tutor.kit.moves import move_action

Permit = Callable[[Pos, Sequence[Unit]], Iterable[Reason]]


def _move(position: Pos, stack: Sequence[Unit], path: Sequence[Hex], fuel: bool) -> Steps[Pos]:
    moving = ids(stack)
    costs = {unit.id: judge_move(position, unit, path, moving).value.cost or 0 for unit in stack}
    if fuel:
        position = yield from logged(fuel_up(position, stack))
    if any(unit.face_mobility == "truck" for unit in stack):
        position = yield from logged(pin(position, stack[0].side, path[:-1], moving))
    position = begin_move(position, moving).with_state(moving=moving)
    position = position.with_units(replace(u, spent=u.spent + costs[u.id]) for u in position.named(moving))
    if stack[0].is_ship:
        cargo = (unit.id for unit in position.units.values() if unit.aboard in moving)
        return (
            yield from after_entering(position.updating((*moving, *cargo), hex=path[-1]), position, moving, tuple(path))
        )
    return (yield from go(position, moving, path))


def move_stack(position: Pos, ready: Sequence[Unit], permit: Permit = turn_faults, fuel: bool = True) -> Action:
    """A click on cargo means the ship that carries it."""

    def marks(position: Pos, stack: Sequence[Unit]) -> Marks:
        if fuel and fuel_up(position, stack).faults:
            return Marks()
        return reach_marks(reach(position, stack), stops(position, stack[0], ids(stack)), priced=not stack[0].is_ship)

    cargo = (u for ship in ready if ship.is_ship for u in position.at(ship.hex) if u.aboard == ship.id)
    return move_action(
        position,
        (*ready, *(unit for unit in cargo if not unit.is_plane)),
        permit=permit,
        judge=partial(judge_stack_move, fuel=fuel),
        perform=partial(_move, fuel=fuel),
        reach=reach,
        way=route,
        marks=marks,
        movers=lambda position, picked: position.named(unit.aboard or unit.id for unit in picked),
        picked=tuple(id_ for id_ in position.state.moving if id_ in ids(ready)),
    )
