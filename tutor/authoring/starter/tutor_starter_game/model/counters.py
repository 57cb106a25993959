"""The counters. A field is a key of a unit in a scenario file."""

from dataclasses import dataclass
from typing import Annotated

from tutor.engine.position import Between, Counter

BLUE, RED = "Blue", "Red"


@dataclass(frozen=True, kw_only=True)
class Company(Counter):
    ma: Annotated[int, Between(0, 20)] = 2
    """Its movement allowance."""
