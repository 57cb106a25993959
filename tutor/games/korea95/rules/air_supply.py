"""6.41: supplying one stack a turn by air."""

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import SOUTH
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos


def can_supply_by_air(position: Pos) -> bool:
    return position.turn > 1 and "air-supply" not in position.state.used


def judge_air_supply(position: Pos, hex_: Hex) -> Ruling[bool]:
    if not can_supply_by_air(position):
        return verdict([fault("6.41", "The South supplies one stack a turn by air, from turn 2.")])
    if not (stack := ids(troops(position, hex_, SOUTH))):
        return verdict([fault("6.41", f"The South has no unit in {hex_} to supply.", [hex_])])
    text = f"Air supply costs no air points, and lasts the turn wherever they go: {listed(stack)}."
    return verdict([Reason("6.41", text, (hex_,), stack)])
