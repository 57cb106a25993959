"""The caveat for a ruling that both editions share, but that only one of the two rulebooks spells out."""

from tutor.engine.rules import part
from tutor.engine.ruling import Caveat
from tutor.games.yalu.model.state import Pos


@part
def classic_doubt(position: Pos) -> Caveat:
    """Deluxe says it, and Classic is silent."""
    return ""


@part
def deluxe_doubt(position: Pos) -> Caveat:
    """Classic says it, and Deluxe is silent or unclear."""
    return "our reading"
