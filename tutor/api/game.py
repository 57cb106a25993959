"""A game in play, a decision at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from os import PathLike
from typing import Any, TypeAlias

from tutor.api.position import Position
from tutor.api.reading import pick_from
from tutor.api.refusing import check_function, one_of, path_from, path_to_write, refusal
from tutor.api.ruling import Ruling
from tutor.engine.game import Outcome
from tutor.engine.look import Marks
from tutor.engine.playthrough import Bookmark, Playthrough
from tutor.engine.position import Counter
from tutor.engine.procedure import Choice, Pick, Roll
from tutor.engine.ruling import Reason
from tutor.files.destinations import write_file
from tutor.files.saves import read_save, write_save
from tutor.files.scenario import Scenario
from tutor.teaching.controllers.controller import lit
from tutor.teaching.controllers.play import tried
from tutor.teaching.opponent.players import KINDS, Player, player

Action: TypeAlias = str | Pick | Mapping[str, Any]
Units: TypeAlias = Iterable[str | Counter]


@dataclass(frozen=True)
class Pending:
    """What a game waits for: a choice among `actions`, or a roll of `dice`.

    side: who chooses or rolls.
    prompt, rule: what is asked, and the rule that asks it.
    actions: each verb that `Game.do` takes now, with its label. Empty at a roll.
    dice: each number that can be rolled, with its chance. Empty at a choice.
    """

    side: str
    prompt: str
    rule: str
    actions: Mapping[str, str] = field(default_factory=dict)
    dice: Mapping[int, Fraction] = field(default_factory=dict)


class Game:
    """A game in play. `Position.start` begins one, `tutor.resume` opens a saved one, and a notebook draws it.

    >>> game = tutor.load("inchon/zones/slip").start(seed=1)
    >>> game.do("move", units=["1/5"], hexes=["0403"]).rules
    ['5.3B']

    It waits at each choice and each roll: see `pending`. What is illegal changes nothing, and comes back with its reasons.
    """

    def __init__(self, scenario: Scenario, run: Playthrough, seed: int | None = None) -> None:
        self._scenario, self._run, self._seed = replace(scenario, script=(), exercise=None), run, seed
        self._bookmarks: list[Bookmark] = []
        self._players: dict[tuple[str, str], Player] = {}
        run.read_on()

    @classmethod
    def _begun(cls, scenario: Scenario, seed: int | None) -> Game:
        position = scenario.position
        procedure = position.game.free_play if scenario.free else None
        return cls(scenario, Playthrough(position, procedure, seed=seed), seed)

    @property
    def position(self) -> Position:
        """The table as it stands, with nothing hidden."""
        return Position(replace(self._scenario, position=self._run.position))

    @property
    def pending(self) -> Pending | None:
        """What the game waits for. None when it is over."""
        stop = self._run.pending
        if isinstance(stop, Choice):
            return Pending(stop.side, stop.prompt, stop.rule, {offer.verb: offer.label for offer in stop.offers})
        if isinstance(stop, Roll):
            return Pending(stop.side, stop.prompt, stop.rule, dice=dict(stop.outcomes))
        return None

    @property
    def outcome(self) -> Outcome | None:
        """How it ended: a `winner`, a `level`, and any `points`. None while it goes on."""
        position = self._run.position
        ending = None if self._run.pending else position.game.outcome(position)
        return ending.value if ending else None

    @property
    def log(self) -> list[dict[str, int | str]]:
        """All that has happened, as rows of `turn`, `side`, `phase`, `rule` and `text`."""
        return [
            {"turn": entry.turn, "side": entry.side, "phase": entry.phase, "rule": reason.rule, "text": reason.text}
            for entry in self._run.log
            for reason in entry.reasons
        ]

    def choices(self, verb: str = "") -> Iterator[Pick]:
        """Legal picks, of one `verb` or of all, for `do`. Where there are very many, as of attacks, only likely ones."""
        stop = self._run.pending
        if isinstance(stop, Choice) and verb:
            one_of(verb, (offer.verb for offer in stop.offers), "an action on offer now")
            return (pick for offer in stop.offers if offer.verb == verb for pick in offer.options())
        return stop.options() if stop else iter(())

    def check(self, action: Action, units: Units = (), hexes: Iterable[str] = (), number: int = 0) -> Ruling:
        """What `do` would say, without doing it."""
        pick, stop = self._pick(action, units, hexes, number), self._waiting()
        ruling = stop.check(pick)
        marks = lit(ruling.reasons) if ruling.value else tried(stop.position, pick, stop) | lit(ruling.reasons)
        return Ruling(ruling.value, ruling.reasons, {}, stop.position, marks)

    def do(self, action: Action, units: Units = (), hexes: Iterable[str] = (), number: int = 0) -> Ruling:
        """Plays one of the `pending` actions: `do("move", units=["1/5"], hexes=["0302", "0402"])`, or `do("done")`.

        `units` are counters or their ids. A move's `hexes` are its path, without the hex that it starts from. `number`
        is for points and the like. The action may also be one of `choices`, or a dict as `tutor.fight` takes.
        """
        pick = self._pick(action, units, hexes, number)
        ruling = self.check(pick)
        return self._step(lambda: self._answer(pick)) if ruling.legal else ruling

    def roll(self, number: int | None = None) -> Ruling:
        """Rolls the dice that are pending, or has them come up as `number`. The ruling's "roll" is what came up."""
        stop = self._waiting()
        if not isinstance(stop, Roll):
            raise refusal(f"no roll is waiting. {stop.side} is to choose: {stop.prompt}")
        pick = self._throw(stop) if number is None else self._pick("roll", (), (), number)
        return replace(self.do(pick), values={"roll": pick.number})

    def play(self, player: str = "practice", until: Callable[[Game], bool] | None = None) -> Ruling:
        """The computer makes the pending choice or roll, for whichever side; with `until`, it goes on until that is true.

        `player` is "practice", "random" or "passive". All that it does is one step for `undo`.
        """
        one_of(player, KINDS, "a computer player")
        check_function(until, "until")
        self._waiting()

        def play_on() -> None:
            self._computer_answers(player)
            while until and self._run.pending and not until(self):
                self._computer_answers(player)

        return self._step(play_on)

    def undo(self) -> None:
        """Takes back the last `do`, `roll` or `play`."""
        if not self._bookmarks:
            raise refusal("there is nothing to undo")
        self._run.return_to(self._bookmarks.pop())

    def save(self, path: str | PathLike[str], *, replace: bool = False) -> None:
        """Writes a saved game, which `tutor.resume` and the Play page open. A file that exists needs `replace=True`."""
        if self._scenario.free:
            raise refusal("free play is no game to save: save its `position`")
        write_file(path_to_write(path, replace), write_save(self._run, title=self._scenario.title).encode())

    def _waiting(self) -> Choice | Roll:
        stop = self._run.pending
        if not isinstance(stop, Choice | Roll):
            raise refusal("the game is over")
        return stop

    def _pick(self, action: Action, units: Units, hexes: Iterable[str], number: int) -> Pick:
        if isinstance(action, Pick):
            return action
        if isinstance(action, Mapping):
            return pick_from(action, self._run.position)
        return pick_from({"do": action, "units": units, "hexes": hexes, "number": number}, self._run.position)

    def _throw(self, roll: Roll) -> Pick:
        """The scenario's fixed dice come first."""
        if fixed := self._scenario.dice:
            made = sum(entry.pick is not None and entry.pick.verb == "roll" for entry in self._run.log)
            if made < len(fixed) and fixed[made] in roll.outcomes:
                return Pick("roll", roll.units, number=fixed[made])
        return roll.throw(self._run.random)

    def _computer_answers(self, kind: str) -> None:
        stop = self._waiting()
        if isinstance(stop, Roll):
            self._answer(self._throw(stop))
            return
        if (kind, stop.side) not in self._players:
            seed = None if self._seed is None else f"{self._seed} {stop.side}"
            self._players[kind, stop.side] = player(kind, stop.position.game.name, seed)
        decision = self._players[kind, stop.side].decide(stop)
        self._answer(decision.pick, decision.why)

    def _answer(self, pick: Pick, why: str = "") -> None:
        if not (ruling := self._run.answer(pick, why)).value:
            raise RuntimeError(f"{pick} was taken to be legal, but is not: {ruling.faults[0].text}")
        self._run.read_on()
        self._run.forget()

    def _step(self, play: Callable[[], None]) -> Ruling:
        run = self._run
        self._bookmarks.append(run.bookmark)
        since = len(run.log)
        play()
        reasons: tuple[Reason, ...] = tuple(reason for entry in run.log[since:] for reason in entry.reasons)
        return Ruling(True, reasons, {}, run.position, lit(reasons), run.pending.sheet if run.pending else None)

    def _heading(self) -> str:
        position, pending, outcome = self._run.position, self.pending, self.outcome
        if pending:
            return f"Turn {position.turn}, {position.phase}. {pending.side}: {pending.prompt}"
        return f"Over: {outcome.level}" if outcome else "Over"

    def __repr__(self) -> str:
        return f"<{self._run.position.game.title}. {self._heading()}>"

    def _repr_html_(self) -> str:
        from tutor.ui.plain_views import plain_view

        stop, pending = self._run.pending, self.pending
        lines = [f'do("{verb}"): {label}' for verb, label in pending.actions.items()] if pending else []
        if isinstance(stop, Roll):
            lines.append(f"roll(): from {min(stop.outcomes)} to {max(stop.outcomes)}")
        marks = stop.marks if isinstance(stop, Choice | Roll) else Marks()
        return plain_view(self._run.position, marks, self._heading(), lines, (), stop.sheet if stop else None)


def resume(path: str | PathLike[str]) -> Game:
    """Opens a game that `Game.save`, the Play page or `tutor play` has saved."""
    saved = read_save(path_from(path))
    return Game(Scenario(position=saved.run.position, title=saved.title), saved.run)
