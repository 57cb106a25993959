"""What the practice opponent makes of counters, ground and odds."""

from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids, remembered
from tutor.engine.search import explore
from tutor.engine.worksheet import Worksheet
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.series.charts import TWELFTHS, parse_result
from tutor.games.forgotten_war.model.state import Pos, held_by, level_of, troops
from tutor.games.forgotten_war.opponent.front import prizes, turns_left
from tutor.games.forgotten_war.rules.series.headquarters import bridges_of, serve_fault
from tutor.games.forgotten_war.rules.series.paying import stores
from tutor.games.forgotten_war.rules.series.sizes import size_of
from tutor.games.forgotten_war.rules.series.stacking import stacking_limit
from tutor.games.forgotten_war.rules.series.supply_paths import blocked, draw_range, near_enough, throw_tree, throwers
from tutor.games.forgotten_war.rules.series.terrain import bridged_edges, combat_line, printed_cost, terrains
from tutor.games.forgotten_war.rules.series.trace import draws_trace, trace_ends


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
def _drawing(position: Pos, side: Side) -> frozenset[Hex]:
    """Where a unit can trace with no HQ's help. One in an enemy zone holds its own path open."""
    zones, enemies = blocked(position, side, "truck", ()), held_by(position, enemy_of(side))
    near = {h for end in trace_ends(position, side) for h in near_enough(position, end)}
    table = bridged_edges(position, "truck", bridges_of(position, side, ()), backwards=True)
    ways = explore(table, near - zones, limit=draw_range(position) * TWELFTHS, barred=enemies, stops=zones)
    return frozenset(near).union(ways.costs)


@remembered
def _supplied_through(position: Pos, side: Side, hqs: tuple[str, ...]) -> frozenset[Hex]:
    """A prize is worth eating off the map for, and at the end it is worth going hungry for."""
    if not trace_ends(position, side):
        return frozenset(position.board.terrain)
    thrown = (throw_tree(position, hq).costs for hq in position.named(hqs) if draws_trace(position, hq))
    served = (h for costs in thrown for here in costs for h in near_enough(position, here))
    larders = {h for store in stores(position, side) if store.sp >= 1 for h in near_enough(position, store.hex)}
    kept = (h for h in prizes(position, side) if h in larders or turns_left(position) <= 1)
    return _drawing(position, side).union(served, kept)


def supplied(position: Pos, unit: Unit) -> frozenset[Hex]:
    """Most HQs serve only their own nation, and none serves itself."""
    hqs = (hq for hq in throwers(position, unit.side) if not (unit.is_hq or serve_fault(position, hq, unit)))
    return _supplied_through(position, unit.side, ids(hqs))
