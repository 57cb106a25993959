"""The practice opponent's advances, corps and choice of cities."""

import pytest

from tests.games.korea95.table import north, pick, play, south, table
from tutor.games.korea95.advice import ADVICE
from tutor.teaching.opponent import player


def decided(run):
    run.read_on()
    return player("practice", "korea95").decide(run.pending).pick


def test_it_advances_along_the_road_that_its_attack_has_opened():
    run = table("North", "combat", north("a", 5118, cf=30), south("x", 5018, cf=2), result="DE")
    opponent = player("practice", "korea95")
    run.read_on()
    play(run, f"attack {','.join(opponent.decide(run.pending).pick.units)}@5018", 3)
    chosen = opponent.decide(run.pending).pick
    assert (chosen.verb, chosen.hexes[0]) == ("advance", "5018")


@pytest.mark.parametrize(("air", "verb"), [(0, "attack"), (3, "done")])
def test_the_north_reckons_with_the_souths_air_points(air, verb):
    keys = f"air-points: {air}\ninterdiction: 0"
    run = table("North", "combat", north("a", 5318, cf=3), south("x", 5317, cf=1), keys=keys)
    assert decided(run).verb == verb


@pytest.mark.parametrize(
    ("hex_", "phase", "joins"), [(4815, "movement", True), (5218, "movement", False), (4815, "combat", False)]
)
def test_infantry_fills_a_fast_corps_only_at_the_gates_of_a_city(hex_, phase, joins):
    corps = north("c", hex_, type="corps"), north("t", hex_, type="armor", size="brigade", ma=16, corps="c")
    position = table("North", phase, *corps, north("i", 5217, cf=5)).position
    assert ADVICE.has_room(position, str(hex_), position.units["i"]) == joins


@pytest.mark.parametrize(("guard", "wanted"), [(3, True), (12, False)])
def test_the_south_goes_for_a_northern_city_that_is_left_open(guard, wanted):
    position = table("South", "movement", south("a", 4819), north("g", 5217, cf=guard)).position
    assert ("5216" in {goal.hex for goal in ADVICE.objectives(position, "South")}) == wanted


def test_the_north_garrisons_its_own_city():
    run = table("North", "movement", north("r", 5218, reserve="true"), south("a", 4819), keys="turn: 2")
    assert decided(run) == pick("move r@5217 5216")
