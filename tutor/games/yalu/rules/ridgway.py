"""Section 18: General Ridgway."""

from tutor.engine.rules import part
from tutor.games.yalu.model.dates import since
from tutor.games.yalu.model.state import Pos


@part
def may_take_command(position: Pos) -> bool:
    return position.state.ridgway == "waiting" and since(position, "dec", 3)
