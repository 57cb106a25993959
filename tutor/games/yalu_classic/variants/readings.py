"""The changes to the rules that each other reading makes."""

from collections.abc import Callable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.model.words import in_words
from tutor.games.yalu.rules import conscripts, zones
from tutor.games.yalu.rules.retreat import RETREAT_LENGTH
from tutor.games.yalu_classic.model.figures import CONSCRIPTS_FIELDED

END_CLEAR = Overlay("retreats-end-clear", "Communists may retreat through a UN zone, but not end in one.", "reading")
_FIELDED = in_words(CONSCRIPTS_FIELDED, "conscript")
TWO_A_TURN = Overlay("two-conscripts-a-turn", f"No more than {_FIELDED} are fielded in a turn.", "reading")


@END_CLEAR.amends(zones.zone_against_retreat)
def _end_clear(usual: Callable[..., Reason | None], position: Pos, stack: Sequence[Unit], hex_: Hex) -> Reason | None:
    found = usual(position, stack, hex_)
    if found and not found.fault and position.board.distance(stack[0].hex, hex_) == RETREAT_LENGTH:
        return fault("10", f"{hex_} is in a UN zone: a retreat may pass one, but not end there (your reading).", [hex_])
    return found


@TWO_A_TURN.amends(conscripts.intake)
def _two_a_turn(usual: object, position: Pos) -> Ruling[int]:
    return Ruling(CONSCRIPTS_FIELDED, (Reason("18", f"{_FIELDED.capitalize()} a turn may be fielded (your reading)."),))
