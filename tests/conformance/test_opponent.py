"""The opponent test on a few seeds. `python -m tests.soak.opponent GAME` runs it whole."""

from tests.conformance.entrants import entrant
from tutor import games
from tutor.conformance import OpponentChecks


class TestShipped(OpponentChecks):
    entrants = tuple(map(entrant, games.NAMES))
