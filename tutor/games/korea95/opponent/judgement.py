"""How the practice opponent weighs counters, ground and attacks."""

from collections.abc import Container
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import Side, remembered
from tutor.engine.procedure import Pick
from tutor.engine.ruling import sound
from tutor.engine.worksheet import Worksheet
from tutor.games.korea95.model.counters import Unit, enemy_of
from tutor.games.korea95.model.stacks import box_of, ground_units, party_of, troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import route_between, sea_between
from tutor.games.korea95.rules.air_points import most_support
from tutor.games.korea95.rules.attack import Battle
from tutor.games.korea95.rules.declaring import with_full_support
from tutor.games.korea95.rules.odds import assess, terrain_line
from tutor.games.korea95.rules.stacking import arrival_stack_faults, box_faults
from tutor.games.korea95.rules.supply import blocked_hexes, first_segment, network
from tutor.games.korea95.rules.support import side_support_faults, supporters

_COVER = {"broken": 1.3, "rugged": 1.5, "mountain": 2, "urban": 2}
_GAINS = {"AE": -1, "AR": -0.2, "EX": 0.1, "AX": -0.1, "DE": 1}
_RETREAT, _CANCELLED = 0.5, -0.5
_GOING = {"open": 3, "broken": 4, "rugged": 6, "mountain": 8}
AT_THE_GATES = 2
WORTH_A_PLACE = 3
"""The least factors for which a place in a corps is given up."""


@remembered
def _worths(position: Pos) -> dict[str, float]:
    found: dict[str, float] = {}
    for unit in position.units.values():
        found[unit.corps or unit.id] = found.get(unit.corps or unit.id, 0) + (0 if unit.is_naval else max(unit.cf, 1))
    return found


def worth(position: Pos, unit: Unit) -> float:
    """A corps is worth its whole box, and is moved with it."""
    if unit.is_corps:
        return _worths(position).get(unit.id, 0)
    return 0 if unit.corps or unit.is_naval else max(unit.cf, 1)


def march(position: Pos, side: Side, a: Hex, b: Hex) -> int | None:
    if route_between(position, a, b):
        return 2
    if sea_between(position, a, b):
        return None
    river = 2 if "river" in position.board.between(a, b) else 0
    return _GOING[position.board.terrain[b]] + river


@remembered
def supplied(position: Pos, side: Side) -> Container[Hex]:
    around, closed = position.board.neighbours, blocked_hexes(position, side)
    area = rim = set(network(position, side).costs)
    for _ in range(first_segment(position)):
        rim = {h for hex_ in rim for h in around[hex_]} - area - closed
        area = area | rim
    return area


def backed(position: Pos, pick: Pick) -> Worksheet:
    return assess(position, with_full_support(position, Battle(pick.units, pick.hexes[0]))).sheet


def foreseen(position: Pos, pick: Pick) -> Worksheet | None:
    """With the defender's artillery and air points, which are named after the attacker's (7.61)."""
    battle = with_full_support(position, Battle(pick.units, pick.hexes[0]))
    guns, air = supporters(position, battle, True), most_support(position, enemy_of(position.side))
    answers = (replace(battle, defence_support=group, defence_air=air) for group in (guns, guns[:1], ()))
    answered = next((each for each in answers if sound(side_support_faults(position, each, True))), battle)
    return assess(position, answered).sheet


def gain_of(sheet: Worksheet) -> float:
    if not sheet.chances:
        return _CANCELLED
    return sum(_GAINS.get(name, _RETREAT) * float(chance) for name, chance in sheet.chances.items())


def cover(position: Pos, hex_: Hex) -> float:
    return _COVER.get(terrain_line(position, hex_), 1)


def gun_range(position: Pos, unit: Unit) -> int:
    """Artillery and empty corps keep behind the line."""
    return 2 if unit.is_artillery and len(party_of(position, unit)) == 1 else 0


def _may_join(position: Pos, corps: Unit, unit: Unit) -> bool:
    """A corps goes at the pace of its slowest, so it takes in a slower unit only once it has come to the cities."""
    box = [other for other in box_of(position, corps) if other.id != unit.id]
    arrived = any(position.board.distance(corps.hex, h) <= AT_THE_GATES for h in position.board.place("south-urban"))
    keeps_up = all(unit.ma >= other.ma for other in box)
    return unit.cf >= WORTH_A_PLACE and (arrived or keeps_up) and not box_faults(position, corps, [*box, unit])


def has_room(position: Pos, hex_: Hex, unit: Unit) -> bool:
    """In the Movement Phase that includes a place in a corps' holding box."""
    corps = next((other for other in troops(position, hex_, unit.side) if other.is_corps), None)
    if corps and not unit.is_corps and position.phase == "movement" and _may_join(position, corps, unit):
        return True
    return not arrival_stack_faults(position, hex_, party_of(position, unit))


def strength_near(position: Pos, side: Side, hex_: Hex, hexes: int) -> int:
    return sum(u.cf for u in ground_units(position, side) if position.board.distance(u.hex, hex_) <= hexes)
