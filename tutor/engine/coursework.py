"""What a game declares so that it can be taught: misreadings, drill topics, turns to umpire and candidate fixes."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any

from tutor.engine.look import Marks
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.engine.rules import Changes, Overlay, Part

LEVELS = (1, 2, 3)


@dataclass(frozen=True, eq=False)
class Misreading:
    """A rule as some players wrongly play it."""

    name: str
    title: str
    """The false belief, in a few words."""
    rule: str
    topics: tuple[str, ...]
    """The topics that drill it; none if it is only ever diagnosed."""
    told: str = field(repr=False)
    """What the learner did, said to them."""
    correction: str = field(repr=False)
    """The true rule, in two sentences."""
    changes: Changes = field(repr=False)
    """Amendments, never replacements, so that it combines with options and other misreadings."""
    habits: tuple[tuple[str, str], ...] = ()
    """The games, by title, in which this is the true rule, each with that rule's number."""

    @cached_property
    def overlay(self) -> Overlay:
        return Overlay(self.name, self.title, "misreading", self.changes)


@dataclass(frozen=True)
class Brief:
    """What a maker of positions is asked for."""

    blank: AnyPosition
    """An empty table with the game's charts."""
    random: Random
    level: int
    aim: tuple[Misreading, ...]
    """To be caught out if possible, the first above all."""
    printed: Callable[[Any], Any] = lambda unit: unit
    """A counter with the values that an owner of the game has put in for it."""

    def wants(self, *names: str) -> bool:
        return any(misreading.name in names for misreading in self.aim)


@dataclass(frozen=True)
class Puzzle:
    """A candidate for a drill. The teaching layer works out its answer, and whom it catches."""

    position: AnyPosition
    question: Question
    prompt: str


@dataclass(frozen=True)
class Maker:
    """One kind of drill."""

    make: Callable[[Brief], Iterable[Puzzle]]
    """A few candidates, or none; it is called until one will do."""
    ask: str
    key: str
    catches: tuple[str, ...]
    """The misreadings that it can be aimed at."""
    hints: tuple[str, ...]
    tries: int = 16
    """How many candidates are worth comparing."""
    assumes: tuple[Part[Any, ..., Any], ...] = ()
    """The parts whose printed figure its prompt states. It is not used under a house rule for one of them."""


@dataclass(frozen=True)
class Topic:
    name: str
    title: str
    makers: tuple[Maker, ...]


@dataclass(frozen=True)
class Play:
    """One step of a turn, as its players saw it."""

    before: AnyPosition
    after: AnyPosition
    caption: str
    marks: Marks
    claims: tuple[Question, ...]
    """What the caption asserts about `before`, as expectations."""


@dataclass(frozen=True)
class Fix:
    """A change that would make something work. The question's expectations say what working means."""

    text: str
    marks: Marks
    position: AnyPosition
    question: Question
    size: int = 0
    """For ordering the fixes to one question."""
    kind: str = ""
    """Only the smallest fix of each kind is offered."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Coursework:
    misreadings: Mapping[str, Misreading] = field(default_factory=dict)
    topics: Mapping[str, Topic] = field(default_factory=dict)
    first_topics: str = ""
    """Their names in the game's first release, with spaces between. A class's set of all topics is stored under these."""
    shortcuts: Mapping[tuple[str, str], Callable[..., object]] = field(default_factory=dict)
    """For a question and key, the value without the cost of wording its reasons."""
    play_turn: Callable[[Brief], Iterable[Play]] = lambda _: ()
    """A short turn, played under the brief's misreading if it has one. It may come out empty."""
    umpired: tuple[str, ...] = ()
    """The misreadings that can show in such a turn."""
    candidate_fixes: Callable[[AnyPosition, Question], Iterable[Fix]] = lambda _, __: ()
    question_for: Callable[[AnyPosition, Pick], Question | None] = lambda _, __: None
    """The question that asks whether a pick is legal."""
