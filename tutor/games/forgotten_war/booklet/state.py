"""The booklet's tracks and notes. Each field is a top-level key of a scenario file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Literal, TypeAlias

from tutor.engine.grid import Hex
from tutor.engine.position import Between
from tutor.games.forgotten_war.booklet.calendar import TurnDate

Weather: TypeAlias = Literal["flight", "no-flight", "limited-flight"]
Number: TypeAlias = Literal[
    "none", "5.1", "5.2", "5.3", "5.4", "5.5", "5.6", "5.7", "5.8", "5.9", "5.10", "5.11", "5.12", "5.13"
]


@dataclass(frozen=True, kw_only=True)
class Booklet:
    date: TurnDate | None = None
    """Another way to write `turn`. It is cleared once read."""
    scenario: Number = "none"
    """Whose special rules and victory conditions apply. With none, the campaign's do."""
    weather: Weather = "flight"
    ppz: Literal["unchecked", "occupied", "abandoned"] = "unchecked"
    """The Pusan Perimeter Zone at its last check (1.10)."""
    china: Literal["waiting", "limited", "intervened"] = "waiting"
    shipped: Fraction = Fraction(0)
    """Shipping points spent this turn (3.7b)."""
    points: Annotated[int, Between(-999, 999)] = 0
    """Victory points under 4.12: above 0 for the UN, below for the Communists."""
    nukes: Mapping[Hex, int] = field(default_factory=dict)
    """For each hex struck under 4.7, how often its cloud has been turned."""
