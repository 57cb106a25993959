"""6.41: supplying one stack a turn by air."""

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import SOUTH
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos


def can_supply_by_air(position: Pos) -> bool:
    return position.turn > 1 and "air-supply" not in position.state.used


@part
def too_late_to_move(position: Pos, hex_: Hex) -> tuple[str, ...]:
    """Those in the hex that began their move with half an allowance, and keep it (6.3)."""
    return ids(
        unit for unit in troops(position, hex_, SOUTH) if unit.moved and unit.fed is False and not unit.supplied_by
    )


def judge_air_supply(position: Pos, hex_: Hex) -> Ruling[bool]:
    if not can_supply_by_air(position):
        return verdict([fault("6.41", "The South supplies one stack a turn by air, from turn 2.")])
    if not (stack := ids(troops(position, hex_, SOUTH))):
        return verdict([fault("6.41", f"The South has no unit in {hex_} to supply.", [hex_])])
    text = f"Air supply costs no air points, and lasts the turn wherever they go: {listed(stack)}."
    reasons = [Reason("6.41", text, (hex_,), stack)]
    if late := too_late_to_move(position, hex_):
        text = f"It gives no MP back to those that have begun to move: {listed(late)}."
        reasons.append(Reason("6.3", text, units=late, caveat="our reading"))
    return verdict(reasons)
