"""Several exercises on one map, one after another."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.files.course import shipped_name
from tutor.files.faults import BadInput, Fault
from tutor.files.scenario import Scenario
from tutor.teaching.desks.desk import Desk
from tutor.teaching.desks.exercise import QuestionDesk
from tutor.teaching.desks.goal import GoalDesk
from tutor.teaching.desks.screen import Button, Row, Screen
from tutor.teaching.progress import Progress


def exercise_desk(scenario: Scenario) -> QuestionDesk | GoalDesk:
    if scenario.exercise is None:
        raise BadInput([Fault(scenario.source, "there is nothing to solve: the file has no 'exercise'")])
    return GoalDesk(scenario) if scenario.exercise.goal else QuestionDesk(scenario)


class SeriesDesk(Desk):
    """`exercises` are each a name and a way to read it, so that only the one on show need be read."""

    def __init__(self, exercises: Sequence[tuple[str, Callable[[], Scenario]]]) -> None:
        super().__init__()
        self._names, self._read = [shipped_name(name) for name, _ in exercises], [read for _, read in exercises]
        self.name = f"check {' '.join(self._names)}"
        self._solved: set[int] = set()
        self._at, self._touched = 0, False
        self.desk = self._open(0)

    def _open(self, index: int) -> QuestionDesk | GoalDesk:
        self.desk, self._at = exercise_desk(self._read[index]()), index
        self.desk.report = lambda news: self.report(news)
        return self.desk

    def go_to(self, index: int) -> None:
        self._solved, self._touched = self._done(), True
        self._open(index)

    def _done(self) -> set[int]:
        return self._solved | ({self._at} if self.desk.tries.solved else set())

    def click_unit(self, unit: str) -> None:
        self.desk.click_unit(unit)

    def click_hex(self, hex_: Hex) -> None:
        self.desk.click_hex(hex_)

    def recall(self, progress: Progress) -> None:
        self._solved = {n for n, name in enumerate(self._names) if progress.solved(name)}
        if not self._touched and self._at in self._solved and not self.desk.tries.over:
            self._open(next((n for n in range(len(self._names)) if n not in self._solved), 0))
        self._touched = True

    def memento(self) -> Any:
        return [self._at, self.desk.memento()]

    def resume(self, memento: Any) -> None:
        self.go_to(int(memento[0]))
        self.desk.resume(memento[1])

    def screen(self) -> Screen:
        screen, done, count = self.desk.screen(), self._done(), len(self._names)
        pips = tuple(
            Button(
                f"exercise {n}",
                str(n + 1),
                partial(self.go_to, n),
                "pip",
                on=n == self._at,
                done=n in done,
                spoken=f"Exercise {n + 1}{', solved' * (n in done)}",
            )
            for n in range(count)
        )
        onward, feedback = list[Button](), screen.feedback
        if self.desk.tries.shown:
            onward.append(Button("again", "Try it yourself", partial(self.go_to, self._at)))
        if self.desk.tries.over:
            left = [n for n in (*range(self._at + 1, count), *range(self._at)) if n > self._at or n not in done]
            if left:
                onward.append(Button("onward", "Next exercise ›", partial(self.go_to, left[0]), "primary"))
            elif len(done) == count > 1:
                feedback = replace(feedback, lines=(*feedback.lines, f"**That is all {count} solved.**"))
        after = (*screen.after, Row(tuple(onward))) if onward else screen.after
        return replace(screen, pips=pips if count > 1 else (), after=after, feedback=feedback)
