"""The Play tab: any phase, run from the position. All that is played or tried is recorded."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.engine.ruling import Ruling
from tutor.files.scenario import Scenario
from tutor.teaching.controllers.play import PlayController
from tutor.teaching.controllers.screen import Button, Feedback, Row, Screen, Setting
from tutor.teaching.sandbox.authoring import goal_exercise, goal_words, possible_goals, recorded
from tutor.teaching.sandbox.clock import clock_row
from tutor.teaching.sandbox.history import EditHistory
from tutor.teaching.sandbox.tool import Tool


class Recorder(PlayController):
    def __init__(self, scenario: Scenario) -> None:
        self.refused: list[tuple[int, Pick, str]] = []
        """Illegal tries: after how many picks, what was tried, and why it failed."""
        super().__init__(scenario)

    def submit(self, pick: Pick) -> Ruling[bool]:
        at = len(self.run.picks)
        ruling = super().submit(pick)
        tried = (at, pick, " ".join(f"{reason.text} ({reason.rule})" for reason in ruling.faults[:2]))
        self.refused = [old for old in self.refused if old[0] <= at and old != tried] + [tried] * (not ruling.value)
        return ruling

    def tries(self) -> list[tuple[int, Pick, str]]:
        return [tried for tried in self.refused if tried[0] <= len(self.run.picks)]


class PlayTool(Tool):
    def __init__(self, history: EditHistory, asked: Callable[[], Question | None], made: Callable[[str], None]) -> None:
        """`asked` gives the Ask tab's question; `made` hears of a new exercise or demonstration."""
        super().__init__(history)
        self._asked, self._made = asked, made
        self._controller: Recorder | None = None
        self._goals: list[Question] | None = None
        """While a goal is being chosen, those on offer."""
        self._chosen: set[int] = set()

    def _current(self) -> Recorder | None:
        old, now = self._controller.scenario if self._controller else None, self.history.scenario
        return (
            self._controller
            if old and (old.position, old.free, old.phases) == (now.position, now.free, now.phases)
            else None
        )

    @property
    def controller(self) -> Recorder:
        if (controller := self._current()) is None:
            controller = self._controller = Recorder(replace(self.history.scenario, prompt="", dice=()))
            self._goals = None
        return controller

    def memento(self) -> Any:
        controller = self._current()
        return controller.memento() if controller else []

    def click_unit(self, unit: str) -> None:
        if self._goals is None:
            self.controller.click_unit(unit)

    def click_hex(self, hex_: Hex) -> None:
        if self._goals is None:
            self.controller.click_hex(hex_)

    def _run(self, phase: str) -> None:
        """No phase is free play."""
        position = self.history.unfilled
        self.history.change(position.but(phase=phase or position.phase), free=not phase)

    def _start_row(self) -> Row:
        position, free = self.history.position, self.history.scenario.free
        phases = (*((phase.name, phase.title) for phase in position.game.phases), ("", "Any moves, freely"))
        run = Setting("run", "Run", self._run, "" if free else position.phase, phases)
        return Row((run,) if free else (run, clock_row(self.history).controls[1]))

    def _keep(self, what: str) -> None:
        controller, scenario = self.controller, self.history.scenario
        if what == "position":
            if self.history.change(controller.run.position) and not self.history.feedback.lines:
                self.history.say(Feedback("right", "Kept", ("The other tabs now work on this position.",)))
        elif what == "demonstration":
            if self.history.keep(recorded(scenario, controller.run.picks, controller.tries())):
                self._made(what)
        else:
            controller.run.read_on()
            controller.moved_on()
            self._goals, self._chosen = (
                possible_goals(scenario.position, controller.run.position, self._asked()) or None,
                set(),
            )
            if not self._goals:
                self.history.refuse(
                    "Play on, or put a question under Ask whose answer your play changes.", "No goal yet"
                )

    def _make(self) -> None:
        assert self._goals
        goal = [self._goals[n] for n in sorted(self._chosen)]
        if self.history.keep(goal_exercise(self.history.scenario, self.controller.run, goal, self.controller.tries())):
            self._goals = None
            self._made("exercise")

    def _choosing(self, screen: Screen, goals: list[Question]) -> Screen:
        chips = (
            Button(
                f"goal {n}",
                goal_words(goal),
                partial(self._chosen.symmetric_difference_update, {n}),
                "chip",
                on=n in self._chosen,
            )
            for n, goal in enumerate(goals)
        )
        return replace(
            screen,
            position=self.controller.run.position,
            prompt="Which of these must the learner bring about?",
            how="Any play that does so will pass. Yours is shown as the solution.",
            rows=(Row(tuple(chips)),),
            footer=(
                Button("make", "Make the exercise", self._make, "primary", enabled=bool(self._chosen)),
                Button("cancel", "Cancel", partial(setattr, self, "_goals", None), "quiet"),
            ),
        )

    def dress(self, screen: Screen) -> Screen:
        controller = self.controller
        if self._goals:
            return self._choosing(screen, self._goals)
        played = controller.screen()
        if controller.run.can_go_back or controller.tries():
            keeps = (("position", "Position"), ("demonstration", "Demonstration"), ("goal", "Exercise"))
            buttons = tuple(Button(f"keep {what}", label, partial(self._keep, what), "chip") for what, label in keeps)
            played = replace(played, after=(*played.after, Row(buttons, "Keep as")))
        if not controller.run.can_go_back:
            played = replace(played, after=(*played.after, self._start_row()))
        return replace(played, feedback=screen.feedback if screen.feedback.lines else played.feedback)
