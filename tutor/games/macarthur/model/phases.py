"""The phases of the set-up and of a turn."""

from tutor.engine.game import Phase
from tutor.games.macarthur.model.counters import BLUE, RED
from tutor.games.macarthur.model.state import Pos

TURN = (Phase("card", "Card"), Phase("movement", "Movement"), Phase("battles", "Battles"), Phase("end", "End of turn"))
SET_UP = (
    Phase("allocation", "Secret allocation"),
    Phase("blue-set-up", "Blue set-up"),
    Phase("red-set-up", "Red set-up"),
)
SET_UPS = {"korea": SET_UP[1:], "new-guinea": (), "bataan": SET_UP[:2]}
OWNERS = {"allocation": RED, "blue-set-up": BLUE, "red-set-up": RED}


def phases_of(position: Pos) -> tuple[Phase, ...]:
    return SET_UPS[position.state.campaign] if position.phase in OWNERS else TURN
