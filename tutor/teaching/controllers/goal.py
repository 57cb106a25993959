"""An exercise solved by play. The position is marked, not the moves, so any correct solution passes."""

from dataclasses import replace
from typing import Any

from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Choice, Pick, Roll
from tutor.engine.question import Answer, Question
from tutor.engine.ruling import Ruling
from tutor.files.scenario import Scenario
from tutor.teaching.controllers.controller import joined
from tutor.teaching.controllers.exercise import Tries, shown_on_map
from tutor.teaching.controllers.play import PlayController, start
from tutor.teaching.controllers.screen import Button, Feedback, Row, Screen
from tutor.teaching.misses.goals import unmet_goal

_USUAL = "default"


def _placed(position: AnyPosition) -> dict[str, tuple[str, str]]:
    face = position.game.legend.face
    return {id_: (unit.hex, face(position, unit).description) for id_, unit in position.units.items()}


class GoalController(PlayController):
    def __init__(self, scenario: Scenario) -> None:
        self.tries = Tries(scenario)
        self.guides = self.tries.exercise.guides
        super().__init__(scenario)
        self._met_at_start = not self._short()

    def _short(self) -> list[tuple[Question, Answer]]:
        """Those parts of the goal that are not met, with their answers."""
        asked = ((question, question.answer_after_play(self.run.position)) for question in self.tries.exercise.goal)
        return [(question, answer) for question, answer in asked if question.unmet(answer)]

    def submit(self, pick: Pick) -> Ruling[bool]:
        ruling = super().submit(pick)
        if self.tries.over:
            return ruling
        if not ruling.value:
            self.report(self.tries.count(False))
            alike = (m.because for m in self.tries.exercise.wrong if m.play and _alike(m.play[-1], pick))
            self.feedback = replace(self.feedback, lines=tuple(alike) or self.feedback.lines)
        elif self.run.pending is None or not (self._met_at_start or self._short()):
            self.check()
        return ruling

    def consult(self) -> None:
        self.tries.consult(self.report)

    def check(self) -> None:
        short = self._short()
        if not short and self._met_at_start and self.run.pending:
            self.say(Feedback("warning", "So far, so good", ("Now play on to the end, and see that it stays so.",)))
            return
        self.report(self.tries.count(not short))
        if not short:
            self.say(replace(self.feedback, tone="right", headline="Done", lines=(self.tries.exercise.explain,)))
            return
        told = [m.because for m in self.tries.exercise.wrong if self._led_here(m.play)][:1]
        played = self.readable(reason for entry in reversed(self.run.log) for reason in entry.reasons)
        miss = unmet_goal(self.run.position, short, played, self.tries.exercise.rules, told)
        lines = [*told, *miss.lines]
        if self.run.can_go_back:
            lines.append("Go back, or restart, to try another way.")
        marks = joined(shown_on_map(answer) for _, answer in short)
        self.say(Feedback("wrong", "Not there yet", tuple(lines), miss.reasons, marks))

    def _led_here(self, play: tuple[Pick, ...]) -> bool:
        """A line that leaves the counters as they were matches only play of the same kinds."""
        run = start(self.scenario)
        legal = run.follow(play).value
        run.read_on()
        placed = _placed(run.position)
        alike = {pick.verb for pick in play} - {"next"} <= {pick.verb for pick in self.run.picks}
        return legal and placed == _placed(self.run.position) and (alike or placed != _placed(self.scenario.position))

    def show_solution(self) -> None:
        """Lines the solution up, to be stepped through with Forward."""
        self.put_aside(self.line)
        self.tries.give_up(self.report)
        self.run = start(self.scenario)
        self.run.follow(self.tries.exercise.solution)
        self.run.restart()
        self.moved_on()
        self.say(
            Feedback("info", "The solution", ("Press Forward to see it a step at a time.", self.tries.exercise.explain))
        )

    def dice_rows(self, stop: Roll) -> list[Row]:
        return super().dice_rows(stop)[:1]

    def ending(self) -> str:
        return ""

    def place(self) -> Any:
        return [self.tries.memento(), super().place()]

    def return_to(self, place: Any) -> None:
        self.tries.resume(place[0])
        super().return_to(place[1])

    def _without_shortcut(self, rows: tuple[Row, ...]) -> tuple[Row, ...]:
        """The button that does a chore in the usual way would do what the learner is asked to."""
        stop, taught = self.run.pending, {pick.verb for pick in self.tries.exercise.solution} - {"done"}
        if _USUAL in taught or not (isinstance(stop, Choice) and any(map(stop.offer, taught))):
            return rows
        kept = (replace(row, controls=tuple(one for one in row.controls if one.key != _USUAL)) for row in rows)
        return tuple(row for row in kept if row.controls)

    def screen(self) -> Screen:
        screen, tries = super().screen(), self.tries
        check = () if tries.over or self.run.pending is None else (Button("check", "Check", self.check),)
        done = tries.solved and not self._short()
        more = (*check, *_controls(tries.help(self.show_solution, self.report) + screen.after))
        return replace(
            screen,
            kind="Check",
            rows=() if done else self._without_shortcut(screen.rows),
            side="" if done else screen.side,
            prompt="" if done else screen.prompt,
            how="" if done else screen.how,
            feedback=replace(screen.feedback, lines=screen.feedback.lines + tries.hint_lines()),
            after=(Row(more),) if more else (),
        )


def _controls(rows: tuple[Row, ...]) -> list[Any]:
    return [control for row in rows for control in row.controls]


def _alike(expected: Pick, pick: Pick) -> bool:
    return (expected.verb, set(expected.units), expected.hexes[-1:]) == (pick.verb, set(pick.units), pick.hexes[-1:])
