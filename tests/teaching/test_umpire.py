from itertools import pairwise

import pytest

from tutor.files.rule_index import rule_index
from tutor.games import NAMES, coursework_for
from tutor.teaching.diagnosis import misread
from tutor.teaching.umpire import make_umpire_turn


@pytest.fixture(scope="module", params=[game for game in NAMES if coursework_for(game).umpired])
def game(request):
    return request.param


@pytest.fixture(scope="module")
def turns(game):
    return [make_umpire_turn(game, seed) for seed in range(30)]


def is_false(step, *misreadings):
    return any(claim.unmet(claim.answer(misread(step.before, *misreadings))) for claim in step.claims)


def test_just_the_planted_step_breaks_the_rules_and_its_misreading_explains_it(game, turns):
    for turn in turns:
        planted = [] if turn.wrong is None else [turn.wrong]
        assert [n for n, step in enumerate(turn.steps) if is_false(step)] == planted
        if turn.misreading:
            assert not is_false(turn.steps[turn.wrong], turn.misreading)
            assert turn.rule == rule_index(game)[turn.misreading.rule].rule
            assert turn.rule in [choice.rule for choice in turn.choices]
            assert turn.reasons


def test_steps_follow_on_and_give_nothing_away(turns):
    for turn in turns:
        assert 4 <= len(turn.steps) <= 7
        assert len(set(turn.choices)) == 4
        overlays = (o for step in turn.steps for o in (*step.before.rules.overlays, *step.after.rules.overlays))
        assert not any(overlay.kind == "misreading" for overlay in overlays)
        for first, second in pairwise(turn.steps):
            assert {u.id: u.hex for u in first.after.units.values()} == {
                u.id: u.hex for u in second.before.units.values()
            }


def test_some_turns_are_clean_and_the_errors_vary(turns):
    assert 2 <= sum(turn.wrong is None for turn in turns) <= 14  # one in four, give or take 2.5 deviations
    assert len({turn.misreading for turn in turns}) > 6


def test_a_seed_repeats(game, turns):
    assert make_umpire_turn(game, 3) == turns[3]


def test_topics_narrow_the_error():
    planted = [make_umpire_turn("inchon", seed, ["zones"]).misreading for seed in range(8)]
    assert {"zones" in misreading.topics for misreading in planted if misreading} == {True}
