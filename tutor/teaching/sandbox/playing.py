"""The Play tab: any phase, run from the position. All that is played or tried is recorded."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.question import Question
from tutor.engine.words import counted
from tutor.teaching.controllers.screen import Button, Feedback, Row, Screen, Setting
from tutor.teaching.sandbox.authoring import REPLACED, goal_exercise, goal_words, possible_goals
from tutor.teaching.sandbox.clock import clock_row
from tutor.teaching.sandbox.demonstrations import has_own_words, recorded
from tutor.teaching.sandbox.history import EditHistory
from tutor.teaching.sandbox.mending import last_with_exercise, last_with_script
from tutor.teaching.sandbox.recording import Recorder, Recording
from tutor.teaching.sandbox.tool import Tool
from tutor.teaching.wording import told


class PlayTool(Tool):
    def __init__(self, history: EditHistory, asked: Callable[[], Question | None], made: Callable[[str], None]) -> None:
        """`asked` gives the Ask tab's question; `made` hears of a new exercise or demonstration."""
        super().__init__(history)
        self._asked, self._made = asked, made
        self._controller: Recorder | None = None
        self._recording = Recording()
        """What the controller was last told to play, or last played."""
        self._goals: list[Question] | None = None
        """While a goal is being chosen, those on offer."""
        self._chosen: set[int] = set()

    def _current(self) -> Recorder | None:
        """The controller, unless an edit or Undo has left it behind."""
        if self._controller is None or self._recording != self.history.played:
            return None
        old, now = self._controller.scenario, self.history.scenario
        return (
            self._controller if (old.position, old.free, old.phases) == (now.position, now.free, now.phases) else None
        )

    @property
    def controller(self) -> Recorder:
        controller = self._current()
        if controller is None:
            self._recording, self._goals = self.history.played, None
            scenario = replace(self.history.scenario, prompt="", dice=())
            controller = self._controller = Recorder(scenario, self._recording, self._record)
        return controller

    def _record(self, recording: Recording) -> None:
        self._recording = recording
        self.history.record(recording)

    def memento(self) -> dict[str, Any]:
        controller = self._current()
        if controller is None:
            return {}
        return {"stop": controller.details_of_stop(), "goals": sorted(self._chosen) if self._goals else None}

    def resume(self, memento: Mapping[str, Any]) -> None:
        if not memento:
            return
        self.controller.restore_stop(memento["stop"])
        if memento["goals"] is not None:
            self._offer_goals()
            self._chosen = {n for n in memento["goals"] if n < len(self._goals or ())}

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

    def _keep_position(self) -> None:
        history = self.history
        if history.change(self.controller.run.position, played=Recording()) and not history.feedback.lines:
            history.say(Feedback("right", "Kept", ("The other tabs now work on this position.",)))

    def _keep_demonstration(self) -> None:
        controller, source = self.controller, last_with_script(self.history.scenario)
        earlier = source.script if source else ()
        made = recorded(self.history.scenario, controller.run.picks, controller.tries(), earlier)
        if not self.history.keep(made):
            return
        self._made("demonstration")
        captions = {beat.say for beat in made.script}
        if lost := [beat for beat in earlier if has_own_words(beat) and beat.say not in captions]:
            gone = f"This leaves out {counted(len(lost), 'step')} that you had captioned, from “{lost[0].say}”"
            self.history.warn([gone, "Undo brings back the earlier demonstration."])

    def _offer_goals(self) -> None:
        goals = possible_goals(self.history.position, self.controller.run.position, self._asked())
        self._goals, self._chosen = goals or None, set()

    def _keep_goal(self) -> None:
        self.controller.read_on()
        self._offer_goals()
        if not self._goals:
            self.history.refuse("Play on, or put a question under Ask whose answer your play changes.", "No goal yet")

    def _make(self) -> None:
        assert self._goals
        goal, controller = [self._goals[n] for n in sorted(self._chosen)], self.controller
        source = last_with_exercise(self.history.scenario)
        earlier = source if source and source.exercise and source.exercise.goal else None
        made, news = goal_exercise(self.history.scenario, controller.run, goal, controller.tries(), earlier)
        if self.history.keep(made):
            self._goals = None
            self._made("exercise")
            self.history.warn([REPLACED] if source and not earlier else news)

    def _unplayed(self) -> tuple[str, ...]:
        """News of the recorded moves that an edit has made illegal."""
        left = self.history.played.picks[len(self.controller.run.picks) :]
        if not left:
            return ()
        return (
            f"“{told(left[0])}” no longer plays from this position, so play stands just before it.",
            "The rest comes back if you mend the position or press Undo.",
        )

    def _choosing(self, screen: Screen, goals: list[Question]) -> Screen:
        chips = (
            Button(
                f"goal {n}",
                goal_words([goal], self.history.position),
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
            buttons = (
                Button("keep position", "Position", self._keep_position, "chip"),
                Button("keep demonstration", "Demonstration", self._keep_demonstration, "chip"),
                Button("keep goal", "Exercise", self._keep_goal, "chip"),
            )
            played = replace(played, after=(*played.after, Row(buttons, "Keep as")))
        if not controller.run.can_go_back:
            played = replace(played, after=(*played.after, self._start_row()))
        feedback = screen.feedback if screen.feedback.lines else played.feedback
        if unplayed := self._unplayed():
            feedback = replace(feedback, tone="warning", lines=(*unplayed, *feedback.lines))
        return replace(played, feedback=feedback)
