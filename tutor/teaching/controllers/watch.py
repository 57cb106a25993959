"""A demonstration, a caption at a time, with the reader guessing before the engine shows."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.house_rules import house_rules_in
from tutor.engine.look import Marks
from tutor.engine.playthrough import Playthrough
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import NEXT, Choice, Note, Pick, Roll
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.sketches import haloed, tinted
from tutor.engine.worksheet import Worksheet
from tutor.files.faults import BadInput, Fault
from tutor.files.scenario import Beat, Option, Scenario
from tutor.teaching.controllers.controller import about_hex, about_unit, lit
from tutor.teaching.controllers.mementos import Resumable, restored_feedback, stored, stored_picks
from tutor.teaching.controllers.play import PlayController, news, sequence, start, strip, tried
from tutor.teaching.controllers.projector import Projector
from tutor.teaching.controllers.screen import Button, Feedback, Row, Screen, Stage
from tutor.teaching.controllers.shuffling import new_order, option_rows
from tutor.teaching.wording import worded

_DEPARTS = "The house rule changes this"
_MOST_PIPS = 16
"""A longer script has buttons for the nearest steps, and for every fifth."""


@dataclass(frozen=True)
class Frame:
    """What the table looks like after one beat."""

    position: AnyPosition
    show: tuple[str, ...]
    reasons: tuple[Reason, ...] = ()
    marks: Marks = field(default_factory=Marks)
    sheet: Worksheet | None = None
    moment: str = ""
    stages: tuple[Stage, ...] = ()
    played: tuple[Pick, ...] = ()
    """Every answer up to here."""
    departs: bool = False
    """A house rule has made this step, or one before it, come out otherwise than the script says."""


class ScriptPlayer:
    """Plays a script through the real rules, as far as it is asked to."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self._run: Playthrough | None = None
        in_sequence = not scenario.free and any(beat.play for beat in scenario.script)
        moment, stages = strip(scenario.position) if in_sequence else ("", ())
        self._frames = [Frame(scenario.position, scenario.show, moment=moment, stages=stages)]

    def after(self, beats: int) -> Frame:
        while len(self._frames) <= beats:
            self._frames.append(self._next(self.scenario.script[len(self._frames) - 1]))
        return self._frames[beats]

    def _fail(self, cause: str) -> BadInput:
        return BadInput([Fault(self.scenario.source, f"step {len(self._frames)} of the script {cause}")])

    def _depart(self, frame: Frame, cause: str) -> Frame:
        if not house_rules_in(frame.position):
            raise self._fail(cause)
        return replace(frame, departs=True)

    def _next(self, beat: Beat) -> Frame:
        last = self._frames[-1]
        frame = replace(last, show=last.show if beat.show is None else beat.show, reasons=(), marks=Marks(), sheet=None)
        if beat.play:
            frame = self._play(frame, beat)
        if beat.question:
            ask = beat.question.answer_after_play if frame.departs else beat.question.answer
            answer = ask(frame.position)
            if unmet := beat.question.unmet(answer):
                frame = self._depart(frame, f"does not come out as it expects: {'; '.join(unmet)}")
            reasons = tuple(r for r in answer.reasons if not answer.sheet or r not in answer.sheet.reasons)
            blamed = replace(lit(r for r in reasons if r.fault), lines=())
            frame = replace(frame, reasons=reasons, marks=answer.marks | blamed, sheet=answer.sheet)
        return replace(frame, marks=frame.marks | haloed(beat.units, "lit") | tinted(beat.hexes, "lit"))

    def _play(self, frame: Frame, beat: Beat) -> Frame:
        picks, since = list(beat.play), len(self._run.log) if self._run else 0
        if self._run is None:
            self._run = start(self.scenario)
            # Starting play may itself lead to a note, which a first `next` stands for.
            picks = picks[1:] if picks[0] == NEXT and isinstance(self._run.pending, Note) else picks
        run, ruling = self._run, Ruling(True)
        for n, pick in enumerate(picks, 1):
            if pick != NEXT:
                run.read_on()
            if run.pending is None:
                return self._depart(frame, "comes after play has ended: raise 'phases'")
            ruling = run.answer(pick)
            if ruling.value == (beat.refused and n == len(picks)):
                why = " ".join(reason.text for reason in ruling.faults)
                cause = f"is refused at '{pick.verb}': {why}" if why else "is meant to be refused, but is legal"
                frame, picks = self._depart(frame, cause), picks[:n]
                break
        stop = run.pending
        moment, stages = ("", ()) if self.scenario.free else sequence(run)
        reasons = news(run, since) if ruling.value else ruling.reasons
        marks = stop.marks if isinstance(stop, Choice | Roll) else Marks()
        marks |= lit(reasons) if ruling.value else tried(run.position, picks[-1], stop) | lit(reasons)
        sheet = stop.sheet if stop else None
        return Frame(run.position, frame.show, reasons, marks, sheet, moment, stages, tuple(run.picks), frame.departs)


