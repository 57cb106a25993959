"""The phase executor: a scenario played a step at a time. With `free`, the same map outside the sequence of play."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.playthrough import Entry, Playthrough
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import NEXT, Choice, Note, Pick, Roll
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.sketches import haloed
from tutor.engine.worksheet import Worksheet
from tutor.files.scenario import Scenario
from tutor.teaching.controllers.controller import about_hex, about_unit, lit, refusal
from tutor.teaching.controllers.draft import Draft
from tutor.teaching.controllers.mementos import (
    Resumable,
    restored_feedback,
    restored_pick,
    restored_picks,
    stored,
    stored_pick,
    stored_picks,
)
from tutor.teaching.controllers.remedies import Remedies, likely_misreading
from tutor.teaching.controllers.screen import Button, Entryfield, Feedback, Row, Screen, Stage

_MOST_FACES = 16
_MOST_SET_ASIDE = 10


def start(scenario: Scenario, seed: int | None = None) -> Playthrough:
    """Play for the scenario's number of phases, or to the end of the player-turn."""
    position = scenario.position
    if scenario.free:
        return Playthrough(position, position.game.free_play, seed=seed)
    names = [phase.name for phase in position.game.phases_of(position)]
    left = len(names) - names.index(position.phase) if position.phase in names else 1
    return Playthrough(position, phases=scenario.phases or left, seed=seed)


def sequence(run: Playthrough) -> tuple[str, tuple[Stage, ...]]:
    """Whose turn it is, and the strip of phases. When play has stopped, its last phase is shown as done."""
    position, over = run.position, run.pending is None
    if over and run.log:
        position = position.but(turn=run.log[-1].turn, side=run.log[-1].side, phase=run.log[-1].phase)
    return strip(position, over)


def strip(position: AnyPosition, over: bool = False) -> tuple[str, tuple[Stage, ...]]:
    phases = position.game.phases_of(position)
    now = next((n for n, phase in enumerate(phases) if phase.name == position.phase), 0)
    stages = [Stage(phase.title, "done") for phase in phases[:now]]
    stages += [Stage(phase.title, "done" if over else "now") for phase in phases[now : now + 1]]
    stages += [Stage(phase.title, "ahead") for phase in phases[now + 1 :]]
    return f"Turn {position.turn} · {position.side}", tuple(stages)


def news(run: Playthrough, since: int | None = None) -> tuple[Reason, ...]:
    """What has just happened, leaving out the lines of a worksheet that is shown anyway."""
    sheet = run.pending.sheet if run.pending else None
    entries = run.latest if since is None else run.log[since:]
    return tuple(dict.fromkeys(r for entry in entries for r in entry.reasons if not sheet or r not in sheet.reasons))


def tried(position: AnyPosition, pick: Pick, choice: object) -> Marks:
    """The path of a refused pick."""
    offer = choice.offer(pick.verb) if isinstance(choice, Choice) else None
    units = position.named(pick.units)
    if offer and offer.shape == "path" and units and pick.hexes and all(h in position.board for h in pick.hexes):
        return Marks(lines=(Line((units[0].hex, *pick.hexes), "cut"),))
    return Marks()


def replay(run: Playthrough, picks: Iterable[Pick]) -> int:
    """Plays picks for as long as they are legal, and says how many were."""
    played = 0
    for pick in picks:
        if run.pending is None or not run.answer(pick).value:
            break
        played += 1
    return played


