"""Section 1: movement."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, sound
from tutor.engine.search import EdgeTable, Tree, explore

from ..model.counters import Company
from ..model.state import Pos


@dataclass(frozen=True)
class Move:
    legal: bool
    cost: int


@part  # so that an option or a misreading can change it
def entry_cost(position: Pos, hex_: Hex) -> int:
    """1.1: what it costs to enter a hex."""
    return int(position.charts["terrain"].rows[position.board.terrain[hex_]]["cost"].value)


@part
def allowance(position: Pos, unit: Company) -> int:
    """1.1: what a company may spend."""
    return unit.ma


def judge_move(position: Pos, unit: Company, path: tuple[Hex, ...]) -> Ruling[Move]:
    reasons = []
    for here, there in pairwise((unit.hex, *path)):
        if there not in position.board.neighbours[here]:
            reasons.append(fault("1.2", f"{there} is not next to {here}.", [here, there]))
        for other in position.at(there):
            if other.id != unit.id:
                reasons.append(fault("1.2", f"{other.id} is in the way in {there}.", [there], [other.id]))
    cost, most = sum(entry_cost(position, hex_) for hex_ in path), allowance(position, unit)
    reasons.append(Reason("1.1", f"{unit.id} spends {cost} of {most}.", path, (unit.id,), fault=cost > most))
    return Ruling(Move(sound(reasons), cost), tuple(reasons))


def reach(position: Pos, unit: Company) -> Mapping[Hex, int]:
    """The cost to each hex where the company can end its move."""
    costs = _ways(position, unit).costs
    return {hex_: cost for hex_, cost in costs.items() if 0 < cost <= allowance(position, unit)}


def best_way(position: Pos, unit: Company, to: Hex) -> tuple[Hex, ...]:
    """The cheapest path, or else a straight line, for `judge_move` to refuse."""
    return _ways(position, unit).path(to)[1:] or position.board.line(unit.hex, to)


def _ways(position: Pos, unit: Company) -> Tree:
    edges = EdgeTable(position.board, lambda _, there: entry_cost(position, there))
    return explore(edges, [unit.hex], barred=position.stacks)
