"""Rules 10.14-10.17."""

import pytest

from tests.games.inchon.table import battle, nkpa, phase, un

A, X = un("a", "0403"), nkpa("x", "0404")


def test_nobody_advances_while_the_defender_holds():
    assert "advance" not in battle("0/1", A, X).do("lose", "x").verbs


def test_an_advance_is_optional():
    assert battle("0/E", A, X).do("hold").where == {"a": "0403"}


def test_a_retreat_of_one_hex_earns_one_hex_even_after_a_step_loss():
    play = battle("0/2", A, X).do("lose", "x").do("fall-back").do("retreat", "x", "0405")
    assert play.refuses("advance", "a", "0404 0504") == {"10.14E"}
    assert play.refuses("advance", "a", "0503") == {"10.16B"}
    assert play.do("advance", "a", "0404").position.control["0404"] == "UN"
    assert {"10.14A", "5.7"} <= play.cited


@pytest.mark.parametrize(
    ("result", "answers"),
    [
        ("0/E", []),
        ("0/2", [("lose", "x"), ("lose", "x")]),
        ("0/2", [("fall-back",), ("retreat", "x", "0405 0406")]),
        ("0/3", [("fall-back",), ("retreat", "x", "0405 0406 0407")]),
    ],
)
def test_a_rout_earns_a_second_hex_in_any_direction_through_zones_and_for_no_points(result, answers):
    play = battle(result, un("a", "0403", ma=1), X, nkpa("y", "0504"), terrain={"hill": ["0304"]})
    for answer in answers:
        play.do(*answer)
    assert play.refuses("advance", "a", "0404 0304 0204") == {"10.14E"}
    assert "10.16A" in play.refuses("advance", "a", "0404 0504")
    assert play.do("advance", "a", "0404 0304")["a"].hex == "0304"


def test_an_advance_keeps_out_of_the_sea_and_off_the_han():
    play = battle("0/E", A, X, terrain={"deep-sea": ["0405"]}, hexsides={"han": ["0404/0504"]})
    assert "10.16A" in play.refuses("advance", "a", "0404 0405") & play.refuses("advance", "a", "0404 0504")


def test_winners_advance_once_each_within_the_stacking_limit():
    units = A, un("b", "0403"), un("c", "0403"), un("d", "0503"), un("idle", "0503"), X
    play = battle("0/E", *units, attackers="a b c d").do("advance", "a b c", "0404")
    assert play.refuses("advance", "d", "0404") == play.refuses("advance", "idle", "0404 0405") == {"10.14C"}
    assert "10.14C" in play.refuses("advance", "a", "0405")
    assert play.do("advance", "d", "0404 0405")["d"].hex == "0405"


def test_attackers_who_retreated_do_not_advance_but_those_who_bled_do():
    assert "advance" not in battle("1/E", A, X).do("fall-back").do("retreat", "a", "0402").verbs
    assert "advance" in battle("1/E", A, X).do("lose", "a").verbs


def test_one_of_several_emptied_hexes_is_enough():
    play = battle("0/E", un("a", "0503"), X, nkpa("y", "0504"), targets="0404 0504")
    assert {option.hexes[0] for option in play.pending.offer("advance").options()} == {"0404", "0504"}
    assert "attack" in play.do("advance", "a", "0504").verbs


def test_only_self_propelled_guns_next_to_the_enemy_advance():
    guns = [un(id_, h, "self-propelled-artillery", cf=2, range=6) for id_, h in (("near", "0403"), ("far", "0402"))]
    play = phase("combat", A, X, *guns, un("towed", "0403", "artillery", range=6), result="0/E")
    play.do("attack", "a", "0404").do("support", "near far towed").throw(1)
    assert play.refuses("advance", "towed", "0404") == {"10.16D"}
    assert play.refuses("advance", "far", "0403 0404")
    assert play.do("advance", "near", "0404")["near"].hex == "0404"


def test_an_untouched_defender_may_follow_up_by_one_hex():
    play = battle("E/0", A, X)
    assert play.pending.side == "NKPA"
    assert play.refuses("advance", "x", "0403 0402") == {"10.17B"}
    assert play.do("advance", "x", "0403").where == {"x": "0403"}
    assert "10.17A" in play.cited


def test_a_defender_may_follow_a_retreating_attacker():
    assert battle("1/0", A, X).do("fall-back").do("retreat", "a", "0402").do("advance", "x", "0403")["x"].hex == "0403"


def test_a_defender_stays_if_it_took_a_result_or_the_hex_is_still_held():
    assert "advance" not in battle("E/1", A, X).do("lose", "x").verbs
    assert "advance" not in battle("E/0", A, un("idle", "0403"), X).verbs


def test_an_improved_position_is_not_captured():
    play = battle("0/E", A, X, markers={"ip": ["0404"]}).do("advance", "a", "0404").do("done")
    assert play.position.marked("ip") == ()
