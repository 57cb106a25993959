"""Korea '95's hints for the practice opponent and the coach."""

from collections.abc import Container, Iterable

from tutor.engine.advice import Advice, Objective, Verbs
from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids, remembered
from tutor.engine.procedure import Pick
from tutor.engine.ruling import Reason
from tutor.engine.search import explore
from tutor.engine.words import listed
from tutor.engine.worksheet import Worksheet
from tutor.games.korea95.attack import Battle
from tutor.games.korea95.battle import fully_backed
from tutor.games.korea95.components import NORTH, SOUTH, Pos, Unit, ground_units, party_of, troops
from tutor.games.korea95.habits import gain_of, special
from tutor.games.korea95.militia import held_by
from tutor.games.korea95.odds import reckon, terrain_line
from tutor.games.korea95.stacking import crowding, excess_rule, overstacked
from tutor.games.korea95.supply import cutting, first_segment, is_supplied, network
from tutor.games.korea95.terrain import country, on_the_mdl, route_between, sea_between

_COVER = {"broken": 1.3, "rugged": 1.5, "mountain": 2, "urban": 2}
_GOING = {"open": 3, "broken": 4, "rugged": 6, "mountain": 8}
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
    if side == SOUTH:
        yield from _line_posts(position)
    near = {h: min((board.distance(h, other) for other in north), default=99) for h in cities}
    for hex_ in sorted(cities, key=near.__getitem__):
        name, taken = board.labels.get(hex_, hex_), hex_ in north
        if side == NORTH:
            yield Objective(hex_, name, 2 * taken, taken)
        elif taken:
            yield Objective(hex_, name)
        else:
            divisions = ids(unit for unit in position.of(SOUTH) if unit.is_division)
            yield Objective(hex_, name, 1, True, divisions)
            if near[hex_] <= THREAT:
                yield Objective(hex_, name, held=True)


@remembered
def _worths(position: Pos) -> dict[str, float]:
    found: dict[str, float] = {}
    for unit in position.units.values():
        found[unit.corps or unit.id] = found.get(unit.corps or unit.id, 0) + (0 if unit.is_naval else max(unit.cf, 1))
    return found


def worth(position: Pos, unit: Unit) -> float:
    """A corps is worth its whole box, and is moved with it."""
    return _worths(position).get(unit.id, 0) if unit.is_corps else 0 if unit.corps or unit.is_naval else max(unit.cf, 1)


def march(position: Pos, side: Side, a: Hex, b: Hex) -> int | None:
    if route_between(position, a, b):
        return 2
    if sea_between(position, a, b):
        return None
    return _GOING[position.board.terrain[b]] + 2 * ("river" in position.board.between(a, b))


def supplied(position: Pos, side: Side) -> Container[Hex]:
    around, closed = position.board.neighbours, cutting(position, side)
    steps = {h: tuple((n, 1) for n in around[h]) for h in around}
    return explore(steps, network(position, side).costs, limit=first_segment(position), barred=closed).costs


def backed(position: Pos, pick: Pick) -> Worksheet:
    return reckon(position, fully_backed(position, Battle(pick.units, pick.hexes[0]))).sheet


def at_stake(position: Pos, side: Side) -> Iterable[Reason]:
    if position.phase not in ("movement", "reaction"):
        return
    if crowded := overstacked(position, side):
        text = f"Over the stacking limit: {listed(crowded)}. If the phase ends now, the extra units are eliminated."
        units = ids(unit for hex_ in crowded for unit in troops(position, hex_, side))
        yield Reason(excess_rule(position, side), text, tuple(crowded), units)
    if cut := [unit for unit in ground_units(position, side) if unit.moved and not is_supplied(position, unit)]:
        text = f"As things stand, {listed(ids(cut))} would fight at half strength, for want of supply."
        yield Reason("6.3", text, tuple(dict.fromkeys(unit.hex for unit in cut)), ids(cut))


ADVICE = Advice(
    objectives=objectives,
    worth=worth,
    gain=lambda _, sheet: gain_of(sheet),
    verbs=Verbs(lose=("eliminate",), shift=("retreat", "airlift", "displace", "advance")),
    cover=lambda position, hex_: _COVER.get(terrain_line(position, hex_), 1),
    gun_range=lambda position, unit: 2 if unit.is_artillery and len(party_of(position, unit)) == 1 else 0,
    march=march,
    has_room=lambda position, hex_, unit: not crowding(position, hex_, party_of(position, unit)),
    supplied=supplied,
    backed=backed,
    special=special,
    at_stake=at_stake,
)
