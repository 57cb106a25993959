"""A whole game in progress, hot-seat or against the computer, with a coach."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Any, Literal

from tutor.engine.house_rules import house_rules_in
from tutor.engine.look import Marks
from tutor.engine.playthrough import Entry, Playthrough
from tutor.engine.position import AnyPosition, Side, remembered
from tutor.engine.procedure import NEXT, Choice, Note, Pick, Roll, Stop
from tutor.engine.ruling import Reason, Ruling
from tutor.files.journal import Journal, Slip, Trail
from tutor.files.saves import Saver
from tutor.files.scenario import Scenario
from tutor.games import briefing_for
from tutor.teaching import chronicle
from tutor.teaching.attempts import slips
from tutor.teaching.controllers import dispatch
from tutor.teaching.controllers.chores import is_chore, usual_pick
from tutor.teaching.controllers.controller import lit
from tutor.teaching.controllers.front import busiest
from tutor.teaching.controllers.match_draft import MatchDraft
from tutor.teaching.controllers.mementos import restored_pick, stored_pick
from tutor.teaching.controllers.play import PlayController, news
from tutor.teaching.controllers.screen import Button, Feedback, Row, Screen, Setting, Standing
from tutor.teaching.controllers.takebacks import Takebacks
from tutor.teaching.opponent import player, warnings
from tutor.teaching.opponent.matches import step

_MOST_LIT = 4
_MOST_IN_SIGHT = 8
_UNREACHABLE = "A rule has been corrected since your last decision, so Back cannot reach it."


@dataclass
class PlaySettings:
    """How the players like a game run."""

    run_on: bool = True
    """Steps with nothing to choose pass by themselves, and the computer plays a phase at a time, dice and all."""
    coach: bool = True


@remembered
def standing_of(whole: AnyPosition, viewer: str) -> Standing | None:
    position, briefing = whole.game.view(whole, viewer) if viewer else whole, briefing_for(whole.game.name)
    if (found := briefing.standing(position)) is None:
        return None
    when = "Result" if position.game.outcome(position) else "If it ended now"
    return Standing(tuple(briefing.conditions(position)), f"{when}: {found.value.level}", found.reasons)


def has_secrets(position: AnyPosition) -> bool:
    """Does one side know something that the other does not?"""
    first, *others = (position.game.view(position, side) for side in position.game.sides)
    return any(other is not first and other != first for other in others)


def _is_a_try(choice: Choice, pick: Pick) -> bool:
    """An unfinished pick is not, nor is a forbidden button, which invites the player to press it and be told why."""
    offer = choice.offer(pick.verb)
    return offer is not None and not offer.is_button and not choice.misfits(pick)


class MatchController(PlayController):
    sets_lines_aside = False

    def __init__(
        self,
        run: Playthrough,
        players: Mapping[Side, str],
        title: str,
        settings: PlaySettings,
        journal: Journal | None = None,
        trail: Trail | None = None,
    ) -> None:
        self.players, self.settings = dict(players), settings
        self.humans = tuple(side for side, kind in players.items() if kind == "human")
        self._seat = self.humans[0] if self.humans else ""
        self.is_curtained, self._doubted = False, Pick("")
        self._takebacks, self._saver = Takebacks(run, trail), Saver(run, players, title)
        self._stays = any(entry.pick for entry in run.log)
        """A saved game opens at the stop where it was saved, and does not run on."""
        self._turn, self._turns = run.position.turn, briefing_for(run.position.game.name).turns(run.position)
        self._log_turn: int | None = None
        """The turn that the log has been turned back to."""
        self._log_page: tuple[Entry, ...] | None = None
        self.run, self.journal = run, chronicle.taken_back(journal or Journal(), len(run.log))
        run.watcher = self._write_journal
        self._write_journal()
        self._start_telling()
        self._seat_computers()
        super().__init__(Scenario(position=run.position, title=title), run=run)
        self.is_curtained = len(self.humans) > 1 and has_secrets(run.position)

    def saved(self) -> str:
        return self._saver.text(self.journal, self._takebacks.trail(self._saver.checkpoint))

    def _write_journal(self) -> None:
        self.journal = chronicle.brought_up_to_date(self.journal, self.run)

    def _start_telling(self) -> None:
        """What the computer does is told from here on, as one story."""
        self._told_from = self.run.position, len(self.run.log)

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

    def _follows_computers_dice(self) -> bool:
        """Then a result is told with the rest of its phase, unless people are only watching."""
        latest = takewhile(lambda record: record.pick != NEXT, reversed(self.run.bookmark.answers))
        rollers = {record.side for record in latest if record.pick.verb == "roll"}
        return bool(self.humans and rollers) and rollers.isdisjoint(self.humans)

    def _waits(self, stop: Stop, since: int) -> bool:
        """Is this a stop to show? The log from `since` on has not been seen yet."""
        if isinstance(stop, Roll) and self._is_computers(stop):
            return False
        if self._is_open(stop) and not isinstance(stop, Choice):
            return isinstance(stop, Roll) or not (self.settings.run_on and self._follows_computers_dice())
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
            self._takebacks.forget_old_turns()
        self._settle(since)

    def new_draft(self, stop: Choice, verb: str) -> MatchDraft:
        draft = MatchDraft(stop, self.position, self.submit, self.say, verb, self._last_choice())
        now = stop.position.turn, stop.position.side, stop.position.phase
        phase = takewhile(lambda entry: (entry.turn, entry.side, entry.phase) == now, reversed(self.run.log))
        draft.acted = {(entry.pick.verb, unit) for entry in phase if entry.pick for unit in entry.pick.units}
        return draft

    def _settle(self, since: int) -> None:
        stop = self.run.pending
        if isinstance(stop, Choice | Roll) and stop.side in self.humans and stop.side != self._seat:
            self._seat, self.is_curtained = stop.side, has_secrets(stop.position)
        super().moved_on(since)
        if self._is_computers(stop):
            self.draft = None
        self._log_turn = self._log_page = None
        self.say(self._news(since))

    def _news(self, since: int) -> Feedback:
        run = self.run
        reasons = self.readable(news(run, since))
        if run.pending is None and (ending := run.position.game.outcome(run.position)):
            outcome = ending.value
            headline = f"{'A draw' if outcome.winner == 'draw' else f'{outcome.winner} wins'}: {outcome.level}"
            return Feedback("right", headline, reasons=ending.reasons)
        marks = lit(reasons) if len(run.log) - since < _MOST_LIT else Marks(lines=lit(reasons).lines)
        before, start = self._told_from
        if not any(entry.why for entry in run.log[start:]):
            return Feedback(reasons=reasons, marks=marks)
        game = run.position.game.name
        deeds = dispatch.deeds(self._fit_to_read(run.log[start:]), game)
        lines = (*dispatch.changes(before, run.position, self._seat), *deeds)
        routine = {reason for entry in run.log[since:] if dispatch.is_move(entry, game) for reason in entry.reasons}
        reasons = tuple(sorted(reasons, key=routine.__contains__))
        return Feedback(headline="The computer explains" if lines else "", lines=lines, reasons=reasons, marks=marks)

    def _fit_to_read(self, entries: Iterable[Entry]) -> list[Entry]:
        """The computer's reasons rest on what it knows, so they are held back while that is more than we do."""
        secret = bool(self._seat) and self.run.pending is not None and has_secrets(self.run.position)
        return [replace(entry, pick=None, why="") if secret else entry for entry in self.readable_log(entries)]

    def submit(self, pick: Pick) -> Ruling[bool]:
        stop = self.run.pending
        assert stop
        if not (ruling := stop.check(pick)).value:
            if isinstance(stop, Choice) and _is_a_try(stop, pick):
                self._note_slip("refused", stop, pick, ruling.reasons)
            return super().submit(pick)
        coached = self.settings.coach and pick != self._doubted
        if coached and isinstance(stop, Choice) and (found := warnings(stop, pick)):
            self._note_slip("doubted", stop, pick, found)
            self.say(Feedback("warning", "Are you sure?", reasons=found, marks=lit(found)))
            self._doubted = pick
            return Ruling(False, found)
        if isinstance(stop, Note) and self.humans:
            self._takebacks.move_on()
        else:
            offer = stop.offer(pick.verb) if isinstance(stop, Choice) else None
            self._takebacks.decide(bool(offer and offer.is_button))
            self._start_telling()
        return super().submit(pick)

    def _note_slip(
        self, kind: Literal["refused", "doubted"], stop: Choice, pick: Pick, reasons: Iterable[Reason]
    ) -> None:
        position, offer = stop.position, stop.offer(pick.verb)
        assert offer
        where = self._saver.checkpoint(self.run.bookmark)
        slip = Slip(kind, position.turn, stop.side, position.phase, offer.label, pick, self.readable(reasons), where)
        if slip.reasons and slip not in self.journal.slips:
            self.journal = chronicle.with_slip(self.journal, slip)
            if not house_rules_in(position):
                self.report(slips(position.game.name, chronicle.broken_rules(slip)))

    def do_the_usual(self) -> None:
        """Does this chore, and those that follow it in the phase up to the next roll."""
        run, since, phase = self.run, len(self.run.log), self.run.position.phase
        self._takebacks.decide(button=True)
        self._start_telling()
        while isinstance(stop := run.pending, Choice) and stop.side == self._seat and is_chore(stop):
            if stop.position.phase != phase:
                break
            run.answer(usual_pick(stop))
        self.moved_on(since)

    def say(self, feedback: Feedback) -> None:
        super().say(feedback)
        self._doubted = Pick("")

    def play_on(self) -> None:
        """Lets the computer take its next step, or its next phase."""
        if self.humans:
            self._takebacks.move_on()
        else:
            self._takebacks.decide()
            self._start_telling()
        since = len(self.run.log)
        self._take_step()
        self.moved_on(since)

    def back(self) -> None:
        if not self._takebacks.back():
            self.say(Feedback("warning", lines=(_UNREACHABLE,)))
            return
        self.journal = chronicle.taken_back(self.journal, len(self.run.log))
        self._start_telling()
        self._seat_computers()
        self._settle(len(self.run.log))

    def forward(self) -> None:
        since = len(self.run.log)
        self._start_telling()
        self._takebacks.forward()
        self._seat_computers()
        self._settle(since)

    def place(self) -> Any:
        """The saved game has the moves. This only tells one of its stops from another."""
        return [len(self.run.log), len(self.run.bookmark.answers)]

    def return_to(self, place: Any) -> None:
        """The saved game has opened there already."""

    def details(self) -> dict[str, Any]:
        own = {"seat": self._seat, "doubted": stored_pick(self._doubted), "log turn": self._log_turn}
        return {**own, "forward": self._takebacks.memento(), **self.details_of_stop()}

    def restore(self, details: Mapping[str, Any]) -> None:
        """Where two people have secrets the curtain stays drawn, since either may be the one who has come back."""
        if self.place() != details["place"]:
            return
        if details["seat"] in self.humans:
            self._seat = details["seat"]
        self.restore_stop(details)
        self._doubted = restored_pick(details["doubted"])
        self._takebacks.resume(details["forward"])
        self._log_turn, self._log_page = details.get("log turn"), None

    def _lift_curtain(self) -> None:
        self.is_curtained = False

    def click_unit(self, unit: str) -> None:
        if not self.is_curtained:
            super().click_unit(unit)

    def click_hex(self, hex_: str) -> None:
        if not self.is_curtained:
            super().click_hex(hex_)

    def ending(self) -> str:
        return "The game is over."

    def turn_number(self, position: AnyPosition) -> int:
        return min(position.turn, self._turns[-1]) - self._turns.start + 1

    def moment(self, position: AnyPosition) -> str:
        return f"Turn {self.turn_number(position)} of {len(self._turns)} · {position.side}"

    def shown_log(self) -> tuple[Entry, ...]:
        """Two turns of it, so that a long game's is no slower to draw."""
        if self._log_page is None:
            log, turn = self.run.log, self._log_turn or self.run.position.turn
            start, end = (bisect_left(log, first, key=lambda entry: entry.turn) for first in (turn - 1, turn + 1))
            self._log_page = tuple(self._fit_to_read(log[start:end]))
        return self._log_page

    def _turn_log_to(self, turn: str) -> None:
        self._log_turn, self._log_page = int(turn), None

    def _log_tools(self) -> tuple[Row, ...]:
        now, offset = self.run.position.turn, self._turns.start - 1
        first = self.run.log[0].turn if self.run.log else now
        pages = tuple(
            (str(turn), f"{turn - offset - 1} and {turn - offset}" if turn > first else str(turn - offset))
            for turn in range(now, first - 1, -2)
        )
        if len(pages) < 2:
            return ()
        return (Row((Setting("log turn", "Turns", self._turn_log_to, str(self._log_turn or now), pages),)),)

    def screen(self) -> Screen:
        screen, stop = super().screen(), self.run.pending
        back = Button("back", "‹ Back", self.back, enabled=self._takebacks.can_go_back)
        forward = Button("forward", "Forward ›", self.forward, enabled=self._takebacks.can_go_forward)
        footer = [back, forward]
        if isinstance(stop, Choice) and not self._is_computers(stop) and is_chore(stop):
            footer.append(Button("usual", "Do the usual", self.do_the_usual))
        screen = replace(
            screen,
            moment=self.moment(screen.position),
            footer=tuple(footer),
            filling=True,
            standing=standing_of(self.run.position, self._seat),
            log_tools=self._log_tools(),
            first_turn=self._turns.start,
        )
        if self.is_curtained:
            return Screen(
                position=screen.position.but(units={}, markers={}),
                kind="Play",
                title=screen.title,
                moment=screen.moment,
                stages=screen.stages,
                side=self._seat,
                prompt=f"Hand the screen to the {self._seat} player. The other player looks away.",
                rows=(Row((Button("ready", "Show my side", self._lift_curtain, "primary"),)),),
                filling=True,
            )
        if self._is_computers(stop):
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

    def _sites(self) -> tuple[str, ...]:
        """The hexes to choose from, where they are few and there is no counter to pick first."""
        draft = self.draft
        if not (draft and draft.offer) or draft.offer.units:
            return ()
        sites = tuple(hex_ for hex_, _ in draft.offer.guide(draft.pick).tints)
        return sites if len(sites) <= _MOST_IN_SIGHT else ()

    def _scene(self, screen: Screen) -> tuple[str, ...]:
        """Where things are happening, for a map too large to be seen whole."""
        stop = self.run.pending
        halos = (id_ for id_, halo in screen.marks.halos.items() if halo not in ("ready", "spent"))
        named = (unit.hex for unit in screen.position.named(halos))
        pointed = stop.marks.tints if isinstance(stop, Choice | Roll) and not self._is_computers(stop) else ()
        ends = (line.hexes[-1] for line in self.feedback.marks.lines)
        found = (*(hex_ for hex_, _ in pointed), *self._sites(), *ends, *named)
        # A phase's first choice looks at the front; later ones leave the map where the player has it.
        fresh = not self.run.log or self.run.log[-1].pick is None or self.run.log[-1].phase != screen.position.phase
        if not found and fresh and self.draft and self.draft.offer:
            return busiest(screen.position, self._seat, tuple(self.draft.offer.units))
        return found[:_MOST_IN_SIGHT]
