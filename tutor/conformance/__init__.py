"""The checks that every game passes, shipped or installed. In a file of tests:

class TestMyGame(PlayChecks, OpponentChecks):
    entrants = (Entrant(scenarios=("my-game/campaign",), ci=(Match("my-game/campaign", seed=1),)),)
"""

from tutor.conformance.agreement import compare
from tutor.conformance.entrants import Agreement, Contest, Entrant, Match, mixed, start_of
from tutor.conformance.play import examine
from tutor.conformance.suite import OpponentChecks, PlayChecks
from tutor.conformance.trials import Trial

__all__ = [
    "Agreement",
    "Contest",
    "Entrant",
    "Match",
    "OpponentChecks",
    "PlayChecks",
    "Trial",
    "compare",
    "examine",
    "mixed",
    "start_of",
]
