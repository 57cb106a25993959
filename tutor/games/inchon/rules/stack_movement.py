"""Rules 9.1D and 9.2: whose move it is, and units that move together."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed
from tutor.games.inchon.model.counters import UN, Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.control import take_control
from tutor.games.inchon.rules.movement import has_engineer, judge_move
from tutor.games.inchon.rules.stacking import overstacking_warning
from tutor.games.inchon.rules.victory import holds_seoul


def not_a_stack(stack: Sequence[Unit]) -> Iterable[Reason]:
    if len({(unit.hex, unit.side, unit.is_ship, unit.moved) for unit in stack}) > 1:
        yield fault(
            "9.1D", f"{listed(ids(stack))} did not set out together, so they move one at a time.", units=ids(stack)
        )


def out_of_turn(position: Pos, stack: Sequence[Unit]) -> Iterable[Reason]:
    for unit in stack:
        if unit.side != position.side:
            yield fault("4.1B", f"This is the {position.side} Movement Phase, so {unit.id} stays put.", units=[unit.id])
        elif unit.moved and unit.id not in position.state.moving:
            yield fault("9.1D", f"{unit.id} finished its move when another counter began one.", units=[unit.id])
    yield from not_a_stack(stack)


def judge_stack_move(position: Pos, stack: Sequence[Unit], path: Sequence[str]) -> Ruling[bool]:
    escorted = has_engineer(stack)
    ruling = verdict(reason for unit in stack for reason in judge_move(position, unit, path, escorted).reasons)
    return verdict([*ruling.reasons, *overstacking_warning(position, path[-1], ids(stack))]) if ruling.value else ruling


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
