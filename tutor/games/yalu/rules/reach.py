"""Where a unit or stack can move, and the path that a click on a hex stands for."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import lcm

from tutor.engine.grid import Hex, banks
from tutor.engine.position import remembered
from tutor.engine.search import EdgeTable, Tree, explore
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.geography import is_sea
from tutor.games.yalu.model.state import Pos, guerrilla_hexes, held_by
from tutor.games.yalu.rules.movement import (
    barred,
    closed,
    cost_column,
    judge_move,
    kept_still,
    may_end_overstacked,
    points_left,
    stacks_on_the_move,
    step_cost,
    stopped_by_zone,
    sure_of_one_hex,
)
from tutor.games.yalu.rules.stacking import fits
from tutor.games.yalu.rules.zones import zones_against_moving


def scale(position: Pos) -> int:
    """How many table units make one MP."""
    if "scale" not in position.tables:
        cells = (cell for row in position.charts["terrain"].rows.values() for cell in row.values())
        position.tables["scale"] = lcm(*(cell.value.denominator for cell in cells))
    found: int = position.tables["scale"]
    return found


def _priced(position: Pos, unit: Unit) -> EdgeTable:
    def cost(a: Hex, b: Hex) -> int | None:
        return None if closed(position, unit, a, b) else int(step_cost(position, unit, a, b).value * scale(position))

    return EdgeTable(position.board, cost)


class _Patched(dict[Hex, tuple[tuple[Hex, int], ...]]):
    """The empty map's table, but for the few hexes next to something that changes a cost."""

    def __init__(self, plain: EdgeTable, live: EdgeTable, changed: set[Hex]) -> None:
        self._plain, self._live, self._changed = plain, live, changed

    def __missing__(self, hex_: Hex) -> tuple[tuple[Hex, int], ...]:
        exits = self[hex_] = (self._live if hex_ in self._changed else self._plain)[hex_]
        return exits


def edges(position: Pos, unit: Unit) -> _Patched:
    key = ("move", cost_column(position, unit), unit.is_guerrilla, position.state.weather)
    if key not in position.tables:
        position.tables[key] = _priced(position.but(units={}, markers={}), unit)
    bridges = (h for side in position.marked("damaged-bridge") for h in banks(side))
    spots = (position.marked("interdiction"), position.marked("damaged-bridge"), guerrilla_hexes(position))
    if position.tables.get((key, "patched"), (None,))[0] != spots:
        changed = {h for spot in (*spots[0], *bridges, *spots[2]) for h in position.board.neighbours[spot]}
        position.tables[key, "patched"] = spots, _Patched(position.tables[key], _priced(position, unit), changed)
    table: _Patched = position.tables[key, "patched"][1]
    return table


def full_hexes(position: Pos, stack: Sequence[Unit]) -> frozenset[Hex]:
    return frozenset(h for h in held_by(position, stack[0].side) if not fits(position, h, stack))


@remembered
def _tree(position: Pos, unit: Unit, stack: tuple[Unit, ...]) -> Tree:
    if kept_still(position, unit) or stopped_by_zone(position, unit):
        return Tree({unit.hex: 0}, {})
    full = full_hexes(position, stack) if stacks_on_the_move(position, unit) else frozenset()
    shut, stops = barred(position, unit), zones_against_moving(position, unit)
    if may_end_overstacked(position):
        stops |= full
    else:
        shut |= full
    limit = int(points_left(position, unit) * scale(position))
    return explore(edges(position, unit), [unit.hex], limit=limit, barred=shut, stops=stops)


def reach(position: Pos, unit: Unit, stack: Sequence[Unit]) -> Mapping[Hex, Fraction]:
    """Every hex that the unit can move to, with the least that it costs. `stack` includes the unit."""
    if unit.is_ship:
        return {h: Fraction(0) for h in position.board.terrain if is_sea(position, h) and h != unit.hex}
    costs = _tree(position, unit, tuple(stack)).costs
    prices = {cost: Fraction(cost, scale(position)) for cost in set(costs.values())}
    found = {h: prices[cost] for h, cost in costs.items() if h != unit.hex}
    if not sure_of_one_hex(position, unit):
        return found
    for hex_ in position.board.neighbours[unit.hex]:
        if hex_ not in found:
            move = judge_move(position, unit, [hex_], stack)
            if move.value.legal:
                found[hex_] = move.value.cost or Fraction(0)
    return found


def stack_reach(position: Pos, stack: Sequence[Unit]) -> Mapping[Hex, Fraction]:
    each = [reach(position, unit, stack) for unit in stack]
    if len(each) == 1:
        return each[0]
    return {h: max(costs[h] for costs in each) for h in each[0] if all(h in costs for costs in each)}


def route(position: Pos, stack: Sequence[Unit], to: Hex) -> tuple[Hex, ...]:
    """A legal path to the hex if there is one; otherwise the try that best shows why there is not."""
    lead = stack[0]
    if lead.is_ship:
        return (to,)
    trees = [_tree(position, unit, tuple(stack)) for unit in stack]
    paths = list(dict.fromkeys(tree.path(to)[1:] for tree in trees if to in tree.costs))
    for path in paths:
        if len(stack) == 1 or all(judge_move(position, unit, path, stack).value.legal for unit in stack):
            return path
    if to in position.board.neighbours[lead.hex]:
        return (to,)
    if paths:
        return paths[0]
    tree = explore(edges(position, lead), [lead.hex], barred=barred(position, lead) - {to})
    return tree.path(to)[1:] if to in tree.costs else position.board.line(lead.hex, to)
