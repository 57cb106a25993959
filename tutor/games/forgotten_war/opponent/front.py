"""How near the enemy is, and how near the end."""

from collections.abc import Mapping

from tutor.engine.grid import Hex
from tutor.engine.position import Side, remembered
from tutor.engine.search import connected
from tutor.games.forgotten_war.model.counters import enemy_of
from tutor.games.forgotten_war.model.state import Pos, held_by
from tutor.games.forgotten_war.rules.series.turn import deciding_hexes, last_turn

FRONT, REAR, FAR = 4, 8, 99
"""Distances from the enemy, in hexes."""


@remembered
def _gaps(position: Pos, side: Side) -> Mapping[Hex, int]:
    """Each hex's distance from the enemy. The last search is kept for as long as the enemy stands still."""
    enemies, key = held_by(position, enemy_of(side)), ("gaps", side)
    if key not in position.tables or position.tables[key][0] != enemies:
        position.tables[key] = enemies, connected(enemies, position.board.neighbours.__getitem__).costs
    gaps: Mapping[Hex, int] = position.tables[key][1]
    return gaps


def to_enemy(position: Pos, side: Side, hex_: Hex) -> int:
    return _gaps(position, side).get(hex_, FAR)


def turns_left(position: Pos) -> int:
    """After this one."""
    return last_turn(position) - position.turn


@remembered
def prizes(position: Pos, side: Side) -> Mapping[Hex, str]:
    """The hexes that decide the game, with their names."""
    return dict(deciding_hexes(position, side))
