"""A position that belongs to no game."""

from tutor.engine.board import Board
from tutor.engine.grid import Grid
from tutor.engine.position import Counter, Position

GRID = Grid(odd_columns_south=True)


def toy():
    return Position(
        game=None,
        board=Board(GRID, dict.fromkeys(GRID.rectangle("0101", "0303"), "plain")),
        charts={},
        units={id_: Counter(id=id_, side="Blue", hex="0101") for id_ in "ab"},
        turn=1,
        side="Blue",
        phase="play",
        state=0,
    )
