"""The checks as pytest classes. pytest itself is not imported, so the tutor does not depend on it."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from tutor.conformance.agreement import compare
from tutor.conformance.contests import Result, defends_better, fight, wins_enough
from tutor.conformance.entrants import Contest, Entrant, Match
from tutor.conformance.play import examine


class _Checks:
    entrants: Sequence[Entrant]

    def pytest_generate_tests(self, metafunc: Any) -> None:
        """Runs a test for each entrant, match, contest or defender that it takes."""
        if "match" in metafunc.fixturenames:
            pairs = [(entrant, match) for entrant in self.entrants for match in entrant.ci]
            metafunc.parametrize(("entrant", "match"), pairs, ids=[str(match) for _, match in pairs])
        elif "entrant" in metafunc.fixturenames:
            joined = [entrant for entrant in self.entrants if entrant.agreement]
            metafunc.parametrize("entrant", joined, ids=[entrant.scenarios[0] for entrant in joined])
        if "contest" in metafunc.fixturenames:
            contests = [contest for entrant in self.entrants for contest in entrant.contests]
            metafunc.parametrize("contest", contests, ids=[contest.scenario for contest in contests])
        if "defender" in metafunc.fixturenames:
            metafunc.parametrize("defender", ["passive", "random"])


class PlayChecks(_Checks):
    def test_a_seeded_game_keeps_every_promise(self, entrant: Entrant, match: Match) -> None:
        assert examine(entrant, match).log, "nothing was played"

    def test_every_question_agrees_with_play(self, entrant: Entrant) -> None:
        assert compare(entrant), "nothing was compared"


class OpponentChecks(_Checks):
    def test_the_practice_opponent_wins_as_the_attacker(self, contest: Contest, defender: str) -> None:
        assert wins_enough(_results(contest, defender)), _results(contest, defender)

    def test_the_practice_opponent_defends_better_than_a_passive_one(self, contest: Contest) -> None:
        practice, passive = _results(contest, "practice"), _results(contest, "passive")
        assert defends_better(practice, passive), f"{practice} against {passive}"


@cache
def _results(contest: Contest, defender: str) -> list[Result]:
    return [fight(contest, "practice", defender, seed) for seed in contest.ci_seeds]
