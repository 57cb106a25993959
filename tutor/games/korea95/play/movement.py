"""The Movement and Reaction Phases. A move is made a leg at a time, and may be taken up again while MP last."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason, sound
from tutor.games.korea95.model.counters import SOUTH, Party
from tutor.games.korea95.model.stacks import ground_units, party_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import Path
from tutor.games.korea95.play.actions import counter_action, transfer_action
from tutor.games.korea95.play.air_supply import air_supply
from tutor.games.korea95.play.air_transport import jump, transport
from tutor.games.korea95.play.corps import box_actions, restack_action
from tutor.games.korea95.play.entering import relocate
from tutor.games.korea95.play.helicopters import fly, lift_action
from tutor.games.korea95.play.infiltration import exfiltrate
from tutor.games.korea95.play.marks import cost_marks
from tutor.games.korea95.play.naval import embark, evacuate, raid, withdraw
from tutor.games.korea95.play.overstacking import warning_of_overstacks
from tutor.games.korea95.play.reinforcements import arrival_actions
from tutor.games.korea95.rules.air_supply import can_supply_by_air
from tutor.games.korea95.rules.air_transport import AIR_TRANSPORT, ASSAULT
from tutor.games.korea95.rules.corps import fill_box
from tutor.games.korea95.rules.infiltration import EXFILTRATE
from tutor.games.korea95.rules.landings import judge_embarking, judge_withdrawal
from tutor.games.korea95.rules.moves import (
    apart_faults,
    judge_move,
    judge_stack_move,
    movers,
    phase_faults,
    stack_reach,
    stack_route,
)
from tutor.games.korea95.rules.naval import EVACUATE, RAID
from tutor.games.korea95.rules.reinforcements import still_to_enter
from tutor.kit.actions import button
from tutor.kit.menu import Action, choose, logged
from tutor.kit.moves import move_action


def _move(position: Pos, stack: Party, path: Path) -> Steps[Pos]:
    after = position
    for unit in stack:
        if unit.is_helicopter:
            after = yield from fly(after, (unit,), path)
        else:
            cost = judge_move(position, unit, path).value.cost or Fraction(0)
            party = [replace(each, spent=each.spent + cost) for each in party_of(position, unit)]
            after = yield from relocate(after, party, path, moved=True)
    return (yield from logged(fill_box(after, path[-1])))


def _may_set_out(position: Pos, stack: Party) -> list[Reason]:
    return [*(reason for unit in stack for reason in phase_faults(position, unit)), *apart_faults(position, stack)]


def movement_action(position: Pos, *, free: bool = False) -> Action:
    """In `free` play any unit may move, whatever the phase."""
    return move_action(
        position,
        (unit for unit in position.units.values() if free or sound(phase_faults(position, unit))),
        permit=apart_faults if free else _may_set_out,
        judge=judge_stack_move,
        perform=_move,
        reach=stack_reach,
        way=stack_route,
        marks=lambda p, stack: cost_marks(stack_reach(p, stack)),
        movers=movers,
        how="Click a counter, then a hex.",
    )


def _south_actions(position: Pos) -> Iterator[Action]:
    units, place = ground_units(position, SOUTH), position.board.place
    yield lift_action(position)
    if place("air-base"):
        yield transfer_action(position, AIR_TRANSPORT, transport)
        yield transfer_action(position, ASSAULT, jump)
    if place("port"):
        yield transfer_action(position, RAID, raid)
        yield transfer_action(position, EVACUATE, evacuate)
    in_port = (unit for unit in units if unit.hex in place("port"))
    on_beach = (unit for unit in units if unit.is_marine and unit.hex in place("landing-area"))
    yield counter_action(position, "embark", "Put to sea", in_port, judge_embarking, embark)
    yield counter_action(position, "withdraw", "Evacuate marines", on_beach, judge_withdrawal, withdraw)
    if can_supply_by_air(position):
        yield air_supply(position, sorted({unit.hex for unit in units if unit.fed is False}))


def _north_actions(position: Pos) -> Iterator[Action]:
    yield from box_actions(position)
    if position.board.place("port"):
        yield transfer_action(position, EXFILTRATE, exfiltrate)


def move_once(position: Pos) -> Steps[Pos | None]:
    side = position.side
    own = _south_actions(position) if side == SOUTH else _north_actions(position)
    menu = movement_action(position), arrival_actions(position, side), restack_action(position, side), own
    done = button("done", "End movement", reasons=lambda: still_to_enter(position, side))
    return choose(position, side, "Move any of your units, or none.", "4", warning_of_overstacks(position, menu), done)


def react_once(position: Pos) -> Steps[Pos | None]:
    menu = warning_of_overstacks(position, [movement_action(position), lift_action(position)])
    return choose(
        position, SOUTH, "Move any of your helicopters, or none.", "9.1", menu, button("done", "End reaction")
    )
