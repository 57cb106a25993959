"""Cheapest-path searches over integer edge tables that a game compiles from its own rule functions."""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass
from heapq import heappop, heappush

from tutor.engine.board import Board
from tutor.engine.grid import Hex

Edges = Mapping[Hex, tuple[tuple[Hex, int], ...]]


class EdgeTable(dict[Hex, tuple[tuple[Hex, int], ...]]):
    """Each hex's exits with their costs, compiled on first use. `cost` gives None where there is no way through."""

    def __init__(self, board: Board, cost: Callable[[Hex, Hex], int | None]) -> None:
        self._board, self._cost = board, cost

    def __missing__(self, hex_: Hex) -> tuple[tuple[Hex, int], ...]:
        priced = ((to, self._cost(hex_, to)) for to in self._board.neighbours[hex_])
        exits = self[hex_] = tuple((to, cost) for to, cost in priced if cost is not None)
        return exits


@dataclass(frozen=True)
class Tree:
    """The cheapest way from the nearest start to every hex found."""

    costs: Mapping[Hex, int]
    previous: Mapping[Hex, Hex]

    def path(self, end: Hex) -> tuple[Hex, ...]:
        """From its start to `end`, both included."""
        path = [end]
        while path[-1] in self.previous:
            path.append(self.previous[path[-1]])
        return tuple(reversed(path))


def explore(
    edges: Edges,
    starts: Iterable[Hex],
    *,
    limit: int = 10**9,
    barred: Container[Hex] = (),
    stops: Container[Hex] = (),
    barred_at_first: Container[Hex] = (),
) -> Tree:
    """Dijkstra's search. `barred` hexes are never entered, `stops` never left unless they are starts."""
    costs = dict.fromkeys(starts, 0)
    previous: dict[Hex, Hex] = {}
    queue = sorted((0, 0, start) for start in costs)
    while queue:
        spent, steps, here = heappop(queue)
        if spent > costs[here] or (steps and here in stops):
            continue
        for there, cost in edges[here]:
            total = spent + cost
            if total < costs.get(there, limit + 1) and there not in barred and (steps or there not in barred_at_first):
                costs[there] = total
                previous[there] = here
                heappush(queue, (total, steps + 1, there))
    return Tree(costs, previous)


def connected(starts: Iterable[Hex], onward: Callable[[Hex], Iterable[Hex]]) -> Tree:
    """Everything that `onward` leads to from the starts, counted in steps."""
    costs = dict.fromkeys(sorted(starts), 0)
    previous: dict[Hex, Hex] = {}
    queue = list(costs)
    for here in queue:
        for there in sorted(onward(here)):
            if there not in costs:
                costs[there], previous[there] = costs[here] + 1, here
                queue.append(there)
    return Tree(costs, previous)
