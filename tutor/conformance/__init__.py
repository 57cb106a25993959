"""The checks that every game passes, shipped or installed. In a file of tests:

class TestMyGame(PlayChecks, OpponentChecks):
    entrants = (Entrant(scenarios=("my-game/campaign",), ci=(Match("my-game/campaign", seed=1),)),)
"""

from tutor.conformance.entrants import Contest, Entrant, Match, mixed, start_of
from tutor.conformance.play import examine
from tutor.conformance.suite import OpponentChecks, PlayChecks

__all__ = ["Contest", "Entrant", "Match", "OpponentChecks", "PlayChecks", "examine", "mixed", "start_of"]
