"""What a game declares for its turn checklist."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from tutor.engine.calculator import OneOf
from tutor.engine.position import AnyPosition


@dataclass(frozen=True)
class Step:
    side: str
    """Whose player-turn it is in; empty for neither's."""
    title: str
    reminders: Sequence[str]


@dataclass(frozen=True)
class Checklist:
    steps: Callable[[AnyPosition, Mapping[str, str]], Sequence[Step]]
    """Of one whole turn. It gets an empty table on that turn, and the values of `choices`."""
    ending: str
    """What to do after the last turn."""
    choices: Sequence[OneOf] = ()
    last_turn: Callable[[AnyPosition, Mapping[str, str]], int] = lambda position, _: position.game.turns[-1]
    date: Callable[[AnyPosition], str] = lambda _: ""
