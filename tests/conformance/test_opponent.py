"""The opponent test on a few seeds. `python -m tests.soak.opponent GAME` runs it whole."""

import pytest

from tests.conformance.entrants import entrant
from tutor import games
from tutor.conformance import OpponentChecks


@pytest.mark.thorough
class TestShipped(OpponentChecks):
    entrants = tuple(map(entrant, games.NAMES))
