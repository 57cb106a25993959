"""Where a unit or stack can move, and the path that a click on a hex stands for."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from heapq import heappop, heappush
from math import lcm
from operator import le

from tutor.engine.grid import Hex, banks
from tutor.engine.position import remembered
from tutor.engine.search import EdgeTable, Tree, explore
from tutor.games.inchon.model.counters import UN, Unit, enemy_of
from tutor.games.inchon.model.state import Pos, held_by
from tutor.games.inchon.model.terrain import FERRY
from tutor.games.inchon.rules.barriers import ferries
from tutor.games.inchon.rules.movement import (
    closed_at_first,
    ferry_takes,
    halted,
    has_engineer,
    judge_move,
    kept_still,
    points_left,
    step_barrier,
    step_cost,
    stops,
    sure_of_one_hex,
)


def _scale(position: Pos) -> int:
    """How many table units make one MP."""
    if "scale" not in position.tables:
        cells = (cell for row in position.charts["terrain"].rows.values() for cell in row.values())
        position.tables["scale"] = lcm(*(cell.value.denominator for cell in cells))
    scale: int = position.tables["scale"]
    return scale


def _edges(position: Pos, unit: Unit, escorted: bool) -> EdgeTable:
    served = tuple(ferry_takes(position, unit, *banks(ferry), escorted) for ferry in position.marked(FERRY[UN]))
    key, scale = ("move", unit.side, unit.type, ferries(position), served), _scale(position)

    def cost(a: Hex, b: Hex) -> int | None:
        return None if step_barrier(position, unit, a, b, escorted) else int(step_cost(position, unit, a, b) * scale)

    if key not in position.tables:
        position.tables[key] = EdgeTable(position.board, cost)
    table: EdgeTable = position.tables[key]
    return table


@remembered
def _tree(position: Pos, unit: Unit, escorted: bool, mind_points: bool, mind_zones: bool) -> Tree:
    if mind_zones and (halted(position, unit) or kept_still(position, unit)):
        return Tree({unit.hex: 0}, {})
    return explore(
        _edges(position, unit, escorted),
        [unit.hex],
        limit=int(points_left(position, unit) * _scale(position)) if mind_points and not unit.is_ship else 10**9,
        barred=() if unit.is_ship or not (mind_zones or mind_points) else held_by(position, enemy_of(unit.side)),
        stops=stops(position, unit) if mind_zones else (),
        barred_at_first=closed_at_first(position, unit) if mind_zones and not unit.moved else (),
    )


def reach(position: Pos, unit: Unit, escorted: bool = False) -> Mapping[Hex, Fraction]:
    """Every hex that the unit can move to, with the least that it costs."""
    scale, costs = _scale(position), _tree(position, unit, escorted, True, True).costs
    prices = {cost: Fraction(cost, scale) for cost in set(costs.values())}
    found = {h: prices[cost] for h, cost in costs.items() if h != unit.hex}
    if sure_of_one_hex(position, unit):
        for hex_ in position.board.neighbours[unit.hex]:
            if hex_ not in found and (move := judge_move(position, unit, [hex_], escorted).value).legal:
                found[hex_] = move.cost or Fraction(0)
    return found


@remembered
def _together(position: Pos, stack: tuple[Unit, ...]) -> Mapping[Hex, tuple[Fraction, tuple[Hex, ...]]]:
    """For units that pay different costs: a path to each hex that all can afford, and the most that any pays."""
    escorted, scale, start = has_engineer(stack), _scale(position), stack[0].hex
    if any(halted(position, unit) or kept_still(position, unit) for unit in stack):
        return {}
    tables = [_edges(position, unit, escorted) for unit in stack]
    limits = [0 if unit.is_ship else int(points_left(position, unit) * scale) for unit in stack]
    barred = frozenset() if stack[0].is_ship else held_by(position, enemy_of(stack[0].side))
    stopping = frozenset().union(*(stops(position, unit) for unit in stack))
    not_first = frozenset().union(*(closed_at_first(position, unit) for unit in stack if not unit.moved))
    # A dearer path for one unit may be the cheaper for another, so each hex keeps every bill that no other beats.
    bills: dict[Hex, list[tuple[int, ...]]] = {}
    found: dict[Hex, tuple[Fraction, tuple[Hex, ...]]] = {}
    queue: list[tuple[int, tuple[int, ...], tuple[Hex, ...]]] = [(0, (0,) * len(stack), (start,))]
    while queue:
        most, bill, path = heappop(queue)
        here = path[-1]
        if any(all(map(le, other, bill)) for other in bills.get(here, ())):
            continue
        bills.setdefault(here, []).append(bill)
        if here != start:
            found.setdefault(here, (Fraction(most, scale), path[1:]))
        exits = [dict(table[here]) for table in tables] if here == start or here not in stopping else [{}]
        for there in exits[0]:
            if (
                all(there in each for each in exits)
                and there not in barred
                and (here != start or there not in not_first)
            ):
                onward = tuple(spent + each[there] for spent, each in zip(bill, exits, strict=True))
                if all(map(le, onward, limits)):
                    heappush(queue, (max(onward), onward, (*path, there)))
    return found


def _alike(position: Pos, stack: Sequence[Unit]) -> bool:
    return len({(unit.is_mechanized, unit.type == "lsmr", stops(position, unit)) for unit in stack}) == 1


def _path_for_all(position: Pos, stack: Sequence[Unit], to: Hex) -> tuple[Hex, ...] | None:
    if not _alike(position, stack):
        return _together(position, tuple(stack)).get(to, (0, None))[1]
    trees = [_tree(position, unit, has_engineer(stack), True, True) for unit in stack]
    return trees[0].path(to)[1:] if all(to in tree.costs for tree in trees) else None


def stack_reach(position: Pos, stack: Sequence[Unit]) -> Mapping[Hex, Fraction]:
    """Where the units can go together, with the most that any of them needs."""
    if not _alike(position, stack):
        return {h: cost for h, (cost, _) in _together(position, tuple(stack)).items()}
    first, *others = (reach(position, unit, has_engineer(stack)) for unit in stack)
    return {h: cost for h, cost in first.items() if all(h in costs for costs in others)}


def route(position: Pos, stack: Sequence[Unit], to: Hex) -> tuple[Hex, ...]:
    """A legal path to the hex if there is one; otherwise the try that best shows why there is not."""
    if path := _path_for_all(position, stack, to):
        return path
    escorted = has_engineer(stack)
    unit = next((unit for unit in stack if to not in reach(position, unit, escorted)), stack[0])
    if to not in position.board.neighbours[unit.hex]:
        for mind_points, mind_zones in ((True, False), (False, True), (False, False)):
            if to in (tree := _tree(position, unit, escorted, mind_points, mind_zones)).costs:
                return tree.path(to)[1:]
    return position.board.line(unit.hex, to)
