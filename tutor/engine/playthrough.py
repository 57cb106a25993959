"""Runs a procedure a stop at a time, with a log, undo and redo."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from random import Random

from tutor.engine.position import AnyPosition, Side
from tutor.engine.procedure import NEXT, Note, Pick, Procedure, Roll, Steps, Stop
from tutor.engine.ruling import Reason, Ruling


@dataclass(frozen=True)
class Entry:
    """A line of the log."""

    turn: int
    side: Side
    phase: str
    reasons: tuple[Reason, ...]
    pick: Pick | None = None
    why: str = ""
    """What a computer player said for its pick. It rests on that side's knowledge."""


@dataclass(frozen=True)
class Record:
    """An answer with what it answered, so that it cannot be replayed into another question."""

    pick: Pick
    side: Side = ""
    rule: str = ""
    """For a roll, the rule that asked for it."""

    @classmethod
    def of(cls, stop: Stop, pick: Pick) -> "Record":
        if isinstance(stop, Roll):
            return cls(replace(pick, units=stop.units), stop.side, stop.rule)
        return cls(pick, "" if isinstance(stop, Note) else stop.side)


@dataclass(frozen=True)
class Bookmark:
    """A way back to one stop: the position when its action began, and the answers given since."""

    start: AnyPosition
    answers: tuple[Record, ...]
    log_length: int
    phases_done: int


def _moment(position: AnyPosition) -> tuple[int, Side, str]:
    return position.turn, position.side, position.phase


class Playthrough:
    """Going back replays only the unfinished action, so it costs the same at any point of a game."""

    def __init__(
        self,
        position: AnyPosition,
        procedure: Procedure | None = None,
        *,
        finished: Callable[[AnyPosition], bool] = lambda _: False,
        phases: int | None = None,
        seed: int | None = None,
    ) -> None:
        """Play stops between actions once `finished` says so, or after so many `phases`."""
        self._procedure = procedure or position.game.next_action
        self._finished, self._phases, self._phases_done = finished, phases, 0
        self.random = Random(seed)
        self.log: list[Entry] = []
        self.position = self._start = position
        self.pending: Stop | None = None
        self._answers: tuple[Record, ...] = ()
        self._action: Steps[AnyPosition] | None = None
        self._past: list[tuple[Bookmark, Pick]] = []
        self._future: list[Pick] = []
        self._forgotten = 0
        self.watcher: Callable[[], None] | None = None
        """Called after each legal answer."""
        self._run_on(None)

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self._start, self._answers, len(self.log), self._phases_done)

    @property
    def earliest(self) -> Bookmark:
        """The stop that `restart` would go back to."""
        return self._past[0][0] if self._past else self.bookmark

    @property
    def picks(self) -> list[Pick]:
        """Every answer given so far."""
        return [pick for _, pick in self._past]

    @property
    def undone(self) -> list[Pick]:
        """The answers that `forward` would give, in order."""
        return self._future[::-1]

    @property
    def can_go_back(self) -> bool:
        return bool(self._past)

    @property
    def can_go_forward(self) -> bool:
        return bool(self._future)

    @property
    def latest(self) -> list[Entry]:
        """What the last answer led to."""
        return self.log[self._past[-1][0].log_length if self._past else self._forgotten :]

    def answer(self, pick: Pick, why: str = "") -> Ruling[bool]:
        """Plays a legal answer. An illegal one changes nothing and comes back with its reasons."""
        stop = self.pending
        if stop is None:
            raise ValueError("Play is over: nothing is waiting for an answer")
        ruling = stop.check(pick)
        if ruling.value:
            if self._future and self._future.pop() != pick:
                self._future.clear()
            self._past.append((self.bookmark, pick))
            if not isinstance(stop, Note):
                self._write(ruling.reasons, pick, why)
            self._answers += (Record.of(stop, pick),)
            self._run_on(pick)
            if self.watcher:
                self.watcher()
        return ruling

    def roll(self) -> None:
        if not isinstance(self.pending, Roll):
            raise ValueError("No roll is waiting")
        self.answer(self.pending.throw(self.random))

    def read_on(self) -> None:
        """Passes any notes, up to the next choice or roll."""
        while isinstance(self.pending, Note):
            self.answer(NEXT)

    def follow(self, picks: Iterable[Pick]) -> Ruling[bool]:
        """Plays picks in turn, passing notes on the way, and stops at the first that is refused."""
        ruling = Ruling(True)
        for pick in picks:
            if pick != NEXT:
                self.read_on()
            if not (ruling := self.answer(pick)).value:
                break
        return ruling

    def back(self) -> None:
        if self._past:
            bookmark, pick = self._past.pop()
            self._future.append(pick)
            self.return_to(bookmark)

    def forward(self) -> None:
        if self._future:
            self.answer(self._future[-1])

    def restart(self) -> None:
        if self._past:
            self._future += reversed(self.picks)
            bookmark = self._past[0][0]
            self._past.clear()
            self.return_to(bookmark)

    def resume(self, records: Iterable[Record], log: Iterable[Entry]) -> Record | None:
        """Replays an unfinished action and takes over its game's log. Returns the first record that no longer fits."""
        start, refused = self._start, None
        for record in records:
            if record.pick != NEXT:
                self.read_on()
            elif not isinstance(self.pending, Note):
                continue
            stop = self.pending if self._start is start else None
            if stop is None or Record.of(stop, record.pick) != record or not self.answer(record.pick).value:
                refused = record
                break
        self.log[:] = log
        self.forget()
        return refused

    def take_past(self, other: "Playthrough") -> None:
        """Gains the undo of another playthrough, which has come to this same stop from further back."""
        self._past = list(other._past)
        self._forgotten = self.earliest.log_length

    def forget(self, keep: int = 0) -> None:
        """Gives up redo, and undo of all but the last `keep` answers, with the positions that they keep in memory."""
        del self._past[: max(len(self._past) - keep, 0)]
        self._future.clear()
        self._forgotten = self._past[0][0].log_length if self._past else len(self.log)

    def return_to(self, bookmark: Bookmark) -> None:
        """Goes back to an earlier stop. It leaves `picks` alone, so the caller should `forget` them."""
        self.position, self._action, self._phases_done = bookmark.start, None, bookmark.phases_done
        self._run_on(None)
        for record in bookmark.answers:
            self._run_on(record.pick)
        self._answers = bookmark.answers
        del self.log[bookmark.log_length :]

    def _run_on(self, pick: Pick | None) -> None:
        """Runs to the next stop that needs an answer, starting new actions as old ones end."""
        while True:
            if self._action is None:
                self._start, self._answers, pick = self.position, (), None
                over = self._phases_done == self._phases or self._finished(self.position)
                self._action = None if over else self._procedure(self.position)
                if self._action is None:
                    self.pending = None
                    return
            try:
                stop = next(self._action) if pick is None else self._action.send(pick)
            except StopIteration as end:
                self.position, self._action = end.value, None
                self._phases_done += _moment(self.position) != _moment(self._start)
                continue
            self.position, self.pending, pick = stop.position, stop, NEXT
            if isinstance(stop, Note):
                self._write(stop.reasons)
            if not isinstance(stop, Note) or stop.pause:
                return

    def _write(self, reasons: tuple[Reason, ...], pick: Pick | None = None, why: str = "") -> None:
        self.log.append(Entry(self.position.turn, self.position.side, self.position.phase, reasons, pick, why))
