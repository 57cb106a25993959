"""A wrong number, word or yes-or-no: the step of the working that it seems to have missed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.question import Answer, Plain
from tutor.engine.ruling import Reason
from tutor.engine.spelling import exact_number
from tutor.engine.words import figure, spelled
from tutor.teaching.misses.rules import Miss, names, restated, under_any

_MOST_REASONS = 3
_CONFUSED = {
    ("column", "odds"): "That is the odds before any shift. The question asks for the column that is rolled on.",
    ("odds", "column"): "That is the column after its shifts. The question asks for the odds before any.",
    ("attack", "defence"): "That is the defender's strength. The question asks for the attacker's.",
    ("defence", "attack"): "That is the attacker's strength. The question asks for the defender's.",
}
"""By the key asked for, and the key that was answered."""
_SLIPS = {
    -1: "Your answer is what comes of leaving this step out.",
    1: "Your answer is what comes of counting this step twice.",
    -2: "Your answer is what comes of applying this step the wrong way round.",
}
"""By how many times a step's amount the answer is out."""


def number_in(value: Plain) -> Fraction | None:
    if isinstance(value, bool) or not isinstance(value, int | str):
        return None
    return exact_number(str(value).replace("−", "-"))


def _spellings(truth: Plain, number: Fraction | None) -> list[str]:
    if number is None:
        return [] if isinstance(truth, bool) else [str(truth), str(truth).replace("-", " ")]
    size = abs(number)
    return [str(size), figure(size), spelled(int(size))] if size.denominator == 1 else [str(size), figure(size)]


def _steps(answer: Answer, truth: Plain, number: Fraction | None) -> Sequence[Reason]:
    """The lines of the worksheet's sum that comes to the answer, if just one does."""
    sums = answer.sheet.sums if answer.sheet else ()
    if number is None:
        found = [sum_ for sum_ in sums if sum_.total == truth]
    else:
        found = [sum_ for sum_ in sums if number_in(sum_.total) == number]
    return found[0].lines if len(found) == 1 else ()


def _astray(steps: Sequence[Reason], out_by: Fraction, rules: Sequence[str]) -> Miss | None:
    """The step whose amount accounts for the whole error. Several that would are no pointer, unless under one rule."""
    signed = [step for step in steps if re.match("[-+−]", step.amount)]
    for times, slip in _SLIPS.items():
        fitting = [step for step in signed if number_in(step.amount) == out_by / times]
        fitting = under_any(fitting, rules) or fitting
        if len({step.rule for step in fitting}) == 1:
            return Miss((slip,), (fitting[0],))
    return None


def wrong_value(
    game: str, answer: Answer, key: str, given: Plain, rules: Sequence[str], *, numeric: bool, told: bool, hide: bool
) -> Miss:
    """`told`: the mistake has been put into words already. `hide`: no reason may state the answer."""
    truth = answer[key]
    number, theirs = (number_in(truth), number_in(given)) if numeric else (None, None)
    secrets = _spellings(truth, number) if hide else []
    steps, lines = _steps(answer, truth, number), list[str]()

    def safe(reasons: Sequence[Reason]) -> list[Reason]:
        kept = (reason for reason in reasons if not any(names(reason.text, word) for word in secrets))
        return [replace(reason, amount="") if hide else reason for reason in kept]

    if not told:
        lines = [line for (asked, other), line in _CONFUSED.items() if asked == key and answer[other] == given]
    if number is not None and theirs is not None and not told and not lines:
        slip = _astray(steps, theirs - number, rules)
        if slip and (shown := safe(slip.reasons)):
            return Miss(slip.lines, tuple(shown))
        lines = [f"That is too {'high' if theirs > number else 'low'}."]
    reasons = [*answer.reasons, *(answer.sheet.reasons if answer.sheet else ())]
    faults = [reason for reason in reasons if reason.fault] if truth is False else []
    found = safe(faults) or safe(under_any(steps, rules)) or safe(under_any(reasons, rules))
    if not found and truth is True and not told:
        found = reasons
    if found:
        return Miss(tuple(lines), tuple(dict.fromkeys(found))[:_MOST_REASONS])
    fallback = restated(game, [*rules, *(reason.rule for reason in reasons)], briefly=told)
    return Miss(tuple(lines), fallback)
