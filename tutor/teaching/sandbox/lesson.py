"""The Teach tab: word the exercise and the demonstration, try them, and hand them out."""

from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.question import Question
from tutor.engine.words import counted, listed
from tutor.files.faults import BadInput
from tutor.files.scenario import Beat, Exercise
from tutor.teaching.controllers.exercise import QuestionController
from tutor.teaching.controllers.goal import GoalController
from tutor.teaching.controllers.projector import Projector
from tutor.teaching.controllers.screen import Button, Feedback, Row, Screen, Setting
from tutor.teaching.controllers.series import exercise_controller
from tutor.teaching.controllers.watch import ScriptPlayer, WatchController
from tutor.teaching.sandbox.authoring import askable, fitted, goal_words, question_exercise
from tutor.teaching.sandbox.filing import Outbox
from tutor.teaching.sandbox.history import EditHistory, Version
from tutor.teaching.sandbox.tool import Tool
from tutor.teaching.wording import said, spaced, told, worded

_EMPTY = (
    "**An exercise with a question:** put it under Ask, then press Make an exercise.",
    "**An exercise with a goal:** play the solution under Play, then keep it as an exercise.",
    "**A demonstration:** play it under Play, illegal tries and all, then keep it and write the captions.",
)


class LessonTool(Tool):
    def __init__(self, history: EditHistory, projector: Projector, outbox: Outbox) -> None:
        super().__init__(history)
        self._projector, self._outbox = projector, outbox
        self.trying = ""
        """`exercise` or `demonstration`, while one is being tried."""
        self.as_learner = False
        self._trial: tuple[Version, QuestionController | GoalController | WatchController] | None = None

    def begin(self, what: str, as_learner: bool = False) -> None:
        self.trying, self.as_learner, self._trial = what, as_learner, None

    @property
    def trial(self) -> QuestionController | GoalController | WatchController | None:
        scenario, old = self.history.scenario, self._trial
        if not {"exercise": scenario.exercise, "demonstration": scenario.script}.get(self.trying):
            self.begin("")
        elif old is None or old[0] is not self.history.now:
            try:
                self._trial = (self.history.now, self._new_trial(old[1] if old else None))
            except BadInput as error:
                self.history.refuse(error, "It cannot be played")
                self.begin("")
        return self._trial[1] if self._trial else None

    def _new_trial(self, old: object) -> QuestionController | GoalController | WatchController:
        scenario = self.history.scenario
        if self.trying == "exercise":
            return exercise_controller(scenario)
        ScriptPlayer(scenario).after(len(scenario.script))
        controller = WatchController(scenario, self._projector)
        controller.go_to(old.step if isinstance(old, WatchController) else 0, revealed=old is not None)
        return controller

    def click_unit(self, unit: str) -> None:
        (self.trial.click_unit if self.trial else super().click_unit)(unit)

    def click_hex(self, hex_: Hex) -> None:
        (self.trial.click_hex if self.trial else super().click_hex)(hex_)

    def make_exercise(self, question: Question, key: str = "") -> bool:
        keys = askable(self.history.position, question)
        if not keys:
            self.history.refuse("This answer has nothing in it that a learner could give.")
            return False
        self.begin("")
        key = key or ("column" if "column" in keys else keys[0])
        return self.history.keep(question_exercise(self.history.scenario, question, key))

    def add_step(self, question: Question) -> None:
        scenario = self.history.scenario
        beat = Beat("Here is the ruling.", question=question, predict=worded(question, scenario.position))
        if self._rescript((*scenario.script, beat), "The question does not fit the end of the demonstration."):
            self.begin("demonstration")
            if isinstance(trial := self.trial, WatchController):
                trial.go_to(len(scenario.script), revealed=True)

    def _rescript(self, script: tuple[Beat, ...], otherwise: str) -> bool:
        scenario = replace(self.history.scenario, script=script)
        if fitted(scenario)[0].script != script:
            self.history.refuse(otherwise)
            return False
        return self.history.keep(scenario)

    def _reword(self, step: int, name: str, text: str) -> None:
        script, words = list(self.history.scenario.script), dict[str, Any]({name: text.strip()})
        if name == "say" and not text.strip():
            self.history.refuse("A step needs a caption.")
            return
        script[step] = replace(script[step], **words)
        self.history.keep(replace(self.history.scenario, script=tuple(script)))

    def _drop_step(self, step: int) -> None:
        """What the step played is played by the next one instead."""
        script = self.history.scenario.script
        beat, later = script[step], list(script[step + 1 :])
        if later and not beat.refused:
            later[0] = replace(later[0], play=beat.play + later[0].play)
        self._rescript((*script[:step], *later), "The later steps need this one.")

    def _set(self, name: str, value: Any) -> None:
        change: dict[str, Any] = {name: value.strip() if isinstance(value, str) else value}
        self.history.keep(replace(self.history.scenario, **change))

    def _set_help(self, exercise: Exercise, name: str, text: str) -> None:
        hints = tuple(filter(None, map(str.strip, text.splitlines())))
        self._set(
            "exercise", replace(exercise, hints=hints) if name == "hints" else replace(exercise, explain=text.strip())
        )

    def _exercise_rows(self, exercise: Exercise) -> list[Row]:
        scenario = self.history.scenario
        rows = [Row((Setting("prompt", "Prompt", partial(self._set, "prompt"), scenario.prompt, width="lines"),))]
        first: list[Button | Setting] = []
        if exercise.key:
            question = scenario.questions[0]
            keys = tuple((key, spaced(key)) for key in askable(scenario.position, question))
            first.append(Setting("key", "Ask for", partial(self.make_exercise, question), exercise.key, keys))
        first += [Button("try", "Try it", partial(self.begin, "exercise")), self.fold("Hints")]
        rows.append(Row(tuple(first)))
        if self.unfolded:
            hints, explain = (partial(self._set_help, exercise, name) for name in ("hints", "explain"))
            rows.append(Row((Setting("hints", "Hints", hints, "\n".join(exercise.hints), width="lines"),)))
            rows.append(Row((Setting("explain", "Moral", explain, exercise.explain, width="lines"),)))
            rows.append(Row((Button("drop exercise", "Drop the exercise", partial(self._set, "exercise", None)),)))
        return rows

    def _marking(self, exercise: Exercise) -> Feedback:
        scenario = self.history.scenario
        if exercise.key:
            headline = f"Answer: {said(scenario.questions[0].answer(scenario.position)[exercise.key])}"
        elif exercise.goal:
            headline = f"Goal: {listed(map(goal_words, exercise.goal))}"
        else:
            headline = f"Answer: {listed(option.text for option in exercise.options if option.right)}"
        wrong = (f"**{told(m.play[-1]) if m.play else f'If {said(m.answer)}:'}** {m.because}" for m in exercise.wrong)
        return Feedback("info", headline, (*[f"Rules: {listed(exercise.rules)}."] * bool(exercise.rules), *wrong))

    def _trial_screen(self, trial: QuestionController | GoalController | WatchController, said: Feedback) -> Screen:
        screen = trial.screen()
        screen = replace(screen, feedback=said) if said.tone == "warning" else screen
        if self.as_learner or self._projector.on:
            return screen
        leave = Button("stop", "Done", partial(self.begin, ""), "quiet")
        if not isinstance(trial, WatchController):
            return replace(screen, footer=(*screen.footer[:2], replace(leave, label="Stop trying")))
        step, script = trial.step, self.history.scenario.script
        caption, predict = (partial(self._reword, step, name) for name in ("say", "predict"))
        rows = (
            Row((Setting("caption", "Caption", caption, script[step].say, width="lines"),)),
            Row((Setting("predict", "Ask first", predict, script[step].predict, width="line"),)),
            Row((Button("drop step", "Drop this step", partial(self._drop_step, step), "chip"),)),
        )
        return replace(screen, task=f"Step {step + 1} of {len(script)}", after=rows, footer=(*screen.footer[:2], leave))

    def dress(self, screen: Screen) -> Screen:
        if trial := self.trial:
            return self._trial_screen(trial, screen.feedback)
        scenario = self.history.scenario
        rows = [Row((Setting("title", "Title", partial(self._set, "title"), scenario.title, width="line"),))]
        feedback = Feedback(lines=() if scenario.script else _EMPTY)
        if scenario.exercise:
            rows, feedback = rows + self._exercise_rows(scenario.exercise), self._marking(scenario.exercise)
        if scenario.script:
            replay = Button("replay", "Replay and caption", partial(self.begin, "demonstration"))
            drop = Button("drop script", "Drop", partial(self._set, "script", ()))
            rows.append(Row((replay, drop), f"Demonstration, {counted(len(scenario.script), 'step')}"))
        asked = scenario.questions[0] if scenario.exercise and scenario.questions else None
        return replace(
            screen,
            marks=screen.marks | asked.sketch(scenario.position) if asked else screen.marks,
            rows=tuple(rows),
            feedback=self.history.feedback if self.history.feedback.lines else feedback,
            after=self._outbox.link_rows(),
            footer=(*screen.footer, *self._outbox.buttons()),
        )
