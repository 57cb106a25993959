"""An owner's counters, map and readings, in both editions."""

import pytest

from tests.games.yalu.table import ask, red, table, un
from tutor.engine.question import Question
from tutor.files.components import Components, forms_of
from tutor.files.declared import readings_of
from tutor.files.reading import read_scenario
from tutor.games import game_named
from tutor.games.yalu.breakdown import parts_of
from tutor.teaching.apply_components import counter_swap
from tutor.teaching.diagnosis import diagnose

EDITIONS = pytest.mark.parametrize("game", ["yalu", "yalu-classic"])


def read(position, name):
    return position.under(readings_of(position.game)[name].overlay)


@EDITIONS
def test_an_owners_values_reach_the_breakdown_chart(game):
    position = read_scenario(f"{game}/campaign").position
    regiment = parts_of(position, position.units["US2"])[0].id
    components = Components(position.game).with_sheet("counters", {regiment: {"cf": "5"}, "5C/1C": {"cf": "6"}})
    theirs = counter_swap(position, components, (), any_values=False).put_in(position)
    part = parts_of(theirs, theirs.units["US2"])[0]
    assert (part.cf, "cf" in part.stand_in) == (5, False)
    assert {each.cf for each in (theirs.units["5C/1C"], *theirs.state.breakdown) if each.id == "5C/1C"} == {6}


@EDITIONS
def test_our_map_meets_the_rulebook_and_an_owner_is_warned_off_it(game):
    form = forms_of(game_named(game))["map-yalu"]
    assert not form.warnings({})
    (warning,) = form.warnings({"1113": {"terrain": "clear"}})
    assert "the rulebook gives mountain" in warning


def test_dropping_every_fraction_is_no_mistake_under_that_reading():
    position = table(red("a", "0101", 6), un("x", "0102"))
    question = Question("attack", {"attackers": ("a",), "targets": ("0102",)})
    assert [s.names for s in diagnose(position, question, "column", "1:1")] == [("forgets-three-to-two",)]
    assert question.answer(read(position, "no-three-to-two"))["column"] == "1:1"


def test_the_other_deluxe_readings():
    position = table(red("a", "0101"), un("x", "0102"), places={"pyongyang": ["0101"]})
    fire = {"attackers": "x", "targets": "0101", "kind": "defensive-fire", "against": "unsupplied"}
    assert [ask(p, "attack", **fire)["defence"] for p in (position, read(position, "unsupplied-targets-in-full"))] == [
        2,
        4,
    ]
    levies = (ask(p, "conscripts") for p in (position, read(position, "two-conscripts")))
    assert [(each["drafted"], each["limit"]) for each in levies] == [(1, 5), (2, 6)]


def test_the_other_classic_readings():
    units = red("a", "0102"), un("x", "0202"), un("y", "0204")
    ours = table(*units, game="yalu-classic", side="UN", phase="assault", places={"pyongyang": ["0102"]})
    theirs = read(ours, "retreats-end-clear")
    assert [ask(p, "retreat", unit="a", path="0103 0104")["legal"] for p in (ours, theirs)] == [True, False]
    assert ask(theirs.without(["y"]), "retreat", unit="a", path="0103 0104")["legal"]
    assert [ask(p, "conscripts")["fielded"] for p in (ours, read(ours, "two-conscripts-a-turn"))] == [6, 2]
