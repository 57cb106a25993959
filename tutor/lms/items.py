"""An exercise as a multiple-choice question, in HTML that needs no script or style sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from markupsafe import Markup

from tutor.engine.question import Plain, Question
from tutor.engine.ruling import Reason
from tutor.files.scenario import Exercise, Scenario
from tutor.lms.distractors import near_misses
from tutor.lms.stems import Stem, stem_of, words
from tutor.teaching.controllers.answering import written
from tutor.teaching.controllers.exercise import working
from tutor.teaching.diagnosis import diagnose, same, wrong_answers
from tutor.teaching.misses.answers import wrong_answer
from tutor.ui.html import element, joined, tag

_FEWEST_WRONG, _MOST_WRONG = 3, 4


@dataclass(frozen=True)
class Choice:
    text: Markup
    right: bool
    feedback: Markup


@dataclass(frozen=True)
class Item:
    title: str
    """For the teacher. It gives nothing away."""
    stem: Stem
    choices: tuple[Choice, ...]
    """In no telling order."""
    working: Markup
    """Shown after any answer."""
    rules: tuple[str, ...]


def item_from(scenario: Scenario, fellows: Sequence[Scenario], random: Random, subject: str = "") -> Item:
    """The answers to its `fellows` serve as wrong ones where nothing better is known."""
    exercise, reasons = scenario.exercise, tuple[Reason, ...]()
    assert exercise
    if exercise.options:
        choices = [Choice(words(option.text), option.right, _lines(option.because)) for option in exercise.options]
    else:
        choices = _answers(scenario, exercise, fellows, random)
    random.shuffle(choices)
    for question in scenario.questions[:1]:
        answer = question.answer(scenario.position)
        reasons = working(answer) + (answer.sheet.reasons if answer.sheet else ())
    title = f"{subject} {fellows.index(scenario) + 1}" if subject else scenario.title or "Exercise"
    return Item(title, stem_of(scenario), tuple(choices), _lines(exercise.explain) + _reasons(reasons), exercise.rules)


def _answers(scenario: Scenario, exercise: Exercise, fellows: Sequence[Scenario], random: Random) -> list[Choice]:
    position, question, key = scenario.position, scenario.questions[0], exercise.key
    truth = question.answer(position)[key]
    foreseen = [mistake.answer for mistake in exercise.wrong if mistake.answer is not None]
    wrong = _different([*foreseen, *wrong_answers(position, question, key).values()], truth)[:_MOST_WRONG]
    if len(wrong) < _FEWEST_WRONG:
        others = [other.questions[0].expect[key] for other in fellows if _asks_alike(other.questions[0], question, key)]
        wrong = _different([*wrong, *near_misses(position, question, key, truth, others, random)], truth)[
            :_FEWEST_WRONG
        ]

    def text(value: Plain) -> Markup:
        said = written(value, position, question, key)
        return words(said.capitalize() if isinstance(value, bool) else said)

    right = Choice(text(truth), True, _lines("Right."))
    return [right, *(Choice(text(given), False, _correction(scenario, exercise, given)) for given in wrong)]


def _asks_alike(other: Question, question: Question, key: str) -> bool:
    return other.ask == question.ask and key in other.expect


def _different(values: Iterable[Plain], truth: Plain) -> list[Plain]:
    found: list[Plain] = []
    for value in values:
        if not any(same(value, other) for other in (truth, *found)):
            found.append(value)
    return found


def _correction(scenario: Scenario, exercise: Exercise, given: Plain) -> Markup:
    position, question = scenario.position, scenario.questions[0]
    told = [mistake.because for mistake in exercise.wrong if same(mistake.answer, given)]
    suspects = diagnose(position, question, exercise.key, given)
    told = told or [f"{suspect.told} {suspect.correction}" for suspect in suspects[:1]]
    miss = wrong_answer(position, question, question.answer(position), exercise.key, given, exercise.rules, told, False)
    return _lines(*told, *miss.lines) + _reasons(miss.reasons)


def _lines(*lines: str) -> Markup:
    return joined(tag("p", "", words(line)) for line in lines)


def _reasons(reasons: Iterable[Reason]) -> Markup:
    def line(reason: Reason) -> Markup:
        notes = [f" ({note})" for note in (reason.amount, reason.caveat) if note]
        return element("li", element("b", reason.rule), " ", words(reason.text), *notes)

    return tag("ul", "", *map(line, dict.fromkeys(reasons)))
