"""All that a scenario's author saw when writing it. If a change leaves this the same, their words still hold."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from fractions import Fraction
from itertools import zip_longest
from typing import Any

from tutor.engine.playthrough import Playthrough
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import NEXT, Choice, Note, Pick
from tutor.engine.question import Question
from tutor.engine.ruling import Reason
from tutor.engine.words import figure
from tutor.engine.worksheet import Worksheet
from tutor.files.figures import WORDED
from tutor.files.scenario import Scenario
from tutor.teaching.controllers.play import start

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_OF_CHANCES = re.compile(r"chance|result|table|likely|risk|\blos[es]|\broll", re.IGNORECASE)


def words_of(record: Any) -> list[str]:
    """The author's texts. A bare position has none that could go wrong."""
    if isinstance(record, Scenario) and not (record.script or record.exercise or record.questions or record.dice):
        return []
    found: list[str] = []
    for field in fields(record):
        value = getattr(record, field.name)
        for item in value if isinstance(value, tuple) else (value,):
            if field.name in WORDED:
                found.append(item)
            elif is_dataclass(item) and field.name != "position":
                found += words_of(item)
    return found


def sentences(text: str) -> list[str]:
    """With the spaces that follow them, so that they join up again."""
    return re.split(r"(?<=[.?!] )", text)


def quotation(value: object) -> re.Pattern[str]:
    """Finds this value in a text, other than as part of a rule number, a unit's name or odds."""
    forms = {str(value)}
    if isinstance(value, int | Fraction):
        forms |= {figure(Fraction(value))} | {word for n, word in enumerate(_NUMBERS) if n == value and n > 1}
    return re.compile(rf"(?<![\w/:.])(?:{'|'.join(map(re.escape, forms))})(?![\w/]|[.:]\d)", re.IGNORECASE)


def quotes(text: str, value: object) -> bool:
    return bool(quotation(value).search(text))


def result_on(sheet: Worksheet | None, position: AnyPosition) -> str:
    """The one cell of a table that a worksheet has come to, if it has."""
    if sheet is None or not sheet.chart or len(sheet.rows) != 1:
        return ""
    cell = position.charts[sheet.chart].rows.get(sheet.rows[0], {}).get(sheet.column)
    return str(cell.value) if cell else ""


def result_shown(run: Playthrough) -> str:
    return result_on(run.pending.sheet, run.position) if run.pending else ""


def same(one: Iterable[object], other: Iterable[object]) -> bool:
    return all(mine == theirs for mine, theirs in zip_longest(one, other))


def fingerprint(scenario: Scenario, *, by_results: bool = False, chances: bool = True) -> Iterator[object]:
    """Each answer and each step of play, as it comes, so that a comparison can stop at the first difference.

    With `by_results`, a roll on a table counts by the result that it reads, whatever the dice showed.
    """
    exercise, position = scenario.exercise, scenario.position
    if scenario.dice and not (exercise and exercise.solution) and not any(map(_is_rolled, scenario.questions)):
        # Nothing says which cells the fixed dice are meant to reach.
        tables = (chart for chart in position.charts.values() if chart.spec.rows is None)
        yield [[cell.value for cell in cells.values()] for chart in tables for cells in chart.rows.values()]
    if not (exercise or scenario.script):
        yield from (question.unmet(question.answer(position)) for question in scenario.questions)
        return
    # An exercise on the odds does not rest on the table's cells, unless it asks or speaks of them.
    spoken = chances and (not exercise or any(map(_OF_CHANCES.search, words_of(scenario))))
    for question in scenario.questions:
        yield _asked(question, position, spoken, by_results, exercise.key if exercise else "")
    run = None
    for beat in scenario.script:
        if beat.play:
            run = run or start(scenario, 0)
            yield from _played(run, beat.play, chances, by_results)
        if beat.question:
            yield _asked(beat.question, run.position if run else position, chances, by_results)
    if exercise and exercise.goal:
        for picks in (exercise.solution, *(mistake.play for mistake in exercise.wrong)):
            run = start(scenario, 0)
            yield from _played(run, picks, chances, by_results, with_options=True)
            run.read_on()
            yield from (_asked(question, run.position, chances, by_results) for question in exercise.goal)
    elif exercise and exercise.solution:
        run = start(scenario, 0)
        yield from _played(run, exercise.solution, chances, by_results)
        yield _read_on(run)


def _is_rolled(question: Question) -> bool:
    return "roll" in question.arguments


def _said(reasons: Iterable[Reason]) -> list[object]:
    return [(reason.rule, reason.fault, reason.amount, reason.text) for reason in reasons]


def _read_on(run: Playthrough) -> list[object]:
    since = len(run.log)
    run.read_on()
    return [_said(entry.reasons) for entry in run.log[since:]]


def _asked(question: Question, position: AnyPosition, chances: bool, by_results: bool, key: str = "") -> object:
    answer, wanted = question.answer_after_play(position), (*question.expect, key)
    if by_results and _is_rolled(question) and (result := result_on(answer.sheet, position)):
        return result, [answer[name] for name in wanted]
    chances = chances or "chances" in wanted
    values = {name: answer[name] for name in answer.values if chances or name != "chances"}
    return values, _said(answer.reasons), dict(answer.sheet.chances) if answer.sheet and chances else None


def _played(
    run: Playthrough, picks: Iterable[Pick], chances: bool, by_results: bool, with_options: bool = False
) -> Iterator[object]:
    """With `with_options`, also where else each counter could have gone: hints speak of the ways not taken."""
    for pick in picks:
        if pick != NEXT:
            yield _read_on(run)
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
        if by_results and pick.verb == "roll" and (result := result_shown(run)):
            yield result, run.position.units
            continue
        yield ruling.value, _said(ruling.reasons), [_said(entry.reasons) for entry in run.log[since:]]
        yield dict(run.pending.sheet.chances) if chances and run.pending and run.pending.sheet else None
