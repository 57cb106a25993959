"""Throws a scenario's dice again, so that an owner's table gives the results that its author wrote about."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import get_args, get_type_hints

from tutor.engine.chart import Chart
from tutor.engine.playthrough import Playthrough
from tutor.engine.position import AnyPosition, Between
from tutor.engine.procedure import NEXT, Note, Pick, Roll
from tutor.engine.question import Question
from tutor.files.figures import without_figures
from tutor.files.scenario import Beat, Scenario
from tutor.teaching.controllers.play import start
from tutor.teaching.figures import has_rolls, rolls_asked, rolls_played
from tutor.teaching.fingerprint import fingerprint, quotes, result_on, result_shown, same, sentences, words_of

_A_THROW = re.compile(r"\b(?:an?|rolls?|rolled|roll of|row|throws?|shows?|come to) \**(\d+)(?![\w/]|[.:]\d)", re.I)
_OF_CHANCES = re.compile(
    r"chance|likel|risky|(?<!at )risk\b|%|\bin (?:6|six|36)\b|\b(?:any|every|no|best|worst) (?:roll|result)|most rolls"
    r"|our (?:stand-in )?table",
    re.I,
)


def recast(scenario: Scenario, table: Chart) -> Scenario | None:
    """On this table of rolls in place of its own. None if no dice will give its results, or its words would not hold."""
    position = scenario.position
    theirs = position.but(charts={**position.charts, table.spec.name: table})
    if any(theirs.game.flaws(theirs)):
        return None
    chances = any(map(_OF_CHANCES.search, words_of(scenario)))
    original = list(fingerprint(scenario, by_results=True, chances=chances))
    # One fixed die serves the solution and the wrong plays, so the nearest roll that suits the first may not do.
    for lean in (0, 1, -1) if has_rolls(scenario) else (0,):
        thrown = _Thrower(scenario, theirs, lean)
        changed = thrown.scenario()
        holds = same(fingerprint(changed, by_results=True, chances=chances), original)
        if holds and not any(thrown.belies(text, table) for text in words_of(scenario)):
            return changed
    return None


def _faces(question: Question, position: AnyPosition) -> range:
    """What the question's `roll` may be, by its type."""
    hint = get_type_hints(position.game.questions[question.ask].answer, include_extras=True)["roll"]
    limits = (limit for each in (hint, *get_args(hint)) for limit in get_args(each) if isinstance(limit, Between))
    return next((range(limit.low, limit.high + 1) for limit in limits), range(0))


class _Thrower:
    """Plays a scenario on its own table and the owner's side by side, and finds each roll's counterpart."""

    def __init__(self, ours: Scenario, theirs: AnyPosition, lean: int) -> None:
        self._ours, self._theirs, self._lean = ours, replace(ours, position=theirs), lean
        self._moved: dict[int, int] = {}
        self._results: set[str] = set()
        self._rolls: set[int] = set()

    def scenario(self) -> Scenario:
        ours, exercise = self._ours, self._ours.exercise
        questions = tuple(self._question(each, ours.position, self._theirs.position) for each in ours.questions)
        script, dice = tuple(self._script()), list(ours.dice)
        solution = self._picks(self._runs(), exercise.solution) if exercise and exercise.solution else ()
        if dice:
            # With no solution to follow, the questions' rolls stand for the last of the dice.
            known = rolls_played(solution) or dice[: max(len(dice) - len(rolls_asked(questions)), 0)]
            dice = [*known, *(self._moved.get(die, die) for die in dice[len(known) :])][: len(dice)]
        if exercise:
            wrong = tuple(replace(mistake, play=self._wrong(mistake.play, dice)) for mistake in exercise.wrong)
            exercise = replace(exercise, solution=solution, wrong=wrong)
        return replace(self._theirs, questions=questions, script=script, exercise=exercise, dice=tuple(dice))

    def belies(self, text: str, table: Chart) -> bool:
        """Does the text, outside its figures, give a roll that has moved, or read the table where play does not?"""
        ours = self._ours.position.charts[table.spec.name]
        results = {str(cell.value) for cells in ours.rows.values() for cell in cells.values()}
        for sentence in sentences(without_figures(text).replace("**", "")):
            throws = {int(number) for number in _A_THROW.findall(sentence)}
            named = {result for result in results if quotes(sentence, result)} - self._ours.position.units.keys()
            if throws & self._moved.keys() or (named and throws - self._rolls):
                return True
            unread = [result for result in named if not any(result in read for read in self._results)]
            if unread and any(column.lower() in sentence.lower() for column in table.spec.columns):
                return True
        return False

    def _runs(self) -> tuple[Playthrough, Playthrough]:
        return start(self._ours, 0), start(self._theirs, 0)

    def _script(self) -> Iterator[Beat]:
        runs = None
        for beat in self._ours.script:
            runs = runs or (self._runs() if beat.play else None)
            play = self._picks(runs, beat.play) if runs else ()
            ours, theirs = (each.position for each in runs or (self._ours, self._theirs))
            yield replace(beat, play=play, question=beat.question and self._question(beat.question, ours, theirs))

    def _wrong(self, picks: tuple[Pick, ...], dice: Sequence[int]) -> tuple[Pick, ...]:
        if not dice:
            return self._picks(self._runs(), picks) if rolls_played(picks) else picks
        left = iter(dice)
        return tuple(replace(pick, number=next(left, pick.number)) if pick.verb == "roll" else pick for pick in picks)

    def _nearest(self, roll: int, faces: Iterable[int]) -> list[int]:
        return sorted(faces, key=lambda face: abs(face - roll - self._lean))

    def _found(self, roll: int, face: int, result: str) -> None:
        self._results.add(result)
        self._rolls.add(roll)
        if face != roll:
            self._moved[roll] = face

    def _question(self, question: Question, ours: AnyPosition, theirs: AnyPosition) -> Question:
        if not rolls_asked([question]) or not (result := result_on(question.answer_after_play(ours).sheet, ours)):
            return question
        roll = question.arguments["roll"]
        for face in self._nearest(roll, _faces(question, ours)):
            other = replace(question, arguments={**question.arguments, "roll": face})
            if result_on(other.answer_after_play(theirs).sheet, theirs) == result:
                self._found(roll, face, result)
                return other
        return question

    def _picks(self, runs: tuple[Playthrough, Playthrough], picks: Iterable[Pick]) -> tuple[Pick, ...]:
        ours, theirs = runs
        thrown = []
        for pick in picks:
            _play(ours, pick)
            thrown.append(self._counterpart(pick, result_shown(ours), theirs) if pick.verb == "roll" else pick)
            _play(theirs, thrown[-1])
        return tuple(thrown)

    def _counterpart(self, pick: Pick, result: str, run: Playthrough) -> Pick:
        run.read_on()
        if not result or not isinstance(run.pending, Roll):
            return pick
        for face in self._nearest(pick.number, run.pending.outcomes):
            if not run.answer(replace(pick, number=face)).value:
                continue
            found = result_shown(run)
            run.back()
            if found == result:
                self._found(pick.number, face, result)
                return replace(pick, number=face)
        return pick


def _play(run: Playthrough, pick: Pick) -> None:
    if pick != NEXT:
        run.read_on()
    if run.pending and (pick != NEXT or isinstance(run.pending, Note)):
        run.answer(pick)
