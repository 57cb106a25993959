"""Maps of every kind, and the ways in which a game shapes its files."""

import pytest

from tests.toy_games import EDITION, OLD_RULES
from tutor.engine.board import NO_ROAD
from tutor.files.faults import BadInput
from tutor.files.reading import parse_scenario, read_scenario
from tutor.files.shipped import shipped_scenarios
from tutor.files.writing import write_scenario

ROADS = """game: toy-towns
map:
  towns: {Port Moresby: [0, 9], Kokoda: [2, 5.5], Buna: [4, 1], Wolmi-do: , Lae: }
  routes: {solid: [[port moresby, KOKODA]], dotted: [[Kokoda, Buna, wolmi do]]}
  places: {port: Port Moresby}
  land: ["0,0 9,0 9,9", [[1, 1], [2, 2], [1, 3]]]
  zones: {East: "3,0 3,9"}
  insets: {Bay: [[5, 5], [8, 8]]}
  captions: {Coral Sea: [1, 10]}
control: {Red: "buna, lae"}
units:
  - {side: Blue, town: port-moresby}
  - {side: Blue, town: Kokoda, size: small}
  - {id: blue 1, side: Red, town: Buna}
questions:
  - {ask: moves, moves: [{units: [Blue 2, Blue 3], path: [Kokoda, buna]}], dice: {attacker: [2, 3], defender: [4]}}
"""


def read(text):
    """The scenario, which must also survive being written out."""
    scenario = parse_scenario(text, "case.yaml")
    assert parse_scenario(write_scenario(scenario)) == scenario
    return scenario


def board(game, map_):
    return read(f"game: {game}\nmap:\n{map_}").position.board


def test_towns_are_neighbours_by_road_and_named_in_any_case():
    position = read(ROADS).position
    roads = position.board
    assert roads.neighbours["Kokoda"] == ("Buna", "Port Moresby")
    assert roads.distance("Port Moresby", "Wolmi-do") == 3
    assert roads.distance("Lae", "Buna") == NO_ROAD
    assert roads.line("Port Moresby", "Buna") == ("Kokoda", "Buna")
    assert roads.routes_between("Buna", "Kokoda") == ("dotted",)
    assert roads.place("port") == {"Port Moresby"}
    assert roads.sites == {"Port Moresby": (0, 9), "Kokoda": (2, 5.5), "Buna": (4, 1)}
    assert position.control == {"Buna": "Red", "Lae": "Red"}


def test_units_without_ids_get_ones_that_no_other_has():
    scenario = read(ROADS)
    towns = {id_: unit.hex for id_, unit in scenario.position.units.items()}
    assert towns == {"Blue 2": "Port Moresby", "Blue 3": "Kokoda", "blue 1": "Buna"}
    assert "town: Kokoda" in write_scenario(scenario)


def test_a_question_takes_nested_arguments():
    scenario = read(ROADS)
    assert scenario.questions[0].answer(scenario.position).values == {"cost": 4, "lead": 1}


def test_a_date_sets_the_turn_unless_one_is_given():
    scenario = read(
        "game: toy-sheets\ndate: 1950-09-01\nquestions: [{ask: calendar, from: 1950-06-01, to: 1950-08-01}]"
    )
    assert scenario.position.turn == 9
    assert scenario.questions[0].answer(scenario.position)["turns"] == 3
    assert read("game: toy-sheets\ndate: 1950-09-01\nturn: 1").position.turn == 1


def test_corners_span_sheets():
    joined = board("toy-sheets", "  corners: [a2.01, B03.35]\n  hexsides: {river: [A02.01/B02.35]}")
    assert set(joined.terrain) == {"A02.01", "A03.01", "B02.35", "B03.35"}
    assert joined.edges["north"] == {"A02.01", "A03.01"}


def test_a_run_is_a_rectangle():
    found = board("toy-flat", "  terrain: {rough: [0101-0103, 0505], sea: 0701-0802}\n  places: {city: [0202-0302]}")
    assert [h for h, kind in found.terrain.items() if kind == "rough"] == ["0101", "0102", "0103", "0505"]
    assert [h for h, kind in found.terrain.items() if kind == "sea"] == ["0701", "0702", "0801", "0802"]
    assert found.place("city") == {"0202", "0302"}


