"""The switches work together, in any mix."""

from random import Random

import pytest

from tests.games.yalu.melee import melee
from tutor.conformance.trials import step_at_random
from tutor.engine.playthrough import Playthrough
from tutor.files.declared import readings_of
from tutor.files.saves import parse_save, write_save


@pytest.mark.parametrize("game", ["yalu", "yalu-classic"])
@pytest.mark.parametrize("seed", range(4))
def test_a_random_melee_under_a_mix_of_switches_plays_on_and_saves(game, seed):
    random = Random(seed)
    position = melee(random, game)
    for reading in readings_of(position.game).values():
        if random.random() < 0.7:
            position = position.under(reading.overlay)
    run = Playthrough(position, seed=seed)
    for _ in range(150):
        step_at_random(run, random)
    saved = parse_save(write_save(run))
    assert (saved.notice, saved.run.position.units) == ("", run.position.units)
    assert set(saved.run.position.rules.overlays) == set(position.rules.overlays)
