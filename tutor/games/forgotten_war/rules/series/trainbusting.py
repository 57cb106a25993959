"""OCS 14.8: where Trainbusting markers hinder a side."""

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.games.forgotten_war.model.counters import enemy_of
from tutor.games.forgotten_war.model.state import Pos

TRAINBUSTING_MP = 1


@part
def trainbusted(position: Pos, side: Side) -> frozenset[Hex]:
    """The Trainbusting markers that hinder a side."""
    return frozenset(position.marked(f"{enemy_of(side).lower()}-trainbusting"))


def busted_zone(position: Pos, side: Side) -> frozenset[Hex]:
    markers = trainbusted(position, side)
    return markers.union(*(position.board.neighbours[h] for h in markers))
