"""The rules that a miss is put down to, and what to say of one when the engine has nothing more particular."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tutor.engine.ruling import Reason
from tutor.files.rule_index import rule_index

CITATION = re.compile(r"(?<![\w./])(§[\w-]+(?:\.[\w-]+)*|(?:OCS )?\d{1,2}(?:\.\d{1,3}){1,3}[A-Za-z]?)(?![\w/]|\.\d)")
"""A rule's number in prose."""


@dataclass(frozen=True)
class Miss:
    lines: tuple[str, ...] = ()
    reasons: tuple[Reason, ...] = ()


def cited_in(game: str, lines: Iterable[str]) -> tuple[str, ...]:
    index = rule_index(game)
    return tuple(number.removeprefix("§") for line in lines for number in CITATION.findall(line) if number in index)


def under_any(reasons: Iterable[Reason], rules: Sequence[str]) -> list[Reason]:
    """In the order of the rules."""
    found = list(reasons)
    return list(dict.fromkeys(reason for rule in rules for reason in found if reason.under(rule)))


def names(text: str, word: str) -> bool:
    """Is the word there by itself? 1/5 and 1:2 do not name 1."""
    return bool(re.search(rf"(?<![\w:/])(?<!\d\.){re.escape(word)}(?![\w/]|[.:]\d)", text, re.IGNORECASE))


def _pointer(rule: str) -> Reason:
    return Reason(rule, "Look at this rule again.")


def restated(game: str, rules: Sequence[str], briefly: bool = False, secrets: Sequence[str] = ()) -> tuple[Reason, ...]:
    """The first of the rules, in the index's words, less any sentence with one of the `secrets` in it.

    Where the mistake has been put into words already, it is enough to point to the rule `briefly`.
    """
    index = rule_index(game)
    number = next((number for number in rules if number in index), "")
    if not number:
        return ()
    sentences = [] if briefly else re.split(r"(?<=\.) (?=[A-Z(])", index[number].summary)
    kept = [sentence for sentence in sentences if not any(names(sentence, word) for word in secrets)]
    return (Reason(number, " ".join(kept)) if kept else _pointer(number),)
