"""OCS 6.1: who may move now. A move is made a leg at a time, and ends when another starts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids, remembered
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.words import counted, figure, listed
from tutor.games.forgotten_war.model.counters import CRAFT, Unit
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.fuel import fuel_up
from tutor.games.forgotten_war.rules.series.movement import judge_move
from tutor.games.forgotten_war.rules.series.sizes import size_of
from tutor.games.forgotten_war.rules.series.stacking import stacking_limit
from tutor.games.forgotten_war.rules.series.turn import idle_faults, may_act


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
        elif unit.type in CRAFT and unit.halted:
            text = f"{unit.id} has unloaded, or the landing rolls are made: it moves no more."
            yield bars("18.5", text, units=[unit.id])
        elif unit.halted and not unit.moved:
            yield bars(
                "4.5b", f"{unit.id} has negated an enemy zone, so it spends no MP in this phase.", units=[unit.id]
            )
        elif not _is_free(position, unit):
            yield bars("6.1", f"{unit.id} has finished its move for this phase.", units=[unit.id])
    yield from stack_faults(position, stack)


def begin_move(position: Pos, units: Sequence[str]) -> Pos:
    """These counters take up the move. Any that are getting ready in the same hex may still come along."""
    stack = position.named(units)
    ready = (u.id for u in position.named(position.state.moving) if u.hex == stack[0].hex and not u.spent)
    position = position.with_units(replace(u, moved=True, start=u.start or u.hex) for u in stack)
    return position.with_state(moving=tuple(dict.fromkeys((*ready, *units))))


def reserve_stacks(position: Pos, side: Side) -> set[Hex]:
    return {unit.hex for unit in position.of(side) if unit.marker == "reserve"}


def reserve_faults(position: Pos, side: Side, tolerated: int = 0) -> Iterator[Reason]:
    """Of the position as it would be. So many stacks are `tolerated`, since one is on its way to join another."""
    stacks = len(reserve_stacks(position, side))
    most = position.state.reserve_markers.get(side, stacks)
    if stacks > max(most, tolerated):
        text = f"Each Reserve marker covers one stack, and the {side} side has only {counted(most, 'marker')}."
        yield bars("5.4a", text)


def judge_stack_move(position: Pos, stack: Sequence[Unit], path: Sequence[Hex], fuel: bool = True) -> Ruling[bool]:
    moving = ids(stack)
    reasons = [reason for unit in stack for reason in judge_move(position, unit, path, moving).reasons]
    reasons += fuel_up(position, stack).faults if fuel else ()
    if any(unit.marker == "reserve" for unit in stack):
        side = stack[0].side
        reasons += reserve_faults(position.updating(moving, hex=path[-1]), side, len(reserve_stacks(position, side)))
    there = [u for u in combat_units(position, stack[0].side) if u.hex == path[-1] and u.id not in moving]
    if (size := size_of(position, (*there, *stack))) > stacking_limit(position):
        reasons.append(
            says("4.8", f"{path[-1]} would hold {figure(size)} RE: any excess is lost when the segment ends.")
        )
    return verdict(reasons)
