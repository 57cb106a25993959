"""The Ask tab: any of the game's questions, answered again at every change."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import AnyPosition
from tutor.engine.question import Answer, Question
from tutor.engine.sketches import haloed, tinted
from tutor.engine.words import counted
from tutor.files.faults import BadInput
from tutor.teaching.controllers.controller import joined
from tutor.teaching.controllers.exercise import shown_on_map, working
from tutor.teaching.controllers.screen import Button, Control, Feedback, Row, Screen, Setting, Tone
from tutor.teaching.sandbox.forms import Form
from tutor.teaching.sandbox.history import EditHistory
from tutor.teaching.sandbox.query import Query, Slot
from tutor.teaching.sandbox.tool import Tool
from tutor.teaching.wording import TITLES, said, spaced, titled, worded

_MOST_LISTED = 4


def summary(answer: Answer) -> str:
    """The answer's values in a line. Tables are left to the worksheet."""
    parts = []
    for key in answer.values:
        value = answer[key]
        if isinstance(value, bool):
            parts.append(spaced(key) if value else f"not {spaced(key)}")
        elif isinstance(value, list):
            parts.append(f"{spaced(key)} {said(value) if len(value) <= _MOST_LISTED else f'({len(value)})'}")
            parts[-1] = counted(len(value), "hex") if key == "hexes" and len(value) > _MOST_LISTED else parts[-1]
        elif value is not None and not (answer.sheet and (isinstance(value, dict) or key in ("attack", "defence"))):
            parts.append(f"{spaced(key)} {said(value)}")
    line = " · ".join(parts)
    return line[:1].upper() + line[1:]


def _tone(answer: Answer) -> Tone:
    for key in ("legal", *answer.values):
        if isinstance(answer[key], bool):
            return "right" if answer[key] else "wrong"
    return "info"


def _supply_hint(position: AnyPosition, question: Question, answer: Answer) -> tuple[str, ...]:
    """On a map that its author has yet to give any place, nothing may be a source."""
    if question.ask != "supply" or answer["supplied"] is not False or any(position.board.places.values()):
        return ()
    return ("This map has no places yet, so it may have no **supply source**. Add one under Map, with Places.",)


