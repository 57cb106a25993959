"""Graphs of a board, for the tests of the stand-in maps."""

import networkx as nx

from tutor.engine.grid import banks


def hexes_of(board, *kinds):
    return {h for h, terrain in board.terrain.items() if terrain in kinds}


def network(board, *kinds):
    """These kinds of route, as one graph."""
    return nx.compose_all([nx.Graph(dict(board.links(kind))) for kind in kinds])


def reached(board, start, hexes, *barriers):
    """What can be reached from `start` within `hexes`, crossing none of those kinds of hexside."""
    graph = nx.Graph({a: [b for b in board.neighbours[a] if b in hexes] for a in hexes})
    graph.remove_edges_from(banks(side) for kind in barriers for side in board.hexsides[kind])
    return nx.node_connected_component(graph, start)


def crossings(board, routes, *kinds):
    return {side for kind in kinds for side in board.hexsides[kind] if routes.has_edge(*banks(side))}


def lines(board, *kinds):
    """Each unbroken line of these hexsides, as its corners. A corner is the hexes that meet there."""
    graph = nx.Graph()
    for a, b in (banks(side) for kind in kinds for side in board.hexsides[kind]):
        thirds = set(board.grid.around(a)) & set(board.grid.around(b))
        nx.add_path(graph, [frozenset({a, b, c}) for c in thirds])
    return list(nx.connected_components(graph))


def landlocked(board, land, *kinds):
    """The lines of these hexsides that reach neither the sea nor the map's edge."""
    inland = land.difference(*board.edges.values())
    return [line for line in lines(board, *kinds) if all(corner <= inland for corner in line)]
