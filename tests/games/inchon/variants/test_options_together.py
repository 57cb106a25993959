"""Seeded random campaigns under mixed options: no crash, dead end, illegal position, lost state or leaked secret."""

import re
from random import Random

import pytest

from tests.games.inchon.campaign_tables import campaign, random_pick
from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Note
from tutor.files.reading import parse_scenario
from tutor.files.scenario import Scenario
from tutor.files.writing import write_scenario
from tutor.games.inchon.declaration import GAME

# Arrivals follow a public schedule, and a combat result such as 1/1 can look like a unit's id.
_PUBLIC = ("7.2B", "7.3B", "7.11", "14.6", "14.7", "10.5G")


def leaks(position, reasons):
    for side in GAME.sides:
        hidden = position.units.keys() - GAME.view(position, side).units.keys()
        for reason in reasons:
            if reason.open_to(side) and not any(map(reason.under, _PUBLIC)):
                yield from ((reason, id_) for id_ in hidden & {*re.findall(r"[\w/]+", reason.text), *reason.units})


def play_through(seed, options):
    random, play = Random(seed), Playthrough(campaign(*options))
    for step in range(20_000):
        if not (stop := play.pending):
            return play.position
        if step % 10 == 0:
            assert not list(GAME.flaws(play.position))
        if step % 300 == 30:
            assert parse_scenario(write_scenario(Scenario(position=play.position))).position == play.position
        ruling = play.answer(pick := random_pick(stop, random))
        assert ruling.value
        if pick.verb not in ("attack", "support", "bombard", "shell"):  # whoever fights or fires is shown
            assert not list(leaks(stop.position, stop.reasons if isinstance(stop, Note) else ruling.reasons))
    raise AssertionError("the game does not end")


def test_every_option_and_variant_is_offered():
    assert list(GAME.options) == [f"{section}.{rule}" for section in (16, 17) for rule in range(2, 9)]


@pytest.mark.parametrize(("seed", "options"), [(1, tuple(GAME.options)), (2, ("16.2", "16.8", "17.3", "17.7"))])
def test_a_random_campaign_runs_to_an_outcome(seed, options):
    assert GAME.outcome(play_through(seed, options)).value.winner in GAME.sides
