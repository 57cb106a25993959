"""6.41: the action that supplies a stack by air."""

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.games.korea95.model.counters import SOUTH
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos, using
from tutor.games.korea95.rules.air_supply import judge_air_supply, too_late_to_move
from tutor.kit.actions import hex_action
from tutor.kit.menu import Action


def supply_by_air(position: Pos, hex_: Hex) -> Pos:
    position = position.updating(too_late_to_move(position, hex_), supplied_late=True)
    return using(position, "air-supply").updating(ids(troops(position, hex_, SOUTH)), supplied_by="air-supply")


def air_supply(position: Pos, needy: list[Hex]) -> Action:
    """Any stack may be picked; the `needy` ones are lit."""
    how = "Click the stack to supply."
    return hex_action(position, "air-supply", "Air supply", how, needy, judge_air_supply, supply_by_air)
