"""Rule 2.1: whose turn it is."""

from collections.abc import Iterator

from tutor.engine.ruling import Reason, fault

from ..model.counters import BLUE, RED, Company
from ..model.state import LAST_TURN, Pos


def setting_out_faults(position: Pos, unit: Company) -> Iterator[Reason]:
    if unit.side != position.side:
        yield fault("2.1", f"{unit.id} is {unit.side}'s, and it is {position.side}'s turn.", units=[unit.id])
    elif unit.id in position.state.moved:
        yield fault("2.1", f"{unit.id} has already moved in this turn.", units=[unit.id])


def end_player_turn(position: Pos) -> Pos:
    position = position.with_state(moved=())
    if position.side == BLUE:
        return position.but(side=RED)
    if position.turn == LAST_TURN:
        return position.with_state(out_of_time=True)
    return position.but(side=BLUE, turn=position.turn + 1)
