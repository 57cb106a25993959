"""You are the umpire: stop a turn at the step that breaks a rule, and say which."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import randrange
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.house_rules import HouseRule, named_with
from tutor.engine.look import Marks
from tutor.engine.words import rule_name
from tutor.teaching.attempts import OPEN_LUCK, filed_rules, position_mark
from tutor.teaching.controllers.controller import about_hex, about_unit
from tutor.teaching.controllers.exercise import shown_on_map, working
from tutor.teaching.controllers.mementos import Resumable, restored_feedback, stored
from tutor.teaching.controllers.screen import Button, Feedback, Row, Screen, Tone
from tutor.teaching.drills import game_called
from tutor.teaching.progress import Attempt
from tutor.teaching.umpire import make_umpire_turn


class UmpireController(Resumable):
    """Each step is shown on the position before it, so that the reader can judge it."""

    def __init__(
        self, game: str, topics: Sequence[str] = (), seed: int | None = None, house: Sequence[HouseRule] = ()
    ) -> None:
        super().__init__()
        self._game, self._topics, self._house = game_called(game), topics, house
        self.name = named_with(f"umpire {game} {' '.join(topics)} {seed}", house)
        self._deal(randrange(10**6) if seed is None else seed)

    def _deal(self, seed: int) -> None:
        self.turn = make_umpire_turn(self._game, seed, self._topics, self._house)
        self._over = self._slipped = self._consulted = False
        self.shown = []
        self.go_to(0)

    def go_to(self, step: int) -> None:
        self._at, self._stopped, self.feedback = step, False, Feedback()

    def click_unit(self, unit: str) -> None:
        if not self._over:
            self.feedback = about_unit(self.turn.steps[self._at].before, unit)

    def click_hex(self, hex_: Hex) -> None:
        if not self._over:
            self.feedback = about_hex(self.turn.steps[self._at].before, hex_)

    def consult(self) -> None:
        self._consulted |= not self._over

    def allow(self) -> None:
        if self._at + 1 < len(self.turn.steps):
            self.go_to(self._at + 1)
        elif self.turn.wrong is not None:
            self._finish("wrong", f"You let step {self.turn.wrong + 1} pass")
        else:
            self._over = True
            self.feedback = Feedback("right", "A clean turn", ("Every step was legal, and you let it stand.",))

    def stop(self) -> None:
        self._stopped = self._at == self.turn.wrong
        self._slipped |= not self._stopped
        sound = Feedback("wrong", "That step is legal", reasons=self.turn.reasons_for(self._at))
        self.feedback = Feedback("right", "Well spotted", ("Now name the rule.",)) if self._stopped else sound

    def cite(self, rule: str) -> None:
        right = rule == self.turn.rule
        self._finish(
            "right" if right else "wrong",
            f"Right: {rule_name(rule)}" if right else f"The right step, but the rule is {rule_name(self.turn.rule)}",
        )

    def _finish(self, tone: Tone, headline: str) -> None:
        turn = self.turn
        assert turn.wrong is not None and turn.answer
        self._at, self._over = turn.wrong, True
        well = tone == "right" and not self._slipped
        rules = filed_rules(self._game, (turn.rule,), None if well and self._consulted else well)
        position = position_mark(" ".join(step.caption for step in turn.steps))
        if not self._house:  # Then it says nothing of the printed rule.
            self.report(Attempt(rules=rules, position=position, luck=OPEN_LUCK))
        self.feedback = Feedback(tone, headline, (turn.correction,), working(turn.answer), shown_on_map(turn.answer))

    def place(self) -> Any:
        return [self.turn.seed, self._at]

    def return_to(self, place: Any) -> None:
        self._deal(int(place[0]))
        self.go_to(min(max(int(place[1]), 0), len(self.turn.steps) - 1))

    def details(self) -> dict[str, Any]:
        return {
            "over": self._over,
            "slipped": self._slipped,
            "stopped": self._stopped,
            "consulted": self._consulted,
            "feedback": stored(self.feedback),
        }

    def restore(self, details: Mapping[str, Any]) -> None:
        self._over, self._slipped = bool(details["over"]), bool(details["slipped"])
        self._consulted = bool(details.get("consulted"))
        self._stopped = bool(details["stopped"]) and self._at == self.turn.wrong
        self.feedback = restored_feedback(details["feedback"], self.turn.steps[self._at].before)

    def screen(self) -> Screen:
        turn, at, step = self.turn, self._at, self.turn.steps[self._at]
        rows = [
            Row((Button("allow", "Legal: play on", self.allow, "option"), Button("stop", "Stop!", self.stop, "option")))
        ]
        if self._stopped:
            rows = [
                Row((Button(f"rule {c.rule}", c.heading, partial(self.cite, c.rule), "option"),)) for c in turn.choices
            ]
        new = Button("new", "Another turn ›", partial(self._deal, turn.seed + 1), "primary" if self._over else "quiet")
        caught = self._over and turn.answer is not None
        screen = Screen(
            position=step.before,
            marks=self.layer_marks(step.before)
            | (Marks() if caught and self.feedback.marks.lines else step.marks)
            | self.feedback.marks,
            kind="Umpire",
            title="One step may break a rule. Stop play there.",
            side=f"Step {at + 1} of {len(turn.steps)}",
            prompt=step.caption,
            rows=tuple(rows),
            feedback=self.feedback,
            footer=(Button("back", "‹ Back", partial(self.go_to, at - 1), enabled=at > 0), new),
        )
        if not self._over:
            return screen
        sheet = turn.answer.sheet if turn.answer else None
        return replace(screen, rows=(), footer=(new,), layers=self.layer_buttons(step.before), sheet=sheet)
