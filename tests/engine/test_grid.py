"""Hex geometry, for both staggers."""

import math
from itertools import pairwise, product

import networkx as nx
import pytest

from tutor.engine.grid import Grid, banks, hexside

ODD, EVEN = Grid(odd_columns_south=True), Grid(odd_columns_south=False)
both = pytest.mark.parametrize("grid", [ODD, EVEN])


def test_neighbours_run_clockwise_from_north():
    assert ODD.around("0303") == ("0302", "0403", "0404", "0304", "0204", "0203")
    assert EVEN.around("0303") == ("0302", "0402", "0403", "0304", "0203", "0202")
    assert ODD.around("0404") == ("0403", "0503", "0504", "0405", "0304", "0303")


@pytest.mark.parametrize("pair", ["2603/2702", "3407/3408", "3007/3106", "1510/1610", "1509/1610", "1611/1710"])
def test_hexes_that_inchons_rulebook_joins_are_neighbours(pair):
    assert ODD.distance(*banks(pair)) == 1


def test_neighbours_with_no_name_are_left_out():
    assert set(ODD.around("0000")) == {"0001", "0100"}
    assert set(ODD.around("9999")) == {"9998", "9899"}


@both
def test_neighbours_are_mutual_and_one_hex_width_apart(grid):
    for a in grid.rectangle("0101", "0404"):
        for b in grid.around(a):
            assert a in grid.around(b)
            assert math.dist(grid.centre(a), grid.centre(b)) == pytest.approx(math.sqrt(3))


@both
def test_distances_and_lines_agree_with_a_walk(grid):
    graph = nx.Graph((a, b) for a in grid.rectangle("0101", "0909") for b in grid.around(a))
    for a, b in product(["0404", "0505"], grid.rectangle("0202", "0808")):
        line = (a, *grid.line(a, b))
        assert grid.distance(a, b) == nx.shortest_path_length(graph, a, b) == len(line) - 1
        assert line[-1] == b
        assert nx.is_path(graph, line)
        assert all(grid.distance(*step) == 1 for step in pairwise(line))


def test_a_line_keeps_close_to_the_straight():
    assert ODD.line("0101", "0104") == ("0102", "0103", "0104")
    assert ODD.line("0202", "0602")[1] == "0402"


def test_a_rectangle_takes_its_corners_in_any_order():
    assert ODD.rectangle("0203", "0102") == ODD.rectangle("0103", "0202") == ["0102", "0103", "0202", "0203"]


def test_a_hexside_has_one_name():
    assert hexside("0403", "0303") == hexside("0303", "0403") == "0303/0403"


def test_a_lost_leading_zero_is_put_back():
    assert [ODD.parse(text) for text in ("614", " 0614 ", "3206")] == ["0614", "0614", "3206"]


@pytest.mark.parametrize("text", ["", "12", "12345", "03a4", "-304", "٠٣٠٤"])
def test_other_text_is_no_hex(text):
    with pytest.raises(ValueError, match="not a hex number"):
        ODD.parse(text)
