"""A class's drills, one after another. Only the first answer to each counts, and the last leads to a result code."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from secrets import randbelow
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.question import Plain
from tutor.files.rule_index import rule_index
from tutor.games import coursework_for
from tutor.teaching.classroom.codes import TAGS, Result, marks_of, write_code
from tutor.teaching.classroom.sets import DrillSet
from tutor.teaching.controllers.controller import Controller, Download
from tutor.teaching.controllers.exercise import QuestionController
from tutor.teaching.controllers.screen import Button, Feedback, Screen
from tutor.teaching.diagnosis import diagnose, same
from tutor.teaching.drills import Drill
from tutor.teaching.progress import Attempt


class _Watched(QuestionController):
    def __init__(self, drill: Drill, answered: Callable[[Plain], None]) -> None:
        self._answered = answered
        super().__init__(drill.scenario)

    def submit(self, given: Plain) -> None:
        self._answered(given)
        super().submit(given)


def trouble_with(drill: Drill, given: Plain) -> list[str]:
    """The misreading that alone explains a wrong answer; failing that, the rule of the likeliest."""
    game = drill.position.game.name
    suspects = diagnose(drill.position, drill.question, drill.key, given)
    if len(suspects) == 1:
        return list(suspects[0].names)
    aimed, fitting = drill.mistakes[0].name, [name for suspect in suspects for name in suspect.names]
    likeliest = coursework_for(game).misreadings[fitting[0] if fitting and aimed not in fitting else aimed]
    return [rule_index(game)[likeliest.rule].rule]


class QuizController(Controller):
    lasting = True

    def __init__(self, drills: DrillSet) -> None:
        super().__init__()
        self.drills = drills
        self.name = f"quiz {drills.game} {' '.join(drills.topics)} {drills.count} {drills.number}"
        self.start_again()

    def start_again(self) -> None:
        self._tag = randbelow(TAGS)
        self._results: list[list[str] | None] = []
        """For each drill answered: None if it was right, or else what seemed to be the trouble."""
        self._finished = False
        self._open(0)

    def _open(self, index: int) -> None:
        self._at, self.drill = index, self.drills.drill(index)
        self.controller = _Watched(self.drill, self._answered)
        self.controller.report = self._tell

    def _tell(self, news: Attempt | Download) -> None:
        self.report(replace(news, exercises={}) if isinstance(news, Attempt) else news)

    def _answered(self, given: Plain) -> None:
        if len(self._results) == self._at:
            self._results.append(None if same(given, self.drill.solution) else trouble_with(self.drill, given))

    def _finish(self) -> None:
        self._finished = True

    @property
    def result(self) -> Result:
        troubles = marks_of(name for names in self._results for name in names or ())
        return Result(self.drills.number, self._tag, len(self._results), self._results.count(None), troubles)

    def click_unit(self, unit: str) -> None:
        self.controller.click_unit(unit)

    def click_hex(self, hex_: Hex) -> None:
        self.controller.click_hex(hex_)

    def memento(self) -> Any:
        return {"format": 1, "tag": self._tag, "results": list(self._results), "finished": self._finished}

    def resume(self, memento: Any) -> None:
        results = [None if names is None else list(map(str, names)) for names in memento["results"]]
        self._tag, self._results = int(memento["tag"]) % TAGS, results[: self.drills.count]
        self._finished = bool(memento["finished"]) or len(self._results) == self.drills.count
        self._open(min(len(self._results), self.drills.count - 1))

    def _carry_on(self) -> None:
        self._finished = False
        self._open(len(self._results))

    def screen(self) -> Screen:
        screen, count, result = self.controller.screen(), self.drills.count, self.result
        screen = replace(screen, kind="Drill", title=self.drills.title, tracks=(("Set", str(self.drills.number)),))
        if self._finished:
            lines = (
                f"Give it to your teacher with your name. You had {result.right} of {result.asked} right first time.",
                "It holds that score and the rules that you slipped on, and nothing else.",
            )
            buttons = [Button("carry on", "Carry on", self._carry_on)] * (result.asked < count)
            return Screen(
                position=screen.position,
                kind=screen.kind,
                title=screen.title,
                tracks=screen.tracks,
                prompt="Your result code:",
                feedback=Feedback("info", write_code(self.drills.game, result), lines),
                footer=(*buttons, Button("again", "Start again", self.start_again, "quiet")),
            )
        answered, footer = result.asked > self._at, list[Button]()
        if self._at + 1 < count:
            footer.append(
                Button("next", "Next drill ›", partial(self._open, self._at + 1), "primary", enabled=answered)
            )
            footer.append(Button("finish", "Out of time", self._finish, "quiet", enabled=bool(result.asked)))
        else:
            footer.append(Button("finish", "Get my code", self._finish, "primary", enabled=answered))
        return replace(screen, moment=f"Drill {self._at + 1} of {count}", footer=tuple(footer))
