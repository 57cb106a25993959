"""Takes the reader's answer to one key of a question: hexes, yes or no, one of a few words, or something typed."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import AnyPosition
from tutor.engine.question import Plain, Question
from tutor.engine.sketches import tinted
from tutor.engine.words import counted, figure, listed
from tutor.files.faults import BadInput
from tutor.files.reading import parse_value
from tutor.teaching.controllers.controller import about_hex, about_unit, toggled
from tutor.teaching.controllers.screen import Button, Entryfield, Feedback, Row


def spoken(value: Plain) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return listed(map(spoken, value)) or "no hex"
    if isinstance(value, dict):
        return listed(f"{key} {spoken(item)}" for key, item in value.items())
    return str(value)


def written(value: Plain, position: AnyPosition, question: Question, key: str) -> str:
    """An answer in words. A number is written 7½, but a result such as 3/2 stays as it is."""
    number = isinstance(value, str) and position.game.questions[question.ask].keys[key] is Fraction
    return figure(Fraction(str(value))) if number else spoken(value)


def compared(given: Plain, truth: Plain, show_missed: bool = True) -> Marks:
    """Both answers on the map, where they are sets of hexes."""
    if not isinstance(given, list) or not isinstance(truth, list):
        return Marks()
    marks = tinted((str(h) for h in given if h in truth), "right") | tinted(
        (str(h) for h in given if h not in truth), "wrong"
    )
    return marks | tinted((str(h) for h in truth if show_missed and h not in given), "missed")


class Answering:
    def __init__(
        self,
        position: AnyPosition,
        question: Question,
        key: str,
        submit: Callable[[Plain], object],
        say: Callable[[Feedback], object],
    ) -> None:
        self._position, self._question, self._key, self._submit, self._say = position, question, key, submit, say
        kind = position.game.questions[question.ask]
        self._type, self._words = kind.keys[key], kind.choices.get(key, ())
        self.hexes: tuple[Hex, ...] = ()
        self._noun, self._nouns = ("town", "towns") if position.board.has_towns else ("hex", "hexes")

    @property
    def on_map(self) -> bool:
        return self._type in (frozenset[Hex], Hex)

    @property
    def how(self) -> str:
        if self._type == frozenset[Hex]:
            return f"Click {self._nouns} to pick them, and again to drop them."
        return f"Click the {self._noun}." if self.on_map else ""

    def click_unit(self, unit: str) -> None:
        if self.on_map:
            self.click_hex(self._position.units[unit].hex)
        else:
            self._say(about_unit(self._position, unit))

    def click_hex(self, hex_: Hex) -> None:
        if self._type == Hex:
            self._submit(hex_)
        elif self.on_map:
            self.hexes = toggled(self.hexes, hex_)
            self._say(Feedback(lines=(f"Picked: {listed(sorted(self.hexes)) or 'nothing'}.",)))
        else:
            self._say(about_hex(self._position, hex_))

    def _typed(self, text: str) -> None:
        try:
            self._submit(parse_value(text, self._position, self._question.ask, self._key))
        except BadInput as error:
            self._say(Feedback("warning", "That is not an answer yet", tuple(f"{f.cause}." for f in error.faults)))

    def marks(self) -> Marks:
        return self._question.sketch(self._position) | tinted(self.hexes, "picked")

    def rows(self) -> tuple[Row, ...]:
        if self._type == Hex:
            return ()
        if self.on_map:
            label = f"Check {counted(len(self.hexes), self._noun)}" if self.hexes else f"Check: no {self._nouns}"
            send = partial(self._submit, [*sorted(self.hexes)])
            return (Row((Button("check", label, send, "primary" if self.hexes else "plain"),)),)
        if self._type is bool:
            return (
                Row(
                    tuple(
                        Button(spoken(v), spoken(v).title(), partial(self._submit, v), "option") for v in (True, False)
                    )
                ),
            )
        if self._words:
            return (Row(tuple(Button(f"word {w}", w, partial(self._submit, w), "die") for w in self._words)),)
        return (Row((Entryfield("answer", "Your answer", self._typed),)),)
