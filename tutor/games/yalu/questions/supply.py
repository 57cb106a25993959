"""Questions about supply lines."""

from collections.abc import Iterable

from tutor.engine.position import Side
from tutor.engine.question import Answer
from tutor.engine.ruling import Reason
from tutor.engine.sketches import tinted
from tutor.engine.words import counted
from tutor.games.yalu.model.counters import COMMUNIST, Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.supply import sources


def marker_lags(position: Pos, unit: Unit, supplied: bool) -> Iterable[Reason]:
    """Says so where a unit's marker disagrees with its line."""
    if supplied == unit.isolated:
        rule, when = ("5.2.1", "Communist Supply Phase") if unit.side == COMMUNIST else ("5.3.1", "UN Morale Phase")
        yield Reason(rule, f"The marker on {unit.id} changes only in the {when}.", units=(unit.id,))


def ask_sources(position: Pos, side: Side) -> Answer:
    found = sources(position, side)
    text = f"The {side} side has {counted(len(found), 'hex')} open as supply sources."
    return Answer({"hexes": found}, (Reason("5.1.1", text, tuple(sorted(found))),), tinted(found, "source"))