class PlayController(Resumable):
    guides = True
    sets_lines_aside = True
    """Moves that another line of play replaces can be brought back."""

    def __init__(self, scenario: Scenario, seed: int | None = None, run: Playthrough | None = None) -> None:
        super().__init__(scenario.show)
        self.scenario, self.name = scenario, f"{'try' if scenario.free else 'play'} {scenario.source}"
        self.run = run or start(scenario, seed)
        self.draft: Draft | None = None
        self.feedback = Feedback()
        self._refused: Pick | None = None
        """The pick that the feedback refuses, if it does."""
        self.remedies: Remedies | None = None
        self.set_aside: list[list[Pick]] = []
        """Lines of play that others have replaced, the latest last."""
        self.moved_on()

    @property
    def viewer(self) -> str:
        """The side whose knowledge the screen is limited to; nobody's in free play."""
        stop = self.run.pending
        if self.scenario.free:
            return ""
        return stop.side if isinstance(stop, Choice) else self.run.position.side

    @property
    def position(self) -> AnyPosition:
        position = self.run.position
        return position.game.view(position, self.viewer) if self.viewer else position

    def readable(self, reasons: Iterable[Reason]) -> tuple[Reason, ...]:
        return tuple(r for r in reasons if not self.viewer or r.open_to(self.viewer))

    def readable_log(self, entries: Iterable[Entry]) -> tuple[Entry, ...]:
        return tuple(
            replace(entry, reasons=self.readable(entry.reasons)) if any(r.secret_to for r in entry.reasons) else entry
            for entry in entries
        )

    def shown_log(self) -> tuple[Entry, ...]:
        return self.readable_log(self.run.log)

    def say(self, feedback: Feedback) -> None:
        self.feedback, self._refused, self.remedies = feedback, None, None

    def moved_on(self, since: int | None = None) -> None:
        """Play has reached another stop."""
        stop, verb = self.run.pending, self.draft.pick.verb if self.draft else ""
        keep = verb if isinstance(stop, Choice) and self._same_moment(stop) else ""
        self.draft = None
        if isinstance(stop, Choice):
            self.draft = self.new_draft(stop, keep)
        reasons = self.readable(news(self.run, since))
        self.say(Feedback(reasons=reasons, marks=lit(reasons)))

    def new_draft(self, stop: Choice, verb: str) -> Draft:
        return Draft(stop, self.position, self.submit, self.say, verb, self._last_choice())

    def _last_choice(self) -> Pick | None:
        picks = (entry.pick for entry in reversed(self.run.log))
        return next((pick for pick in picks if pick and pick.verb != "roll"), None)

    def _same_moment(self, stop: Choice) -> bool:
        """Keeps a mode such as `put` from one action to the next, but not a hexside's, nor one that only prepares a move."""
        before = self.draft
        if not (before and before.offer and before.choice.prompt == stop.prompt):
            return False
        return before.offer.shape != "hexside" and not (before.offer.shape == "none" and stop.offer("move"))

    def submit(self, pick: Pick) -> Ruling[bool]:
        stop, undone = self.run.pending, self.run.undone
        ruling = self.run.answer(pick)
        if ruling.value:
            if undone and undone[0] != pick:
                self.put_aside(self.run.picks[:-1] + undone)
            self.moved_on()
        else:
            said = refusal(ruling.reasons, marks=tried(self.position, pick, stop))
            self.say(replace(said, lines=likely_misreading(self.position, pick, ruling)))
            self._offer_remedies(pick)
        return ruling

    def _offer_remedies(self, refused: Pick) -> None:
        self._refused, self.remedies = refused, Remedies.for_pick(self.position, refused, self.say)

    @property
    def line(self) -> list[Pick]:
        """What has been played, and then what Forward would play."""
        return self.run.picks + self.run.undone

    def put_aside(self, line: list[Pick]) -> None:
        if self.sets_lines_aside and any(pick != NEXT for pick in line):
            others = [other for other in self.set_aside if other != line]
            self.set_aside = [*others, line][-_MOST_SET_ASIDE:]

    def _bring_back(self) -> None:
        """Plays the line that was last set aside. This one joins the queue, so that each comes round again."""
        wanted, now = self.set_aside.pop(), self.line
        if now and now != wanted and now not in self.set_aside:
            self.set_aside.insert(0, now)
        self.run.restart()
        replay(self.run, wanted)
        self.moved_on()

    def _fixed_roll(self) -> Pick | None:
        made, stop = sum(pick.verb == "roll" for pick in self.run.picks), self.run.pending
        if isinstance(stop, Roll) and made < len(self.scenario.dice):
            return next((pick for pick in stop.options() if pick.number == self.scenario.dice[made]), None)
        return None

    def roll(self) -> None:
        assert isinstance(self.run.pending, Roll)
        self.submit(self._fixed_roll() or self.run.pending.throw(self.run.random))

    def back(self) -> None:
        self.run.back()
        self.moved_on()

    def forward(self) -> None:
        self.run.forward()
        self.moved_on()

    def restart(self) -> None:
        self.run.restart()
        self.moved_on()

    def click_unit(self, unit: str) -> None:
        if self.draft:
            self.draft.click_unit(unit)
        else:
            self.say(about_unit(self.position, unit))

    def click_hex(self, hex_: Hex) -> None:
        if self.draft:
            self.draft.click_hex(hex_)
        else:
            self.say(about_hex(self.position, hex_))

    def place(self) -> Any:
        return stored_picks(self.run.picks)

    def return_to(self, place: Any) -> None:
        replay(self.run, restored_picks(place))
        self.moved_on()

    def details(self) -> dict[str, Any]:
        lines = {"undone": stored_picks(self.run.undone), "set aside": list(map(stored_picks, self.set_aside))}
        return lines | self.details_of_stop()

    def details_of_stop(self) -> dict[str, Any]:
        return {
            "draft": self.draft.memento() if self.draft else None,
            "feedback": stored(self.feedback),
            "refused": stored_pick(self._refused) if self._refused else None,
        }

    def restore(self, details: Mapping[str, Any]) -> None:
        self.set_aside = list(map(restored_picks, details["set aside"]))
        # Where the lesson has changed, play may not have got as far as it had.
        if self.place() == details["place"]:
            self.line_up(restored_picks(details["undone"]))
            self.restore_stop(details)

    def line_up(self, picks: Iterable[Pick]) -> None:
        """Makes these the picks that Forward plays."""
        for _ in range(replay(self.run, picks)):
            self.run.back()
        self.moved_on()

    def restore_stop(self, details: Mapping[str, Any]) -> None:
        if self.draft and details["draft"]:
            self.draft.resume(details["draft"])
        self.say(restored_feedback(details["feedback"], self.position))
        if details["refused"]:
            self._offer_remedies(restored_pick(details["refused"]))

    def dice_rows(self, stop: Roll) -> list[Row]:
        roll = Row((Button("roll", stop.label, self.roll, "primary"),))
        if len(stop.outcomes) > _MOST_FACES:
            return [roll, Row((Entryfield("dice", "or type the dice", self._typed_dice, submit="Use"),))]
        named = ((stop.names.get(pick.number, str(pick.number)), pick) for pick in stop.options())
        faces = (Button(f"die {pick.number}", name, partial(self.submit, pick), "die") for name, pick in named)
        return [roll, Row(tuple(faces), "or choose")]

    def _typed_dice(self, text: str) -> None:
        stop = self.run.pending
        assert isinstance(stop, Roll)
        number = int("".join(sorted(digit for digit in text[:30] if digit in "0123456789")) or 0)
        if pick := next((pick for pick in stop.options() if pick.number == number), None):
            self.submit(pick)
        else:
            count = len(str(min(stop.outcomes)))
            self.say(Feedback("warning", f"Type {count} dice, each from 1 to 6"))

    def ending(self) -> str:
        return "That is the end of this part. Go back to try it another way."

    def screen(self) -> Screen:
        run, stop, position = self.run, self.run.pending, self.position
        marks, rows, how = Marks(), list[Row](), ""
        sheet: Worksheet | None = stop.sheet if stop else None
        if self.draft:
            marks, rows, sheet = self.draft.marks(self.guides), self.draft.rows(self.guides), self.draft.sheet()
            how = self.draft.offer.how if self.draft.offer else ""
        elif isinstance(stop, Roll):
            marks, rows = haloed(stop.units, "lit") | stop.marks, self.dice_rows(stop)
        elif isinstance(stop, Note):
            rows = [Row((Button("next", "Next", partial(self.submit, NEXT), "primary"),))]
        picked = self.draft.pick.units if self.draft else tuple(self.feedback.marks.halos)
        said = self.feedback.marks
        # A refusal's highlights go over the draft's; otherwise the picked counters must show.
        marks = marks | said if self.feedback.tone in ("wrong", "warning") else said | marks
        moment, stages = ("", ()) if self.scenario.free else sequence(run)
        side, prompt = "", "" if stop else self.ending()
        if isinstance(stop, Choice | Roll):
            side, prompt = stop.side, stop.prompt
        earlier = Button("earlier moves", "Bring back my earlier moves", self._bring_back, "quiet")
        return Screen(
            position=position,
            marks=self.layer_marks(position, picked) | marks,
            kind="Try" if self.scenario.free else "Play",
            title=self.scenario.title,
            moment=moment,
            stages=stages,
            tracks=() if self.scenario.free else position.game.tracks(position),
            task=self.scenario.prompt,
            side=side,
            prompt=prompt,
            how=how,
            rows=tuple(rows),
            feedback=self.feedback,
            after=self.remedies.rows() if self.remedies else (),
            footer=(
                Button("back", "‹ Back", self.back, enabled=run.can_go_back),
                Button("forward", "Forward ›", self.forward, enabled=run.can_go_forward),
                Button("restart", "Restart", self.restart, "quiet", enabled=run.can_go_back),
            ),
            layers=self.layer_buttons(position) if self.guides else (),
            tools=(Row((earlier,)),) if self.set_aside else (),
            sheet=sheet,
            log=self.shown_log(),
            sight=tuple(unit.hex for unit in position.named(picked))[:1],
        )
