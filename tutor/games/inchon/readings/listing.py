"""The list that each reading adds itself to, and the wording of its reasons."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.engine.components import Readings
from tutor.engine.ruling import Reason

READINGS = Readings()


def yours(text: str) -> str:
    return f"{text} (your reading)."


def reworded(reasons: Iterable[Reason], rule: str, text: str) -> tuple[Reason, ...]:
    return tuple(replace(r, text=yours(text), caveat="") if r.rule == rule else r for r in reasons)
