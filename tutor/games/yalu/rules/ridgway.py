"""Section 18: General Ridgway."""

from tutor.engine.rules import part
from tutor.games.yalu.model.dates import since
from tutor.games.yalu.model.state import Pos

RIDGWAY_FROM = ("dec", 3)
COMMAND_ROLL = 6
"""The roll that puts him in command."""
UNINSPIRING_ROLL = 6
"""The only second roll that leaves the troops as they were."""
RIDGWAY_DRM = 1


@part
def may_take_command(position: Pos) -> bool:
    return position.state.ridgway == "waiting" and since(position, *RIDGWAY_FROM)
