"""What the other readings share."""

from tutor.engine.components import Reading
from tutor.engine.rules import Changes, Overlay


def reading(name: str, rule: str, ours: str, other: str, changes: Changes, *excuses: str) -> Reading:
    return Reading(Overlay(name, other, "reading", changes), rule, ours, excuses)
