"""A few seeded games of each game. `python -m tests.soak.games GAME` plays hundreds."""

import pytest

from tests.conformance.kit import entrant, examine, joined_games
from tutor import games


@pytest.mark.parametrize("match", [match for name in joined_games() for match in entrant(name).ci], ids=str)
def test_a_seeded_game_keeps_every_promise(match):
    assert examine(match).log


def test_every_game_has_joined():
    assert joined_games() == list(games.NAMES)
