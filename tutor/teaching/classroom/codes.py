"""A learner's result as a code short enough to read out. docs/teachers/teaching.md gives the format."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256

from tutor.files.faults import quoted

FORMAT = 1
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no I, L, O or U."""
_LOOKALIKES = str.maketrans("ILO", "110", "-")
TAGS = len(_DIGITS) ** 2
_HEAD, _TROUBLE, _CHECK = 7, 3, 3


@dataclass(frozen=True)
class Result:
    number: int
    """The set's."""
    tag: int
    """Random, so that two learners who did alike have different codes."""
    asked: int
    right: int
    troubles: tuple[str, ...]
    """The marks of misreadings and rules."""


def _spelled(number: int, length: int) -> str:
    return "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(length)))


def _number(text: str) -> int:
    return sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(text)))


def _hashed(text: str, length: int) -> str:
    return _spelled(int.from_bytes(sha256(text.encode()).digest()), length)


def mark(name: str) -> str:
    """Of a misreading's name or a rule's number. A hash, so that adding others changes no code's meaning."""
    return _hashed(name, _TROUBLE)


def write_code(game: str, result: Result) -> str:
    figures = ((FORMAT, 1), (result.number, 2), (result.tag, 2), (result.asked, 1), (result.right, 1))
    body = "".join(_spelled(*figure) for figure in figures) + "".join(result.troubles)
    return "-".join(re.findall(".{1,5}", body + _hashed(f"{game} {body}", _CHECK)))


def read_code(game: str, code: str) -> Result:
    """In any letter case, with or without its dashes. Raises ValueError with the cause."""
    text = "".join(code.split()).upper().translate(_LOOKALIKES)
    body, check = text[:-_CHECK], text[-_CHECK:]
    if len(body) < _HEAD or not set(text) <= set(_DIGITS) or not text[0].isdigit():
        raise ValueError(f"{quoted(code)} is not a result code, which looks like 101K7-A9XYZ")
    if check != _hashed(f"{game} {body}", _CHECK):
        raise ValueError(f"{quoted(code)} is mistyped or cut short, or is for another game")
    if _number(text[0]) != FORMAT:
        raise ValueError(f"{quoted(code)} is in format {text[0]}, not the format {FORMAT} read here: upgrade the tutor")
    troubles = tuple(re.findall(f".{{{_TROUBLE}}}", body[_HEAD:]))
    return Result(_number(body[1:3]), _number(body[3:5]), _number(body[5]), _number(body[6]), troubles)


def marks_of(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(mark, names)))
