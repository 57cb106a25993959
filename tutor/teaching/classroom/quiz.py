"""A class's drills, one after another. Only an unaided first answer scores, and the last leads to a result code."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from secrets import randbelow
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.house_rules import named_with
from tutor.engine.question import Plain
from tutor.files.rule_index import rule_index
from tutor.games import coursework_for
from tutor.teaching.classroom.codes import TAGS, Result, marks_of, write_code
from tutor.teaching.classroom.sets import DrillSet
from tutor.teaching.controllers.controller import Controller, Download, Work
from tutor.teaching.controllers.exercise import QuestionController, Tries
from tutor.teaching.controllers.goal import GoalController
from tutor.teaching.controllers.mementos import refuse_later
from tutor.teaching.controllers.screen import Button, Feedback, Row, Screen
from tutor.teaching.controllers.series import exercise_controller
from tutor.teaching.diagnosis import diagnose, same
from tutor.teaching.drills import Drill
from tutor.teaching.progress import Attempt

FORMAT = 2
"""Of the memento. The first format had one sitting, and not the screen of its drill."""


class _Watched(QuestionController):
    def __init__(self, drill: Drill, answered: Callable[[Plain], None]) -> None:
        self._answered, self._truth = answered, drill.solution
        super().__init__(drill.scenario)

    def submit(self, given: Plain) -> None:
        self._answered(None if self.tries.helped and same(given, self._truth) else given)
        super().submit(given)

    def show_solution(self) -> None:
        self._answered(None)
        super().show_solution()


@dataclass
class _WatchedTries(Tries):
    """For a teacher's own exercise, of whatever kind."""

    marked: Callable[[bool], None] = lambda _: None

    def count(self, right: bool) -> Attempt:
        self.marked(right and not self.helped)
        return super().count(right)

    def give_up(self, report: Callable[[Attempt], None]) -> None:
        self.marked(False)
        super().give_up(report)


def trouble_with(drill: Drill, given: Plain) -> list[str]:
    """The misreading that alone explains a wrong answer; failing that, or with none, the rule of the likeliest."""
    game = drill.position.game.name
    if not drill.mistakes:  # It is under a house rule.
        assert drill.scenario.exercise
        return [rule_index(game)[drill.scenario.exercise.rules[0]].rule]
    suspects = diagnose(drill.position, drill.question, drill.key, given)
    if len(suspects) == 1:
        return list(suspects[0].names)
    aimed, fitting = drill.mistakes[0].name, [name for suspect in suspects for name in suspect.names]
    likeliest = coursework_for(game).misreadings[fitting[0] if fitting and aimed not in fitting else aimed]
    return [rule_index(game)[likeliest.rule].rule]


@dataclass
class _Sitting:
    """One go at the set."""

    tag: int = field(default_factory=lambda: randbelow(TAGS))
    results: list[list[str] | None] = field(default_factory=list)
    """For each drill answered: None if it was right, or else what seemed to be the trouble."""

    def as_json(self) -> dict[str, Any]:
        return {"tag": self.tag, "results": list(self.results)}

    @classmethod
    def read(cls, found: Any, count: int) -> "_Sitting":
        results = [None if names is None else list(map(str, names)) for names in found["results"]]
        return cls(int(found["tag"]) % TAGS, results[:count])


