"""What a game declares in its briefing.py, for the page on which it is played whole."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any

from tutor.engine.game import Outcome
from tutor.engine.position import AnyPosition
from tutor.engine.ruling import Reason, Ruling


@dataclass(frozen=True)
class Score:
    """One figure that follows the contest."""

    title: str
    value: int


@dataclass(frozen=True, kw_only=True)
class Briefing:
    conditions: Callable[[AnyPosition], Iterable[Reason]] = lambda _: ()
    """How to win, in a sentence or two."""
    standing: Callable[[AnyPosition], Ruling[Outcome] | None] = lambda _: None
    """The result if the game ended now."""
    score: Callable[[AnyPosition], Score | None] = lambda _: None
    turns: Callable[[AnyPosition], range] = lambda position: position.game.turns
    """The scenario's own, which the page counts from 1."""
    can_use: Callable[[AnyPosition, str], bool] = lambda _position, _option: True
    """Could the option make any difference to a game that opens in this position?"""
    is_force: Callable[[Any], bool] = lambda _unit: True
    """Is the counter's loss or arrival news? That of a supply dump is not."""
    waiting: Callable[[AnyPosition], Collection[str]] = lambda _: ()
    """Counters off the map that are to come on, and so are not lost."""
