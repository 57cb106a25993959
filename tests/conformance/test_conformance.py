"""A few seeded games of each game. `python -m tests.soak.games GAME` plays hundreds."""

from tests.conformance.entrants import entrant
from tutor import games
from tutor.conformance import PlayChecks


class TestShipped(PlayChecks):
    entrants = tuple(map(entrant, games.NAMES))