class QuizController(Controller):
    lasting = True

    def __init__(self, drills: DrillSet) -> None:
        super().__init__()
        self.drills = drills
        self.name = named_with(
            f"quiz {drills.game} {' '.join(drills.subjects)} {drills.count} {drills.number}", drills.house
        )
        self._sitting, self._finished = _Sitting(), False
        self._earlier: list[_Sitting] = []
        self._open(0)

    def start_again(self) -> None:
        self._earlier.append(self._sitting)
        self._sitting, self._finished = _Sitting(), False
        self._open(0)

    def _go_back_to(self, sitting: _Sitting) -> None:
        self._earlier.remove(sitting)
        if self._sitting.results:
            self._earlier.append(self._sitting)
        self._sitting, self._finished = sitting, True

    def _open(self, index: int) -> None:
        self._at, own = index, self.drills.own
        self.controller: QuestionController | GoalController
        if index < len(own):
            self.controller = exercise_controller(own[index])
            self.controller.tries = _WatchedTries(own[index], marked=self._marked)
        else:
            self.drill = self.drills.drill(index - len(own))
            self.controller = _Watched(self.drill, self._answered)
        self.controller.report = self._tell

    def _tell(self, news: Attempt | Download) -> None:
        self.report(replace(news, exercises={}) if isinstance(news, Attempt) else news)

    def _answered(self, given: Plain) -> None:
        results = self._sitting.results
        if len(results) == self._at:
            results.append(None if same(given, self.drill.solution) else trouble_with(self.drill, given))

    def _marked(self, right: bool) -> None:
        results, index = self._sitting.results, rule_index(self.drills.game)
        if len(results) == self._at:
            rules = (index.get(rule) for rule in self.controller.tries.exercise.rules[:1])
            results.append(None if right else [rule.rule for rule in rules if rule])

    def _finish(self) -> None:
        self._finished = True

    def _result_of(self, sitting: _Sitting) -> Result:
        troubles = marks_of(name for names in sitting.results for name in names or ())
        return Result(self.drills.number, sitting.tag, len(sitting.results), sitting.results.count(None), troubles)

    def _code(self, sitting: _Sitting) -> str:
        return write_code(self.drills.game, self._result_of(sitting))

    @property
    def result(self) -> Result:
        return self._result_of(self._sitting)

    def consult(self) -> None:
        self.controller.consult()

    def click_unit(self, unit: str) -> None:
        self.controller.click_unit(unit)

    def click_hex(self, hex_: Hex) -> None:
        self.controller.click_hex(hex_)

    def memento(self) -> Any:
        return {
            "format": FORMAT,
            **self._sitting.as_json(),
            "finished": self._finished,
            "earlier": [sitting.as_json() for sitting in self._earlier],
            "at": self._at,
            "drill": self.controller.memento(),
        }

    def work(self) -> Work | None:
        codes = [self._code(sitting) for sitting in (self._sitting, *self._earlier[::-1]) if sitting.results]
        if not codes:
            return None
        name = f"{self.drills.title}, set {self.drills.number}"
        return Work("drills", name, f"Result code {', '.join(codes)}", Download("result-codes.txt", "\n".join(codes)))

    def resume(self, memento: Any) -> None:
        refuse_later(memento, FORMAT)
        count = self.drills.count
        self._sitting = _Sitting.read(memento, count)
        answered = len(self._sitting.results)
        if memento["format"] == 1:
            self._finished = bool(memento["finished"]) or answered == count
            self._open(min(answered, count - 1))
            return
        self._finished = bool(memento["finished"])
        self._earlier = [_Sitting.read(found, count) for found in memento["earlier"]]
        self._open(min(int(memento["at"]), count - 1))
        self.controller.resume(memento["drill"])

    def _carry_on(self) -> None:
        self._finished = False
        self._open(len(self._sitting.results))

    def _earlier_codes(self) -> tuple[Row, ...]:
        buttons = (
            Button(f"earlier {n}", self._code(sitting), partial(self._go_back_to, sitting), "chip")
            for n, sitting in enumerate(self._earlier)
        )
        return (Row(tuple(buttons), "Go back to an earlier code"),)

    def _code_screen(self, screen: Screen) -> Screen:
        result = self.result
        lines = (
            f"Give it to your teacher with your name. You had {result.right} of {result.asked} right first time, with no help.",
            "It holds that score and the rules that you slipped on, and nothing else.",
        )
        buttons = [Button("carry on", "Carry on", self._carry_on)] if result.asked < self.drills.count else []
        return Screen(
            position=screen.position,
            kind=screen.kind,
            title=screen.title,
            tracks=screen.tracks,
            prompt="Your result code:",
            feedback=Feedback("info", self._code(self._sitting), lines),
            footer=(*buttons, Button("again", "Start again", self.start_again, "quiet")),
            tools=self._earlier_codes(),
        )

    def screen(self) -> Screen:
        screen, count, result = self.controller.screen(), self.drills.count, self.result
        screen = replace(screen, kind="Drill", title=self.drills.title, tracks=(("Set", str(self.drills.number)),))
        if self._finished:
            return self._code_screen(screen)
        answered, footer = result.asked > self._at, list[Button]()
        if self._at + 1 < count:
            footer.append(
                Button("next", "Next drill ›", partial(self._open, self._at + 1), "primary", enabled=answered)
            )
            footer.append(Button("finish", "Out of time", self._finish, "quiet", enabled=bool(result.asked)))
        else:
            footer.append(Button("finish", "Get my code", self._finish, "primary", enabled=answered))
        moment, tools = f"Drill {self._at + 1} of {count}", (*screen.tools, *self._earlier_codes())
        return replace(screen, moment=moment, footer=(*screen.footer, *footer), tools=tools)
