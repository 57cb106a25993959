"""A wrong number, word or yes-or-no: the step of the working that it seems to have missed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import product

from tutor.engine.question import Answer, Plain
from tutor.engine.ruling import Reason
from tutor.engine.spelling import exact_number
from tutor.engine.words import figure, spelled
from tutor.engine.worksheet import Sum
from tutor.teaching.misses.rules import Miss, names, restated, under_any

_MOST_REASONS = 3
_CONFUSED = {
    ("column", "odds"): "That is the odds before any shift. The question asks for the column that is rolled on.",
    ("odds", "column"): "That is the column after its shifts. The question asks for the odds before any.",
    ("attack", "defence"): "That is the defender's strength. The question asks for the attacker's.",
    ("defence", "attack"): "That is the attacker's strength. The question asks for the defender's.",
}
"""By the key asked for, and the key that was answered."""
_OTHER_SIDE = {"attack": 1, "defence": 0}
"""A battle's worksheet opens with the attacker's sum and the defender's. By key, the one that was not asked for."""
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


def _comes_to(total: str, truth: Plain, number: Fraction | None) -> bool:
    """A total may name what it counts, as in 5 dice."""
    return total == truth or (number is not None and number in (number_in(total), number_in(total.partition(" ")[0])))


def _astray(steps: Sequence[Reason], out_by: Fraction, rules: Sequence[str]) -> Miss | None:
    """The step whose amount accounts for the whole error. Several that would are no pointer, unless under one rule."""
    signed = [step for step in steps if re.match("[-+−]", step.amount)]
    for likely, (times, slip) in product((under_any(signed, rules), signed), _SLIPS.items()):
        fitting = [step for step in likely if number_in(step.amount) == out_by / times]
        if len({step.rule for step in fitting}) == 1:
            return Miss((slip,), (fitting[0],))
    return None


def _size(value: Plain) -> Fraction | None:
    """Of odds, such as 3:2."""
    odds = re.fullmatch(r"([0-9]+):([1-9][0-9]*)", str(value))
    return Fraction(int(odds[1]), int(odds[2])) if odds else None


@dataclass(frozen=True)
class WrongValue:
    game: str
    answer: Answer
    key: str
    rules: Sequence[str]
    numeric: bool
    hide: bool
    """No reason may state the answer."""

    @cached_property
    def _number(self) -> Fraction | None:
        return number_in(self.answer[self.key]) if self.numeric else None

    @cached_property
    def _secrets(self) -> list[str]:
        return _spellings(self.answer[self.key], self._number) if self.hide else []

    @cached_property
    def _sums(self) -> list[Sum]:
        """Those that may bear on the key."""
        sums = self.answer.sheet.sums if self.answer.sheet else ()
        return [one for place, one in enumerate(sums) if len(sums) < 2 or place != _OTHER_SIDE.get(self.key)]

    def _steps(self) -> Sequence[Reason]:
        """The lines of the sum that comes to the answer, if just one does."""
        found = [one for one in self._sums if _comes_to(one.total, self.answer[self.key], self._number)]
        return found[0].lines if len(found) == 1 else ()

    def _reasons(self) -> list[Reason]:
        """The answer's and its worksheet's, less those that only the other side's sum has."""
        worked = self.answer.sheet.reasons if self.answer.sheet else ()
        ours = [line for one in self._sums for line in one.lines]
        every = dict.fromkeys([*self.answer.reasons, *worked])
        return [reason for reason in every if reason in ours or reason not in worked]

    def miss(self, given: Plain, told: bool) -> Miss:
        """`told`: the mistake has been put into words already."""
        steps = self._steps()
        if told:
            return Miss(reasons=self._deciding(steps, told))
        confused = [line for (key, other), line in _CONFUSED.items() if key == self.key and self.answer[other] == given]
        ours, theirs = _size(self.answer[self.key]), _size(given)
        if self._number is not None:
            ours, theirs = self._number, number_in(given)
        if confused or ours is None or theirs is None:
            return Miss(tuple(confused), self._deciding(steps, told))
        slip = _astray(steps, theirs - ours, self.rules) if self.numeric else None
        if slip and (shown := self._safe(slip.reasons)):
            return Miss(slip.lines, tuple(shown))
        return Miss((f"That is too {'high' if theirs > ours else 'low'}.",), self._deciding(steps, told))

    def _tells(self, text: str) -> bool:
        return any(names(text, word) for word in self._secrets)

    def _safe(self, reasons: Sequence[Reason]) -> list[Reason]:
        kept = (reason for reason in reasons if not self._tells(reason.text))
        return [replace(reason, amount="") if self._tells(reason.amount) else reason for reason in kept]

    def _deciding(self, steps: Sequence[Reason], told: bool) -> tuple[Reason, ...]:
        """What decides the answer. While that is hidden, one step for each rule, so that the adding is left to do."""
        truth, reasons = self.answer[self.key], self._reasons()
        bearing = under_any(steps, self.rules) or under_any(reasons, self.rules)
        if isinstance(truth, bool):
            faults = [reason for reason in reasons if reason.fault and not truth]
            found = faults or bearing or ([] if told else reasons)
        elif steps and not self.hide:
            found = bearing
        else:
            first_of_each = {reason.rule: reason for reason in reversed(self._safe(bearing))}
            found = list(reversed(first_of_each.values()))[: _MOST_REASONS - 1]
        # The step that reaches the answer cannot be shown, so its rule is stated instead.
        last = [reason.rule for reason in bearing if self._tells(f"{reason.text} {reason.amount}")]
        if not found or (last and not told):
            rules = [*last, *self.rules, *(reason.rule for reason in reasons)]
            found = [*found, *restated(self.game, rules, told, self._secrets)]
        return tuple(found[:_MOST_REASONS])
