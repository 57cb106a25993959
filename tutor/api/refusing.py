"""Checks on what a caller passes. Whatever is refused raises BadInput."""

from collections.abc import Iterable
from operator import index
from os import PathLike
from os.path import lexists
from pathlib import Path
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


def whole(number: Any, name: str, least: int | None = None) -> int:
    try:
        found = index(number)
    except TypeError:
        raise refusal(f"{name} must be a whole number, not {number!r}") from None
    if least is not None and found < least:
        raise refusal(f"{name} must be at least {least}, not {found}")
    return found


def seed_from(seed: object) -> int | None:
    """A seed that has been through a table of results is a numpy integer, which `Random` refuses."""
    return None if seed is None else whole(seed, "seed")


def check_function(given: object, name: str) -> None:
    if given is not None and not callable(given):
        raise refusal(f"{name} must be a function of the game, such as lambda game: ..., not {type(given).__name__}")


def path_from(path: object) -> Path:
    if not isinstance(path, str | PathLike):
        raise refusal(f"give a file's name or path, not {type(path).__name__}")
    return Path(path)


def path_to_write(path: object, replace: bool) -> Path:
    found = path_from(path)
    if not replace and lexists(found):
        raise BadInput([Fault(str(found), "it exists already: pass replace=True to write over it")])
    return found
