"""Declaring a reading, and wording its reasons."""

from tutor.engine.components import Reading
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason


def reading(name: str, rule: str, ours: str, other: str, *excuses: str) -> Reading:
    """`excuses` names the misreadings that are no mistake under it."""
    return Reading(Overlay(name, other, "reading"), rule, ours, excuses)


def yours(rule: str, text: str) -> Reason:
    return Reason(rule, f"{text} (your reading).")
