"""Questions about a position, as scenario files, exercises and `tutor ask` put them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, TypeAlias

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import AnyPosition, UnitId
from tutor.engine.ruling import Reason
from tutor.engine.worksheet import Worksheet

Units: TypeAlias = tuple[UnitId, ...]
Hexes: TypeAlias = tuple[Hex, ...]
Plain: TypeAlias = "bool | int | str | list[Plain] | dict[str, Plain] | None"


def plain(value: object) -> Plain:
    """A value as JSON has it: fractions that are not whole as text, sets sorted."""
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else str(value)
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, set | frozenset | list | tuple):
        return [plain(item) for item in (value if isinstance(value, list | tuple) else sorted(value))]
    return value if value is None or isinstance(value, bool | int) else str(value)


@dataclass(frozen=True)
class Answer:
    values: Mapping[str, object]
    reasons: tuple[Reason, ...]
    marks: Marks = field(default_factory=Marks)
    sheet: Worksheet | None = None

    def __getitem__(self, key: str) -> Plain:
        return plain(self.values.get(key))

    def as_json(self) -> dict[str, Any]:
        why = [{"rule": r.rule, "text": r.text} | ({"caveat": r.caveat} if r.caveat else {}) for r in self.reasons]
        return {**{key: self[key] for key in self.values}, "why": why}

    def cites(self, rule: str) -> bool:
        return any(reason.under(rule) for reason in self.reasons)


@dataclass(frozen=True)
class Dial:
    """An argument that the reader may change on a worksheet: which of some counters, or a number up to `most`."""

    argument: str
    label: str
    units: tuple[str, ...] = ()
    most: int = 0
    words: tuple[str, ...] = ()
    """In place of either: the argument is one of these."""
    switch: bool = False
    """In place of either: the argument is true or false."""
    on: bool = False
    """How a switch stands while the question leaves its argument out."""
    shown_as: tuple[str, ...] = ()
    """Each of `words` as people write it, where a file has it otherwise."""


@dataclass(frozen=True)
class QuestionKind:
    """One thing that a game can be asked.

    The annotated parameters of `answer` after the position are the question's arguments; files spell them with hyphens.
    """

    answer: Callable[..., Answer]
    keys: Mapping[str, object]
    """The answer's keys, with their types."""
    sketch: Callable[..., Marks] = lambda *_, **__: Marks()
    """Shows on the map what is being asked, without giving the answer away. Takes what `answer` takes."""
    dials: Callable[..., tuple[Dial, ...]] = lambda *_, **__: ()
    choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For keys whose value is one of a few words, those words."""


@dataclass(frozen=True)
class Question:
    ask: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    expect: Mapping[str, Plain] = field(default_factory=dict)
    """Values in the form that `plain` gives."""
    cites: tuple[str, ...] = ()
    line: int = field(default=0, compare=False)

    def answer(self, position: AnyPosition) -> Answer:
        return position.game.questions[self.ask].answer(position, **self.arguments)

    def answer_after_play(self, position: AnyPosition) -> Answer:
        """A question about a counter that play has removed has none of its keys, unless the game gives them."""
        try:
            return self.answer(position)
        except KeyError as missing:
            if missing.args[0] in position.units:
                raise
            return Answer({}, ())

    def sketch(self, position: AnyPosition) -> Marks:
        return position.game.questions[self.ask].sketch(position, **self.arguments)

    def unmet(self, answer: Answer) -> list[str]:
        """Each expectation that the answer does not meet, in words."""
        wrong = [
            f"{key}: expected {want}, got {answer[key]}" for key, want in self.expect.items() if answer[key] != want
        ]
        return wrong + [f"cites: no reason under {rule}" for rule in self.cites if not answer.cites(rule)]
