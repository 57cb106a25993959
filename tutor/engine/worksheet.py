"""A calculation laid out line by line, with the chart cells and the chances that it leads to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from tutor.engine.ruling import Caveat, Reason


@dataclass(frozen=True)
class Sum:
    title: str
    total: str
    lines: tuple[Reason, ...]


@dataclass(frozen=True)
class Worksheet:
    sums: tuple[Sum, ...]
    chances: Mapping[str, Fraction] = field(default_factory=dict)
    chances_title: str = ""
    caveat: Caveat = ""
    """Whether the chances rest on stand-ins."""
    chart: str = ""
    """The chart that the roll is read on, if any."""
    column: str = ""
    rows: tuple[str, ...] = ()
    """The rows that the roll can reach, or the one that it did."""
    line: str = ""
    """Which line of headings applies, where the chart has several."""

    @property
    def reasons(self) -> tuple[Reason, ...]:
        return tuple(line for sum_ in self.sums for line in sum_.lines)
