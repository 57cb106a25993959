"""A short turn for the learner to umpire, played under a misreading or none."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any, Generic, TypeVar

from tutor.engine.coursework import Brief, Play
from tutor.engine.drafting import NoRoom
from tutor.engine.look import Marks
from tutor.engine.position import Pos
from tutor.engine.procedure import NEXT, Pick, Steps, Stop
from tutor.engine.question import Answer, Question

T = TypeVar("T")


class UmpiredTurn(ABC, Generic[Pos]):
    """A game's subclass lays out a position in `set_out`, and tells the turn in `play`. `NoRoom` gives the turn up."""

    def __init__(self, brief: Brief) -> None:
        self.brief = brief
        self.start = self.set_out(brief)
        self.position = self.start.under(*(misreading.overlay for misreading in brief.aim))

    @classmethod
    def play_turn(cls, brief: Brief) -> list[Play]:
        """For `Coursework.play_turn`."""
        with suppress(NoRoom):
            return list(cls(brief).play())
        return []

    @abstractmethod
    def set_out(self, brief: Brief) -> Pos:
        """The position at the start, under the true rules."""

    @abstractmethod
    def play(self) -> Iterator[Play]:
        """Each step of the turn, made by `step`."""

    @property
    def truly(self) -> Pos:
        """The present position under the true rules."""
        return self.position.but(rules=self.start.rules)

    def work_out(self, ask: str, keys: str, **arguments: Any) -> tuple[Question, Answer]:
        """What these players take the answer to be, and the question that expects it of `keys`, between spaces.

        They do nothing that they think illegal.
        """
        answer = Question(ask, arguments).answer(self.position)
        if answer["legal"] is False:
            raise NoRoom
        return Question(ask, arguments, {key: answer[key] for key in keys.split()}), answer

    def claim(self, ask: str, keys: str, **arguments: Any) -> Question:
        return self.work_out(ask, keys, **arguments)[0]

    def is_false(self, claim: Question) -> bool:
        return bool(claim.unmet(claim.answer(self.truly)))

    def telling(self, options: Callable[[Pos], Iterable[T]]) -> T:
        """One of the things that the players think open to them: if possible, one that the true rules forbid."""
        thought, lawful = list(options(self.position)), list(options(self.truly))
        if not thought:
            raise NoRoom
        return self.brief.random.choice([option for option in thought if option not in lawful] or thought)

    def step(self, after: Pos, caption: str, marks: Marks, *claims: Question) -> Play:
        before, self.position = self.position, after
        return Play(before, after, caption, marks, claims)


def played_out(steps: Steps[T], answer: Callable[[Stop], Pick] = lambda _: NEXT) -> T:
    """Runs an action to its end. With no `answer`, it must have nothing to choose or roll."""
    try:
        stop = next(steps)
        while True:
            stop = steps.send(answer(stop))
    except StopIteration as end:
        result: T = end.value
        return result
