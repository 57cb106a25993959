"""OCS 12.6: supply sources."""

from tutor.engine.grid import Hex
from tutor.engine.position import Side, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.counters import enemy_of
from tutor.games.forgotten_war.model.state import Pos, held_by
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.zones import unnegated


@part
def supply_sources(position: Pos, side: Side, /) -> dict[Hex, Reason]:
    """Each supply source, with why it is one. Enemy zones and units are allowed for later."""
    hexes = position.board.place(f"{side.lower()}-source")
    return {h: says("12.6", f"{h} is a {side} supply source.", [h]) for h in hexes}


@remembered
def open_sources(position: Pos, side: Side) -> frozenset[Hex]:
    shut = unnegated(position, side, ()) | held_by(position, enemy_of(side))
    return frozenset(h for h in supply_sources(position, side) if h in position.board and h not in shut)
