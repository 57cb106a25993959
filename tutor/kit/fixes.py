"""For proposing the small changes that might make something work. The teaching layer checks each."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from tutor.engine.coursework import Fix
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import AnyPosition, Counter, Pos, ids
from tutor.engine.question import Question
from tutor.engine.sketches import arrow, haloed, tinted


@dataclass(frozen=True)
class Trouble(Generic[Pos]):
    """Something that does not work. Its methods make fixes: each asks the same question, with something changed."""

    position: Pos
    question: Question
    """It expects the answer that working means."""

    def fix(self, text: str, marks: Marks, size: int, kind: str, /, after: Pos | None = None, **arguments: Any) -> Fix:
        """With other arguments, or `after` a change to the position."""
        question = Question(self.question.ask, {**self.question.arguments, **arguments}, self.question.expect)
        return Fix(text, marks, after or self.position, question, size, kind)

    def going(self, text: str, path: tuple[Hex, ...], size: int, kind: str, after: Pos | None = None) -> Fix:
        """The question's unit, and any that go with it, take this path."""
        asked = self.question.arguments
        marks = arrow(self.position.units[asked["unit"]], path) | haloed(asked.get("with_", ()))
        return self.fix(text, marks, size, kind, after, path=path)

    def stopping_short(self, words: str) -> Iterator[Fix]:
        """The question's path, ended at each earlier hex. `words` has {} for that hex."""
        path = self.question.arguments["path"]
        for steps in range(1, len(path)):
            yield self.going(words.format(path[steps - 1]), path[:steps], len(path) - steps, "short")

    def moving(self, text: str, unit: Counter, path: tuple[Hex, ...], kind: str) -> Fix:
        """A unit first moves along this path."""
        return self.fix(text, arrow(unit, path), len(path), kind, self.position.updating([unit.id], hex=path[-1]))

    def clearing(self, text: str, enemies: tuple[Counter, ...], size: int) -> Fix:
        """An enemy stack is first driven off."""
        return self.fix(text, tinted([enemies[0].hex], "target"), size, "clear", self.position.without(ids(enemies)))


def fixes_by_question(
    proposers: Mapping[str, Callable[..., Iterable[Fix]]], improving: Container[str] = (), **goals: str
) -> Callable[[AnyPosition, Question], Iterable[Fix]]:
    """A game's `candidate_fixes`. A proposer gets a `Trouble`, then the question's arguments.

    It is called only for what does not work, unless its question is among those `improving`: a legal attack can be bettered.
    A fix makes `legal` true, or `supplied` for `supply`. `goals` gives the key for any other question that has no `legal`.
    """
    goals = {"supply": "supplied", **goals}

    def candidate_fixes(position: AnyPosition, question: Question) -> Iterable[Fix]:
        if question.ask not in proposers:
            return ()
        goal = goals.get(question.ask, "legal")
        if question.ask not in improving and question.answer(position)[goal]:
            return ()
        trouble = Trouble(position, Question(question.ask, question.arguments, {goal: True}))
        return proposers[question.ask](trouble, **question.arguments)

    return candidate_fixes


def first_refused(position: AnyPosition, ask: str, units: Iterable[str], **arguments: Any) -> Question:
    """A question about one unit, for a stack: it is asked of the first that the rules refuse, or else of the first."""
    each = [Question(ask, {"unit": unit, **arguments}) for unit in units]
    return next((question for question in each if not question.answer(position)["legal"]), each[0])
