"""One question after another, each a generated drill or a shipped exercise."""

from collections.abc import Mapping, Sequence
from random import randrange
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.house_rules import HouseRule
from tutor.files.reading import read_exercise
from tutor.teaching.controllers.controller import Download
from tutor.teaching.controllers.drill import DrillController
from tutor.teaching.controllers.exercise import QuestionController
from tutor.teaching.controllers.goal import GoalController
from tutor.teaching.controllers.mementos import Resumable
from tutor.teaching.controllers.series import exercise_controller
from tutor.teaching.owner import owned
from tutor.teaching.progress import Attempt
from tutor.teaching.syllabus import Task


class MixedController(Resumable):
    """The drills are all one session's, so that evidence of a misreading adds up across the exercises between them."""

    def __init__(self, game: str, first: Task, seed: int | None = None, house: Sequence[HouseRule] = ()) -> None:
        super().__init__()
        self.game, self.house = game, house
        self.begin(first, randrange(10**6) if seed is None else seed)

    def begin(self, first: Task, seed: int) -> None:
        self.drills = DrillController(self.game, seed=seed, aim=first.aim, house=self.house)
        self.drills.report = self._pass_on
        self._open(first.exercise)

    def put(self, task: Task) -> None:
        if not task.exercise:
            self.drills.next(task.aim)
        self._open(task.exercise)

    def _open(self, exercise: str) -> None:
        self.exercise: QuestionController | GoalController | None = None
        self._exercise_name = exercise
        if exercise:
            self.exercise = exercise_controller(owned(read_exercise(exercise)))
            self.exercise.report = self._pass_on

    @property
    def controller(self) -> Resumable:
        return self.exercise or self.drills

    @property
    def over(self) -> bool:
        return self.exercise.tries.over if self.exercise else self.drills.session.answered

    @property
    def onward_key(self) -> str:
        """For the button that leads on. An exercise in play has a `next` of its own."""
        return "onward" if self.exercise else "next"

    def _pass_on(self, news: Attempt | Download) -> None:
        if isinstance(news, Attempt):
            self.attempted(news)
        self.report(news)

    def attempted(self, attempt: Attempt) -> None:
        """Called with each attempt, as it goes on record."""

    def consult(self) -> None:
        self.controller.consult()

    def click_unit(self, unit: str) -> None:
        self.controller.click_unit(unit)

    def click_hex(self, hex_: Hex) -> None:
        self.controller.click_hex(hex_)

    def place(self) -> Any:
        exercise = self.exercise.memento() if self.exercise else None
        return {"drills": self.drills.memento(), "name": self._exercise_name, "exercise": exercise}

    def return_to(self, place: Mapping[str, Any]) -> None:
        self.drills.resume(place["drills"])
        self._open(place["name"])
        if self.exercise:
            self.exercise.resume(place["exercise"])
