"""The practice opponent's infiltration, bug-outs and human waves."""

import pytest

from tests.games.yalu.table import line, phase, pick, red, un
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
