"""Reasons under the series rules, which all rest on an unofficial transcription. `digest` is the stored name for that."""

from collections.abc import Iterable

from tutor.engine.grid import Hex
from tutor.engine.ruling import Caveat, Reason


def says(
    rule: str, text: str, hexes: Iterable[Hex] = (), units: Iterable[str] = (), amount: str = "", caveat: Caveat = ""
) -> Reason:
    """A reason has one caveat, so a stand-in or a reading of ours is owned up to in its text."""
    ours = {"stand-in": " (A stand-in value.)", "our reading": " (Our reading.)"}.get(caveat, "")
    return Reason(f"OCS {rule}", text + ours, tuple(hexes), tuple(units), caveat="digest", amount=amount)


def bars(rule: str, text: str, hexes: Iterable[Hex] = (), units: Iterable[str] = ()) -> Reason:
    return Reason(f"OCS {rule}", text, tuple(hexes), tuple(units), fault=True, caveat="digest")
