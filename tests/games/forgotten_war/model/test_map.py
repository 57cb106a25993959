"""The stand-in map agrees with the booklet, and keeps the conventions that the rules rely on."""

from pathlib import Path

import networkx as nx
import pytest

from tests.games.ground import crossings, hexes_of, landlocked, network, reached
from tutor.files.boards import shipped_board
from tutor.files.reading import read_scenario
from tutor.games import game_named
from tutor.teaching.controllers.watch import WatchController

BOARD = shipped_board(game_named("forgotten-war"), "forgotten-war")
NAMED = set((Path(__file__).parents[4] / "tools/forgotten_war_hexes.txt").read_text().partition("\n")[2].split())
SEA = hexes_of(BOARD, "sea")
LAND = set(BOARD.terrain) - SEA
OCEAN = reached(BOARD, "C52.10", SEA)
ROADS, RAILS = network(BOARD, "road", "track"), network(BOARD, "rail", "multi-track")
CHINA, NORTH = BOARD.place("china"), BOARD.place("north-korea")
PORTS = {h for name, hexes in BOARD.places.items() if name.startswith("port-") for h in hexes}


def test_three_whole_sheets():
    assert len(BOARD.terrain) == 3 * 62 * 35


def test_a_unit_can_walk_from_every_named_hex_to_seoul():
    assert len(NAMED) > 450
    assert not NAMED - reached(BOARD, "B29.08", LAND, "sea", "lake")


def test_no_named_hex_is_a_trackless_mountain():
    assert NAMED & hexes_of(BOARD, "mountain") <= {*ROADS, *RAILS}


@pytest.mark.parametrize(
    ("hex_", "name"),
    {
        "A02.07": "Antung",
        "A07.12": "Kuandian",
        "A23.20": "Ji'an",
        "A31.28": "Linjiang",
        "A62.35": "Hoeryong",
        "A38.03": "Hungnam",
        "B17.27": "P'yongyang",
        "B34.33": "Yonghung",
        "C33.33": "Ch'onan",
        "C49.16": "Yongsan",
        "C50.33": "Yongju",
        "C56.12": "Pusan",
        "C59.23": "P'ohang-dong",
    }.items(),
)
def test_towns_are_where_the_booklet_says(hex_, name):
    assert BOARD.labels[hex_] == name
    assert hex_ in BOARD.place("village") | BOARD.place("minor-city")


def test_only_c55_13_is_next_to_both_halves_of_pusan():
    west, east = (set(BOARD.neighbours[h]) for h in BOARD.place("pusan"))
    assert west & east & LAND == {"C55.13"}


def test_ships_reach_every_port_and_entry_point():
    assert {"C55.12", "C56.12", "B27.07", "A38.03", "B36.28"} <= PORTS
    assert "C59.23" in BOARD.place("port-1sp")
    assert [h for h in PORTS if OCEAN.isdisjoint(BOARD.neighbours[h])] == []
    assert {*BOARD.grid.rectangle("C17.01", "C39.01"), *BOARD.place("aep"), "B21.04", "B47.31", "A45.03"} <= OCEAN
    for port in ("B27.07", "B36.28", "A38.03"):
        assert min(BOARD.distance(port, h) for h in BOARD.place("aep")) <= 6


def test_the_air_entry_point_of_1_1d_is_seven_from_yongsan():
    assert "C52.10" in BOARD.place("aep")
    assert BOARD.distance("C52.10", "C49.16") == 7


def test_the_borders():
    assert {"A02.07", "A05.09", "A07.12", "A20.18", "A20.26", "A23.20", "A31.28"} <= CHINA
    assert {"A02.06", "A44.22", "A62.35", "B14.14", "B17.15", "B26.15", "B36.14", "B44.15", "B50.14"} <= NORTH
    assert not {"B14.13", "B26.13", "B27.14", "B32.13", "B44.13", "B51.13"} & (NORTH | CHINA)
    assert reached(BOARD, "B17.27", LAND, "border", "parallel") <= NORTH <= LAND - CHINA


def test_the_perimeter_zone_is_south_and_east_of_c46_27():
    assert BOARD.place("ppz") == LAND.intersection(BOARD.grid.rectangle("C46.27", "C62.01"))


def test_four_victory_lines_lie_each_side_of_the_parallel():
    found = [hexes for name, hexes in BOARD.places.items() if name.startswith("line-")]
    assert sum(hexes <= NORTH for hexes in found) == sum(hexes <= LAND - NORTH - CHINA for hexes in found) == 4
    assert set().union(*found) <= set(ROADS)


def test_multi_track_runs_from_pyongyang_by_seoul_to_pusan():
    trunk = network(BOARD, "multi-track")
    assert set(nx.shortest_path(trunk, "B17.27", "C56.12")) == set(trunk) >= {"B29.08", "B31.09"}


def test_the_two_lines_north_of_seoul_meet_at_b31_09():
    assert "B31.09" in nx.shortest_path(RAILS, "B32.10", "B32.09")


def test_routes_join_every_source_city_and_port():
    assert nx.is_connected(RAILS)
    assert nx.is_connected(ROADS)
    assert {"A02.07", "A07.12", "A23.20", "A31.28", "A62.35", "B19.34", "B24.34", "B34.33"} <= set(RAILS) <= LAND
    sources = {"A36.01", "B16.34", "B33.01", "B42.01", "B47.01", "B57.01", "C33.33", "C50.33"}
    assert sources | PORTS | BOARD.place("minor-city") | BOARD.place("village") <= set(ROADS) <= LAND
    assert not crossings(BOARD, nx.compose(ROADS, RAILS), "sea", "lake")


@pytest.mark.parametrize("box", ["japan-box", "sea-box"])
def test_each_sheet_has_the_box_out_at_sea(box):
    assert sorted(h[0] for h in BOARD.place(box) & OCEAN) == ["A", "B", "C"]


@pytest.mark.parametrize(
    ("name", "offered"),
    [("ocs-modes/counters", set()), ("5.3", {"victory-lines", "ppz"}), ("5.7", {"victory-lines", "infiltration"})],
)
def test_a_map_offers_only_the_booklet_overlays_that_it_has_places_for(name, offered):
    position = read_scenario(f"forgotten-war/{name}").position
    buttons = WatchController(read_scenario("forgotten-war/ocs-modes/counters")).layer_buttons(position)
    assert {button.key.removeprefix("layer ") for button in buttons} & {
        "victory-lines",
        "ppz",
        "infiltration",
    } == offered


def test_rivers_run_to_the_sea_or_off_the_map():
    assert not landlocked(BOARD, LAND, "minor-river", "sea")
