"""The stand-in charts agree with all that the rulebook fixes, and say that they are stand-ins."""

from fractions import Fraction
from itertools import pairwise

import pytest

from tests.games.inchon.table import ask, nkpa, table, un
from tutor.files.charts import shipped_charts
from tutor.games import game_named
from tutor.games.inchon.model.charts import FOOT_ROAD_COST, MECH_ROAD_COST, parse_cost, parse_result

CHARTS = shipped_charts(game_named("inchon"))
COMBAT, TERRAIN = CHARTS["combat"].rows, CHARTS["terrain"].rows


def harm(text):
    return 99 if text == "E" else int(text.strip("*")) + text.count("*") / 2


def test_the_printed_cells_and_no_others_are_marked_as_printed():
    cells = {(row, column): cell for rows in (COMBAT, TERRAIN) for row in rows for column, cell in rows[row].items()}
    printed = {key: str(cell.value) for key, cell in cells.items() if cell.origin != "stand-in"}
    assert printed == {("3", "3:1"): "1/3", ("road", "non-mech"): "1", ("road", "mech"): "1/2"}


def test_the_columns_run_from_1_to_4_up_to_7_to_1():
    assert {" ".join(row) for row in COMBAT.values()} == {"1:4 1:3 1:2 1:1 2:1 3:1 4:1 5:1 6:1 7:1"}
    assert set("123456") <= set(COMBAT)


def test_results_are_of_the_kinds_that_the_text_names():
    halves = {half for row in COMBAT.values() for cell in row.values() for half in str(cell.value).split("/")}
    assert halves == {"0", "1", "2", "3", "*2", "*3", "E"}


def test_better_odds_and_lower_rolls_never_hurt_the_attacker():
    grid = [[str(cell.value).split("/") for cell in COMBAT[roll].values()] for roll in sorted(COMBAT, key=int)]
    for line in (*grid, *zip(*reversed(grid), strict=True)):
        for worse, better in pairwise(line):
            assert harm(better[0]) <= harm(worse[0])
            assert harm(better[1]) >= harm(worse[1])


def test_no_ground_is_quicker_than_a_road_and_some_costs_differ_for_vehicles():
    for ground in ("rural", "hill", "urban"):
        assert all(cell.value >= TERRAIN["road"][kind].value for kind, cell in TERRAIN[ground].items())
    assert TERRAIN["hill"]["mech"].value != TERRAIN["hill"]["non-mech"].value


def test_an_answer_says_when_it_rests_on_a_stand_in():
    units = un("a", "0403", cf=12), nkpa("x", "0404"), un("b", "0101")
    position = table(*units, routes={"road": [["0101", "0102"]]}).but(charts=CHARTS)

    def stand_in(question, **arguments):
        return any(reason.caveat == "stand-in" for reason in ask(position, question, **arguments).reasons)

    attack = {"attackers": ("a",), "targets": ("0404",)}
    assert [stand_in("attack", **attack, roll=roll) for roll in (3, 4, None)] == [False, True, True]
    assert [stand_in("move", unit="b", path=(to,)) for to in ("0102", "0201")] == [False, True]


@pytest.mark.parametrize(("text", "cost"), [("2", 2), ("+1", 1), ("1/2", 0.5), ("½", 0.5), ("1½", 1.5), ("0,5", 0.5)])
def test_costs_are_read_as_people_write_them(text, cost):
    assert parse_cost(text) == Fraction(cost)


@pytest.mark.parametrize(("text", "result"), [("1/3", "1/3"), ("0 / e", "0/E"), ("2*/0", "*2/0")])
def test_results_are_read_as_people_write_them(text, result):
    assert str(parse_result(text)) == result


@pytest.mark.parametrize("parse", [parse_cost, parse_result])
@pytest.mark.parametrize("text", ["", "-1", "1/2/3", "*0/1", "lots"])
def test_other_cells_are_refused(parse, text):
    with pytest.raises(ValueError, match="is not a"):
        parse(text)


def test_the_road_costs_in_sentences_are_those_of_the_chart():
    """9.6A: 1 MP, or a half for a mechanized unit."""
    road = table().charts["terrain"].rows["road"]
    assert (road["non-mech"].value, road["mech"].value) == (FOOT_ROAD_COST, MECH_ROAD_COST) == (1, 0.5)
