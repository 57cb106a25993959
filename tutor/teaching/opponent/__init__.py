"""Computer players and the coach. They know a game only by its `Advice`, and a position only as their side sees it."""

from tutor.engine.advice import Decision
from tutor.teaching.opponent.coach import warnings
from tutor.teaching.opponent.players import KINDS, Player, player

__all__ = ["KINDS", "Decision", "Player", "player", "warnings"]
