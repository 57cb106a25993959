"""The stand-in map agrees with the rulebook, and keeps the conventions that the rules rely on."""

import networkx as nx
import pytest

from tests.games.ground import crossings, hexes_of, landlocked, lines, network, reached
from tutor.engine.grid import banks, hexside
from tutor.files.boards import shipped_board
from tutor.games import game_named

BOARD = shipped_board(game_named("korea95"), "korea95")
DEEP = hexes_of(BOARD, "sea")
LAND = hexes_of(BOARD, "open", "broken", "rugged", "mountain")
NORTH = BOARD.place("north-korea")
SOUTH = LAND - NORTH
ROADS = network(BOARD, "road", "expressway")
FRONT = {h for side in BOARD.hexsides["mdl"] for h in banks(side)}


def places(*names):
    return {h for name in names for h in BOARD.place(name)}


def test_named_hexes_are_in_their_countries():
    assert {"5217", "5016", "5023", "2731", "4815", "1928", "3111", "5117", "5118", "5218", "5018"} <= SOUTH
    assert {"5712", "6406", "6522", "6709", "5312", "5506", "6108", "6308"} <= NORTH <= LAND


def test_mechanized_units_set_up_on_ground_that_they_can_leave():
    assert {"5217", "5016"} <= hexes_of(BOARD, "open", "broken") & set(ROADS)


def test_nine_urban_hexes_two_of_them_in_the_north():
    assert (len(places("north-urban")), len(places("south-urban"))) == (2, 7)
    assert "6709" in places("north-urban")
    assert places("north-urban", "north-city") <= NORTH
    assert places("south-urban", "south-city") <= SOUTH
    assert places("north-urban", "north-city", "south-urban", "south-city") <= set(BOARD.labels)


def test_the_mdl_is_one_line_between_the_two_countries():
    assert set(BOARD.hexsides["mdl"]) == {hexside(a, b) for a in NORTH for b in BOARD.neighbours[a] if b in SOUTH}
    assert len(lines(BOARD, "mdl")) == 1


def test_only_the_four_hexes_of_12_14_face_the_north_across_water_alone():
    afloat = {h for h in FRONT & SOUTH if all("sea" in BOARD.between(h, n) for n in NORTH & set(BOARD.neighbours[h]))}
    assert afloat == {"5113", "5014", "5015", "5115"}


def test_the_south_has_room_for_its_set_up():
    assert len(FRONT & SOUTH - {"5217", "5016", "5023"}) >= 19
    assert len(places("south-urban", "south-city") - {"2731", "4815"} - FRONT) >= 13
    assert len(places("air-base") & SOUTH) >= 10


@pytest.mark.parametrize("port", ["1928", "3111"])
def test_a_marine_port_has_one_air_base_beside_it(port):
    assert port in places("port")
    assert len(places("air-base").intersection(BOARD.neighbours[port])) == 1


def test_ships_reach_every_port_and_landing_area():
    assert {"2731", "6406", "6522"} <= places("port")
    coast = {h for h in LAND if DEEP.intersection(BOARD.neighbours[h])}
    assert places("port", "landing-area") <= coast & reached(BOARD, "1300", DEEP | coast)


def test_one_network_joins_every_city_port_and_entry():
    assert nx.is_connected(ROADS)
    assert places("north-urban", "north-city", "south-urban", "south-city", "port") <= set(ROADS) <= LAND
    assert places("north-entry") == BOARD.edges["north"] & set(ROADS)
    assert crossings(BOARD, ROADS, "sea") == {"5014/5015"}


@pytest.mark.parametrize(("country", "capital"), [(NORTH, "6709"), (SOUTH, "4816")], ids=["north", "south"])
def test_each_front_hex_is_within_two_of_a_road_to_its_capital(country, capital):
    roads = nx.node_connected_component(ROADS.subgraph(country), capital)
    assert [h for h in FRONT & country if min(BOARD.distance(h, road) for road in roads) > 2] == []


def test_rivers_run_to_the_sea_or_off_the_map():
    assert not landlocked(BOARD, LAND, "river", "sea")
