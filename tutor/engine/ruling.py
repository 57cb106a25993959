"""What a rule returns: a value, and the reasons for it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Generic, Literal, TypeVar

from tutor.engine.grid import Hex

T = TypeVar("T", covariant=True)

Caveat = Literal["", "stand-in", "our reading", "digest"]


@dataclass(frozen=True, slots=True)
class Reason:
    """One rule applied to particular counters, with what to light up on the map."""

    rule: str
    text: str
    hexes: tuple[Hex, ...] = ()
    units: tuple[str, ...] = ()
    fault: bool = False
    """This reason forbids what was tried."""
    caveat: Caveat = ""
    """Set when the reason rests on a value of ours, or on our reading of an unclear rule."""
    amount: str = ""
    """What the line adds on a worksheet, such as +7."""
    path: tuple[Hex, ...] = ()
    """A line to draw, its first hex included."""
    stroke: Literal["move", "supply", "fire"] = "move"
    """What kind of line."""
    secret_to: str = ""
    """The only side that may read this, and the pick that it came with; empty when anyone may."""
    label: str = field(default="", repr=False)
    """A word to write on the line."""

    def open_to(self, side: str) -> bool:
        return self.secret_to in ("", side)

    def under(self, rule: str) -> bool:
        """Is this a reason under `rule`? 5.3B and 5.3.1 are under 5.3; 5.31 is not."""
        mine, wanted = self.rule.lower(), rule.lower()
        return mine.startswith(wanted) and not (wanted[-1:].isdigit() and mine[len(wanted) :][:1].isdigit())


@dataclass(frozen=True, slots=True)
class Ruling(Generic[T]):
    value: T
    reasons: tuple[Reason, ...] = ()

    @property
    def faults(self) -> tuple[Reason, ...]:
        return tuple(reason for reason in self.reasons if reason.fault)


def fault(rule: str, text: str, hexes: Iterable[Hex] = (), units: Iterable[str] = (), caveat: Caveat = "") -> Reason:
    return Reason(rule, text, tuple(hexes), tuple(units), fault=True, caveat=caveat)


def verdict(reasons: Iterable[Reason]) -> Ruling[bool]:
    """Legal unless a reason is a fault. A reason given twice is kept once."""
    kept = tuple(dict.fromkeys(reasons))
    return Ruling(not any(reason.fault for reason in kept), kept)


def as_remarks(reasons: Iterable[Reason]) -> tuple[Reason, ...]:
    """The same reasons, forbidding nothing."""
    return tuple(replace(reason, fault=False) for reason in reasons)


def sound(reasons: Iterable[Reason]) -> bool:
    """Is none of them a fault? Stops at the first that is."""
    return not any(reason.fault for reason in reasons)
