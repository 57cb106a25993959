"""Rules 10.6-10.12: steps, retreats and split stacks."""

import pytest

from tests.games.inchon.table import COLUMN, battle, nkpa, un

A, X, Y = un("a", "0403"), nkpa("x", "0404", cf=6, **{"back-cf": 2}), nkpa("y", "0404")
SOUTH = {"places": {"seoul-station": ["0408"]}}


def test_a_result_of_0_changes_nothing():
    play = battle("0/0", A, X)
    assert (play.where, play["x"].reduced, "attack" in play.verbs) == ({"a": "0403", "x": "0404"}, False, True)
    assert "10.6B" in play.cited


def test_e_takes_everyone_in_the_battle_and_no_bystander():
    play = battle("E/E", A, un("idle", "0403"), X, Y)
    assert set(play.where) == {"idle"}
    assert "10.6C" in play.cited


def test_a_unit_flips_and_then_dies():
    play = battle("0/2", A, X).do("lose", "x")
    assert (play["x"].reduced, play["x"].cf) == (True, 2)
    assert "x" not in play.do("lose", "x").where
    assert {"2.12B", "2.12C", "10.7A"} <= play.cited


@pytest.mark.parametrize("fields", [{"steps": 1}, {"reduced": True}])
def test_a_last_step_eliminates_and_the_rest_of_the_result_lapses(fields):
    play = battle("0/3", A, nkpa("x", "0404", **fields)).do("lose", "x")
    assert (set(play.where), "advance" in play.verbs) == ({"a"}, True)


@pytest.mark.parametrize("steps", range(4))
def test_a_3_is_any_mix_of_steps_and_hexes(steps):
    play = battle("0/3", A, X, Y, **SOUTH)
    for id_ in "xyx"[:steps]:
        play.do("lose", id_)
    if steps < 3:
        play.do("fall-back").do("retreat", "x y", " ".join(["0405", "0406", "0407"][: 3 - steps]))
    assert {unit.hex for unit in play.position.of("NKPA")} == {f"040{7 - steps}"}
    assert sum(unit.steps_left for unit in play.position.of("NKPA")) == 4 - steps


def test_a_step_comes_from_a_unit_in_the_battle():
    play = battle("1/0", A, un("idle", "0403"), X)
    assert play.refuses("lose", "idle") == play.refuses("lose", "x") == {"10.7A"}


def test_a_star_demands_one_step_as_part_of_the_number():
    play = battle("0/*3", A, X, **SOUTH)
    assert play.refuses("fall-back") == {"10.8A"}
    assert play.do("lose", "x").do("fall-back").do("retreat", "x", "0405 0406")["x"].hex == "0406"


def test_a_retreat_is_exactly_as_long_as_is_owed_together_and_toward_supply():
    play = battle("0/2", A, X, Y, **SOUTH).do("fall-back")
    assert (play.pending.side, play.pending.rule) == ("NKPA", "10.11A")
    assert play.refuses("retreat", "x y", "0405") == play.refuses("retreat", "x y", "0405 0406 0407") == {"10.7B"}
    assert play.refuses("retreat", "x", "0405 0406") == {"10.12"}
    assert play.refuses("retreat", "x y", "0504 0505") == {"10.11B"}
    assert play.refuses("lose", "x")
    assert [option.hexes for option in play.pending.options()] == [("0405", "0406")]


def test_coastal_guns_pin_their_stack_until_they_are_gone():
    play = battle("0/2", A, X, nkpa("918", "0404", "coastal-artillery", ma=0, reduced=True))
    assert play.refuses("fall-back") == {"10.8B", "10.7B"}
    assert play.do("lose", "918").do("fall-back").do("retreat", "x", "0405")["x"].hex == "0405"


def test_a_surrounded_unit_pays_in_steps_even_to_destruction():
    play = battle("0/2", A, un("b", "0405"), X)
    assert play.refuses("fall-back") == {"10.10B", "5.6B"}
    assert play.do("lose", "x").refuses("fall-back") == {"10.10B", "5.6B"}
    assert "x" not in play.do("lose", "x").where


def test_a_short_way_out_pays_for_part_of_a_result():
    play = battle("0/2", un("a", "0110"), nkpa("x", "0111"), targets="0111", corners=COLUMN)
    assert play.refuses("fall-back") == {"10.10B"}
    assert play.do("lose", "x").do("fall-back").do("retreat", "x", "0112")["x"].hex == "0112"


def test_the_defender_pays_first_which_can_free_the_attackers_way_back():
    play = battle("1/1", A, X)
    assert play.pending.side == "NKPA"
    assert play.do("fall-back").do("retreat", "x", "0405").pending.side == "UN"
    assert play.do("fall-back").do("retreat", "a", "0303")["a"].hex == "0303"
    assert "10.9" in play.cited


def test_attackers_in_several_hexes_all_retreat_and_bystanders_stay():
    play = battle("1/0", A, un("b", "0405"), un("idle", "0403"), X, attackers="a b").do("fall-back")
    play.do("retreat", "a", "0402").do("retreat", "b", "0406")
    assert play.where == {"a": "0402", "b": "0406", "idle": "0403", "x": "0404"}


def test_a_retreat_takes_the_hexes_that_it_passes():
    play = battle("0/2", A, X, control={"UN": ["0405", "0406"]}).do("fall-back").do("retreat", "x", "0405 0406")
    assert (play.position.control["0405"], play.position.control["0406"]) == ("NKPA", "NKPA")


def test_a_retreat_may_pass_through_a_full_hex():
    play = battle("0/2", A, X, *(nkpa(id_, "0405") for id_ in "pqr"), **SOUTH).do("fall-back")
    assert "advance" in play.do("retreat", "x", "0405 0406").verbs
    assert play["x"].hex == "0406"


def test_a_stack_splits_only_as_far_as_stacking_demands():
    play = battle("0/2", A, X, Y, nkpa("p", "0406"), nkpa("q", "0406"), **SOUTH)
    play.do("fall-back").do("retreat", "x y", "0405 0406")
    # Of the hexes next to 0406, these three are two steps from 0404 by some path.
    assert {option.hexes[-1] for option in play.pending.options()} == {"0305", "0405", "0505"}
    assert play.refuses("split", "y", "0405") == play.refuses("split", "y", "0504 0604") == {"10.12"}
    play.do("split", "y", "0405 0505")
    assert (play["x"].hex, play["y"].hex, "advance" in play.verbs) == ("0406", "0505", True)


def test_a_retreat_that_can_only_overstack_costs_a_unit_at_once():
    units = un("a", "0110"), nkpa("x", "0111"), *(nkpa(id_, "0112") for id_ in "pqr")
    play = battle("0/1", *units, targets="0111", corners=COLUMN).do("fall-back").do("retreat", "x", "0112")
    assert (play.pending.side, play.pending.rule) == ("NKPA", "8.3A")
    assert set(play.do("eliminate", "p").where) == {"a", "x", "q", "r"}


def test_two_surrounded_stacks_cannot_retreat_by_swapping_hexes():
    ring = un("a", "0503"), un("b", "0303"), un("c", "0405"), un("d", "0605")
    play = battle("0/1", *ring, X, nkpa("y", "0504"), targets="0404 0504")
    assert play.refuses("fall-back") >= {"10.10B"}


def test_zones_that_shut_the_second_hex_of_a_retreat_are_cited():
    play = battle("0/2", un("a", "0103"), nkpa("x", "0104"), un("b", "0107"), targets="0104", corners=COLUMN)
    assert "5.6B" in play.refuses("fall-back")
