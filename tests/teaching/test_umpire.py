from itertools import pairwise

import pytest

from tutor.files.rule_index import rule_index
from tutor.teaching.diagnosis import misread
from tutor.teaching.umpire import make_umpire_turn


@pytest.fixture(scope="module")
def turns():
    return [make_umpire_turn("inchon", seed) for seed in range(40)]


def is_false(step, *misreadings):
    return any(claim.unmet(claim.answer(misread(step.before, *misreadings))) for claim in step.claims)


def test_just_the_planted_step_breaks_the_rules_and_its_misreading_explains_it(turns):
    for turn in turns:
        assert [n for n, step in enumerate(turn.steps) if is_false(step)] == [turn.wrong] * (turn.wrong is not None)
        if turn.misreading:
            assert not is_false(turn.steps[turn.wrong], turn.misreading)
            assert turn.rule == rule_index("inchon")[turn.misreading.rule].rule
            assert turn.rule in [choice.rule for choice in turn.choices]
            assert turn.reasons


def test_steps_follow_on_and_give_nothing_away(turns):
    for turn in turns:
        assert 4 <= len(turn.steps) <= 7
        assert len(set(turn.choices)) == 4
        assert not any(step.before.rules.overlays or step.after.rules.overlays for step in turn.steps)
        for first, second in pairwise(turn.steps):
            assert {u.id: u.hex for u in first.after.units.values()} == {
                u.id: u.hex for u in second.before.units.values()
            }


def test_some_turns_are_clean_and_the_errors_vary(turns):
    assert 5 <= sum(turn.wrong is None for turn in turns) <= 16
    assert len({turn.misreading for turn in turns}) > 10


def test_topics_narrow_the_error_and_a_seed_repeats(turns):
    planted = [make_umpire_turn("inchon", seed, ["zones"]).misreading for seed in range(8)]
    assert {"zones" in misreading.topics for misreading in planted if misreading} == {True}
    assert make_umpire_turn("inchon", 3) == turns[3]
