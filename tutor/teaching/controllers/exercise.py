"""Exercises that mark themselves. A wrong answer gets its reason, then hints, then the solution."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.house_rules import house_rules_in
from tutor.engine.look import Marks
from tutor.engine.procedure import NEXT
from tutor.engine.question import Answer, Plain
from tutor.engine.ruling import Reason
from tutor.files.scenario import Exercise, Option, Scenario
from tutor.files.shipped import shipped_name
from tutor.teaching.attempts import attempt_at
from tutor.teaching.controllers.answering import Answering, compared, written
from tutor.teaching.controllers.controller import about_hex, about_unit, lit
from tutor.teaching.controllers.mementos import Resumable, restored_feedback, stored
from tutor.teaching.controllers.play import start
from tutor.teaching.controllers.screen import Button, Feedback, Row, Screen
from tutor.teaching.controllers.shuffling import new_order, option_rows
from tutor.teaching.diagnosis import diagnose
from tutor.teaching.misses.answers import wrong_answer
from tutor.teaching.misses.rules import cited_in, restated, under_any
from tutor.teaching.progress import Attempt

CONSULTED = "You have looked a rule up, which is help: a right answer to this one will not count."


@dataclass
class Tries:
    """How one exercise has gone so far."""

    scenario: Scenario
    wrong: int = 0
    hints: int = 0
    solved: bool = False
    shown: bool = False
    consulted: bool = False

    @property
    def exercise(self) -> Exercise:
        assert self.scenario.exercise
        return self.scenario.exercise

    @property
    def over(self) -> bool:
        return self.solved or self.shown

    @property
    def helped(self) -> bool:
        return self.consulted or self.hints > 0

    def count(self, right: bool) -> Attempt:
        """Only a first try says anything about the rule, and after help only a wrong one. Any right one solves it."""
        telling = not (self.wrong or self.over or (right and self.helped))
        attempt = attempt_at(self.scenario, right) if telling else Attempt()
        self.wrong, self.solved = self.wrong + (not right), self.solved or right
        if right and not house_rules_in(self.scenario.position):
            return replace(attempt, exercises={shipped_name(self.scenario.source): True})
        return attempt

    def take_hint(self, report: Callable[[Attempt], None]) -> None:
        """It goes on record at once, so that an answer in another tab is not taken for an unaided one."""
        if not (self.wrong or self.helped):
            report(attempt_at(self.scenario, None))
        self.hints += 1

    def consult(self, report: Callable[[Attempt], None]) -> None:
        if not (self.wrong or self.helped or self.over):
            report(attempt_at(self.scenario, None))
            self.consulted = True

    def give_up(self, report: Callable[[Attempt], None]) -> None:
        if not (self.wrong or self.over):
            report(attempt_at(self.scenario, False))
        self.shown = True

    def hint_lines(self) -> tuple[str, ...]:
        if self.over:
            return ()
        hints = tuple(f"**Hint:** {hint}" for hint in self.exercise.hints[: self.hints])
        return (CONSULTED,) if self.consulted and not (hints or self.wrong) else hints

    def help(self, show_solution: Callable[[], None], report: Callable[[Attempt], None]) -> tuple[Row, ...]:
        buttons = []
        if self.hints < len(self.exercise.hints):
            label = "Another hint" if self.hints else "Hint"
            buttons.append(Button("hint", label, partial(self.take_hint, report)))
        if self.wrong > 1 or (not buttons and (self.wrong or self.hints)):
            buttons.append(Button("solution", "Show the solution", show_solution))
        return (Row(tuple(buttons)),) if buttons and not self.over else ()

    def memento(self) -> list[int]:
        return [self.wrong, self.hints, self.solved, self.shown, self.consulted]

    def resume(self, memento: Any) -> None:
        self.wrong, self.hints, self.solved, self.shown = (
            int(memento[0]),
            int(memento[1]),
            bool(memento[2]),
            bool(memento[3]),
        )
        self.consulted = any(memento[4:])


def working(answer: Answer) -> tuple[Reason, ...]:
    """An answer's reasons, less those on its worksheet, with any faults first."""
    loose = (reason for reason in answer.reasons if not answer.sheet or reason not in answer.sheet.reasons)
    return tuple(sorted(loose, key=lambda reason: not reason.fault))


def shown_on_map(answer: Answer) -> Marks:
    return answer.marks | replace(lit(reason for reason in answer.reasons if reason.fault), lines=())


