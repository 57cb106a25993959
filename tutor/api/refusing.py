"""Checks on what a caller passes. Whatever is refused raises BadInput."""

from collections.abc import Iterable
from operator import index
from typing import Any

from tutor.files.faults import BadInput, Fault, likely_word, quoted


def refusal(cause: str) -> BadInput:
    return BadInput([Fault("", cause)])


def one_of(word: object, known: Iterable[str], noun: str) -> str:
    words = list(known)
    if not isinstance(word, str) or word not in words:
        likely = likely_word(str(word), words)
        choice = "" if likely else f": write one of {', '.join(words)}"
        raise BadInput([Fault("", f"{quoted(str(word))} is not {noun}{choice}", likely=likely)])
    return word


def whole(number: Any, name: str, least: int) -> int:
    try:
        found = index(number)
    except TypeError:
        raise refusal(f"{name} must be a whole number, not {number!r}") from None
    if found < least:
        raise refusal(f"{name} must be at least {least}, not {found}")
    return found
