"""Figures in words, for sentences that read a rule's figure."""

from tutor.engine.words import counted, spelled

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def ordinal(number: int) -> str:
    return _ORDINALS[number - 1]


def in_words(count: int, noun: str) -> str:
    """Such as `two hexes`."""
    return counted(count, noun).replace(str(count), spelled(count), 1)