class QuestionController(Resumable):
    """An exercise answered by hexes, a value or a worded option."""

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario.show)
        self.scenario, self.tries, self.feedback = scenario, Tries(scenario), Feedback()
        self._exercise, position = self.tries.exercise, scenario.position
        self._question = scenario.questions[0] if scenario.questions else None
        self._order = new_order()
        self._answering: Answering | None = None
        if self._question and self._exercise.key:
            self._answering = Answering(position, self._question, self._exercise.key, self.submit, self.say)

    def say(self, feedback: Feedback) -> None:
        self.feedback = feedback

    def click_unit(self, unit: str) -> None:
        if self._answering and not self.tries.over:
            self._answering.click_unit(unit)
        elif not self.tries.over:
            self.say(about_unit(self.scenario.position, unit))

    def click_hex(self, hex_: Hex) -> None:
        if self._answering and not self.tries.over:
            self._answering.click_hex(hex_)
        elif not self.tries.over:
            self.say(about_hex(self.scenario.position, hex_))

    def consult(self) -> None:
        self.tries.consult(self.report)

    def choose(self, option: Option) -> None:
        self.report(self.tries.count(option.right))
        self.say(self._solution(option) if option.right else self._why_not_option(option))

    def _why_not_option(self, option: Option) -> Feedback:
        """The engine's reasons would give the right option away, so it only names the rule."""
        game = self.scenario.position.game.name
        rules = [*cited_in(game, [option.because]), *self._exercise.rules]
        return Feedback("wrong", "Not quite", (option.because,), restated(game, rules, briefly=bool(option.because)))

    def submit(self, given: Plain) -> None:
        assert self._question
        answer = self._question.answer(self.scenario.position)
        right = given == answer[self._exercise.key]
        self.report(self.tries.count(right))
        self.say(self._solution() if right else self._why_not(given, answer))

    def show_solution(self) -> None:
        self.tries.give_up(self.report)
        self.say(self._solution())

    def _solution(self, option: Option | None = None) -> Feedback:
        exercise, reasons, marks = self._exercise, tuple[Reason, ...](), Marks()
        option = option or next((option for option in exercise.options if option.right), None)
        value, lines = (option.text, [option.because]) if option else ("", [])
        if self._question:
            answer = self._question.answer(self.scenario.position)
            reasons, marks = working(answer), shown_on_map(answer)
            if not option:
                truth = answer[exercise.key]
                value = written(truth, self.scenario.position, self._question, exercise.key)
                marks = replace(marks, tints=compared(truth, truth).tints) if isinstance(truth, list) else marks
        if exercise.solution:
            reasons += self._played_out()
        headline = f"{'Right' if self.tries.solved else 'The answer'}: {value}"
        return Feedback("right" if self.tries.solved else "info", headline, (*lines, exercise.explain), reasons, marks)

    def _played_out(self) -> tuple[Reason, ...]:
        """What the exercise's rules say when its solution is played."""
        run = start(self.scenario, 0)
        ruling = run.follow(pick for pick in self._exercise.solution if pick != NEXT)
        run.read_on()
        logged = [reason for entry in run.log for reason in entry.reasons]
        return tuple(under_any([*logged, *ruling.reasons], self._exercise.rules))

    def _why_not(self, given: Plain, answer: Answer) -> Feedback:
        assert self._question
        key, position = self._exercise.key, self.scenario.position
        told = [mistake.because for mistake in self._exercise.wrong if mistake.answer == given]
        suspects = diagnose(position, self._question, key, given)
        own = self._exercise.rules
        # A yes or no may fit a misreading of some other rule by chance. With nothing foreseen, its own rule speaks.
        bare = isinstance(given, bool) and bool(own) and not self._exercise.wrong
        named = len(suspects) == 1 and not bare
        if named and not told:
            told = [f"{suspects[0].told} {suspects[0].correction}"]
        rules = [m.rule for m in suspects[0].misreadings] if named else []
        miss = wrong_answer(position, self._question, answer, key, given, [*rules, *own], told)
        if bare and not under_any(miss.reasons, own):
            miss = replace(miss, reasons=restated(position.game.name, own) + miss.reasons)
        headline = (
            "Not quite" if isinstance(given, list | bool) else f"Not {written(given, position, self._question, key)}"
        )
        return Feedback(
            "wrong", headline, (*told, *miss.lines), miss.reasons, compared(given, answer[key], show_missed=False)
        )

    def place(self) -> Any:
        return [self.tries.memento(), list(self._answering.hexes) if self._answering else []]

    def return_to(self, place: Any) -> None:
        self.tries.resume(place[0])
        if self._answering:
            self._answering.hexes = tuple(h for h in place[1] if h in self.scenario.position.board)
        if self.tries.over:
            self.say(self._solution())

    def details(self) -> dict[str, Any]:
        return {"feedback": stored(self.feedback), "order": self._order}

    def restore(self, details: Mapping[str, Any]) -> None:
        self._order = int(details.get("order", self._order))
        self.say(restored_feedback(details["feedback"], self.scenario.position))

    def screen(self) -> Screen:
        position, over, answering = self.scenario.position, self.tries.over, self._answering
        rows = answering.rows() if answering else ()
        rows += tuple(option_rows(self._exercise.options, self._order, self.choose))
        marks = self._question.sketch(position) if self._question else Marks()
        if answering and not over and not (answering.on_map and self.feedback.tone == "wrong"):
            marks = answering.marks()
        return Screen(
            position=position,
            marks=self.layer_marks(position) | marks | self.feedback.marks,
            kind="Check",
            title=self.scenario.title,
            prompt=self.scenario.prompt,
            how=answering.how if answering and not over else "",
            rows=() if over else rows,
            feedback=replace(self.feedback, lines=self.feedback.lines + self.tries.hint_lines()),
            after=self.tries.help(self.show_solution, self.report),
            layers=self.layer_buttons(position) if over else (),
            sheet=self._question.answer(position).sheet if self._question and over else None,
        )
