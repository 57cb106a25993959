"""The rules that a miss is put down to, and what to say of one when the engine has nothing more particular."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tutor.engine.ruling import Reason
from tutor.files.rule_index import rule_index

CITATION = re.compile(
    r"(?<![\w./])(§[\w-]+(?:\.[\w-]+)*|(?:OCS )?\d{1,2}(?:\.\d{1,3}){1,3}[A-Za-z]?)(?![\w/]|\.\d)"
)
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


def restated(game: str, rules: Sequence[str], briefly: bool = False) -> tuple[Reason, ...]:
    """The first of the rules, in the index's words. Where an author has said what went wrong, its title is enough."""
    index = rule_index(game)
    for number in rules:
        if rule := index.get(number):
            return (Reason(number, f"The rule to look at: {rule.title}." if briefly else rule.summary),)
    return ()
