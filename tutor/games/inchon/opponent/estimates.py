"""The practice opponent's rough measures of units, attacks, ground and supply."""

from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Pick
from tutor.engine.worksheet import Worksheet
from tutor.games.inchon.model.charts import Loss, parse_result
from tutor.games.inchon.model.counters import UN, Unit
from tutor.games.inchon.model.state import Pos, held_by, troops
from tutor.games.inchon.model.terrain import FERRY, han_between, sea_between
from tutor.games.inchon.rules.air_power import air_left
from tutor.games.inchon.rules.artillery import guns_of, support_faults
from tutor.games.inchon.rules.attack import Battle
from tutor.games.inchon.rules.barriers import ferry_between
from tutor.games.inchon.rules.movement import by_road
from tutor.games.inchon.rules.odds import visible_worksheet
from tutor.games.inchon.rules.stacking import battalions, limit_for_troops
from tutor.games.inchon.rules.supply import longest_line, network

_COVER = {"urban": 1.8, "hill": 1.4}


def worth(position: Pos, unit: Unit) -> float:
    return 0 if unit.is_ship else max(unit.cf, 1) * (0.7 + unit.pr / 10) / (1 + unit.shocked) / (1 + bool(unit.oos))


def _hurt(loss: Loss) -> float:
    return 4 if loss.eliminated else loss.number + loss.starred / 2


def gain(position: Pos, sheet: Worksheet) -> float:
    results = ((parse_result(name), chance) for name, chance in sheet.chances.items())
    return sum((_hurt(result.defender) - 1.2 * _hurt(result.attacker)) * chance for result, chance in results) / 4


def cover(position: Pos, hex_: Hex) -> float:
    return _COVER.get(position.board.terrain[hex_], 1) + (hex_ in position.marked("ip")) / 2


def gap_to(position: Pos, hex_: Hex, side: Side) -> int:
    """In hexes, to the side's nearest troops."""
    return min((position.board.distance(hex_, h) for h in held_by(position, side)), default=99)


def gun_range(position: Pos, unit: Unit) -> int:
    return unit.range if unit.is_gun else 0


def march(position: Pos, side: Side, a: Hex, b: Hex) -> int | None:
    if sea_between(position, a, b):
        return None
    cost = 2 if by_road(position, a, b) or position.board.terrain[b] != "hill" else 3
    if not han_between(position, a, b):
        return cost
    if ferry_between(position, side, a, b):
        return cost + 2
    # Until the UN places a ferry, any stretch of the river may get one.
    return cost + 4 if side == UN and not position.marked(FERRY[UN]) else None


def room_for(position: Pos, hex_: Hex, unit: Unit) -> bool:
    others = (other for other in troops(position, hex_, unit.side) if other.id != unit.id)
    return battalions(position, [*others, unit]) <= limit_for_troops(position, hex_, unit.side)


def supplied(position: Pos, side: Side) -> frozenset[Hex]:
    """A hex beside a line counts, since a unit that stands in an enemy zone holds it open (5.4A)."""
    limit, board = longest_line(position), position.board
    lines = network(position, side).lines.costs
    inner = (h for h in lines if lines[h] < limit)
    beside = (b for a in inner for b in board.neighbours[a] if b not in lines and not han_between(position, a, b))
    return frozenset((*beside, *(h for h in lines if lines[h] <= limit)))


def backed(position: Pos, pick: Pick) -> Worksheet | None:
    battle = Battle(pick.units, pick.hexes)
    side, assault = battle.side(position), battle.assault(position)
    spare = (gun for gun in guns_of(position, side) if gun.id not in pick.units)
    guns = ids(gun for gun in spare if not any(support_faults(position, gun, assault, pick.hexes, False)))
    return visible_worksheet(position, replace(battle, support=guns, air=air_left(position, side)))
