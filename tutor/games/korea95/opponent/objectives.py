"""The hexes that the practice opponent takes and holds."""

from collections.abc import Iterable

from tutor.engine.advice import Objective
from tutor.engine.position import Side, ids
from tutor.games.korea95.model.counters import NORTH, SOUTH
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import country, on_the_mdl
from tutor.games.korea95.opponent.roadblocks import roadblocks, standing_by
from tutor.games.korea95.rules.militia import held_by
from tutor.games.korea95.rules.supply import is_supplied

THREAT = 8
"""An enemy within this many hexes makes an urban hex worth a full garrison."""


def _line_posts(position: Pos) -> Iterable[Objective]:
    """A division on the MDL halves its attackers (7.311), so it stays until it is cut off or the North is round it."""
    north, around = held_by(position, NORTH), position.board.neighbours
    for unit in position.of(SOUTH):
        if unit.is_division and unit.hex in on_the_mdl(position) and country(position, unit.hex) == SOUTH:
            turned = any(h in north and country(position, h) == SOUTH for h in around[unit.hex])
            if not turned and is_supplied(position, unit):
                yield Objective(unit.hex, "the MDL", 1, True, (unit.id,))


def objectives(position: Pos, side: Side) -> Iterable[Objective]:
    board, north = position.board, held_by(position, NORTH)
    cities = sorted(board.place("south-urban"))
    if not cities:
        yield from (Objective(h, "the enemy") for h in sorted(held_by(position, SOUTH if side == NORTH else NORTH)))
    yield from roadblocks(position, side)
    if side == SOUTH:
        yield from _line_posts(position)
        yield from standing_by(position)
    near = {h: min((board.distance(h, other) for other in north), default=99) for h in cities}
    for hex_ in sorted(cities, key=near.__getitem__):
        name, taken = board.labels.get(hex_, hex_), hex_ in north
        if side == NORTH:
            yield Objective(hex_, name, 2 if taken else 0, taken)
        elif taken:
            yield Objective(hex_, name)
        else:
            divisions = ids(unit for unit in position.of(SOUTH) if unit.is_division)
            yield Objective(hex_, name, 1, True, divisions)
            if near[hex_] <= THREAT:
                yield Objective(hex_, name, held=True)
