"""Declaring a reading, and wording its reasons."""

from dataclasses import replace

from tutor.engine.components import Reading
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason


def reading(name: str, rule: str, ours: str, other: str, *excuses: str) -> Reading:
    """`excuses` names the misreadings that are no mistake under it."""
    return Reading(Overlay(name, other, "reading"), rule, ours, excuses)


def yours(text: str) -> str:
    return f"{text} (your reading)."


def reworded(reason: Reason, text: str) -> Reason:
    """The reason in the table's own words, and so no longer marked as our reading."""
    return replace(reason, text=yours(text), caveat="")
