"""What a game may declare for those who own it: other readings, its counters' printed values, and facts of its maps."""

from collections.abc import Callable, Container
from dataclasses import dataclass, replace
from typing import Any

from tutor.engine.position import AnyPosition
from tutor.engine.rules import Overlay


@dataclass(frozen=True)
class Reading:
    """The other reading of a contested rule. The overlay's title says it, in a sentence."""

    overlay: Overlay
    rule: str
    ours: str
    """How the tutor plays it otherwise."""
    excuses: tuple[str, ...] = ()
    """The misreadings that are no mistake under it."""


class Readings(list[Reading]):
    def add(self, name: str, rule: str, ours: str, other: str, *excuses: str) -> Overlay:
        """Lists a reading, and gives its overlay to be filled."""
        self.append(Reading(Overlay(name, other, "reading"), rule, ours, excuses))
        return self[-1].overlay


def _with_value(unit: Any, name: str, value: int) -> Any:
    marks = {"stand_in": tuple(n for n in unit.stand_in if n != name)} if hasattr(unit, "stand_in") else {}
    return replace(unit, **{name: value}, **marks)


def _as_stand_in(unit: Any, name: str) -> Any:
    return replace(unit, stand_in=tuple(dict.fromkeys((*unit.stand_in, name)))) if hasattr(unit, "stand_in") else unit


@dataclass(frozen=True)
class CounterValues:
    """The whole numbers printed on a game's counters. The defaults suit a unit whose fields bear those names.

    If it has a field `stand_in`, that lists the values which are ours.
    """

    names: tuple[str, ...]
    get: Callable[[Any, str], int | None] = getattr
    """None where the counter has no such value."""
    put: Callable[[Any, str, int], Any] = _with_value
    """The unit with an owner's value, no longer marked as a stand-in."""
    in_rulebook: Callable[[Any, str], bool] = lambda unit, name: name not in getattr(unit, "stand_in", (name,))
    off_map: tuple[type, ...] = ()
    """Other classes in the game's state that stand for a counter, each with an `id` and a `side`."""
    row: Callable[[Any], str] = lambda unit: unit.id
    """Which printed counter a unit is, where several copies share one or two counters share an id."""
    stock: Callable[[AnyPosition, Container[str] | None], AnyPosition] = lambda position, rows: position
    """For a game that makes its arrivals in play: the position with those counters, or all, in its state to be changed."""
    as_stand_in: Callable[[Any, str], Any] = _as_stand_in
    """The unit with that value marked as ours again, once an owner has cleared theirs."""


@dataclass(frozen=True)
class MapFact:
    """The rulebook says that a hex of a shipped map has this in that column of the map's sheet."""

    map: str
    hex: str
    column: str
    value: str
    rule: str
