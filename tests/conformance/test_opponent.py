"""The opponent test on a few seeds. `python -m tests.soak.opponent GAME` runs it whole."""

from functools import cache

import pytest

from tests.conformance.contests import defends_better, fight, wins_enough
from tests.conformance.kit import entrant, joined_games

CONTESTS = [contest for name in joined_games() for contest in entrant(name).contests]
each_contest = pytest.mark.parametrize("contest", CONTESTS, ids=lambda contest: contest.scenario)


@cache
def results(contest, defender):
    return [fight(contest, "practice", defender, seed) for seed in contest.ci_seeds]


@each_contest
@pytest.mark.parametrize("defender", ["passive", "random"])
def test_the_practice_opponent_wins_as_the_attacker(contest, defender):
    assert wins_enough(results(contest, defender)), results(contest, defender)


@each_contest
def test_the_practice_opponent_defends_better_than_a_passive_one(contest):
    assert defends_better(results(contest, "practice"), results(contest, "passive"))
