"""What a game with arrival schedules declares in its timeline.py, for the scenario browser."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tutor.engine.position import AnyPosition
from tutor.engine.ruling import Ruling


@dataclass(frozen=True)
class Timeline:
    dates: Callable[[AnyPosition], Sequence[str]]
    """The names of a set-up's turns, from its own to its last."""
    after: Callable[[AnyPosition, int], Ruling[AnyPosition]]
    """The set-up with the arrivals of so many more turns. The reasons tell of the last turn's."""
