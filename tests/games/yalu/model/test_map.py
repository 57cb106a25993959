"""The stand-in map agrees with the rulebook, section 24 above all, and keeps its conventions."""

from itertools import pairwise

import networkx as nx
import pytest

from tests.games.ground import crossings, hexes_of, landlocked, network, reached
from tutor.files.boards import shipped_board
from tutor.games import game_named

BOARD = shipped_board(game_named("yalu"), "yalu")
SEA = hexes_of(BOARD, "sea")
LAND = set(BOARD.terrain) - SEA
ROUTES = network(BOARD, "road", "rail")
COSTS = {"clear": 1, "rough": 2, "mountain": 3}


def cheapest(start, end):
    """In Subfreezing Overcast, and with roads at half a point, so that no road undercuts a printed cost."""

    def cost(a, b, _):
        return 0.5 if b in BOARD.links("road").get(a, ()) else COSTS[BOARD.terrain[b]]

    return nx.dijkstra_path_length(nx.Graph(dict(BOARD.neighbours)).subgraph(LAND), start, end, cost)


@pytest.mark.parametrize(
    ("path", "terrain", "points"),
    [
        ("1701 1601 1502", "mountain mountain", 6),
        ("1007 1008 1109", "rough rough", 4),
        ("1007 1108 1109", "rough rough", 4),
        ("1308 1309 1409", "mountain mountain", 6),
        ("1308 1408 1409", "mountain mountain", 6),
        ("0812 0813", "rough", 2),
        ("0413 0514 0614", "rough rough", 4),
        ("0912 0913", "mountain", 3),
        ("1111 1211 1212", "rough rough", 4),
        ("0513 0514 0515", "rough rough", 4),
        ("1011 1012 1013", "mountain mountain", 6),
        ("0120 0219 0319", "clear clear", 2),
        ("0119 0118 0217", "rough mountain", 5),
        ("0119 0218 0217", "rough mountain", 5),
        ("0215 0316", "rough", 2),
    ],
)
def test_moves_of_section_24_cost_what_it_says(path, terrain, points):
    hexes = path.split()
    assert [BOARD.terrain[h] for h in hexes[1:]] == terrain.split()
    assert not any(BOARD.between(a, b) or ROUTES.has_edge(a, b) for a, b in pairwise(hexes))
    assert cheapest(hexes[0], hexes[-1]) == points


def test_the_149th_can_afford_its_infiltration():
    assert sum(COSTS[BOARD.terrain[h]] for h in ("0215", "0316", "0416")) <= 6
    assert not BOARD.between("0316", "0416")


@pytest.mark.parametrize(("terrain", "hexes"), [("rough", "0714 1208 1410"), ("mountain", "0814 1013 1113 1409")])
def test_terrain_of_the_battles(terrain, hexes):
    assert set(hexes.split()) <= hexes_of(BOARD, terrain)


def test_rivers_of_section_24():
    for a, b in [("0813", "0814"), ("1409", "1410")]:
        assert BOARD.between(a, b) == {"river"}
        assert not ROUTES.has_edge(a, b)
    assert not BOARD.between("1013", "1113")


@pytest.mark.parametrize(
    "chain",
    [
        "1109 1208 1308",
        "1208 1209 1210",
        "1109 1110",
        "1410 1411 1512",
        "1410 1511 1512",
        "1012 1113 1212",
        "1014 1113 1114",
        "0913 0914 1014",
        "0614 0714 0813",
        "0714 0814",
        "0216 0317 0217",
        "0316 0317 0416",
        "1115 1116 1117 1118",
        "0116 0216",
        "1302 1402 1502",
    ],
)
def test_nothing_bars_the_attacks_zones_and_retreats_of_section_24(chain):
    assert set(chain.split()) <= LAND
    assert all(BOARD.between(a, b) <= {"river"} for a, b in pairwise(chain.split()))


def test_every_attack_of_section_24_is_north_of_the_weather_line():
    assert not {"1208", "1410", "1113", "0914", "0714", "0317"} & BOARD.place("south-of-weather-line")


def test_armies_start_in_staging_areas():
    areas = [BOARD.place(f"staging-{number}") for number in (1, 2, 3, 4)]
    assert {"0116", "0413", "0513", "0812", "0912", "1011", "1111", "1007", "1308"} <= set().union(*areas) <= LAND
    assert sum(map(len, areas)) == len(set().union(*areas))


def test_the_communist_edge_runs_from_0120_to_2101():
    assert (BOARD.edges["west"] | BOARD.edges["north"]) & LAND == {
        *BOARD.grid.rectangle("0101", "0120"),
        *BOARD.grid.rectangle("0101", "2101"),
    }


def test_routes_leave_by_a_un_edge_only_to_pusan():
    assert (BOARD.edges["south"] | BOARD.edges["east"]) & set(ROUTES) == BOARD.place("to-pusan") == {"2718", "2731"}


def test_five_ports_on_the_coast():
    named = {h for port in ("iwon", "chinampo", "hungnam", "wonsan", "inchon") for h in BOARD.place(port)}
    assert named == BOARD.place("port") <= BOARD.place("coast")
    assert len(named) == 5
    assert BOARD.place("coast") == {h for h in LAND if SEA.intersection(BOARD.neighbours[h])}


@pytest.mark.parametrize("kind", ["road", "rail"])
def test_each_network_joins_every_city(kind):
    routes = network(BOARD, kind)
    assert nx.is_connected(routes)
    assert BOARD.place("city") | BOARD.place("to-pusan") <= set(routes) <= LAND
    assert not crossings(BOARD, routes, "estuary", "reservoir")


@pytest.mark.parametrize("line", ["weather-line", "parallel"])
def test_a_line_cuts_the_peninsula_in_two(line):
    south = reached(BOARD, "2731", LAND - set(BOARD.links(line)))
    assert BOARD.place("seoul") <= south <= BOARD.place(f"south-of-{line}")
    assert not reached(BOARD, "0101", LAND - set(BOARD.links(line))) & BOARD.place(f"south-of-{line}")


def test_nine_red_dots_west_of_seoul():
    assert len(BOARD.place("red-dot")) == 9
    assert BOARD.place("red-dot") <= BOARD.place("south-of-parallel")
    assert max(BOARD.place("red-dot")) < min(BOARD.place("seoul"))


def test_rivers_run_to_the_sea_or_off_the_map():
    assert not landlocked(BOARD, LAND, "river", "estuary")
