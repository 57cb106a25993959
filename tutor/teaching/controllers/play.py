"""The phase executor: a scenario played a step at a time. With `free`, the same map outside the sequence of play."""

from collections.abc import Iterable
from dataclasses import astuple, replace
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
from tutor.teaching.controllers.controller import Controller, about_hex, about_unit, lit, refusal
from tutor.teaching.controllers.draft import Draft
from tutor.teaching.controllers.remedies import Remedies, likely_misreading
from tutor.teaching.controllers.screen import Button, Entryfield, Feedback, Row, Screen, Stage

_LOG_SHOWN = 60
_MOST_FACES = 16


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
    stages = (
        Stage(phase.title, "done" if n < now + over else "now" if n == now else "ahead")
        for n, phase in enumerate(phases)
    )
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


def pick_from_json(item: Any) -> Pick:
    verb, units, hexes, number = item[:4]
    return Pick(str(verb), tuple(map(str, units)), tuple(map(str, hexes)), int(number))


class PlayController(Controller):
    guides = True

    def __init__(self, scenario: Scenario, seed: int | None = None, run: Playthrough | None = None) -> None:
        super().__init__(scenario.show)
        self.scenario, self.name = scenario, f"{'try' if scenario.free else 'play'} {scenario.source}"
        self.run = run or start(scenario, seed)
        self.draft: Draft | None = None
        self.feedback = Feedback()
        self.remedies: Remedies | None = None
        self.moved_on()

    @property
    def viewer(self) -> str:
        """The side whose knowledge the screen is limited to; nobody's in free play."""
        stop = self.run.pending
        return "" if self.scenario.free else stop.side if isinstance(stop, Choice) else self.run.position.side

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

    def say(self, feedback: Feedback) -> None:
        self.feedback, self.remedies = feedback, None

    def moved_on(self, since: int | None = None) -> None:
        """Play has reached another stop."""
        stop, verb = self.run.pending, self.draft.pick.verb if self.draft else ""
        keep = verb if isinstance(stop, Choice) and self._same_moment(stop) else ""
        self.draft = Draft(stop, self.position, self.submit, self.say, keep) if isinstance(stop, Choice) else None
        reasons = self.readable(news(self.run, since))
        self.say(Feedback(reasons=reasons, marks=lit(reasons)))

    def _same_moment(self, stop: Choice) -> bool:
        """Keeps a mode such as `put` from one action to the next, but not a hexside's, nor one that only prepares a move."""
        before = self.draft
        if not (before and before.offer and before.choice.prompt == stop.prompt):
            return False
        return before.offer.shape != "hexside" and not (before.offer.shape == "none" and stop.offer("move"))

    def submit(self, pick: Pick) -> Ruling[bool]:
        stop = self.run.pending
        ruling = self.run.answer(pick)
        if ruling.value:
            self.moved_on()
        else:
            said = refusal(ruling.reasons, marks=tried(self.position, pick, stop))
            self.say(replace(said, lines=likely_misreading(self.position, pick, ruling)))
            self.remedies = Remedies.for_pick(self.position, pick, self.say)
        return ruling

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

    def memento(self) -> Any:
        return [astuple(pick) for pick in self.run.picks]

    def resume(self, memento: Any) -> None:
        for item in memento:
            if self.run.pending is None or not self.run.answer(pick_from_json(item)).value:
                break
        self.moved_on()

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
            marks, rows, sheet = self.draft.marks(self.guides), self.draft.rows(), self.draft.sheet()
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
        return Screen(
            position=position,
            marks=self.layer_marks(position, picked) | marks,
            kind="Try" if self.scenario.free else "Play",
            title=self.scenario.title,
            moment=moment,
            stages=stages,
            tracks=() if self.scenario.free else position.game.tracks(position),
            task=self.scenario.prompt,
            side=stop.side if isinstance(stop, Choice | Roll) else "",
            prompt=stop.prompt if isinstance(stop, Choice | Roll) else "" if stop else self.ending(),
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
            sheet=sheet,
            log=self.readable_log(run.log[-_LOG_SHOWN:]),
            sight=tuple(unit.hex for unit in position.named(picked))[:1],
        )
