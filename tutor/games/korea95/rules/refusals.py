"""What a refusal says: its faults, and the remarks that explain them."""

from collections.abc import Iterable

from tutor.engine.ruling import Reason, Ruling, verdict


class Explanation(Reason):
    """A remark on why a fault holds."""

    __slots__ = ()


def allowed(reasons: Iterable[Reason]) -> Ruling[bool]:
    """A refusal leaves out the remarks on what would have followed."""
    found = verdict(reasons)
    return found if found.value else verdict(r for r in found.reasons if r.fault or isinstance(r, Explanation))
