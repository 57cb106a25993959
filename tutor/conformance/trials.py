"""One pick tried in play, and the means to compare what a question answers with what play did."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, TypeAlias

from tutor.engine.playthrough import Bookmark, Playthrough
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import NEXT, Choice, Pick, Procedure, Roll
from tutor.engine.question import Answer, Plain, Question, plain
from tutor.teaching.opponent.matches import step
from tutor.teaching.opponent.players import player

Tally: TypeAlias = Counter[tuple[str, str, bool | None]]
"""How often each key of each question was compared. The last item is play's verdict, where the value is one."""


def step_at_random(run: Playthrough, random: Random) -> None:
    """Answers what is pending for whichever side must, or for either in free play."""
    game = run.position.game
    step(run, dict.fromkeys((*game.sides, ""), player("random", game.name, random.getrandbits(32))))


class Disagreement(AssertionError):
    """A question and play give different rulings."""


@dataclass(frozen=True)
class Trial:
    """A pick at a choice or a roll, legal or not. Playing it changes nothing in the game that it came from."""

    stop: Choice | Roll
    pick: Pick
    bookmark: Bookmark
    procedure: Procedure
    random: Random
    tally: Tally

    @property
    def position(self) -> AnyPosition:
        return self.stop.position

    @property
    def start(self) -> AnyPosition:
        """The position in which this action began."""
        return self.bookmark.start

    @property
    def earlier(self) -> list[Pick]:
        """The picks and rolls since then: for a retreat, the attack that caused it."""
        return [record.pick for record in self.bookmark.answers if record.pick != NEXT]

    @property
    def free(self) -> bool:
        """Is this free play, outside the sequence?"""
        return self.procedure is self.start.game.free_play

    @cached_property
    def legal(self) -> bool:
        return self.stop.check(self.pick).value

    @cached_property
    def after(self) -> AnyPosition:
        """Where a legal pick leads: the position at the next choice or roll of this action, or else at its end."""
        return self.play().position

    def play(self, *more: Pick) -> Playthrough:
        """This action alone, played through the pick and any more. Nothing is pending once it has ended."""
        actions = iter([self.procedure(self.start)])
        run = Playthrough(self.start, lambda _: next(actions, None), seed=self.random.getrandbits(32))
        run.resume(self.bookmark.answers, ())
        ruling = run.follow((self.pick, *more))
        assert ruling.value, f"play refuses one of {[self.pick, *more]}: {ruling.faults}"
        run.read_on()
        return run

    def play_on(self, run: Playthrough, until: Callable[[Choice | Roll], bool] = lambda _: False) -> Playthrough:
        """Takes what `play` gave on, with random picks and dice, to the first such stop or else to the action's end."""
        while isinstance(run.pending, Choice | Roll) and not until(run.pending):
            step_at_random(run, self.random)
            run.read_on()
        return run

    def ask(self, name: str, /, **arguments: Any) -> "Asked":
        """Puts a question about the position in which the pick is made. Arguments are spelled as in Python."""
        return self.ask_at(self.position, name, **arguments)

    def ask_at(self, position: AnyPosition, name: str, /, **arguments: Any) -> "Asked":
        question = Question(name, arguments)
        return Asked(self, question, question.answer(position))


@dataclass(frozen=True)
class Asked:
    """A question's answer, to be held against play."""

    trial: Trial
    question: Question
    answer: Answer

    def __getitem__(self, key: str) -> Plain:
        return self.answer[key]

    def gives(self, **played: object) -> None:
        """Each key has the value that play gave. An underscore in a key stands for a hyphen."""
        for name, value in played.items():
            key = name.replace("_", "-")
            verdict = value if isinstance(value, bool) else None
            self._compare(key, self[key] == plain(value), f"play gives {plain(value)}", verdict)

    def lists(self, item: object, when: bool = True, key: str = "hexes") -> None:
        """The item is among the key's if `when`, and otherwise is not."""
        found = self[key]
        is_listed = isinstance(found, list | dict) and plain(item) in found
        self._compare(key, is_listed == when, f"play {'allows' if when else 'does not allow'} {item}", when)

    def holds(self, key: str, agrees: bool, played: str) -> None:
        """Any other comparison of a key. `played` says what play did, for the message."""
        self._compare(key, agrees, played, None)

    def _compare(self, key: str, agrees: bool, played: str, verdict: bool | None) -> None:
        trial, name = self.trial, self.question.ask
        assert key in trial.position.game.questions[name].keys, f"the question '{name}' has no key '{key}'"
        trial.tally[name, key, verdict] += 1
        if not agrees:
            lines = [
                f"'{name}' with {dict(self.question.arguments)} gives {key}: {self[key]}, but {played}",
                f"turn {trial.position.turn}, {trial.position.side} {trial.position.phase}: {[*trial.earlier, trial.pick]}",
                *(f"  ask  {reason.rule} {reason.text}" for reason in self.answer.reasons),
                *(f"  play {reason.rule} {reason.text}" for reason in trial.stop.check(trial.pick).reasons),
            ]
            raise Disagreement("\n".join(lines))
