"""The sequence of play."""

from tutor.engine.procedure import Steps
from tutor.kit.actions import button
from tutor.kit.menu import act

from ..model.state import Pos
from ..rules.turns import end_player_turn, setting_out_faults
from ..rules.victory import outcome
from .movement import move


def next_action(position: Pos) -> Steps[Pos] | None:
    """None once the game is over."""
    if outcome(position):
        return None
    end = button("done", "End the turn", lambda: end_player_turn(position))
    return act(position, position.side, "Move each company once.", "2.1", move(position, setting_out_faults), end)