class WatchController(Resumable):
    def __init__(self, scenario: Scenario, projector: Projector | None = None) -> None:
        """A controller that is given a projector leaves it to the giver to draw."""
        if not scenario.script and scenario.script_to_mend:
            raise BadInput([Fault(scenario.source, "its demonstration needs mending: open the file in the sandbox")])
        if not scenario.script:
            raise BadInput([Fault(scenario.source, "there is nothing to watch: the file has no 'script'")])
        super().__init__(scenario.show)
        self.scenario, self.name, self._player = scenario, f"watch {scenario.source}", ScriptPlayer(scenario)
        self._aside: Feedback | None = None
        self._guess: Option | None = None
        self._at, self._revealed = 0, False
        self._order = new_order()
        self.projector, self._own_projector = projector or Projector(), projector is None
        self._detour: PlayController | None = None
        self.detours: dict[str, Any] = {}
        """The moves of each What if… that was left, by how many steps had been shown."""
        self.go_to(0)

    @property
    def step(self) -> int:
        return self._at

    @property
    def _held(self) -> bool:
        """Does this step wait to be revealed? On the projector, every answer does."""
        return bool(self._beat.predict or (self.projector.on and self._beat.question and not self._beat.play))

    @property
    def _beat(self) -> Beat:
        return self.scenario.script[self._at]

    @property
    def _frame(self) -> Frame:
        return self._player.after(self._at + self._revealed)

    def go_to(self, index: int, revealed: bool = False, guess: Option | None = None) -> None:
        self.leave_detour()
        self._at = min(max(index, 0), len(self.scenario.script) - 1)
        self._revealed, self._guess, self._aside = revealed or not self._held, guess, None
        self.shown = list(self._frame.show)

    def take_over(self) -> None:
        """Leaves the script here, to play on or go back with other moves and chosen dice."""
        self._detour = self._new_detour()
        self._detour.return_to(self.detours.get(self._shown_steps, stored_picks(self._frame.played)))

    def _new_detour(self) -> PlayController:
        return PlayController(replace(self.scenario, prompt="", show=tuple(self.shown)))

    def leave_detour(self) -> None:
        if self._detour:
            self.detours.pop(self._shown_steps, None)
            if self._detour.run.picks != list(self._frame.played):
                self.detours[self._shown_steps] = self._detour.place()
        self._detour = None

    @property
    def _shown_steps(self) -> str:
        return str(self._at + self._revealed)

    def click_unit(self, unit: str) -> None:
        if self.projector.drawing:
            self.projector.draw((self._detour or self._frame).position.units[unit].hex)
        elif self._detour:
            self._detour.click_unit(unit)
        else:
            self._aside = about_unit(self._frame.position, unit)

    def click_hex(self, hex_: Hex) -> None:
        if self.projector.drawing:
            self.projector.draw(hex_)
        elif self._detour:
            self._detour.click_hex(hex_)
        else:
            self._aside = about_hex(self._frame.position, hex_)

    def captions(self) -> tuple[str, ...]:
        return tuple(f"{beat.predict} {beat.say}".strip() for beat in self.scenario.script)

    def place(self) -> Any:
        return [self._at, self._revealed]

    def return_to(self, place: Any) -> None:
        self.go_to(int(place[0]), bool(place[1]))

    def details(self) -> dict[str, Any]:
        return {
            "guess": self._guess.text if self._guess else None,
            "order": self._order,
            "aside": stored(self._aside),
            "projector": self.projector.memento() if self._own_projector else None,
            "detour": self._detour.memento() if self._detour else None,
            "detours": dict(self.detours),
        }

    def restore(self, details: Mapping[str, Any]) -> None:
        if self._own_projector and details["projector"]:
            self.projector.resume(details["projector"])
        # The projector holds back more steps than a lesson does.
        self._revealed = bool(details["place"][1]) or not (self._beat.predict or self._beat.question)
        self._guess = next((option for option in self._beat.options if option.text == details["guess"]), None)
        self._order = int(details.get("order", self._order))
        if details["aside"]:
            self._aside = restored_feedback(details["aside"], self._frame.position)
        self.detours = dict(details["detours"])
        if details["detour"]:
            self._detour = self._new_detour()
            self._detour.resume(details["detour"])

    def _verdict(self) -> Feedback:
        if self._guess is None:
            return Feedback()
        lines = (self._guess.because,) if self._guess.because else ()
        return Feedback("right", "Right", lines) if self._guess.right else Feedback("wrong", "Not this time", lines)

    def screen(self) -> Screen:
        if self._detour:
            screen = self._detour.screen()
            leave = Button("script", "Back to the script", partial(self.go_to, self._at, self._revealed), "quiet")
            screen = replace(screen, kind="Watch", footer=(*screen.footer[:2], leave))
        else:
            screen = self._step_screen()
            if self.projector.on:
                label = "Back to your what-if" if self._shown_steps in self.detours else "What if…"
                take_over = Button("what if", label, self.take_over, "quiet")
                screen = replace(screen, footer=(*screen.footer[:2], take_over))
        return self.projector.dress(screen) if self._own_projector else screen

    def _step_screen(self) -> Screen:
        beat, frame, at, steps = self._beat, self._frame, self._at, len(self.scenario.script)
        if self._revealed:
            verdict = self._verdict()
            feedback = replace(verdict, lines=(*verdict.lines, beat.say), reasons=frame.reasons)
            if frame.departs:
                feedback = Feedback("warning", _DEPARTS, (f"By the printed rule: {beat.say}",), frame.reasons)
            marks, rows = frame.marks, list[Row]()
        else:
            feedback = Feedback()
            marks = haloed(beat.units, "lit") | tinted(beat.hexes, "lit")
            marks |= beat.question.sketch(frame.position) if beat.question and not beat.play else Marks()
            rows = option_rows(beat.options, self._order + at, partial(self.go_to, at, True))
        if self._aside:
            feedback = replace(feedback, lines=(*feedback.lines, *self._aside.lines))
            marks |= self._aside.marks
        last = at == steps - 1 and self._revealed
        onward = partial(self.go_to, at + 1) if self._revealed else partial(self.go_to, at, True)
        label = "Next ›" if self._revealed else "Show me"
        return Screen(
            position=frame.position,
            marks=self.layer_marks(frame.position, tuple(self._aside.marks.halos) if self._aside else beat.units)
            | marks,
            kind="Watch",
            title=self.scenario.title,
            pips=tuple(
                Button(f"step {n}", str(n + 1), partial(self.go_to, n), "pip", on=n == at, spoken=f"Step {n + 1}")
                for n in range(steps)
                if steps <= _MOST_PIPS or abs(n - at) <= 2 or n in (0, steps - 1) or n % 5 == 4
            ),
            moment=frame.moment,
            stages=frame.stages,
            tracks=frame.position.game.tracks(frame.position) if frame.stages else (),
            side="" if self._revealed else "Predict",
            prompt="" if self._revealed else beat.predict or worded(beat.question, frame.position),
            rows=tuple(rows),
            feedback=feedback,
            footer=(
                Button("back", "‹ Back", partial(self.go_to, at - 1, True), enabled=at > 0),
                Button("next", label, onward, "plain" if rows else "primary", enabled=not last),
                Button("restart", "Restart", partial(self.go_to, 0), "quiet", enabled=at > 0),
            ),
            layers=self.layer_buttons(frame.position),
            sheet=frame.sheet if self._revealed else None,
            sight=tuple(h for h, _ in marks.tints[:1]) + tuple(u.hex for u in frame.position.named(marks.halos)),
        )
