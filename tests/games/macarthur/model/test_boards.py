"""The stand-in boards and deck hold all that the rulebook names; files and the sandbox handle towns."""

import pytest

from tests.games.macarthur.table import ask, blue, red, shipped, table
from tests.teaching.test_sandbox import Hand
from tutor.engine.board import NO_ROAD
from tutor.files.faults import BadInput
from tutor.files.reading import parse_scenario
from tutor.games.macarthur.model.charts import whole_deck
from tutor.games.macarthur.model.counters import Force
from tutor.games.macarthur.model.towns import towns_next_to, zone_of
from tutor.games.macarthur.rules import landings, set_up
from tutor.games.macarthur.rules.reserves import waiting
from tutor.ui.drawing import picture


def test_the_deck_has_23_numbers_among_them_2_6_and_9():
    deck = whole_deck(shipped("korea"))
    assert deck.total() == 23
    assert all(deck[points] for points in (2, 6, 9))


@pytest.mark.parametrize(
    ("name", "forces"),
    [
        ("korea", [(1, 18), (0, 4), (2, 18), (0, 0)]),
        ("new-guinea", [(0, 6), (2, 1), (0, 6), (0, 1)]),
        ("bataan", [(16, 40), (0, 0), (0, 0), (16, 40)]),
    ],
)
def test_a_campaign_starts_as_printed_on_a_board_in_one_piece(name, forces):
    position, sides = shipped(name), ("Blue", "Red")
    board = position.board
    assert [f for side in sides for f in (Force.of(position.of(side)), waiting(position, side))] == forces
    assert all(ask(position, "set-up", side=side)["legal"] for side in sides)
    assert all(board.distance(town, min(board.terrain)) < NO_ROAD for town in board.terrain)
    for area in landings.landing_areas(position):
        assert len(board.neighbours[area]) == sum(area in board.place(f"lands-{n}") for n in range(1, 11)) == 1
    for layer in position.game.layers.values():
        assert "<svg" in picture(position, layer.marks(position, ()))


def test_korea():
    position = shipped("korea")
    board = position.board
    counts = map(
        len, (board.place("perimeter"), set_up.ring(position), board.place("north"), landings.landing_areas(position))
    )
    assert list(counts) == [7, 5, 5, 4]
    assert "Pusan" in board.place("perimeter")
    assert "Seoul" in board.neighbours["Inchon"]


def test_new_guinea():
    position = shipped("new-guinea")
    board = position.board
    assert sorted(zone_of(position, area) for area in landings.landing_areas(position)) == [0, 1, 1, 1, 2, 2]
    assert zone_of(position, "Port Moresby landing") == 0
    (camp,) = board.place("camp")
    assert camp in board.neighbours["Port Moresby"]
    assert all(a > b for a, b in zip(board.sites[camp], board.sites["Port Moresby"], strict=True))
    assert {"Wanigela", "Fasari"} <= board.place("airfield")


def test_luzon():
    position = shipped("bataan")
    board, peninsula = position.board, position.board.place("bataan")
    coasts = {zone: set_up.coast(position, zone) for zone in range(6)}
    assert all(coasts.values())
    assert len(coasts[0]) == len(peninsula.intersection(coasts[0])) == 2
    first, second, third = sorted(coasts[1], key=board.sites.get)
    assert first == "Aparri"
    assert {first, third} <= set(board.neighbours[second])
    assert ("Vigan" in coasts[2], "Legaspi" in coasts[3], "Mariveles" in peninsula) == (True, True, True)
    assert len(board.place("airfield")) == 3
    for port, field in {"Aparri": "Tuguegarao", "Vigan": "Laoag", "Legaspi": "Naga"}.items():
        assert field in board.place("airfield").intersection(board.neighbours[port])
    assert {t for town in peninsula for t in towns_next_to(position, town)} - peninsula == {"Olongapo", "Layac"}


HEAD = "game: macarthur\nmap:\n  towns: [Seoul, Pusan]\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("  routes:\n    solid: [[Seoul, Taegu]]", 5, "no town 'Taegu'"),
        ("units:\n  - {side: Blue, town: Seoul}\n  - {side: Red, town: seoul}", 6, "both sides are in Seoul"),
        ("units:\n  - {side: Blue, town: Seoul, attacking: Pusan}", 5, "no road leads there"),
        ("turn: 16", 4, "only 15 turns"),
        ("phase: allocation", 4, "no phase 'allocation'"),
        ("charts:\n  deck: |\n    points,cards\n    5,20\n", 5, "must have 23 cards"),
    ],
)
def test_a_bad_file_is_refused_by_line(text, line, cause):
    with pytest.raises(BadInput) as refused:
        parse_scenario(HEAD + text)
    assert [(fault.line, cause in fault.cause) for fault in refused.value.faults] == [(line, True)]


def test_an_owners_deck_replaces_ours():
    position = table(blue("a", "A"), red("b", "B"), charts={"deck": "points,cards\n4,20\n5,0\n6,3\n"})
    answer = ask(position, "card", side="Blue")
    assert answer["chances"] == {"4": "20/23", "6": "3/23"}
    assert not any(reason.caveat for reason in answer.reasons)


def test_the_sandbox_edits_towns_and_roads():
    hand = Hand(game="macarthur").press("add 0").click("A").press("tab map").set("town", "Pusan")
    hand.click("A").set("rename", "Seoul").click("C").press("remove")
    hand.set("layer", "routes").press("paint dotted").click("B", "Pusan")
    position = hand.saved().position
    assert position.board.neighbours == {"Seoul": ("B",), "B": ("Pusan", "Seoul"), "D": (), "Pusan": ("B",)}
    (unit,) = position.units
    assert ask(position, "move", unit=unit, path=("B", "Pusan"))["cost"] == 4
    assert "ost 1" in hand.press("tab ask", "ask move").click(unit, "B").said
