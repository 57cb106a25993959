"""A worksheet on the scenario's first question, worked again as counters and points are added or taken away."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.question import Dial
from tutor.engine.sketches import haloed
from tutor.files.faults import BadInput, Fault
from tutor.files.scenario import Scenario
from tutor.teaching.battles import dials_of, possible_attacks
from tutor.teaching.controllers.controller import about_hex, about_unit, refusal, toggled
from tutor.teaching.controllers.mementos import Resumable, restored_feedback, stored
from tutor.teaching.controllers.numbers import not_a_number, whole_number
from tutor.teaching.controllers.remedies import Remedies
from tutor.teaching.controllers.screen import Button, Entryfield, Feedback, Row, Screen

_WHICH = "which battle"


class WorksheetController(Resumable):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario.show)
        self.scenario, self.name = scenario, f"battle {scenario.source}"
        own = [question for question in scenario.questions[:1] if dials_of(question, scenario.position)]
        self._battles = own or possible_attacks(scenario.position)
        if not self._battles:
            cause = (
                "a worksheet needs a battle: put enemy counters side by side, or give one as the first of 'questions'"
            )
            raise BadInput([Fault(scenario.source, cause)])
        self._take_up(0)

    def _take_up(self, battle: int) -> None:
        self._at, self.question = battle, self._battles[battle]
        self._dials = dials_of(self.question, self.scenario.position)
        self._aside: Feedback | None = None
        self._before_reset: Any = None
        """The place that Reset left, until something is changed."""

    def _set(self, **arguments: Any) -> None:
        self.question = replace(self.question, arguments={**self.question.arguments, **arguments})
        self._aside = self._before_reset = None

    def _chosen(self, dial: Dial) -> tuple[str, ...]:
        return tuple(self.question.arguments.get(dial.argument, ()))

    def _toggle(self, dial: Dial, unit: str) -> None:
        self._set(**{dial.argument: toggled(self._chosen(dial), unit)})

    def _count(self, dial: Dial, text: str) -> None:
        number = whole_number(text, dial.most)
        if number is None:
            stays = f"It stays at {self.question.arguments.get(dial.argument, 0)}."
            self._say(not_a_number(text, dial.label, dial.most, stays))
        else:
            self._set(**{dial.argument: number})

    def _say(self, feedback: Feedback) -> None:
        self._aside = feedback

    def reset(self) -> None:
        self._before_reset = self.place()
        self.question, self._aside = self._battles[self._at], None

    def _reset_button(self) -> Button:
        if self._before_reset:
            return Button("undo", "Undo the reset", partial(self.return_to, self._before_reset), "quiet")
        return Button("restart", "Reset", self.reset, "quiet", enabled=self.question != self._battles[self._at])

    def click_unit(self, unit: str) -> None:
        if dial := next((dial for dial in self._dials if unit in dial.units), None):
            self._toggle(dial, unit)
        else:
            self._say(about_unit(self.scenario.position, unit))

    def click_hex(self, hex_: Hex) -> None:
        self._say(about_hex(self.scenario.position, hex_))

    def place(self) -> Any:
        arguments = self.question.arguments
        place = {
            dial.argument: str(arguments[dial.argument]) if dial.words else stored(arguments[dial.argument])
            for dial in self._dials
            if dial.argument in arguments
        }
        return place | {_WHICH: self._at} if self._at else place

    def return_to(self, place: Any) -> None:
        if place.get(_WHICH, 0) != self._at:
            self._take_up(place.get(_WHICH, 0))
        now = self.place()
        for dial in self._dials:
            value = place.get(dial.argument)
            if value is None or value == now.get(dial.argument):
                continue
            if dial.units:
                self._set(**{dial.argument: tuple(unit for unit in value if unit in dial.units)})
            elif dial.most:
                self._count(dial, str(value))
            elif value in (dial.words or (True, False)):
                self._set(**{dial.argument: value})

    def details(self) -> dict[str, Any]:
        return {"aside": stored(self._aside), "before reset": self._before_reset}

    def restore(self, details: Mapping[str, Any]) -> None:
        self._before_reset = details["before reset"]
        if details["aside"]:
            self._aside = restored_feedback(details["aside"], self.scenario.position)

    def _switches(self) -> tuple[Row, ...]:
        now = {dial: bool(self.question.arguments.get(dial.argument, dial.on)) for dial in self._dials if dial.switch}
        chips = tuple(
            Button(d.argument, d.label, partial(self._set, **{d.argument: not on}), "chip", on=on)
            for d, on in now.items()
        )
        return (Row(chips),) if chips else ()

    def _targets(self) -> tuple[Row, ...]:
        if len(self._battles) == 1:
            return ()
        hexes = (battle.arguments["targets"][0] for battle in self._battles)
        chips = (
            Button(f"target {h}", h, partial(self._take_up, n), "chip", on=n == self._at) for n, h in enumerate(hexes)
        )
        return (Row(tuple(chips), "Target"),)

    def _row(self, dial: Dial) -> Row:
        if dial.words:
            now = self.question.arguments.get(dial.argument)
            words = (
                Button(
                    f"{dial.argument} {w}", label, partial(self._set, **{dial.argument: w}), "chip", on=w == str(now)
                )
                for w, label in zip(dial.words, dial.shown_as or dial.words, strict=True)
            )
            return Row(tuple(words), dial.label)
        if not dial.units:
            value = str(self.question.arguments.get(dial.argument, 0))
            return Row((Entryfield(dial.argument, dial.label, partial(self._count, dial), value, dial.most),))
        chosen = self._chosen(dial)
        chips = (Button(f"unit {u}", u, partial(self._toggle, dial, u), "chip", on=u in chosen) for u in dial.units)
        return Row(tuple(chips), dial.label)

    def screen(self) -> Screen:
        position = self.scenario.position
        answer = self.question.answer(position)
        faults = [reason for reason in answer.reasons if reason.fault]
        feedback = self._aside or (refusal(faults) if faults else Feedback())
        chosen = tuple(unit for dial in self._dials if dial.units for unit in self._chosen(dial))
        remedies = None if self._aside else Remedies(position, self.question, self._say, "What would improve it?")
        return Screen(
            position=position,
            marks=self.layer_marks(position, chosen) | answer.marks | haloed(chosen, "picked") | feedback.marks,
            kind="Try",
            title=self.scenario.title,
            task=self.scenario.prompt,
            rows=(*self._targets(), *(self._row(dial) for dial in self._dials if not dial.switch), *self._switches()),
            feedback=feedback,
            footer=(
                *(c for row in (remedies.rows() if remedies else ()) for c in row.controls if isinstance(c, Button)),
                self._reset_button(),
            ),
            layers=self.layer_buttons(position),
            sheet=answer.sheet,
            asked=(self.question, answer),
            compact=True,
        )
