"""OCS 6: finding where a stack can go, and by which path."""

from collections.abc import Sequence
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import ids, remembered
from tutor.engine.ruling import sound
from tutor.engine.search import Edges, Tree, explore
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.series.charts import TWELFTHS
from tutor.games.forgotten_war.model.state import Pos, held_by
from tutor.games.forgotten_war.rules.series.control import closed_to, prizes
from tutor.games.forgotten_war.rules.series.headquarters import bridges_of, has_own_works
from tutor.games.forgotten_war.rules.series.movement import (
    cost_of,
    gets_one_hex,
    is_escorted,
    is_stopped,
    judge_move,
    slowed,
    stops,
    strat_area,
    strat_ending,
)
from tutor.games.forgotten_war.rules.series.ships import voyages
from tutor.games.forgotten_war.rules.series.strength import allowance
from tutor.games.forgotten_war.rules.series.terrain import ALL, edges, in_mp
from tutor.games.forgotten_war.rules.series.zones import enemy_zone


class _Today(dict[Hex, tuple[tuple[Hex, int], ...]]):
    """The printed costs, but for the few hexes that engineers and Trainbusting touch."""

    def __init__(self, position: Pos, unit: Unit, moving: tuple[str, ...]) -> None:
        self.position, self.unit, self.moving = position, unit, moving
        self.printed = edges(position, unit.face_mobility)
        odd = bridges_of(position, unit.side, moving) | slowed(position, unit.side, unit.face_mobility)
        if has_own_works(position, unit):
            odd |= {unit.hex}
        self.touched = odd.union(*(position.board.neighbours[h] for h in odd))

    def __missing__(self, hex_: Hex) -> tuple[tuple[Hex, int], ...]:
        if hex_ not in self.touched:
            return self.printed[hex_]
        costs = (
            (h, cost_of(self.position, self.unit, hex_, h, self.moving)) for h in self.position.board.neighbours[hex_]
        )
        exits = self[hex_] = tuple((h, cost) for h, cost in costs if cost is not None)
        return exits


@remembered
def _search(position: Pos, id_: str, moving: tuple[str, ...]) -> Tree:
    unit = position.units[id_]
    if unit.is_ship and not unit.box:
        return voyages(position, unit)
    if not unit.is_ashore or unit.is_dump or unit.is_plane or not unit.face_ma or is_stopped(position, unit, moving):
        return Tree({unit.hex: 0}, {})
    side, whole = unit.side, allowance(position, unit).value
    barred = closed_to(position, unit) | (
        held_by(position, enemy_of(side)) if is_escorted(position, moving) else prizes(position, side)
    )
    if unit.marker == "strat":
        barred |= enemy_zone(position, side)
    table: Edges = _Today(position, unit, moving)
    limit = int((whole - unit.spent) * TWELFTHS)
    tree = explore(table, [unit.hex], limit=limit, barred=barred, stops=stops(position, unit, moving))
    free = (h for h, cost in table[unit.hex] if gets_one_hex(position, unit) or (cost == ALL and not unit.spent))
    first = {h: limit for h in free if h not in barred and h not in tree.costs}
    return Tree({**tree.costs, **first}, {**tree.previous, **dict.fromkeys(first, unit.hex)})


def reach(position: Pos, stack: Sequence[Unit]) -> dict[Hex, Fraction]:
    """Where a stack can go, with what it costs the first of them."""
    moving, first = ids(stack), stack[0]
    costs = _search(position, first.id, moving).costs
    hexes = [h for h in costs if h != first.hex and all(h in _search(position, u.id, moving).costs for u in stack[1:])]
    for unit in (unit for unit in stack if unit.marker == "strat"):
        hexes = [h for h in hexes if h in strat_area(position, unit.id) and sound(strat_ending(position, unit, h))]
    if len({unit.face_mobility for unit in stack}) > 1:
        hexes = [h for h in hexes if _is_legal(position, stack, route(position, stack, h))]
    return {h: Fraction(costs[h]) if first.is_ship else in_mp(costs[h]) for h in hexes}


def _is_legal(position: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> bool:
    return all(judge_move(position, unit, path, ids(stack)).value.legal for unit in stack)


def route(position: Pos, stack: Sequence[Unit], to: Hex) -> tuple[Hex, ...]:
    """The cheapest legal path; failing that, the one that shows best why there is none."""
    trees = (_search(position, unit.id, ids(stack)) for unit in stack)
    paths = list(dict.fromkeys(tree.path(to)[1:] for tree in trees if to in tree.costs))
    if paths:
        return next((path for path in paths if len(paths) > 1 and _is_legal(position, stack, path)), paths[0])
    first = stack[0]
    if not first.is_ship and position.board.distance(first.hex, to) > 1:
        tree = explore(edges(position, first.face_mobility), [first.hex], limit=(2 * first.face_ma + 6) * TWELFTHS)
        if to in tree.costs:
            return tree.path(to)[1:]
    return position.board.line(first.hex, to)
