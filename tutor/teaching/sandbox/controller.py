"""The sandbox as one activity: an edit history, and a tab for each thing to do with it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.game import Game
from tutor.engine.grid import Hex
from tutor.engine.position import AnyPosition
from tutor.engine.question import Question
from tutor.engine.words import counted
from tutor.files.faults import BadInput, Fault
from tutor.files.links import read_link
from tutor.files.reading import parse_question
from tutor.files.scenario import Scenario
from tutor.teaching.controllers.controller import Controller, Work
from tutor.teaching.controllers.exercise import shown_on_map
from tutor.teaching.controllers.mementos import restored_feedback, stored
from tutor.teaching.controllers.projector import Projector
from tutor.teaching.controllers.screen import Button, Feedback, Screen
from tutor.teaching.owner import owned
from tutor.teaching.sandbox.asking import AskTool, summary
from tutor.teaching.sandbox.clock import ClockTool
from tutor.teaching.sandbox.counters import CounterTool
from tutor.teaching.sandbox.filing import FileTool, Outbox
from tutor.teaching.sandbox.history import EditHistory
from tutor.teaching.sandbox.lesson import LessonTool
from tutor.teaching.sandbox.mapping import MapTool
from tutor.teaching.sandbox.playing import PlayTool
from tutor.teaching.sandbox.stock import blank, first_game
from tutor.teaching.sandbox.tool import Tool

FORMAT = 2
"""Of the work that a browser keeps."""
_DAMAGE = (BadInput, LookupError, TypeError, ValueError)


def _needs_mending(scenario: Scenario) -> bool:
    return bool(scenario.exercise_to_mend or scenario.script_to_mend)


def _from_format_1(memento: Mapping[str, Any]) -> dict[str, Any]:
    """It had no history, and of the tabs only the moves played, the trial and a finished question."""
    tools = {}
    if memento["trial"]:
        trying, as_learner, place = memento["trial"]
        tools["teach"] = {"trying": trying, "as learner": as_learner, trying: place}
    played = {"picks": memento["played"] or [], "undone": [], "refusals": []}
    return {**memento, "played": played, "undo": [], "redo": [], "tools": tools}


class SandboxController(Controller):
    lasting = True

    def __init__(self, game: Game | None = None) -> None:
        super().__init__()
        self.name = f"sandbox {game.name}" if game else "sandbox"
        self.history = EditHistory(owned(blank(game or first_game())))
        self.projector, self.tab = Projector(), "counters"
        self._lay_out_tools()

    def _lay_out_tools(self) -> None:
        history = self.history
        outbox = Outbox(history, lambda file: self.report(file), lambda: self.shown, lambda: self._ask.ruling()[0])
        self._outbox = outbox
        self._counters, self._ask = CounterTool(history), AskTool(history, self._teach_buttons)
        self._play = PlayTool(history, lambda: self._ask.ruling()[0], self._made)
        self._lesson = LessonTool(history, self.projector, outbox, partial(self.go_to, "play"))
        self._file = FileTool(history, outbox, self._opened)
        self._tools: dict[str, Tool] = {
            "counters": self._counters,
            "map": MapTool(history),
            "turn": ClockTool(history),
            "ask": self._ask,
            "play": self._play,
            "teach": self._lesson,
            "file": self._file,
        }
        self._seen: AnyPosition = history.position
        """The position last drawn, which in play is not the history's."""

    def go_to(self, tab: str) -> None:
        if tab == self.tab:
            self._lesson.begin("")
        self.tab, self._lesson.as_learner = tab, False

    def _opened(self) -> None:
        self.begin_work()
        scenario = self.history.scenario
        self.shown = list(scenario.show)
        self._lay_out_tools()
        for question in scenario.questions[:1]:
            self._ask.choose(question.ask, question)
        if scenario.exercise or scenario.script or _needs_mending(scenario):
            self.tab = "teach"
        else:
            self.tab = "ask" if scenario.questions else "counters"

    def open(self, scenario: Scenario) -> None:
        self._file.open(lambda: scenario)

    def open_link(self, link: str) -> None:
        """A linked exercise opens ready to solve, and a demonstration ready to watch."""
        if self._file.open(partial(read_link, link)) and self.tab == "teach":
            self._lesson.begin("exercise" if self.history.scenario.exercise else "demonstration", as_learner=True)

    def _made(self, what: str) -> None:
        self.tab = "teach"
        self._lesson.begin(what if what == "demonstration" else "")

    def _travel(self, undo_or_redo: Callable[[], None]) -> None:
        """A step that changes only the moves is shown where they are."""
        text, played = self.history.now.text, self.history.played
        undo_or_redo()
        if self.history.now.text == text and self.history.played != played:
            self.tab = "play"

    def _make_exercise(self, question: Question) -> None:
        if self._lesson.make_exercise(question):
            self.tab = "teach"

    def _add_step(self, question: Question) -> None:
        self._lesson.add_step(question)
        self.tab = "teach" if self._lesson.trying == "demonstration" else self.tab

    def _teach_buttons(self, question: Question) -> tuple[Button, ...]:
        step = Button("add step", "Add step", partial(self._add_step, question), spoken="Add to the demonstration")
        make = Button("make", "Make an exercise", partial(self._make_exercise, question))
        link = self._outbox.ruling_link()
        return (make, step, link) if self.history.scenario.script else (make, link)

    def click_unit(self, unit: str) -> None:
        if self.projector.drawing:
            self.projector.draw(self._seen.units[unit].hex)
        else:
            self._tools[self.tab].click_unit(unit)

    def click_hex(self, hex_: Hex) -> None:
        if self.projector.drawing:
            self.projector.draw(hex_)
        else:
            self._tools[self.tab].click_hex(hex_)

    def hush(self) -> None:
        """Forgets what was said about the last thing done, before the next."""
        self.history.say(Feedback())

    def use(self, key: str, text: str = "", content: bytes = b"") -> bool:
        self.hush()
        return super().use(key, text, content)

    def work(self) -> Work | None:
        if self.history.is_blank:
            return None
        scenario = self.history.scenario
        game = scenario.position.game.title
        holds = [game, counted(len(scenario.position.units), "counter")]
        if scenario.exercise:
            holds.append("an exercise")
        if scenario.script:
            holds.append(f"a demonstration of {counted(len(scenario.script), 'step')}")
        if _needs_mending(scenario):
            holds.append("needs mending")
        return Work("sandbox", scenario.title or f"{game} position", ", ".join(holds), self._outbox.file())

    def memento(self) -> Any:
        return {
            "format": FORMAT,
            **self.history.memento(),
            "tab": self.tab,
            "show": list(self.shown),
            "tools": {tab: tool.memento() for tab, tool in self._tools.items()},
            "feedback": stored(self.history.feedback),
            "link": self._outbox.link,
            "projector": self.projector.memento(),
        }

    def resume(self, memento: Any) -> None:
        try:
            if memento["format"] > FORMAT:
                raise BadInput([Fault("", "It was kept by a later version: upgrade the tutor.")])
            memento = _from_format_1(memento) if memento["format"] == 1 else memento
            self.history.resume(memento)
        except BadInput as error:
            self._leave_unread(memento, error)
        except _DAMAGE:
            self._leave_unread(memento, "It was damaged in the browser's storage.")
        else:
            self._restore(memento)

    def _leave_unread(self, memento: Any, cause: BadInput | str) -> None:
        self.begin_work()
        self.tab = "file"
        self._file.unread = str(memento.get("scenario", "")) if isinstance(memento, dict) else ""
        self.history.refuse(cause, "Your earlier work could not be opened. It stays in My work")

    def _restore(self, memento: Mapping[str, Any]) -> None:
        """What was on the screen. The work is open by now, whether or not each of these still makes sense."""
        position = self.history.position
        with suppress(*_DAMAGE):
            self.tab = memento["tab"] if memento["tab"] in self._tools else self.tab
            self.shown = [name for name in memento["show"] if name in position.game.layers]
            if memento.get("question"):
                question = parse_question(memento["question"], position)
                self._ask.choose(question.ask, question)
            if memento["format"] > 1:
                self.projector.resume(memento["projector"])
                self.history.say(restored_feedback(memento["feedback"], position))
        for tab, tool in self._tools.items():
            with suppress(*_DAMAGE):
                if tab in memento["tools"]:
                    tool.resume(memento["tools"][tab])
        self._outbox.show_link(str(memento.get("link", "")))

    def _bare_screen(self) -> Screen:
        history, position = self.history, self.history.position
        game = position.game
        picked = self._counters.picked if self.tab == "counters" else ()
        if self.tab == "ask":
            slots = self._ask.query.slots()
            picked = tuple(name for slot in slots if "unit" in slot.role for name in slot.names)
        marks, tracks = self.layer_marks(position, picked), game.tracks(position) if self.tab == "turn" else ()
        if self.tab in ("counters", "map", "turn") and (answer := self._ask.shown()):
            marks, tracks = marks | shown_on_map(answer), (*tracks, (f"Asked, {self._ask.query.ask}:", summary(answer)))
        phase = next((phase.title for phase in game.phases if phase.name == position.phase), position.phase)
        return Screen(
            position=position,
            marks=marks | history.feedback.marks,
            kind="Sandbox",
            moment=f"Turn {position.turn} · {position.side} · {phase}",
            tracks=tracks,
            feedback=history.feedback,
            layers=self.layer_buttons(position),
        )

    def screen(self) -> Screen:
        scenario = self.history.scenario
        self.shown = [name for name in self.shown if name in scenario.position.game.layers]
        self._ask.hiding = self.projector.on
        bare = self._bare_screen()
        if self.tab == "play":
            self._play.controller.shown = self.shown
        screen = self._tools[self.tab].dress(bare)
        if self.tab == "play":
            screen = replace(screen, layers=bare.layers)
        if self.tab == "ask":
            screen = replace(screen, after=self._outbox.link_rows())
        self._seen = screen.position
        if self.tab == "teach" and self._lesson.as_learner:
            edit = Button("edit", "Edit in the sandbox", partial(self.go_to, "teach"), "quiet")
            return self.projector.dress(replace(screen, corner=(edit,)))
        tabs = [
            Button(f"tab {tab}", tab.title(), partial(self.go_to, tab), "tab", tab == self.tab) for tab in self._tools
        ]
        if _needs_mending(scenario):
            tabs = [replace(tab, label="Teach: mend") if tab.key == "tab teach" else tab for tab in tabs]
        history = self.history
        corner = (
            Button("undo", "Undo", partial(self._travel, history.undo), enabled=bool(history.past)),
            Button("redo", "Redo", partial(self._travel, history.redo), enabled=bool(history.future)),
        )
        title = scenario.title or scenario.position.game.title
        moment = screen.moment or bare.moment
        screen = replace(screen, kind="Sandbox", title=title, moment=moment, pips=tuple(tabs), corner=corner)
        return self.projector.dress(screen)
