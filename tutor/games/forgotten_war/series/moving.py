"""Who may move in a Movement Segment. A move is made a leg at a time, and ends when another starts (OCS 6.1)."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import Side, ids, remembered
from tutor.engine.procedure import Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.words import counted, figure, listed
from tutor.games.forgotten_war.components import Pos, Unit, combat_units
from tutor.games.forgotten_war.series import stacking
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.control import go
from tutor.games.forgotten_war.series.fuel import fuel_up
from tutor.games.forgotten_war.series.movement import judge_move, reach, route, stops
from tutor.games.forgotten_war.series.offering import acting, told
from tutor.games.forgotten_war.series.zones import pin

Permit = Callable[[Pos, Sequence[Unit]], Iterable[Reason]]


@part
def may_act(position: Pos, unit: Unit) -> bool:
    """In the Reaction and Exploitation Phases, few ground units do."""
    if position.phase not in ("reaction", "exploitation") or unit.is_ship or unit.is_plane:
        return True
    return unit.released or (position.phase == "exploitation" and unit.marker == "exploit")


def idle_faults(position: Pos, units: Iterable[Unit]) -> Iterator[Reason]:
    for unit in units:
        if unit.side != acting(position):
            yield bars("2.3", f"The {acting(position)} side is acting, so {unit.id} waits.", units=[unit.id])
        elif unit.marker == "reserve" and not may_act(position, unit):
            yield bars("5.7b", f"Release {unit.id} from Reserve first.", units=[unit.id])
        elif not may_act(position, unit):
            rule, who = ("7.0", "") if position.phase == "reaction" else ("11.0", " and units with an Exploit marker")
            yield bars(rule, f"Only released reserves{who} act in this phase, and {unit.id} is none.", units=[unit.id])


def _is_free(position: Pos, unit: Unit) -> bool:
    return not unit.halted and (not unit.moved or unit.id in position.state.moving)


@remembered
def movers(position: Pos) -> tuple[Unit, ...]:
    """The acting side's counters that can start a move, or go on with one."""
    own = (u for u in position.of(acting(position)) if not (u.box or u.aboard or u.is_dump or u.is_plane))
    return tuple(unit for unit in own if _is_free(position, unit) and may_act(position, unit))


def stack_faults(position: Pos, stack: Sequence[Unit]) -> Iterator[Reason]:
    if len({(unit.hex, unit.side, unit.is_ship, unit.start or unit.hex, bool(unit.spent)) for unit in stack}) > 1:
        yield bars(
            "6.1", f"{listed(ids(stack))} did not set out together, so they move one at a time.", units=ids(stack)
        )


def turn_faults(position: Pos, stack: Sequence[Unit]) -> Iterator[Reason]:
    yield from idle_faults(position, stack)
    for unit in stack:
        if not unit.is_ashore and (unit.box or not unit.is_ship):
            where = f"aboard {unit.aboard}" if unit.aboard else "off the map"
            yield bars("6.1", f"{unit.id} is {where}, and cannot move by itself.", units=[unit.id])
        elif unit.halted and not unit.moved:
            yield bars(
                "4.5b", f"{unit.id} has negated an enemy zone, so it spends no MP in this phase.", units=[unit.id]
            )
        elif not _is_free(position, unit):
            yield bars("6.1", f"{unit.id} has finished its move for this phase.", units=[unit.id])
    yield from stack_faults(position, stack)


def begin(position: Pos, units: Sequence[str]) -> Pos:
    """These counters take up the move. Any that are getting ready in the same hex may still come along."""
    stack = position.named(units)
    ready = (u.id for u in position.named(position.state.moving) if u.hex == stack[0].hex and not u.spent)
    position = position.with_units(replace(u, moved=True, start=u.start or u.hex) for u in stack)
    return position.with_state(moving=tuple(dict.fromkeys((*ready, *units))))


def reserve_faults(position: Pos, side: Side) -> Iterator[Reason]:
    """Of the position as it would be."""
    stacks = {u.hex for u in position.of(side) if u.marker == "reserve"}
    most = position.state.reserve_markers.get(side, len(stacks))
    if len(stacks) > most:
        yield bars(
            "5.7a", f"Each Reserve marker covers one stack, and the {side} side has only {counted(most, 'marker')}."
        )


def judge_stack_move(position: Pos, stack: Sequence[Unit], path: Sequence[Hex], fuel: bool = True) -> Ruling[bool]:
    moving = ids(stack)
    reasons = [reason for unit in stack for reason in judge_move(position, unit, path, moving).reasons]
    reasons += fuel_up(position, stack).faults if fuel else ()
    if any(unit.marker == "reserve" for unit in stack):
        reasons += reserve_faults(position.updating(moving, hex=path[-1]), stack[0].side)
    there = [u for u in combat_units(position, stack[0].side) if u.hex == path[-1] and u.id not in moving]
    if (size := stacking.size_of(position, (*there, *stack))) > stacking.limit(position):
        reasons.append(
            says("4.8", f"{path[-1]} would hold {figure(size)} RE: any excess is lost when the segment ends.")
        )
    return verdict(reasons)


def make_move(position: Pos, pick: Pick, fuel: bool = True) -> Steps[Pos]:
    stack = position.named(pick.units)
    costs = {unit.id: judge_move(position, unit, pick.hexes, pick.units).value.cost or 0 for unit in stack}
    if fuel:
        position = yield from told(fuel_up(position, stack))
    if any(unit.face_mobility == "truck" for unit in stack):
        position = yield from told(pin(position, stack[0].side, pick.hexes[:-1], pick.units))
    position = begin(position, pick.units).with_state(moving=pick.units)
    position = position.with_units(replace(u, spent=u.spent + costs[u.id]) for u in position.named(pick.units))
    if stack[0].is_ship:
        cargo = (unit.id for unit in position.units.values() if unit.aboard in pick.units)
        return position.updating((*pick.units, *cargo), hex=pick.hexes[-1])
    return (yield from go(position, pick.units, pick.hexes))


def _by_ship(position: Pos, pick: Pick) -> Pick:
    """A click on cargo means the ship that carries it."""
    return replace(pick, units=tuple(dict.fromkeys(unit.aboard or unit.id for unit in position.named(pick.units))))


def move_offer(position: Pos, ready: Sequence[Unit], permit: Permit = turn_faults, fuel: bool = True) -> Deed:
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
