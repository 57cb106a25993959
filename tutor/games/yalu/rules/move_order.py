"""2.7 and 9.1.1: whose turn it is to move, and who may move together."""

from collections.abc import Sequence

from tutor.engine.position import ids
from tutor.engine.ruling import Reason, fault
from tutor.games.yalu.model.counters import Unit, names
from tutor.games.yalu.model.state import Pos


def not_a_stack(position: Pos, stack: Sequence[Unit]) -> list[Reason]:
    if len({(unit.hex, unit.side, unit.is_ship, unit.is_guerrilla, unit.moved) for unit in stack}) > 1:
        return [
            fault("9.1.1", f"{names(stack)} did not set out together, so they move one at a time.", units=ids(stack))
        ]
    return []


def not_theirs(position: Pos, units: Sequence[Unit]) -> list[Reason]:
    text = f"It is the {position.side} player's turn, and each player moves only their own units."
    return [fault("2.7", text, units=[unit.id]) for unit in units if unit.side != position.side]


def finished_moving(position: Pos, units: Sequence[Unit]) -> list[Reason]:
    faults = not_theirs(position, units)
    for unit in units:
        if unit.is_ship:
            faults.append(fault("12.2.3", f"{unit.id} sails in the Bombardment Phase, not now.", units=[unit.id]))
        elif unit.moved and unit.id not in position.state.moving:
            faults.append(
                fault("9.1.1", f"{unit.id} finished its move when another counter began one.", units=[unit.id])
            )
    return faults


def begin_move(position: Pos, units: Sequence[Unit]) -> Pos:
    """This ends every other stack's move. Units that drop out of the same stack may go on afterwards (9.1.2)."""
    rest = position.state.moving if set(ids(units)) <= set(position.state.moving) else ()
    return position.with_state(moving=tuple(dict.fromkeys((*ids(units), *rest))))


def is_free_to_move(position: Pos, unit: Unit) -> bool:
    return not unit.moved or unit.id in position.state.moving


def out_of_turn(position: Pos, stack: Sequence[Unit]) -> list[Reason]:
    return finished_moving(position, stack) or not_a_stack(position, stack)
