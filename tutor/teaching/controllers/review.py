"""Review: drills and exercises, chosen one at a time from the learner's record."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from tutor.engine.house_rules import HouseRule, named_with
from tutor.engine.words import counted, rule_name
from tutor.files.rule_index import rule_index
from tutor.games import coursework_for
from tutor.teaching.controllers.mixed import MixedController
from tutor.teaching.controllers.screen import Button, Screen
from tutor.teaching.drills import game_called
from tutor.teaching.progress import Attempt, Progress
from tutor.teaching.review import Planner, Turn, Why, opening_turn, troubles

_BECAUSE: dict[Why, str] = {
    "shaky": "is shaky",
    "due": "is due for review",
    "untried": "is in a lesson of yours, but you have not tried it",
    "begun": "is right so far, and a new position may make it solid",
    "kept up": "is right so far",
    "solid": "is solid, and nothing is due",
}
_MOST_REMEMBERED = 200


class ReviewController(MixedController):
    def __init__(self, game: str, seed: int | None = None, house: Sequence[HouseRule] = ()) -> None:
        game = game_called(game)
        self.turn = opening_turn(game)
        super().__init__(game, self.turn.task, seed, house)
        self.name, self._progress, self._just_opened = named_with(f"review {game}", house), Progress(), True
        self._asked: list[str] = []
        self._caption, self._rule = self._explain(self.turn)
        self._troubles: list[str] | None = None
        """As this sitting last knew them. None until it has had a record to go by."""

    def next(self) -> None:
        session = self.drills.session
        random = Random(f"{session.seed} {session.count}")
        planner = Planner(self.game, self._progress, time.time(), random, under_house_rules=bool(self.house))
        self.turn = planner.next(self._asked, session.suspects)
        self.put(self.turn.task)
        self._asked = [*self._asked, self.turn.subject][-_MOST_REMEMBERED:]
        self._caption, self._rule = self._explain(self.turn)

    def _explain(self, turn: Turn) -> tuple[str, str]:
        """Why it is asked, and the rule's number. That opens the rule, so it is held back until the answer is in."""
        if turn.why == "start":
            return "Nothing is on your record yet, so this is from the first lesson that has drills.", ""
        if turn.why == "suspected":
            return "This one follows up a wrong answer.", ""
        if turn.why == "held":
            misreading = coursework_for(self.game).misreadings[turn.subject]
            if self.house:
                return f"Your record has “{misreading.title}” as a misreading.", misreading.rule
            to_go = counted(self.drills.session.still_to_clear(misreading), "right answer")
            return f"Unlearning “{misreading.title}”: {to_go} to go, with this one.", misreading.rule
        rule = rule_index(self.game)[turn.subject]
        caption = f"“{rule.title}” {_BECAUSE[turn.why]}."
        if turn.retry:
            caption += " You have seen this position today, so it will count only when you come back tomorrow."
        return caption, rule.rule

    def attempted(self, attempt: Attempt) -> None:
        self._progress = self._progress.after(attempt, time.time())
        self._troubles, self._just_opened = troubles(self._progress, self.game, time.time()), False

    def recall(self, progress: Progress) -> None:
        """A page that opens on an old question turns to whatever has gone wrong since."""
        self.drills.recall(progress)
        self._progress, known = progress, self._troubles
        if not progress.rules_of(self.game) and not progress.held(self.game):
            return
        self._troubles = troubles(progress, self.game, time.time())
        if known is None or (self._just_opened and set(self._troubles) != set(known)):
            self._asked = []
            self.next()
        self._just_opened = False

    def return_to(self, place: Any) -> None:
        if isinstance(place, list):  # Version 0.1 kept only a run of drills.
            self.drills.return_to(place)
            self._caption = ""
        else:
            super().return_to(place)

    def details(self) -> dict[str, Any]:
        return {"asked": list(self._asked), "why": [self._caption, self._rule], "troubles": self._troubles}

    def restore(self, details: Mapping[str, Any]) -> None:
        self._asked, self._troubles = list(details["asked"]), details["troubles"]
        self._caption, self._rule = details["why"]

    def screen(self) -> Screen:
        screen = self.controller.screen()
        label = "Next ›" if self.over else "Skip"
        onward = Button(self.onward_key, label, self.next, "primary" if self.over else "quiet")
        why = f"It was about rule {rule_name(self._rule)}." if self.over and self._rule else self._caption
        if self.house:
            why += " Answers under a house rule stay off your record."
        return replace(
            screen,
            moment=screen.moment if self.exercise else "",
            tracks=screen.tracks if self.exercise else (),
            task=f"{why} {screen.task}".strip(),
            footer=(*(button for button in screen.footer if button.key != "next"), onward),
            tools=screen.tools if self.exercise else (),
        )
