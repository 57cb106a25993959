"""The markers that a counter can bear."""

from tutor.engine.rules import part
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos


def fresh(unit: Unit, hex_: str = "", lost: int = 0) -> Unit:
    """The bare counter, with no markers on it."""
    printed = {key: getattr(unit, key) for key in ("id", "side", "nation", "type", "size", "army", "cf", "ma")}
    return Unit(**printed, hex=hex_ or unit.hex, stand_in=unit.stand_in, worth=unit.worth, lost=lost)


@part
def can_be_neutralized(position: Pos, unit: Unit) -> bool:
    return not unit.is_support
