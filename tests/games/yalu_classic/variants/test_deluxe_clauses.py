"""Clauses that only the Deluxe rulebook has do not hold in Classic."""

from functools import partial

import pytest

from tests.games.yalu import table as deluxe
from tests.games.yalu.table import ask, faults, red, un

table, phase = (partial(each, game="yalu-classic") for each in (deluxe.table, deluxe.phase))


def test_a_hex_is_bombarded_once_in_a_phase():
    play = phase("bombardment", red("a", "0403"), red("b", "0505"), side="UN", weather="sunny")
    assert play.do("bombard", "", "0403", 1).throw(6).refuses("bombard", "", "0403", 1) == {"26A"}
    assert faults(ask(play.position, "bombard", target="0403", air=1)) == {"26A"}
    assert ask(play.position, "bombard", target="0505", air=1)["legal"]
    assert not play.do("done").position.state.shelled


def test_terrain_does_not_modify_a_bombardment():
    position = table(red("a", "0403"), ground="mountain", weather="sunny")
    assert ask(position, "bombard", target="0403", air=2)["chances"] == {"N": "1/3", "none": "2/3"}


@pytest.mark.parametrize("asp", [0, 3])
def test_a_wave_may_lower_its_odds_to_save_supply(asp):
    units = red("a", "0403"), un("x", "0404", cf=2)
    asked = ask(table(*units, asp=asp), "attack", attackers="a", targets="0404", kind="unsupplied-wave")
    assert (asked["legal"], asked["attack"], asked["column"], asked["asp"]) == (True, 8, "1:2", 0)
    play = phase("designation", *units, asp=asp, result="none").do("unsupplied-wave", "a", "0404").do("done")
    assert play.do("fire", "a", "0404").pending.sheet.column == "1:2"
    assert (play.throw(7).position.state.asp, set(play.where)) == (asp, {"x"})


def test_a_deluxe_wave_may_not():
    position = deluxe.table(red("a", "0403"), un("x", "0404"))
    assert faults(ask(position, "attack", attackers="a", targets="0404", kind="unsupplied-wave")) == {"10.9.3"}


def test_with_no_asp_an_attack_that_is_free_against_the_whole_stack_may_be_made():
    units = red("a", "0403"), un("x", "0404", cf=7), un("y", "0404", cf=1)
    play = phase("designation", *units, asp=0, air=0).do("attack", "a", "0404").do("done").do("done")
    assert play.do("fire", "a", "0404").do("target", "y").pending.sheet.column == "1:2"


def test_only_units_that_fired_on_a_hex_advance_into_it():
    units = red("a", "0404"), red("b", "0404"), un("x", "0505", cf=1), un("y", "0405", cf=1)
    play = phase("designation", *units, result="D", air=0).do("attack", "a b", "0405 0505", 1).do("done").do("done")
    play.do("fire", "a", "0505").throw(7).do("done").do("fire", "b", "0405").throw(7)
    assert play.refuses("advance", "a") == {"10"}
    assert play.do("advance", "b")["b"].hex == "0405"


def test_the_roads_to_pusan_cost_no_mp():
    play = phase("movement", un("a", "0107", ma=1), side="UN", places={"to-pusan": ["0108", "0808"]})
    assert "a" not in play.do("move", "a", "0108").do("exit", "a").where
    due = [{"by": "road", "turn": 7, "units": [un("a", "0108")]}]
    back = phase("movement", side="UN", schedule=due, places={"to-pusan": ["0108", "0808"]})
    assert (back["a"].hex, back["a"].spent) == ("0808", 0)


def test_a_reinforcement_is_not_forfeit_for_the_loss_of_both_roads():
    due = [{"by": "pusan", "turn": 7, "units": [un("a", "0108")]}]
    play = phase("reinforcement", red("x", "0108"), side="UN", schedule=due, places={"to-pusan": "0108"})
    assert [arrival.turn for arrival in play.position.state.schedule] == [8]


def test_an_army_may_set_up_across_its_two_staging_areas():
    units = [red(id_, "0101", army="20", areas=[1, 2]) for id_ in "ab"]
    play = phase("communist-set-up", *units, turn=1, places={"staging-1": "0101", "staging-2": "0505"})
    assert play.do("shift", "a", "0505").do("done").position.phase != "communist-set-up"


def test_communists_have_no_morale_number():
    assert ask(table(red("a", "0101")), "morale", unit="a")["number"] is None


def test_a_unit_that_has_regrouped_may_break_down_where_it_stands():
    play = phase("movement", un("d", "0707", neutralized=True), side="UN").do("regroup", "d").do("break-down", "d")
    assert play.refuses("move", "1/d", "0708") == {"28C"}


def test_what_is_borrowed_from_deluxe_is_marked_as_our_reading():
    def caveats(game):
        position = deluxe.table(
            un("g", "0404", type="garrison", ma=0), red("p", "0403", 0, type="guerrilla"), un("a", "0402"), game=game
        )
        answers = ask(position, "move", unit="g", path="0405"), ask(position, "attack", attackers="a", targets="0403")
        return [answer.reasons[0].caveat for answer in answers]

    assert (caveats("yalu"), caveats("yalu-classic")) == (["", ""], ["our reading", "our reading"])
