"""Rules 9.1D and 9.2: whose move it is, and units that move together."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed
from tutor.games.inchon.model.counters import NKPA, UN, Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.control import take_control
from tutor.games.inchon.rules.invasion_movement import chance_to_move, must_roll_first
from tutor.games.inchon.rules.movement import has_engineer, judge_move
from tutor.games.inchon.rules.stacking import overstacking_warning
from tutor.games.inchon.rules.victory import holds_seoul


@part
def move_is_over(position: Pos, unit: Unit) -> Reason | None:
    if unit.moved and unit.id not in position.state.moving:
        return fault("9.1D", f"{unit.id} has finished its move, and cannot take it up again.", units=[unit.id])
    return None


def held_back(position: Pos, stack: Sequence[Unit]) -> Iterable[Reason]:
    """Why these units cannot set out by any path, whoever's phase it is."""
    for unit in stack:
        if position.phase == "invasion-movement" and unit.side == NKPA:
            yield from chance_to_move(position, unit).faults
        if over := move_is_over(position, unit):
            yield over
    if len({(unit.hex, unit.side, unit.is_ship, unit.moved) for unit in stack}) > 1:
        yield fault(
            "9.1D", f"{listed(ids(stack))} did not set out together, so they move one at a time.", units=ids(stack)
        )


def out_of_turn(position: Pos, stack: Sequence[Unit]) -> Iterable[Reason]:
    """The same, and any reason why it is not yet their moment."""
    for unit in stack:
        if unit.side != position.side:
            yield fault("4.1B", f"This is the {position.side} Movement Phase, so {unit.id} stays put.", units=[unit.id])
        elif must_roll_first(position, unit):
            yield fault("14.3", f"{unit.id} must first roll to see whether it can move.", units=[unit.id])
    yield from held_back(position, stack)


def judge_stack_move(position: Pos, stack: Sequence[Unit], path: Sequence[str]) -> Ruling[bool]:
    escorted = has_engineer(stack)
    ruling = verdict(reason for unit in stack for reason in judge_move(position, unit, path, escorted).reasons)
    if not ruling.value or not path:
        return ruling
    return verdict([*ruling.reasons, *overstacking_warning(position, path[-1], ids(stack))])


@part
def interrupted(position: Pos, stack: Sequence[Unit], path: tuple[Hex, ...]) -> tuple[Hex, ...]:
    """As much of a path as is walked before something stops the move: here, the fall of Seoul (15.3C)."""
    if stack[0].side == UN and not stack[0].is_ship and not holds_seoul(position).value:
        for length, hex_ in enumerate(path, 1):
            if (
                hex_ in position.board.place("seoul")
                and holds_seoul(take_control(position, UN, path[:length]).value).value
            ):
                return path[:length]
    return path
