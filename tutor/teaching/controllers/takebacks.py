"""Back and Forward in a whole game: a person's decisions, each with all that followed from it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from tutor.engine.playthrough import Bookmark, Playthrough
from tutor.engine.procedure import Pick
from tutor.files.journal import Checkpoint, Click, Trail
from tutor.teaching.controllers.mementos import restored_pick, stored_pick


def _shifted(clicks: list[Click], by: int) -> list[Click]:
    return [replace(click, picks_before=click.picks_before + by) for click in clicks]


class Takebacks:
    """A saved game's `trail` is played again only when Back needs it, so that the game opens at once."""

    def __init__(self, run: Playthrough, trail: Trail | None = None) -> None:
        self._run, self._unplayed = run, trail
        self._clicks: list[Click] = []
        self._undone: list[tuple[Click, list[tuple[Pick, str]]]] = []
        """Each click that Back undid, with the picks that it led to and the computer's reasons."""

    @property
    def can_go_back(self) -> bool:
        return bool(self._clicks or self._unplayed)

    @property
    def can_go_forward(self) -> bool:
        return bool(self._undone)

    def decide(self, button: bool = False) -> None:
        """Called just before a decision is played."""
        self._clicks.append(Click(len(self._run.picks), self._run.position.turn, button))
        self._undone.clear()

    def move_on(self) -> None:
        """Play goes on without a decision."""
        self._undone.clear()

    def back(self) -> bool:
        """False if the rules have been corrected since the decision was made, so that it cannot be reached."""
        run = self._run
        if not self._clicks:
            self._catch_up()
        if not self._clicks:
            return False
        click, undone = self._clicks.pop(), list[tuple[Pick, str]]()
        for pick in reversed(run.picks[click.picks_before :]):
            undone.insert(0, (pick, next((entry.why for entry in run.latest), "")))
            run.back()
        self._undone.append((click, undone))
        return True

    def forward(self) -> None:
        run, (click, undone) = self._run, self._undone.pop()
        self._clicks.append(replace(click, picks_before=len(run.picks)))
        for pick, why in undone:
            # A rule may have been corrected since the picks were stored.
            if run.pending is None or not run.answer(pick, why).value:
                self._undone.clear()
                break

    def forget_old_turns(self) -> None:
        """A long game cannot keep every position. Back reaches the turn in which a person last ended a phase."""
        earlier = self._unplayed.clicks if self._unplayed else ()
        clicks = [*earlier, *self._clicks]
        marks = [click for click in clicks if click.button] or clicks
        turn = marks[-1].turn if marks else self._run.position.turn
        if any(click.turn >= turn for click in earlier):
            self._catch_up()
        kept, made = [click for click in self._clicks if click.turn >= turn], len(self._run.picks)
        dropped = kept[0].picks_before if kept else made
        self._run.forget(keep=made - dropped)
        self._clicks, self._unplayed = _shifted(kept, -dropped), None

    def _catch_up(self) -> None:
        run, trail = self._run, self._unplayed
        self._unplayed = None
        again = trail.start.reopened() if trail else None
        if not (trail and again):
            return
        again.log[:] = run.log[: trail.log_length]
        for pick in (*trail.picks, *run.picks):
            if again.pending is None or not again.answer(pick).value:
                return
        same_picks = [entry.pick for entry in again.log] == [entry.pick for entry in run.log]
        if same_picks and again.position.units == run.position.units:
            run.take_past(again)
            self._clicks = [*trail.clicks, *_shifted(self._clicks, len(trail.picks))]

    def trail(self, checkpoint: Callable[[Bookmark], Checkpoint]) -> Trail | None:
        run, old = self._run, self._unplayed
        if old:
            clicks = (*old.clicks, *_shifted(self._clicks, len(old.picks)))
            return replace(old, picks=(*old.picks, *run.picks), clicks=clicks)
        if not self._clicks:
            return None
        return Trail(checkpoint(run.earliest), run.earliest.log_length, tuple(run.picks), tuple(self._clicks))

    def memento(self) -> list[Any]:
        """What Forward would play."""
        return [
            [click.turn, click.button, [[stored_pick(pick), why] for pick, why in undone]]
            for click, undone in self._undone
        ]

    def resume(self, memento: list[Any]) -> None:
        self._undone = [
            (Click(0, int(turn), bool(button)), [(restored_pick(pick), str(why)) for pick, why in undone])
            for turn, button, undone in memento
        ]
