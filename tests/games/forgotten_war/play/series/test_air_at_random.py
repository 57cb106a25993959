"""Crowded skies, played at random: no crash, no dead end, and no limit broken."""

from random import Random

import pytest

from tests.games.forgotten_war.air_invariants import air_invariants
from tests.games.forgotten_war.air_table import HOME, JAPAN, OTHER, THEIRS, bomber, dump, fighter, mig, skies, transport
from tests.games.forgotten_war.table import red, un
from tutor.conformance.trials import step_at_random
from tutor.engine.playthrough import Playthrough
from tutor.files.saves import parse_save, write_save

OPTIONS = ([], ["4.14"], ["4.3"], ["4.14", "hidden-stacks"])


def crowded(options):
    ours = [fighter(f"F{n}", nation="usn", range=4 + 20 * n) for n in range(3)]
    ours += [
        transport("T"),
        transport("U", OTHER, range=6),
        bomber("B", strength=30),
        dump(),
        un("CV", "B02.06", "carrier", capacity=1),
    ]
    ours += [un("P", HOME, "airborne", mode="move"), un("m", "B07.06", nation="usmc"), un("D2", OTHER, "supply", sp=2)]
    theirs = [mig(f"M{n}", "B08.07") for n in range(4)] + [mig(), bomber("IL-2", "B08.07", red, strength=20)]
    theirs += [red("x", "B06.07"), red("R", "B08.07", "supply", sp=2)]
    return skies(
        *ours,
        *theirs,
        markers={"air-base-1": [HOME, OTHER, THEIRS], "air-base-2": ["B08.07"]},
        control={"Communist": [THEIRS, "B08.07"]},
        places={"china": [THEIRS], "aep": ["B02.04"], "japan-box": [JAPAN]},
        drops=[{"unit": "P", "hex": "B08.07", "turn": 5}],
        turn=5,
        options=options,
    )


@pytest.mark.parametrize("seed", range(4))
def test_random_air_war_keeps_the_limits(seed):
    run, random = Playthrough(crowded(OPTIONS[seed % len(OPTIONS)]), seed=seed), Random(seed)
    for _ in range(200):
        before = run.bookmark.start
        step_at_random(run, random)
        assert not list(air_invariants(before, run.bookmark.start))
    assert parse_save(write_save(run)).run.position == run.position
