"""Several exercises on one map, one after another."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.files.faults import BadInput, Fault
from tutor.files.scenario import Scenario
from tutor.files.shipped import shipped_name
from tutor.teaching.controllers.exercise import QuestionController
from tutor.teaching.controllers.goal import GoalController
from tutor.teaching.controllers.mementos import Resumable
from tutor.teaching.controllers.screen import Button, Row, Screen
from tutor.teaching.progress import Progress


def exercise_controller(scenario: Scenario) -> QuestionController | GoalController:
    if scenario.exercise is None and scenario.exercise_to_mend:
        raise BadInput([Fault(scenario.source, "its exercise needs mending: open the file in the sandbox")])
    if scenario.exercise is None:
        raise BadInput([Fault(scenario.source, "there is nothing to solve: the file has no 'exercise'")])
    return GoalController(scenario) if scenario.exercise.goal else QuestionController(scenario)


class SeriesController(Resumable):
    """`exercises` are each a name and a way to read it, so that only the one on show need be read."""

    def __init__(self, exercises: Sequence[tuple[str, Callable[[], Scenario]]]) -> None:
        super().__init__()
        self.exercises, self._read = [shipped_name(name) for name, _ in exercises], [read for _, read in exercises]
        self.name = f"check {' '.join(self.exercises)}"
        self._solved: set[int] = set()
        self._at, self._touched = 0, False
        self._left: dict[str, Any] = {}
        """The mementos of the exercises that were visited and left, by their numbers."""
        self.controller = self._open(0)

    def _open(self, index: int) -> QuestionController | GoalController:
        self.controller, self._at = exercise_controller(self._read[index]()), index
        self.controller.report = lambda news: self.report(news)
        return self.controller

    def go_to(self, index: int) -> None:
        self._solved, self._touched = self._done(), True
        self._left[str(self._at)] = self.controller.memento()
        self._open(index)
        if memento := self._left.pop(str(index), None):
            self.controller.resume(memento)

    def _again(self) -> None:
        self._solved, old = self._done(), self.controller
        new = self._open(self._at)
        if isinstance(old, GoalController) and isinstance(new, GoalController):
            new.set_aside = old.set_aside
            if not old.tries.shown:
                new.put_aside(old.line)

    def _done(self) -> set[int]:
        return self._solved | ({self._at} if self.controller.tries.solved else set())

    def consult(self) -> None:
        self.controller.consult()

    def click_unit(self, unit: str) -> None:
        self.controller.click_unit(unit)

    def click_hex(self, hex_: Hex) -> None:
        self.controller.click_hex(hex_)

    def recall(self, progress: Progress) -> None:
        self._solved = {n for n, name in enumerate(self.exercises) if progress.solved(name)}
        if not self._touched and self._at in self._solved and not self.controller.tries.over:
            self._open(next((n for n in range(len(self.exercises)) if n not in self._solved), 0))
        self._touched = True

    def place(self) -> Any:
        return [self._at, self.controller.memento()]

    def return_to(self, place: Any) -> None:
        self._touched = True
        self._open(int(place[0])).resume(place[1])

    def details(self) -> dict[str, Any]:
        return {"left": dict(self._left), "solved": sorted(self._solved)}

    def restore(self, details: Mapping[str, Any]) -> None:
        self._left, self._solved = dict(details["left"]), set(details["solved"])

    def screen(self) -> Screen:
        screen, done, count = self.controller.screen(), self._done(), len(self.exercises)
        pips = tuple(
            Button(
                f"exercise {n}",
                str(n + 1),
                partial(self.go_to, n),
                "pip",
                on=n == self._at,
                done=n in done,
                spoken=f"Exercise {n + 1}, solved" if n in done else f"Exercise {n + 1}",
            )
            for n in range(count)
        )
        onward, feedback = list[Button](), screen.feedback
        if self.controller.tries.shown:
            onward.append(Button("again", "Try it yourself", self._again))
        elif self.controller.tries.solved:
            onward.append(Button("again", "Try it again", self._again, "quiet"))
        if self.controller.tries.over:
            left = [n for n in (*range(self._at + 1, count), *range(self._at)) if n > self._at or n not in done]
            if left:
                onward.append(Button("onward", "Next exercise ›", partial(self.go_to, left[0]), "primary"))
            elif len(done) == count > 1:
                feedback = replace(feedback, lines=(*feedback.lines, f"**That is all {count} solved.**"))
        after = (*screen.after, Row(tuple(onward))) if onward else screen.after
        return replace(screen, pips=pips if count > 1 else (), after=after, feedback=feedback)
