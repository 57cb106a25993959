"""What a game declares for its battle calculator: a form, and how its entries become a battle under the real rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from tutor.engine.position import AnyPosition
from tutor.engine.ruling import Reason
from tutor.engine.worksheet import Worksheet


@dataclass(frozen=True)
class Number:
    """Its value is an int, or with `fractions` a Fraction. It may be typed as a sum."""

    key: str
    label: str
    most: int = 999
    needed: bool = False
    """Otherwise an empty box is 0."""
    fractions: bool = False
    rare: bool = False
    """Kept under More."""


@dataclass(frozen=True)
class Tick:
    key: str
    label: str
    rare: bool = False


@dataclass(frozen=True)
class OneOf:
    """Its value is a key of `choices`, at first the first."""

    key: str
    label: str
    choices: Mapping[str, str]
    rare: bool = False


Field: TypeAlias = Number | Tick | OneOf


@dataclass(frozen=True)
class Section:
    key: str
    title: str
    fields: Sequence[Field]
    further: Sequence[Field] = ()
    """The fields of each further group, for units whose circumstances differ from the first's."""
    note: str = ""
    """Shown under More."""


Values: TypeAlias = Mapping[str, Any]
Entries: TypeAlias = Mapping[str, Sequence[Values]]
"""By section, each group's values."""


@dataclass(frozen=True)
class Throw:
    """Dice that are still to be rolled."""

    label: str
    dice: int
    every_face: bool = False
    """The roll is then a handful, with a digit for each die. Otherwise it is their total."""


@dataclass(frozen=True)
class Verdict:
    headline: str
    reasons: Sequence[Reason]
    steps: Sequence[str]
    """What the players do next, in order."""
    sheet: Worksheet | None = None


@dataclass(frozen=True)
class Worked:
    """A battle up to its dice."""

    position: AnyPosition
    sheet: Worksheet | None
    read: Callable[[Sequence[int]], Throw | Verdict] | None = None
    """Given the rolls so far. None if the battle cannot be fought."""
    reasons: Sequence[Reason] = ()
    """Why it cannot, or what else to know before the roll."""
    hex_names: Mapping[str, str] = field(default_factory=dict)
    """What to call the hexes of its unseen map."""


@dataclass(frozen=True)
class Calculator:
    opening: Sequence[OneOf]
    """The choices that the rest of the form depends on."""
    sections: Callable[[AnyPosition, Values], Sequence[Section]]
    work_out: Callable[[AnyPosition, Values, Entries], Worked]
    """Both get an empty table with the charts and readings in use, and the opening's values."""
