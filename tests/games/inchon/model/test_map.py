"""The stand-in map agrees with the rulebook, and keeps the conventions that the rules rely on."""

import networkx as nx
import pytest

from tutor.engine.grid import banks
from tutor.files.boards import shipped_board
from tutor.games import game_named

BOARD = shipped_board(game_named("inchon"), "inchon")
DEEP = {h for h, terrain in BOARD.terrain.items() if terrain == "deep-sea"}
SEA = {h for h, terrain in BOARD.terrain.items() if terrain.endswith("-sea")}
LAND = set(BOARD.terrain) - SEA
COAST = BOARD.place("deep-coast") | BOARD.place("shallow-coast")
ROADS, RAILS = (nx.Graph(dict(BOARD.links(kind))) for kind in ("road", "rail"))
FERRIES = {"2603/2702", "3007/3106", "3407/3408"}


def joined(start, hexes, barriers):
    """The hexes that can be reached from `start` within `hexes`, crossing none of those kinds of hexside."""
    graph = nx.Graph({a: [b for b in BOARD.neighbours[a] if b in hexes] for a in hexes})
    graph.remove_edges_from(banks(side) for kind in barriers for side in BOARD.hexsides[kind])
    return nx.node_connected_component(graph, start)


def crossings(routes, kind):
    return {side for side in BOARD.hexsides[kind] if routes.has_edge(*banks(side))}


def ends(side):
    """A hexside's two corners, each named by the three hexes that meet there."""
    a, b = banks(side)
    return [frozenset({a, b, c}) for c in set(BOARD.grid.around(a)) & set(BOARD.grid.around(b))]


SOUTH = joined("1610", LAND, ["han", "sea"])
NORTH = joined("3104", LAND, ["han", "sea"])


@pytest.mark.parametrize(
    ("place", "hexes"),
    [
        ("inchon", "1610"),
        ("airfield", "2505 3327"),
        ("kimpo-airfield", "2505"),
        ("suwon-airfield", "3327"),
        ("seoul-station", "3206"),
        ("capitol", "3104"),
        ("suwon", "3427"),
        ("beach", "1510 1610 1710"),
        ("objective", "1600 2000 3427"),
    ],
)
def test_named_places_are_on_land_where_the_rulebook_says(place, hexes):
    assert BOARD.place(place) == set(hexes.split()) <= LAND


@pytest.mark.parametrize(
    ("hex_", "terrain"), [("1806", "hill"), ("1906", "rural"), ("3427", "urban"), ("1610", "urban"), ("3006", "urban")]
)
def test_terrain_that_the_rulebook_gives_or_implies(hex_, terrain):
    assert BOARD.terrain[hex_] == terrain


def test_seoul_is_one_city_north_of_the_han_without_sogang():
    seoul = BOARD.place("seoul")
    assert {"3104", "3106", "3206"} <= seoul <= NORTH
    assert seoul == joined("3104", seoul, [])
    assert {h for h in NORTH if BOARD.terrain[h] == "urban"} - seoul == {"3006"}
    assert {BOARD.terrain[h] for h in seoul} == {"urban"}


def test_the_nkpa_set_up_fits():
    def room(centre):
        return 3 * len(LAND & {centre, *BOARD.neighbours[centre]})

    assert 3 * len(BOARD.place("seoul")) >= 3 + 3 + 1 + 4 + 3 + 1 + 1 + 1  # the counters of 3.2, three to a hex
    assert room("1610") >= 6
    assert room("2505") >= 4


@pytest.mark.parametrize(("sea", "beach"), [("1410", "1510"), ("1509", "1610"), ("1611", "1710")])
def test_each_landing_starts_at_sea_beside_its_beach(sea, beach):
    assert sea in SEA
    assert beach in COAST
    assert beach in BOARD.neighbours[sea]


def test_wolmi_do_is_joined_only_by_the_causeway():
    assert LAND.intersection(BOARD.neighbours["1510"]) == {"1610"}
    assert BOARD.hexsides["causeway"] == ("1510/1610",)
    assert BOARD.between("1510", "1610") == {"causeway"}


@pytest.mark.parametrize("island", ["Kanghwa-do", "Yongjong-do", "Yonghung-do", "Taebu-do"])
def test_the_other_islands_cannot_be_walked_to(island):
    (hex_,) = (h for h, name in BOARD.labels.items() if name == island)
    assert hex_ in LAND - SOUTH - NORTH


