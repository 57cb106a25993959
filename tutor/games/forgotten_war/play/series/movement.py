"""OCS 6: moving a stack, a leg at a time."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from tutor.engine.deeds import Deed
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.words import figure
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import told
from tutor.games.forgotten_war.play.series.capture import go
from tutor.games.forgotten_war.rules.series.fuel import fuel_up
from tutor.games.forgotten_war.rules.series.movement import judge_move, stops
from tutor.games.forgotten_war.rules.series.movers import begin_move, judge_stack_move, turn_faults
from tutor.games.forgotten_war.rules.series.reach import reach, route
from tutor.games.forgotten_war.rules.series.zones import pin

Permit = Callable[[Pos, Sequence[Unit]], Iterable[Reason]]


def make_move(position: Pos, pick: Pick, fuel: bool = True) -> Steps[Pos]:
    stack = position.named(pick.units)
    costs = {unit.id: judge_move(position, unit, pick.hexes, pick.units).value.cost or 0 for unit in stack}
    if fuel:
        position = yield from told(fuel_up(position, stack))
    if any(unit.face_mobility == "truck" for unit in stack):
        position = yield from told(pin(position, stack[0].side, pick.hexes[:-1], pick.units))
    position = begin_move(position, pick.units).with_state(moving=pick.units)
    position = position.with_units(replace(u, spent=u.spent + costs[u.id]) for u in position.named(pick.units))
    if stack[0].is_ship:
        cargo = (unit.id for unit in position.units.values() if unit.aboard in pick.units)
        return position.updating((*pick.units, *cargo), hex=pick.hexes[-1])
    return (yield from go(position, pick.units, pick.hexes))


def _by_ship(position: Pos, pick: Pick) -> Pick:
    """A click on cargo means the ship that carries it."""
    return replace(pick, units=tuple(dict.fromkeys(unit.aboard or unit.id for unit in position.named(pick.units))))


def move_action(position: Pos, ready: Sequence[Unit], permit: Permit = turn_faults, fuel: bool = True) -> Deed:
    def check(pick: Pick) -> Ruling[bool]:
        stack = position.named(_by_ship(position, pick).units)
        allowed = verdict(permit(position, stack))
        return judge_stack_move(position, stack, pick.hexes, fuel) if allowed.value else allowed

    def guide(pick: Pick) -> Marks:
        stack = position.named(_by_ship(position, pick).units)
        if not stack or any(permit(position, stack)) or (fuel and fuel_up(position, stack).faults):
            return Marks()
        costs, stopping = reach(position, stack), stops(position, stack[0], ids(stack))
        notes = {} if stack[0].is_ship else {h: figure(cost) for h, cost in costs.items()}
        return Marks(tuple((h, "stop" if h in stopping else "reach") for h in costs), notes)

    cargo = (u for ship in ready if ship.is_ship for u in position.at(ship.hex) if u.aboard == ship.id)
    offer = Offer(
        verb="move",
        label="Move",
        how="Click a counter, then a hex. Click further hexes to go on.",
        group="stack",
        units=ids((*ready, *(unit for unit in cargo if not unit.is_plane))),
        picked=tuple(id_ for id_ in position.state.moving if id_ in ids(ready)),
        shape="path",
        check=check,
        guide=guide,
        route=lambda pick, to: route(position, position.named(_by_ship(position, pick).units), to),
        candidates=lambda: (
            Pick("move", (u.id,), route(position, [u], to)) for u in ready for to in reach(position, [u])
        ),
    )
    return Deed(offer, lambda pick: make_move(position, _by_ship(position, pick), fuel))