class AskTool(Tool):
    def __init__(self, history: EditHistory, teach: Callable[[Question], tuple[Button, ...]]) -> None:
        """`teach` gives the buttons that make something of a question."""
        super().__init__(history)
        self._teach, self.hiding = teach, False
        self._query: Query | None = None
        self._known: tuple[object, Question | None, Answer | None] = (None, None, None)
        self._trouble = Feedback()
        self._revealed: Answer | None = None

    @property
    def query(self) -> Query:
        position = self.history.position
        questions = position.game.questions
        if self._query is None or questions.get(self._query.ask) is not self._query.kind:
            self._query = Query(position, next(ask for ask in (*TITLES, *questions) if ask in questions))
        self._query.prune(position)
        return self._query

    def choose(self, ask: str, given: Question | None = None) -> None:
        if ask:
            self._query = Query(self.history.position, ask, given)

    def memento(self) -> dict[str, Any]:
        revealed = self._revealed is not None and self._revealed is self.ruling()[1]
        return super().memento() | {"query": self.query.memento(), "revealed": revealed}

    def resume(self, memento: Mapping[str, Any]) -> None:
        super().resume(memento)
        self._query = Query.restored(memento["query"], self.history.position)
        self._revealed = self.ruling()[1] if memento["revealed"] else None

    def ruling(self) -> tuple[Question | None, Answer | None]:
        position, self._trouble = self.history.position, Feedback()
        try:
            question = self.query.question(position)
        except BadInput as error:
            self._trouble = Feedback("warning", "", tuple(fault.cause for fault in error.faults))
            return None, None
        if question and (self._known[0] is not position or self._known[1] != question):
            self._known = (position, question, None)
            try:
                self._known = (position, question, question.answer(position))
            except Exception:  # The question stays asked, so its failure must not stop every redraw.
                logging.getLogger("tutor").exception("A question failed")
        if question and self._known[2] is None:
            self._trouble = Feedback("warning", "The tutor failed to answer this", ("Try it another way.",))
        return (question, self._known[2]) if question else (None, None)

    def shown(self) -> Answer | None:
        """The answer, unless it is waiting to be revealed."""
        answer = self.ruling()[1]
        return None if self.hiding and answer is not self._revealed else answer

    def click_unit(self, unit: str) -> None:
        self.query.click_unit(self.history.position, unit)

    def click_hex(self, hex_: Hex) -> None:
        self.query.click_hex(self.history.position, hex_)

    def _pin(self, slot: Slot) -> None:
        self.query.pinned = "" if self.query.pinned == slot.title else slot.title

    def _another(self, records: list[dict[str, Any]]) -> None:
        records.append({})
        self.query.pinned = ""

    def _control(self, slot: Slot) -> Control:
        if slot.on_map:
            label = f"{spaced(slot.title)}: {', '.join(slot.names) or '…'}"
            return Button(
                f"slot {slot.title}", label, partial(self._pin, slot), "chip", self.query.pinned == slot.title
            )
        form = Form("give", self.history.position, lambda _, value: slot.put(value), self.history.refuse)
        return form.control(slot.key.name, slot.title, slot.key.hint, slot.value)

    def _rows(self) -> tuple[Row, ...]:
        query, questions = self.query, self.history.position.game.questions
        common = [ask for ask in TITLES if ask in questions and not self.hiding]
        kinds: list[Control] = [
            Button(f"ask {ask}", TITLES[ask], partial(self.choose, ask), "chip", on=ask == query.ask) for ask in common
        ]
        others = tuple((ask, TITLES.get(ask, titled(ask))) for ask in questions if ask not in common)
        if not common:
            kinds.append(Setting("ask", "Ask about", self.choose, query.ask, others))
        elif others:
            kinds.append(
                Setting("ask", "or", self.choose, "" if query.ask in common else query.ask, (("", "…"), *others))
            )
        slots = list(query.slots())
        shown = [slot for slot in slots if slot.required or slot.value is not None or self.unfolded]
        more = [
            Button(f"another {n}", "Add another", partial(self._another, r), "chip")
            for n, r in enumerate(query.lists())
        ]
        if not all(slot.required for slot in slots):
            more.append(self.fold())
        return Row(tuple(kinds)), Row((*map(self._control, shown), *more))

    def _how(self) -> str:
        query, noun = self.query, self.history.position.game.grid.noun
        slot = next((slot for slot in query.slots() if slot.title == query.pinned), None) or query.missing()
        if slot is None:
            return "Click the map to change the question."
        if slot.key.name == "path":
            return f"Click each {noun} of the path, or a far one to go straight there."
        return f"Click the {spaced(slot.title)} on the map." if slot.on_map else f"Give the {spaced(slot.title)}."

    def _chosen(self) -> Marks:
        slots = (slot for slot in self.query.slots() if slot.on_map)
        return joined(haloed(s.names, "lit") if "unit" in s.role else tinted(s.names, "picked") for s in slots)

    def dress(self, screen: Screen) -> Screen:
        (question, answer), position = self.ruling(), screen.position
        clear = Button("clear", "Clear", partial(self.choose, self.query.ask), "quiet")
        screen = replace(screen, how=self._how(), rows=self._rows(), footer=(*screen.footer, clear))
        if not question or not answer:
            trouble = self._trouble if self._trouble.lines and not screen.feedback.lines else screen.feedback
            return replace(screen, marks=screen.marks | self._chosen(), feedback=trouble)
        if self.hiding:
            hidden = self.shown() is None
            reveal = Button("next", "Reveal", partial(setattr, self, "_revealed", answer), "primary", enabled=hidden)
            hide = Button("back", "Hide", partial(setattr, self, "_revealed", None), enabled=not hidden)
            screen = replace(screen, how="", footer=(hide, reveal, clear))
            if hidden:
                asked = Feedback(headline=worded(question, position))
                return replace(screen, marks=screen.marks | question.sketch(position), feedback=asked)
        ruling = Feedback(_tone(answer), summary(answer), _supply_hint(position, question, answer), working(answer))
        return replace(
            screen,
            marks=screen.marks | question.sketch(position) | shown_on_map(answer),
            feedback=screen.feedback if screen.feedback.tone == "warning" else ruling,
            sheet=answer.sheet,
            asked=(question, answer),
            footer=screen.footer if self.hiding else (*screen.footer[:-1], *self._teach(question), clear),
        )
