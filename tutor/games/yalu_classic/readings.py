"""The other reading of each contested Classic rule, for a table that plays it the other way."""

from collections.abc import Callable, Sequence

from tutor.engine.components import Reading
from tutor.engine.grid import Hex
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.games.yalu import conscripts, zones
from tutor.games.yalu.components import Pos, Unit

END_CLEAR = Overlay("retreats-end-clear", "Communists may retreat through a UN zone, but not end in one.", "reading")
TWO_A_TURN = Overlay("two-conscripts-a-turn", "No more than two conscripts are fielded in a turn.", "reading")

READINGS = (
    Reading(END_CLEAR, "10", "In the UN player-turn they may also end the retreat in a UN zone."),
    Reading(TWO_A_TURN, "18", "While they hold Pyongyang, the Communists may field any number up to the limit of six."),
)


@END_CLEAR.amends(zones.zone_against_retreat)
def _end_clear(usual: Callable[..., Reason | None], position: Pos, stack: Sequence[Unit], hex_: Hex) -> Reason | None:
    found = usual(position, stack, hex_)
    if found and not found.fault and position.board.distance(stack[0].hex, hex_) == 2:
        return fault("10", f"{hex_} is in a UN zone: a retreat may pass one, but not end there (your reading).", [hex_])
    return found


@TWO_A_TURN.amends(conscripts.intake)
def _two_a_turn(usual: object, position: Pos) -> Ruling[int]:
    return Ruling(2, (Reason("18", "Two conscripts a turn may be fielded (your reading)."),))
