"""The hexes that the practice opponent takes and holds."""

from collections.abc import Iterable

from tutor.engine.advice import Objective
from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.games.korea95.model.counters import NORTH, SOUTH, enemy_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import country, on_the_mdl
from tutor.games.korea95.opponent.judgement import strength_near, worth
from tutor.games.korea95.opponent.roadblocks import roadblocks, standing_by
from tutor.games.korea95.rules.militia import held_by
from tutor.games.korea95.rules.supply import is_supplied

THREAT = 8
"""An enemy within this many hexes makes an urban hex worth a full garrison."""
NEARBY, EXPEDITION = 3, 14
"""In hexes."""
UNGUARDED = 8
"""The most factors nearby that leave one of the North's urban hexes worth an expedition."""
ENOUGH_TO_WIN = 2
"""Of the South's urban hexes."""


def _name(position: Pos, hex_: Hex) -> str:
    return position.board.labels.get(hex_, hex_)


def _line_posts(position: Pos) -> Iterable[Objective]:
    """A division on the MDL halves its attackers (7.311). It stays while it has some, and they are not round it."""
    north, around = held_by(position, NORTH), position.board.neighbours
    for unit in position.of(SOUTH):
        if unit.is_division and unit.hex in on_the_mdl(position) and country(position, unit.hex) == SOUTH:
            turned = any(h in north and country(position, h) == SOUTH for h in around[unit.hex])
            faced = strength_near(position, NORTH, unit.hex, NEARBY) >= unit.cf
            if faced and not turned and is_supplied(position, unit):
                yield Objective(unit.hex, "the MDL", 1, True, (unit.id,))


def open_to_the_south(position: Pos) -> list[Hex]:
    """The North's urban hexes that the South has, or that the North has left unguarded. They count as its own do."""
    ours, cities = held_by(position, SOUTH), sorted(position.board.place("north-urban"))
    return [h for h in cities if h in ours or strength_near(position, NORTH, h, NEARBY) <= UNGUARDED]


def _south_objectives(position: Pos, cities: list[Hex]) -> Iterable[Objective]:
    board, north = position.board, held_by(position, NORTH)
    yield from _line_posts(position)
    yield from standing_by(position)
    divisions = [unit for unit in position.of(SOUTH) if unit.is_division]
    near = {h: min((board.distance(h, other) for other in north), default=99) for h in cities}
    for hex_ in sorted(cities, key=near.__getitem__):
        if hex_ in north:
            yield Objective(hex_, _name(position, hex_))
        else:
            yield Objective(hex_, _name(position, hex_), 1, True, ids(divisions))
            if near[hex_] <= THREAT:
                yield Objective(hex_, _name(position, hex_), held=True)
    for hex_ in open_to_the_south(position):
        within_reach = ids(unit for unit in position.of(SOUTH) if board.distance(unit.hex, hex_) <= EXPEDITION)
        yield Objective(hex_, _name(position, hex_), 3, hex_ in held_by(position, SOUTH), within_reach)


def _garrison(position: Pos, city: Hex) -> Objective:
    """A corps stacks more than loose units can, so the strongest one at hand relieves them."""
    at_hand = (u for u in position.of(NORTH) if u.is_corps and position.board.distance(u.hex, city) <= 1)
    corps = max(at_hand, key=lambda unit: (worth(position, unit), unit.hex == city), default=None)
    exposed = strength_near(position, SOUTH, city, NEARBY) > 0
    if corps and exposed and worth(position, corps) >= strength_near(position, NORTH, city, 0):
        return Objective(city, _name(position, city), 2, True, (corps.id,))
    return Objective(city, _name(position, city), 2, True)


def _north_objectives(position: Pos, cities: list[Hex]) -> Iterable[Objective]:
    """Once it is winning it goes no deeper against a South that still fights, but clears the ground round its cities."""
    board, south = position.board, held_by(position, SOUTH)
    taken = [h for h in cities if h in held_by(position, NORTH)]
    yield from (_garrison(position, city) for city in taken)
    # Reserves cannot move on turn 1 (17.21), so others stand in for them.
    second_line = (unit for unit in position.of(NORTH) if unit.reserve == (position.turn > 1))
    reserves = ids(unit for unit in second_line if not (unit.is_corps or unit.is_uw))
    for home in sorted(board.place("north-urban")):
        if home in south:
            yield Objective(home, _name(position, home), 6)
        else:
            yield Objective(home, _name(position, home), 2, True, reserves)
    besiegers = sorted(h for h in south if any(board.distance(h, city) <= 2 for city in taken))
    wanted = [h for h in cities if h not in taken]
    if besiegers and len(taken) >= ENOUGH_TO_WIN:
        wanted = [h for h in wanted if h in besiegers]
        yield from (Objective(h, "the enemy") for h in besiegers if not wanted)
    yield from (Objective(h, _name(position, h)) for h in wanted)


def objectives(position: Pos, side: Side) -> Iterable[Objective]:
    cities = sorted(position.board.place("south-urban"))
    if not cities:
        yield from (Objective(h, "the enemy") for h in sorted(held_by(position, enemy_of(side))))
    yield from roadblocks(position, side)
    yield from _north_objectives(position, cities) if side == NORTH else _south_objectives(position, cities)
