"""The searches, against networkx."""

from itertools import pairwise
from random import Random

import networkx as nx
import pytest

from tutor.engine.board import Board
from tutor.engine.grid import Grid
from tutor.engine.search import EdgeTable, connected, explore

GRID = Grid(odd_columns_south=True)
BOARD = Board(GRID, dict.fromkeys(GRID.rectangle("0101", "0707"), "plain"))


@pytest.mark.parametrize("seed", range(25))
def test_costs_and_paths_equal_dijkstras(seed):
    random, hexes = Random(seed), list(BOARD.terrain)
    prices = {(a, b): random.choice([None, 0, 1, 1, 2, 5]) for a in hexes for b in BOARD.neighbours[a]}
    random.shuffle(hexes)
    start, barred, stops = hexes[0], hexes[1:6], [hexes[0], *hexes[6:12]]
    at_first, limit = random.sample(BOARD.neighbours[start], 1), random.randint(0, 12)
    graph = nx.DiGraph()
    graph.add_node(start)
    for (a, b), price in prices.items():
        if price is not None and b not in barred and (b not in at_first if a == start else a not in stops):
            graph.add_edge(a, b, weight=price)
    edges = EdgeTable(BOARD, lambda a, b: prices[a, b])
    tree = explore(edges, [start], limit=limit, barred=barred, stops=stops, barred_at_first=at_first)
    assert tree.costs == nx.single_source_dijkstra_path_length(graph, start, cutoff=limit)
    for end, cost in tree.costs.items():
        path = tree.path(end)
        assert (path[0], path[-1], sum(graph.edges[step]["weight"] for step in pairwise(path))) == (start, end, cost)


def test_each_hex_is_reached_from_its_nearest_start():
    starts = ["0101", "0707"]
    nearest = {h: min(BOARD.distance(h, start) for start in starts) for h in BOARD.terrain}
    for tree in (explore(EdgeTable(BOARD, lambda *_: 1), starts), connected(starts, BOARD.neighbours.get)):
        assert tree.costs == nearest
        assert tree.path("0705") == ("0707", "0706", "0705")


def test_no_start_finds_nothing():
    assert explore({}, []).costs == connected([], BOARD.neighbours.get).costs == {}


def test_a_table_prices_a_hex_once_and_only_when_asked():
    asked = []
    edges = EdgeTable(BOARD, lambda *step: asked.append(step) or 1)
    assert edges["0101"] == edges["0101"]
    assert sorted(asked) == [("0101", "0102"), ("0101", "0201"), ("0101", "0202")]
