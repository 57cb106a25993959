"""Rules 11.4-11.8 in play."""

import pytest

from tests.games.inchon.table import ask, nkpa, phase, un
from tutor.engine.procedure import Roll

A, X = un("a", "0403"), nkpa("x", "0404")


@pytest.mark.parametrize(("air", "roll", "shocked"), [(10, 3, False), (10, 4, True), (14, 3, False), (15, 3, True)])
def test_a_modified_roll_above_the_rating_shocks(air, roll, shocked):
    play = phase("combat", X).do("bombard", "", "0404", air).throw(roll)
    assert (play["x"].shocked, play["x"].reduced, play["x"].hex) == (shocked, False, "0404")
    assert ("11.5C" if shocked else "11.5B") in play.cited


def test_an_improved_position_raises_the_roll_needed():
    play = phase("combat", X, markers={"ip": ["0404"]}).do("bombard", "", "0404", 10).throw(4)
    assert not play["x"].shocked
    assert play.do("bombard", "", "0404", 10).throw(5)["x"].shocked


def test_the_attacker_rolls_once_for_each_unit_not_yet_shocked():
    play = phase("combat", X, nkpa("y", "0404", shocked=True), nkpa("z", "0404")).do("bombard", "", "0404", 10)
    assert (play.pending.side, play.pending.rule, play.pending.units) == ("UN", "11.5A", ("x",))
    assert play.throw(1).pending.units == ("z",)
    assert [unit.shocked for unit in play.throw(6).position.at("0404")] == [False, True, True]


def test_a_hex_may_be_bombarded_before_and_after_it_is_attacked():
    play = phase("combat", A, X, result="0/0").do("bombard", "", "0404", 10).throw(6)
    odds = ask(play.position, "attack", attackers=("a",), targets=("0404",))
    assert (odds["defence"], odds["drm"]) == (2, -1)
    play.do("attack", "a", "0404").do("support").throw(1).do("bombard", "", "0404", 10)
    assert ask(play.position, "air")["left"] == 0


def test_a_gun_that_bombards_cannot_also_support():
    play = phase("combat", A, X, un("gun", "0401", "artillery", cf=10, range=6)).do("bombard", "gun", "0404").throw(1)
    assert play.do("attack", "a", "0404").refuses("support", "gun") == {"11.1"}


def test_the_printed_example_of_shock_from_support():
    marines = [un(id_, "0403", "marine", pr=5) for id_ in "abc"]
    play = phase("combat", *marines, X, nkpa("gun", "0407", "artillery", cf=12, range=6), side="NKPA", result="0/0")
    play.do("attack", "x", "0403").do("support", "gun").do("support").throw(1).throw(3).throw(5).throw(6)
    assert [play[id_].shocked for id_ in "abc"] == [False, False, True]
    assert "11.6" in play.cited


@pytest.mark.parametrize(("air", "checked"), [(9, False), (10, True)])
def test_ten_factors_of_support_force_a_check_even_after_a_retreat(air, checked):
    play = phase("combat", A, X, result="0/1").do("attack", "a", "0404").do("support", number=air).throw(1)
    play.do("fall-back").do("retreat", "x", "0405").do("hold")
    assert isinstance(play.pending, Roll) == checked


def test_heavy_support_modifies_the_check_and_the_dead_need_none():
    for result, left in (("0/0", [True]), ("0/E", [])):
        play = phase("combat", A, X, result=result).do("attack", "a", "0404").do("support", number=20).throw(1)
        play = play.throw(2) if left else play.do("hold")
        assert [unit.shocked for unit in play.position.of("NKPA")] == left
        assert "attack" in play.verbs


def test_shock_lasts_through_the_victims_own_next_player_turn():
    play = phase("combat", X, places={"seoul-station": ["0404"]}).do("bombard", "", "0404", 10).throw(6)
    assert ask(play.until("NKPA", "movement").position, "unit", unit="x")["allowance"] == 4
    assert play.until("NKPA", "combat")["x"].shocked
    assert not play.until("UN", "movement")["x"].shocked
    assert "11.7E" in play.cited


def test_a_un_unit_shocked_in_the_nkpa_turn_stays_so_into_the_next_game_turn():
    play = phase("combat", un("a", "0404", shocked=True), side="NKPA")
    assert play.until("UN", "combat")["a"].shocked
    assert not play.until("NKPA", "movement")["a"].shocked


def test_a_second_bombardment_by_one_gun_cites_the_bombardment_rule():
    position = phase("combat", X, un("gun", "0401", "artillery", cf=10, range=6, fired=True)).position
    assert ask(position, "bombard", target="0404", support=("gun",)).cites("11.4")
