"""A whole game in progress, hot-seat or against the computer, with a coach."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from tutor.engine.look import Marks
from tutor.engine.playthrough import Entry, Playthrough
from tutor.engine.position import AnyPosition, Side
from tutor.engine.procedure import NEXT, Choice, Note, Pick, Roll, Stop
from tutor.engine.ruling import Ruling
from tutor.files.scenario import Scenario
from tutor.teaching.controllers.controller import lit
from tutor.teaching.controllers.mementos import restored_pick, stored_pick
from tutor.teaching.controllers.play import PlayController, news
from tutor.teaching.controllers.screen import Button, Feedback, Row, Screen
from tutor.teaching.opponent import player, warnings
from tutor.teaching.opponent.matches import step

_MOST_WHYS = 4
_MOST_IN_SIGHT = 8


@dataclass
class PlaySettings:
    """How the players like a game run."""

    run_on: bool = True
    """Steps with nothing to choose pass by themselves, and the computer plays a phase at a time."""
    coach: bool = True


@dataclass(frozen=True)
class _Click:
    """A click that moved play on, for Back."""

    picks_before: int
    turn: int
    button: bool = False
    """A person chose with a plain button, as one does to end a phase."""


def has_secrets(position: AnyPosition) -> bool:
    """Does one side know something that the other does not?"""
    first, *others = (position.game.view(position, side) for side in position.game.sides)
    return any(other is not first and other != first for other in others)


class MatchController(PlayController):
    sets_lines_aside = False

    def __init__(self, run: Playthrough, players: Mapping[Side, str], title: str, settings: PlaySettings) -> None:
        self.players, self.settings = dict(players), settings
        self.humans = tuple(side for side, kind in players.items() if kind == "human")
        self._seat = self.humans[0] if self.humans else ""
        self._curtain, self._doubted = False, Pick("")
        self._clicks: list[_Click] = []
        self._taken_back: list[tuple[_Click, list[tuple[Pick, str]]]] = []
        """For Forward: each click that Back undid, with the picks that it led to and the computer's reasons."""
        self._stays = any(entry.pick for entry in run.log)
        """A saved game opens at the stop where it was saved, and does not run on."""
        self._turn = run.position.turn
        self.run = run
        self._seat_computers()
        super().__init__(Scenario(position=run.position, title=title), run=run)
        self._curtain = len(self.humans) > 1 and has_secrets(run.position)

    def _seat_computers(self) -> None:
        game, seed = self.run.position.game.name, len(self.run.log)
        self._computers = {side: player(kind, game, seed) for side, kind in self.players.items() if kind != "human"}

    @property
    def viewer(self) -> str:
        return self._seat

    def _is_computers(self, stop: Stop | None) -> bool:
        return isinstance(stop, Choice | Roll) and stop.side in self._computers

    def _is_open(self, stop: Stop) -> bool:
        """Is there a worksheet here that the viewer may read?"""
        return stop.sheet is not None and len(self.readable(stop.sheet.reasons)) == len(stop.sheet.reasons)

    def _waits(self, stop: Stop, since: int) -> bool:
        """Is this a stop to show? The log from `since` on has not been seen yet."""
        if self._is_open(stop) and not isinstance(stop, Choice):
            return True
        if isinstance(stop, Choice) and not self._is_computers(stop):
            return not (self.settings.run_on and len(stop.offers) == 1 and stop.offers[0].is_button)
        if not self.settings.run_on and not self._is_computers(stop):
            return True
        moves = [entry for entry in self.run.log[since:] if entry.why and entry.pick and entry.pick.units]
        if not moves or not isinstance(stop, Choice):
            return False
        now = stop.position
        return not self.settings.run_on or (moves[-1].turn, moves[-1].side, moves[-1].phase) != (
            now.turn,
            now.side,
            now.phase,
        )

    def _take_step(self) -> None:
        stop = self.run.pending
        if isinstance(stop, Choice) and not self._is_computers(stop):
            self.run.answer(Pick(stop.offers[0].verb, stop.offers[0].picked))
        else:
            step(self.run, self._computers)

    def moved_on(self, since: int | None = None) -> None:
        run = self.run
        since = len(run.log) - len(run.latest) if since is None else since
        while run.pending and not self._stays and not self._waits(run.pending, since):
            self._take_step()
        self._stays = False
        if run.position.turn > self._turn:
            self._turn = run.position.turn
            self._forget_old_turns()
        self._settle(since)

    def _forget_old_turns(self) -> None:
        """A long game cannot keep every position. Back reaches the turn in which a person last ended a phase."""
        turn = max((click.turn for click in self._clicks if click.button), default=self._turn)
        kept, made = [click for click in self._clicks if click.turn >= turn], len(self.run.picks)
        dropped = kept[0].picks_before if kept else made
        self.run.forget(keep=made - dropped)
        self._clicks = [replace(click, picks_before=click.picks_before - dropped) for click in kept]

    def _settle(self, since: int) -> None:
        stop = self.run.pending
        if isinstance(stop, Choice | Roll) and stop.side in self.humans and stop.side != self._seat:
            self._seat, self._curtain = stop.side, has_secrets(stop.position)
        super().moved_on(since)
        if self._is_computers(stop):
            self.draft = None
        self.say(self._news(since))

    def _news(self, since: int) -> Feedback:
        run = self.run
        reasons = self.readable(news(run, since))
        if run.pending is None and (ending := run.position.game.outcome(run.position)):
            outcome = ending.value
            headline = f"{'A draw' if outcome.winner == 'draw' else f'{outcome.winner} wins'}: {outcome.level}"
            return Feedback("right", headline, reasons=ending.reasons)
        entries = self._fit_to_read(run.log[since:])
        whys = list(dict.fromkeys(entry.why for entry in entries if entry.why and entry.pick and entry.pick.units))
        lines = whys[:_MOST_WHYS]
        if len(whys) > _MOST_WHYS:
            lines.append(f"The log has {len(whys) - _MOST_WHYS} more.")
        marks = lit(reasons) if len(entries) < _MOST_WHYS else Marks(lines=lit(reasons).lines)
        return Feedback(
            headline="The computer explains" if whys else "", lines=tuple(lines), reasons=reasons, marks=marks
        )

    def _fit_to_read(self, entries: Iterable[Entry]) -> list[Entry]:
        """The computer's reasons rest on what it knows, so they are held back while that is more than we do."""
        secret = bool(self._seat) and self.run.pending is not None and has_secrets(self.run.position)
        return [replace(entry, pick=None, why="") if secret else entry for entry in self.readable_log(entries)]

    def submit(self, pick: Pick) -> Ruling[bool]:
        stop = self.run.pending
        if (
            self.settings.coach
            and isinstance(stop, Choice)
            and pick != self._doubted
            and (found := warnings(stop, pick))
        ):
            self.say(Feedback("warning", "Are you sure?", reasons=found, marks=lit(found)))
            self._doubted = pick
            return Ruling(False, found)
        offer = stop.offer(pick.verb) if isinstance(stop, Choice) else None
        self._clicks.append(_Click(len(self.run.picks), self.run.position.turn, bool(offer and offer.is_button)))
        ruling = super().submit(pick)
        if ruling.value:
            self._taken_back.clear()
        else:
            self._clicks.pop()
        return ruling

    def say(self, feedback: Feedback) -> None:
        super().say(feedback)
        self._doubted = Pick("")

    def play_on(self) -> None:
        """Lets the computer take its next step, or its next phase."""
        self._clicks.append(_Click(len(self.run.picks), self.run.position.turn))
        self._taken_back.clear()
        since = len(self.run.log)
        self._take_step()
        self.moved_on(since)

    def back(self) -> None:
        click, undone = self._clicks.pop(), list[tuple[Pick, str]]()
        for pick in reversed(self.run.picks[click.picks_before :]):
            undone.insert(0, (pick, next((entry.why for entry in self.run.latest), "")))
            self.run.back()
        self._taken_back.append((click, undone))
        self._seat_computers()
        self._settle(len(self.run.log))

    def forward(self) -> None:
        (click, undone), since = self._taken_back.pop(), len(self.run.log)
        self._clicks.append(replace(click, picks_before=len(self.run.picks)))
        for pick, why in undone:
            # A rule may have been corrected since the picks were stored.
            if self.run.pending is None or not self.run.answer(pick, why).value:
                self._taken_back.clear()
                break
        self._seat_computers()
        self._settle(since)

    def place(self) -> Any:
        """The saved game has the moves. This only tells one of its stops from another."""
        return [len(self.run.log), len(self.run.bookmark.answers)]

    def return_to(self, place: Any) -> None:
        """The saved game has opened there already."""

    def details(self) -> dict[str, Any]:
        forward = [
            [click.turn, click.button, [[stored_pick(pick), why] for pick, why in undone]]
            for click, undone in self._taken_back
        ]
        return {"seat": self._seat, "doubted": stored_pick(self._doubted), "forward": forward, **self.details_of_stop()}

    def restore(self, details: Mapping[str, Any]) -> None:
        """Where two people have secrets the curtain stays drawn, since either may be the one who has come back."""
        if self.place() != details["place"]:
            return
        if details["seat"] in self.humans:
            self._seat = details["seat"]
        self.restore_stop(details)
        self._doubted = restored_pick(details["doubted"])
        self._taken_back = [
            (_Click(0, int(turn), bool(button)), [(restored_pick(pick), str(why)) for pick, why in undone])
            for turn, button, undone in details["forward"]
        ]

    def _lift_curtain(self) -> None:
        self._curtain = False

    def click_unit(self, unit: str) -> None:
        if not self._curtain:
            super().click_unit(unit)

    def click_hex(self, hex_: str) -> None:
        if not self._curtain:
            super().click_hex(hex_)

    def ending(self) -> str:
        return "The game is over."

    def screen(self) -> Screen:
        screen, stop = super().screen(), self.run.pending
        back = Button("back", "‹ Back", self.back, enabled=bool(self._clicks))
        forward = Button("forward", "Forward ›", self.forward, enabled=bool(self._taken_back))
        screen = replace(screen, footer=(back, forward), large=True, log=tuple(self._fit_to_read(screen.log)))
        if self._curtain:
            return Screen(
                position=screen.position.but(units={}, markers={}),
                kind="Play",
                title=screen.title,
                moment=screen.moment,
                stages=screen.stages,
                side=self._seat,
                prompt=f"Hand the screen to the {self._seat} player. The other player looks away.",
                rows=(Row((Button("ready", "Show my side", self._lift_curtain, "primary"),)),),
                large=True,
            )
        if self._is_computers(stop) and not (isinstance(stop, Roll) and self._is_open(stop)):
            onward = Row((Button("next", "Let it play on", self.play_on, "primary"),))
            marks = self.layer_marks(screen.position) | self.feedback.marks
            screen = replace(screen, prompt="The computer is to play.", rows=(onward,), marks=marks, sheet=None)
        elif isinstance(stop, Note) and not self._is_open(stop):
            screen = replace(
                screen, sheet=None, rows=(Row((Button("next", "Next", partial(self.submit, NEXT), "primary"),)),)
            )
        if self._doubted.verb:
            anyway = Button("anyway", "Do it anyway", partial(self.submit, self._doubted))
            screen = replace(screen, after=(Row((anyway,)),))
        return replace(screen, sight=screen.sight or self._scene(screen))

    def _scene(self, screen: Screen) -> tuple[str, ...]:
        """Where things are happening, for a map too large to be seen whole."""
        stop = self.run.pending
        named = (unit.hex for unit in screen.position.named(screen.marks.halos))
        pointed = stop.marks.tints if isinstance(stop, Choice | Roll) and not self._is_computers(stop) else ()
        ends = (line.hexes[-1] for line in self.feedback.marks.lines)
        ready = screen.position.named(self.draft.offer.units[:1] if self.draft and self.draft.offer else ())
        # A phase's first choice looks at a counter that can act; later ones leave the map where the player has it.
        fresh = not self.run.log or self.run.log[-1].pick is None
        found = (*(hex_ for hex_, _ in pointed), *ends, *named, *(unit.hex for unit in ready if fresh))
        return found[:_MOST_IN_SIGHT]
