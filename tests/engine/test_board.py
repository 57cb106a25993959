"""Boards: edges, hexsides, routes and lines."""

from itertools import pairwise, product

from tutor.engine.board import Board
from tutor.engine.grid import Grid

GRID = Grid(odd_columns_south=True)
BOARD = Board(
    GRID,
    dict.fromkeys(GRID.rectangle("0101", "0503"), "plain"),
    hexsides={"river": ("0101/0102",), "bridge": ("0101/0102", "0201/0202")},
    routes={"road": (("0101", "0102", "0103"), ("0102", "0202"), ("0201", "0301"))},
    places={"port": frozenset({"0101"})},
)


def test_neighbours_stop_at_the_edge():
    assert set(BOARD.neighbours["0101"]) == {"0102", "0201", "0202"}
    assert set(BOARD.neighbours["0503"]) == {"0502", "0403"}
    assert "0503" in BOARD
    assert "0504" not in BOARD


def test_a_corner_is_on_two_edges():
    assert {name: " ".join(sorted(hexes)) for name, hexes in BOARD.edges.items()} == {
        "north": "0101 0201 0301 0401 0501",
        "east": "0501 0502 0503",
        "south": "0103 0203 0303 0403 0503",
        "west": "0101 0102 0103",
    }


def test_a_hexside_holds_all_its_features_from_either_bank():
    assert BOARD.between("0101", "0102") == BOARD.between("0102", "0101") == {"river", "bridge"}
    assert not BOARD.between("0102", "0103")


def test_routes_join_where_they_share_a_hex_and_not_where_they_merely_touch():
    assert BOARD.links("road")["0102"] == {"0101", "0103", "0202"}
    assert BOARD.links("road")["0201"] == {"0301"}


def test_what_a_board_lacks_is_empty():
    assert (BOARD.links("rail"), BOARD.place("city"), BOARD.place("port")) == ({}, set(), {"0101"})


def test_every_line_is_a_shortest_chain_that_stays_on_the_board():
    for start, end in product(BOARD.terrain, repeat=2):
        line = (start, *BOARD.line(start, end))
        assert (line[-1], len(line) - 1) == (end, BOARD.distance(start, end))
        assert all(b in BOARD.neighbours[a] for a, b in pairwise(line))
