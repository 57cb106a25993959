"""Rule 2.2: victory."""

from tutor.engine.game import Outcome
from tutor.engine.ruling import Reason, Ruling

from ..model.counters import BLUE, RED
from ..model.state import LAST_TURN, Pos


def outcome(position: Pos) -> Ruling[Outcome] | None:
    for unit in position.of(BLUE):
        if unit.hex in position.board.place("ford"):
            reason = Reason("2.2", f"{unit.id} stands on a ford.", (unit.hex,), (unit.id,))
            return Ruling(Outcome(BLUE, "a ford is taken"), (reason,))
    if position.state.out_of_time:
        return Ruling(Outcome(RED, "time is up"), (Reason("2.2", f"Blue took no ford in {LAST_TURN} turns."),))
    return None