def test_the_han_is_one_chain_from_the_north_edge_to_the_east_edge():
    river = nx.Graph(ends(side) for side in BOARD.hexsides["han"] if len(ends(side)) == 2)
    assert nx.is_tree(river)
    assert max(degree for _, degree in river.degree) == 2
    hexes = {h for side in BOARD.hexsides["han"] for h in banks(side)}
    assert hexes & BOARD.edges["north"]
    assert hexes & BOARD.edges["east"]


def test_the_han_parts_the_banks():
    assert not NORTH & SOUTH
    assert {"1510", "1600", "1710", "2000", "2505", "2603", "3007", "3327", "3408", "3427", "3428"} <= SOUTH
    assert {"2400", "2702", "3006", "3106", "3206", "3407", "3600"} <= NORTH
    for side in BOARD.hexsides["han"]:
        assert len(NORTH.intersection(banks(side))) == len(SOUTH.intersection(banks(side))) == 1


def test_roads_cross_the_han_only_at_the_ferries_and_railways_never():
    assert set(BOARD.hexsides["nkpa-ferry"]) == crossings(ROADS, "han") == FERRIES
    assert not crossings(RAILS, "han")


def test_routes_keep_to_the_land():
    assert {*ROADS, *RAILS} <= LAND
    assert not crossings(ROADS, "sea") | crossings(RAILS, "sea")


def test_one_road_net_joins_every_town_and_objective():
    assert nx.is_connected(ROADS)
    assert {"1600", "1610", "1710", "2000", "2505", "3104", "3206", "3327", "3427", "3428", "3600"} <= set(ROADS)


@pytest.mark.parametrize(("start", "end"), [("1610", "3104"), ("3104", "3427"), ("1610", "2505")])
def test_the_main_roads_are_fairly_direct(start, end):
    assert nx.shortest_path_length(ROADS, start, end) <= 1.4 * BOARD.distance(start, end)


@pytest.mark.parametrize(("entry", "town"), [("3428", "3427"), ("3428", "3007"), ("3600", "3206"), ("2400", "3206")])
def test_reinforcements_can_ride_from_their_edge_hex_to_a_town(entry, town):
    assert entry in BOARD.edges["north"] | BOARD.edges["south"]
    assert nx.has_path(RAILS, entry, town)


def test_the_northern_objectives_are_on_the_edge():
    assert {"1600", "2000"} <= BOARD.edges["north"]


def test_the_coast_is_the_land_that_touches_water():
    beside_sea = {h for h in LAND if SEA.intersection(BOARD.neighbours[h])}
    assert beside_sea | {h for side in BOARD.hexsides["sea"] for h in banks(side)} == COAST <= LAND
    assert not BOARD.place("deep-coast") & BOARD.place("shallow-coast")


def test_a_side_between_coastal_hexes_is_all_land_just_when_no_water_reaches_it():
    wet = {corner for side in BOARD.hexsides["sea"] for corner in ends(side)}
    sides = {f"{a}/{b}" for a in COAST for b in BOARD.neighbours[a] if a < b and b in COAST}
    assert set(BOARD.hexsides["land"]) == {s for s in sides if not any(c in wet or c & SEA for c in ends(s))}


def test_minor_rivers_run_on_land_and_never_along_the_han():
    for side in BOARD.hexsides["minor-river"]:
        assert LAND.issuperset(banks(side))
        assert BOARD.between(*banks(side)) == {"minor-river"}


def test_deep_water_is_connected_and_brings_the_guns_in_range():
    assert joined("1410", DEEP, []) == DEEP
    assert DEEP & BOARD.edges["west"]
    assert joined("1410", DEEP | BOARD.place("deep-coast"), ["land"]) >= BOARD.place("deep-coast")
    close_in = [h for h in DEEP if all(BOARD.distance(h, beach) <= 6 for beach in BOARD.place("beach"))]
    assert 3 * len(close_in) >= 13  # room for the whole fleet of 3.3
    for inland in ("2505", "2907"):
        assert min(BOARD.distance(h, inland) for h in DEEP) <= 15


def test_rocket_ships_can_reach_every_sea_hex():
    assert joined("1410", SEA | COAST, ["land", "causeway"]) >= SEA
