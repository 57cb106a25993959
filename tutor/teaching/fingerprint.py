"""All that a scenario's author saw when writing it. If a change leaves this the same, their words still hold."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from tutor.engine.playthrough import Playthrough
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import NEXT, Choice, Note, Pick
from tutor.engine.question import Answer, Question
from tutor.engine.ruling import Reason
from tutor.engine.words import figure
from tutor.files.scenario import Scenario
from tutor.teaching.controllers.play import start

_WORDED = ("prompt", "say", "predict", "text", "because", "explain", "hints")
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_OF_CHANCES = re.compile(r"chance|result|table|likely|risk|\blos[es]|\broll", re.IGNORECASE)


def words_of(record: Any) -> list[str]:
    """The author's texts. A bare position has none that could go wrong."""
    if isinstance(record, Scenario) and not (record.script or record.exercise or record.questions):
        return []
    found: list[str] = []
    for field in fields(record):
        value = getattr(record, field.name)
        for item in value if isinstance(value, tuple) else (value,):
            if field.name in _WORDED:
                found.append(item)
            elif is_dataclass(item) and field.name != "position":
                found += words_of(item)
    return found


def quotes(text: str, value: object) -> bool:
    """Is this value in the text, other than as part of a rule number, a unit's name or odds?"""
    forms = {str(value)}
    if isinstance(value, int | Fraction):
        forms |= {figure(Fraction(value))} | {word for n, word in enumerate(_NUMBERS) if n == value and n > 1}
    pattern = rf"(?<![\w/:.])(?:{'|'.join(map(re.escape, forms))})(?![\w/]|[.:]\d)"
    return bool(re.search(pattern, text, re.IGNORECASE))


def fingerprint(scenario: Scenario) -> Iterator[object]:
    """Each answer and each step of play, as it comes, so that a comparison can stop at the first difference."""
    exercise, position = scenario.exercise, scenario.position
    if not (exercise or scenario.script):
        yield from (question.unmet(question.answer(position)) for question in scenario.questions)
        return
    # An exercise on the odds does not rest on the table's cells, unless it asks or speaks of them.
    chances = not exercise or exercise.key == "chances" or any(map(_OF_CHANCES.search, words_of(scenario)))
    for question in scenario.questions:
        yield _asked(question, position, chances or "chances" in question.expect)
    run = None
    for beat in scenario.script:
        if beat.play:
            run = run or start(scenario, 0)
            yield from _played(run, beat.play)
        if beat.question:
            yield _asked(beat.question, run.position if run else position, True)
    if exercise and exercise.goal:
        for picks in (exercise.solution, *(mistake.play for mistake in exercise.wrong)):
            run = start(scenario, 0)
            yield from _played(run, picks, with_options=True)
            run.read_on()
            yield from (_asked(question, run.position, True) for question in exercise.goal)
    elif exercise and exercise.solution:
        run = start(scenario, 0)
        yield from _played(run, exercise.solution)
        run.read_on()
        yield [_said(entry.reasons) for entry in run.log]


def _said(reasons: Iterable[Reason]) -> list[object]:
    return [(reason.rule, reason.fault, reason.amount, reason.text) for reason in reasons]


def _asked(question: Question, position: AnyPosition, chances: bool) -> object:
    try:
        answer = question.answer(position)
    except KeyError:  # It is about a counter that play has removed.
        answer = Answer({}, ())
    values = {key: answer[key] for key in answer.values if chances or key != "chances"}
    return values, _said(answer.reasons), dict(answer.sheet.chances) if answer.sheet and chances else None


def _played(run: Playthrough, picks: Iterable[Pick], with_options: bool = False) -> Iterator[object]:
    """With `with_options`, also where else each counter could have gone: hints speak of the ways not taken."""
    for pick in picks:
        if pick != NEXT:
            run.read_on()
        elif not isinstance(run.pending, Note):
            continue
        stop, since = run.pending, len(run.log)
        if stop is None:
            yield "over"
            return
        if with_options and isinstance(stop, Choice) and (offer := stop.offer(pick.verb)) and stop.check(pick).value:
            marks = offer.guide(Pick(pick.verb, pick.units))
            yield marks.tints, marks.notes
        ruling = run.answer(pick)
        yield ruling.value, _said(ruling.reasons), [_said(entry.reasons) for entry in run.log[since:]]
        yield dict(run.pending.sheet.chances) if run.pending and run.pending.sheet else None
