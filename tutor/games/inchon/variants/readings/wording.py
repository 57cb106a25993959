"""Declaring a reading, and wording its reasons."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.engine.components import Reading
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason


def reading(name: str, rule: str, ours: str, other: str, *excuses: str) -> Reading:
    """`excuses` names the misreadings that are no mistake under it."""
    return Reading(Overlay(name, other, "reading"), rule, ours, excuses)


def yours(text: str) -> str:
    return f"{text} (your reading)."


def reworded(reasons: Iterable[Reason], rule: str, text: str) -> tuple[Reason, ...]:
    return tuple(replace(r, text=yours(text), caveat="") if r.rule == rule else r for r in reasons)
