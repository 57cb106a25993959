"""The practice opponent's infiltration, bug-outs and human waves."""

import pytest

from tests.games.yalu.table import WIDE, line, phase, pick, red, un
from tutor.games.yalu.rules.victory import standing
from tutor.teaching.opponent import player


def decided(play):
    return player("practice", play.position.game.name).decide(play.pending).pick


@pytest.mark.parametrize("game", ["yalu", "yalu-classic"])
def test_it_slips_through_a_zone_towards_its_goal(game):
    south = {"south-of-parallel": line(7, 8, "04")}
    play = phase("movement", red("a", "0302"), un("x", "0404", cf=1), game=game, places=south)
    play.do("move", "a", "0303 0304")
    assert decided(play) == pick("infiltrate", "a", "0305")


@pytest.mark.parametrize(("strength", "verb"), [(18, "bug-out"), (3, "done")])
def test_a_regiment_runs_from_six_to_one_but_not_from_even_odds(strength, verb):
    play = phase("bug-out", un("a", "0404", size="regiment", cf=3), red("x", "0403", cf=strength), asp=9)
    assert decided(play).verb == verb


@pytest.mark.parametrize(("place", "verb"), [("seoul", "human-wave"), ("wonsan", "attack")])
def test_a_wave_is_spent_on_seoul_but_not_on_lesser_ground(place, verb):
    units = red("a", "0403"), un("x", "0404", "ROK", size="regiment", cf=2)
    assert decided(phase("designation", *units, asp=9, places={place: ["0404"]})).verb == verb


def test_it_closes_the_ring_from_the_far_side():
    play = phase("movement", red("a", "0403"), red("b", "0306"), un("x", "0404"))
    assert (decided(play).units, decided(play).hexes[-1]) == (("b",), "0405")


@pytest.mark.parametrize(("strength", "attacks"), [(2, True), (12, False)])
def test_it_weighs_the_defensive_fire_that_an_attack_would_draw(strength, attacks):
    play = phase("designation", red("a", "0403", cf=8), un("x", "0404", cf=strength), asp=9)
    assert (decided(play).verb == "attack") == attacks


@pytest.mark.parametrize(("turn", "in_contact"), [(7, True), (20, False)])
def test_late_in_the_game_the_communists_keep_out_of_contact_south_of_the_parallel(turn, in_contact):
    keys = {
        "places": {"south-of-parallel": line(5, 8, "03") + line(5, 8, "04")},
        "routes": {"road": [line(1, 8, "03")]},
    }
    play = phase("movement", red("a", "0303", cf=8), un("x", "0406", cf=1), turn=turn, **keys)
    assert (decided(play).hexes[-1] in play.position.board.neighbours["0406"]) == in_contact


def test_on_the_last_turn_the_un_cuts_the_road_that_feeds_the_count():
    keys = {"places": {"south-of-parallel": line(14, 16, "08")}, "routes": {"road": [line(1, 16, "08")]}}
    units = red("a", "0815", cf=8), un("x", "1006")
    play = phase("movement", *units, side="UN", turn=25, corners=WIDE, **keys)
    assert standing(play.position).value.points == 8
    play.answer(decided(play))
    assert standing(play.position).value.points == 0
