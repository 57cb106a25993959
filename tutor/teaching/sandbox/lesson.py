"""The Teach tab: word the exercise and the demonstration, try them, and hand them out."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from tutor.engine.grid import Hex
from tutor.engine.question import Question
from tutor.engine.words import counted, listed
from tutor.files.faults import BadInput
from tutor.files.scenario import Beat, Exercise, Scenario
from tutor.teaching.controllers.exercise import QuestionController
from tutor.teaching.controllers.goal import GoalController
from tutor.teaching.controllers.projector import Projector
from tutor.teaching.controllers.screen import Button, Feedback, Row, Screen, Setting
from tutor.teaching.controllers.series import exercise_controller
from tutor.teaching.controllers.watch import ScriptPlayer, WatchController
from tutor.teaching.sandbox.authoring import REPLACED, askable, goal_words, question_exercise, stock_prompt
from tutor.teaching.sandbox.demonstrations import has_own_words, script_fault
from tutor.teaching.sandbox.filing import Outbox
from tutor.teaching.sandbox.history import EditHistory, Version
from tutor.teaching.sandbox.mending import (
    exercise_fault,
    last_with_exercise,
    last_with_script,
    sentence,
    with_exercise_of,
)
from tutor.teaching.sandbox.recording import Recording
from tutor.teaching.sandbox.tool import Tool
from tutor.teaching.wording import said, spaced, told, worded

_EMPTY = (
    "**An exercise with a question:** put it under Ask, then press Make an exercise.",
    "**An exercise with a goal:** play the solution under Play, then keep it as an exercise.",
    "**A demonstration:** play it under Play, illegal tries and all, then keep it and write the captions.",
)


class LessonTool(Tool):
    def __init__(self, history: EditHistory, projector: Projector, outbox: Outbox, to_play: Callable[[], None]) -> None:
        """`to_play` opens the Play tab."""
        super().__init__(history)
        self._projector, self._outbox, self._to_play = projector, outbox, to_play
        self.trying = ""
        """`exercise` or `demonstration`, while one is being tried."""
        self.as_learner = False
        self._tries: WeakKeyDictionary[Version, QuestionController | GoalController] = WeakKeyDictionary()
        """The exercise as it was left in each version of the work, so that Undo brings a try back too."""
        self._watch: tuple[Version, WatchController] | None = None
        self._detours: dict[str, Any] = {}

    def begin(self, what: str, as_learner: bool = False) -> None:
        """A demonstration starts at its first step. An exercise goes on from where it was left, unless it is over."""
        self._leave_demonstration()
        self.trying, self.as_learner = what, as_learner
        left = self._tries.get(self.history.now)
        if what == "exercise" and left and left.tries.over:
            del self._tries[self.history.now]

    def _leave_demonstration(self) -> None:
        if self._watch:
            self._watch[1].leave_detour()
            self._detours, self._watch = self._watch[1].detours, None

    @property
    def trial(self) -> QuestionController | GoalController | WatchController | None:
        scenario = self.history.scenario
        if self.trying == "exercise" and scenario.exercise:
            return self._exercise()
        if self.trying == "demonstration" and scenario.script:
            try:
                return self._demonstration()
            except BadInput as error:
                self.history.refuse(error, "It cannot be played")
        self.begin("")
        return None

    def _exercise(self) -> QuestionController | GoalController:
        if self.history.now not in self._tries:
            self._tries[self.history.now] = exercise_controller(self.history.scenario)
        return self._tries[self.history.now]

    def _demonstration(self) -> WatchController:
        scenario, old = self.history.scenario, self._watch
        if old and old[0] is self.history.now:
            return old[1]
        self._leave_demonstration()
        ScriptPlayer(scenario).after(len(scenario.script))
        controller = WatchController(scenario, self._projector)
        controller.go_to(old[1].step if old else 0, revealed=old is not None)
        controller.detours, self._watch = self._detours, (self.history.now, controller)
        return controller

    def memento(self) -> dict[str, Any]:
        trial, exercise = self.trial, self._tries.get(self.history.now)
        return super().memento() | {
            "trying": self.trying,
            "as learner": self.as_learner,
            "exercise": exercise.memento() if exercise else None,
            "demonstration": trial.memento() if isinstance(trial, WatchController) else None,
            "detours": dict(self._detours),
        }

    def resume(self, memento: Mapping[str, Any]) -> None:
        super().resume(memento)
        self.begin(memento["trying"], memento["as learner"])
        self._detours = dict(memento.get("detours", {}))
        if memento.get("exercise"):
            self._exercise().resume(memento["exercise"])
        if memento.get("demonstration"):
            self._demonstration().resume(memento["demonstration"])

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
        scenario, source = self.history.scenario, last_with_exercise(self.history.scenario)
        if source and source.exercise and source.exercise.key and source.questions[0].ask == question.ask:
            # The words of an exercise that waits to be mended come along, but not the questions that broke it.
            words = with_exercise_of(source, scenario)
            words = words if source is scenario else replace(words, questions=words.questions[:1])
            made, news = question_exercise(words, question, key, source)
        else:
            made, news = question_exercise(scenario, question, key)[0], [REPLACED] if source else []
        self.history.warn(news)
        return self.history.keep(made)

    def add_step(self, question: Question) -> None:
        scenario = self.history.scenario
        beat = Beat("Here is the ruling.", question=question, predict=worded(question, scenario.position))
        if self._rescript((*scenario.script, beat), "The question does not fit the end of the demonstration."):
            self.begin("demonstration")
            if isinstance(trial := self.trial, WatchController):
                trial.go_to(len(scenario.script), revealed=True)

    def _rescript(self, script: tuple[Beat, ...], otherwise: str) -> bool:
        scenario = replace(self.history.scenario, script=script)
        if script_fault(scenario):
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

    def _set_prompt(self, text: str) -> None:
        """An emptied prompt is the engine's again."""
        self._set("prompt", text.strip() or stock_prompt(self.history.scenario))

    def _play_on(self, source: Scenario) -> None:
        """Takes the demonstration's moves to the Play tab."""
        try:
            played = ScriptPlayer(source).after(len(source.script)).played
        except BadInput as error:
            self.history.refuse(error, "It cannot be played")
            return
        self.history.record(Recording(played))
        self._to_play()

    def _set_help(self, exercise: Exercise, name: str, text: str) -> None:
        hints = tuple(filter(None, map(str.strip, text.splitlines())))
        self._set(
            "exercise", replace(exercise, hints=hints) if name == "hints" else replace(exercise, explain=text.strip())
        )

    def _exercise_rows(self, exercise: Exercise) -> list[Row]:
        scenario = self.history.scenario
        rows = [Row((Setting("prompt", "Prompt", self._set_prompt, scenario.prompt, width="lines"),))]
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
            headline = f"Goal: {goal_words(exercise.goal, self.history.position)}"
        else:
            headline = f"Answer: {listed(option.text for option in exercise.options if option.right)}"
        wrong = (f"**{told(m.play[-1]) if m.play else f'If {said(m.answer)}:'}** {m.because}" for m in exercise.wrong)
        rules = [f"Rules: {listed(exercise.rules)}."] if exercise.rules else []
        return Feedback("info", headline, (*rules, *wrong))

    def _mending_row(self, what: str, source: Scenario | None) -> Row:
        buttons = [Button(f"drop {what} to mend", "Drop", partial(self._set, f"{what}_to_mend", ""))]
        if source:
            put_back = partial(self.history.change, source.position, source.free)
            buttons.insert(0, Button(f"mend {what}", "Put its position back", put_back))
        if source and what == "script":
            buttons.insert(1, Button("play on", "Mend it under Play", partial(self._play_on, source)))
        return Row(tuple(buttons), "Demonstration to mend" if what == "script" else "Exercise to mend")

    def _to_mend(self) -> tuple[list[Row], list[str]]:
        """For whatever an edit has broken: what can be done about it, and its fault and its words."""
        scenario, rows, lines = self.history.scenario, list[Row](), list[str]()
        if scenario.exercise_to_mend and not scenario.exercise:
            source = last_with_exercise(scenario)
            rows.append(self._mending_row("exercise", source))
            cause = exercise_fault(with_exercise_of(source, scenario)) if source else "it cannot be read"
            lines.append(sentence("**The exercise needs mending**", cause or "put its position back"))
            if source:
                lines.append(f"Its prompt, hints and moral are kept: “{source.prompt}”")
        if scenario.script_to_mend and not scenario.script:
            source = last_with_script(scenario)
            rows.append(self._mending_row("script", source))
            fault = script_fault(replace(scenario, script=source.script)) if source else None
            lines.append(sentence("**The demonstration needs mending**", fault.cause if fault else "it cannot be read"))
            steps = enumerate(source.script if source else (), 1)
            lines += [f"Step {number} is kept: “{beat.say}”" for number, beat in steps if has_own_words(beat)]
        return rows, lines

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
            play_on = Button("play on", "Play on", partial(self._play_on, scenario))
            rows.append(Row((replay, play_on, drop), f"Demonstration, {counted(len(scenario.script), 'step')}"))
        mending, faults = self._to_mend()
        said = self.history.feedback
        if said.headline or (said.lines and not scenario.exercise):
            feedback = said
        elif said.lines or faults:
            marking = feedback if scenario.exercise else Feedback()
            feedback = replace(
                marking, tone="warning" if faults else said.tone, lines=(*said.lines, *faults, *marking.lines)
            )
        asked = scenario.questions[0] if scenario.exercise and scenario.questions else None
        return replace(
            screen,
            marks=screen.marks | asked.sketch(scenario.position) if asked else screen.marks,
            rows=(*rows, *mending),
            feedback=feedback,
            after=self._outbox.link_rows(),
            footer=(*screen.footer, *self._outbox.buttons()),
        )
