"""What each side may know. In the standard game that is everything; minefields and fog of war change it."""

from collections.abc import Iterable

from tutor.engine.position import Side, remembered
from tutor.engine.rules import part
from tutor.games.inchon.model.state import Pos


@part
def as_seen_by(position: Pos, side: Side) -> Pos:
    return position


@remembered
def view(position: Pos, side: Side) -> Pos:
    return as_seen_by(position, side)


@part
def reveal(position: Pos, units: Iterable[str]) -> Pos:
    """The enemy has been shown these counters."""
    return position
