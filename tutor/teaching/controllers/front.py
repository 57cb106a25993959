"""Where the fighting is, for a map too large to be seen whole."""

from tutor.engine.grid import Hex
from tutor.engine.position import AnyPosition, remembered

_IN_TOUCH = 2
_NEARBY = 6


@remembered
def busiest(position: AnyPosition, side: str, units: tuple[str, ...]) -> tuple[Hex, ...]:
    """The hex of whichever of these counters is at the front, with the most of the enemy near it."""
    board = position.board
    enemy = {unit.hex for unit in position.units.values() if unit.side != side and unit.hex in board}

    def quiet(hex_: Hex) -> tuple[int, int]:
        distances = [board.distance(hex_, other) for other in enemy]
        return max(min(distances, default=0), _IN_TOUCH), -sum(distance <= _NEARBY for distance in distances)

    hexes = dict.fromkeys(unit.hex for unit in position.named(units) if unit.hex in board)
    return (min(hexes, key=quiet),) if hexes else ()
