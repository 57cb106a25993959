"""What the practice opponent wants, and what it makes of counters, ground and odds."""

from collections.abc import Iterator
from fractions import Fraction

from tutor.engine.advice import Objective
from tutor.engine.grid import Hex
from tutor.engine.position import Side, remembered
from tutor.engine.worksheet import Worksheet
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.series.charts import TWELFTHS, parse_result
from tutor.games.forgotten_war.model.state import Pos, held_by, level_of, troops
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.sizes import size_of
from tutor.games.forgotten_war.rules.series.stacking import stacking_limit
from tutor.games.forgotten_war.rules.series.terrain import combat_line, printed_cost, terrains
from tutor.games.forgotten_war.rules.series.trace import trace_area
from tutor.games.forgotten_war.rules.series.turn import deciding_hexes
from tutor.games.forgotten_war.rules.series.zones import enemy_zone

_GARRISON = 2


def objectives(position: Pos, side: Side) -> Iterator[Objective]:
    named = deciding_hexes(position, side) or tuple((h, h) for h in sorted(held_by(position, enemy_of(side))))
    wanted = [(h, name) for h, name in named if controller(position, h) != side]
    yield from (Objective(h, name) for h, name in wanted)
    enemies = held_by(position, enemy_of(side))
    for hex_, name in named:
        if (hex_, name) not in wanted:
            threatened = any(position.board.distance(hex_, h) <= 6 for h in enemies)
            if threatened or not wanted:
                yield Objective(hex_, name, 1 if wanted else _GARRISON, held=True)
    if not wanted:
        yield from (Objective(h, name, held=True) for h, name in named)


def worth(position: Pos, unit: Unit) -> float:
    if not (unit.is_combat and unit.is_ashore):
        return 0
    if not unit.is_attack_type:
        return 1
    return max(float(unit.strength) * unit.steps_left / unit.steps * (unit.ar + 1) / 4, 0.25)


def gain(position: Pos, sheet: Worksheet) -> float:
    total = Fraction(0)
    for text, chance in sheet.chances.items():
        result = parse_result(text)
        ours = 4 * result.attacker_loss + result.attacker_options
        total += chance * (4 * result.defender_loss + 2 * result.defender_options + result.dg - ours)
    return max(min(float(total) / 10, 1), -1)


def cover(position: Pos, hex_: Hex) -> float:
    lines = {combat_line(position, row) for row in terrains(position, hex_)}
    ground = max({"very-close": 1.8, "close": 1.3}.get(line, 1) for line in lines)
    return ground + level_of(position, "hedgehog", hex_) / 3


def stand_off(position: Pos, unit: Unit) -> int:
    """How far behind the front it keeps."""
    if unit.is_artillery:
        return max(unit.range, 2)
    return 4 if unit.is_hq or unit.is_repl else 0


def march(position: Pos, side: Side, a: Hex, b: Hex) -> int | None:
    cost = printed_cost(position, a, b, "leg")
    return None if cost is None else min(max(4 * cost // TWELFTHS, 2), 14)


def has_room(position: Pos, hex_: Hex, unit: Unit) -> bool:
    others = [other for other in troops(position, hex_, unit.side) if other.id != unit.id]
    return size_of(position, [*others, unit]) <= stacking_limit(position)


@remembered
def supplied(position: Pos, side: Side) -> frozenset[Hex]:
    """With the enemy zones just beyond, since a unit there holds its own path open."""
    area = trace_area(position, side)
    rim = (h for h in enemy_zone(position, side) if not area.isdisjoint(position.board.neighbours[h]))
    return area.union(rim) or frozenset(position.board.terrain)