@pytest.mark.parametrize(
    ("game", "corners", "north_west", "south_east"),
    [("flat", "0101, 0302", "0101", "0302"), ("pointy", "4610, 4712", "4710", "4612"),
     ("sheets", "B01.35, A03.01", "A01.01", "B03.35")],
)  # fmt: skip
def test_rows_of_letters_read_like_the_map(game, corners, north_west, south_east):
    rows = "  letters: {m: mountain, '~': sea}\n  rows: |\n    m . .  # the north\n    ..~\n"
    terrain = board(f"toy-{game}", f"  corners: [{corners}]\n{rows}").terrain
    assert {h: kind for h, kind in terrain.items() if kind != "clear"} == {north_west: "mountain", south_east: "sea"}


def test_a_window_of_a_shipped_map_keeps_what_is_printed_there():
    whole = parse_scenario("game: inchon\nmap: inchon").position.board
    scenario = read("game: inchon\nmap: {from: inchon, corners: [1407, 2212]}")
    part = scenario.position.board
    assert part.terrain == {f"{c}{r:02}": whole.terrain[f"{c}{r:02}"] for c in range(14, 23) for r in range(7, 13)}
    for hex_ in part.terrain:
        assert part.links("road").get(hex_, set()) == whole.links("road").get(hex_, set()) & part.terrain.keys()
    assert "from: inchon" in write_scenario(scenario)
    changed = board("inchon", "  {from: inchon, corners: [1407, 2212], terrain: {hill: [1610]}}")
    assert changed.terrain == {**part.terrain, "1610": "hill"}


def test_an_edition_shares_its_base_games_files_under_its_own_rules():
    position = read("game: toy-edition\nmap: inchon").position
    assert position.rules.overlays == (OLD_RULES,)
    assert position.charts == parse_scenario("game: inchon").position.charts
    name = next(iter(shipped_scenarios("inchon")))
    shared = read_scenario(name.replace("inchon", "toy-edition", 1)).position
    assert (shared.game, shared.units) == (EDITION, read_scenario(name).position.units)
    assert read(f"game: toy-edition\nlike: {name}").position == shared


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("towns\nmap:\n  towns: [Seoul, Pusan]\n  routes:\n    solid: [[Seoul, Pusna]]", 5, "no town 'Pusna'.*Pusan"),
        ("towns\nmap:\n  towns:\n   - Seoul\n   - SEOUL", 5, "repeated.*line 4"),
        ("towns\nmap:\n  towns: [A]\n  routes: {solid: [[A, a]]}", 4, "to itself"),
        ("towns\nmap:\n  towns: {A: [1]}", 3, "two numbers"),
        ("towns\nmap:\n  towns: {A: [nan, 1]}", 3, "not a number"),
        ("towns\nmap:\n  towns: [A/B]", 3, "no '/'"),
        ("towns\nmap: {towns: [A]}\nunits: [{side: Red}]", 3, "needs the key 'town'"),
        ("towns", 1, "needs its towns"),
        ("sheets\nunits:\n  - {id: a, side: Red, hex: B99.99}", 3, "nearest is B62.35"),
        ("sheets\nunits:\n  - {id: a, side: Red, hex: C09.03}", 3, "off the map.*nearest is C08.0[23]"),
        ("sheets\ndate: 1950-09-02", 2, "date: 1950-09-02 is no turn: the nearest is 1950-09-01"),
        ("flat\nmap:\n  corners: [0101, 0202]\n  rows: |\n    ..\n    ...", 6, "0102 to 0202 is 2 hexes"),
        ("flat\nmap:\n  corners: [0101, 0202]\n  rows: |\n    x.\n    ..", 5, "'x' is not under 'letters'"),
        ("flat\nmap:\n  corners: [0101, 0202]\n  rows: ..", 4, "2 rows, but 1"),
        ("flat\nmap:\n  terrain: {sea: [0101-0109]}", 3, "0109 is off the map"),
        ("edition\nmap: {from: inchon, corners: [1407, 9912]}", 2, "9912 is off the map"),
        ("edition\nmap: {from: inchn}", 2, "not a shipped map.*inchon"),
    ],
)
def test_bad_maps_are_refused_by_line(text, line, words):
    with pytest.raises(BadInput, match=words) as refusal:
        parse_scenario(f"game: toy-{text}\n", "case.yaml")
    assert [fault.line for fault in refusal.value.faults] == [line]
