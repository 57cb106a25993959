"""Activities as widgets whose position and result are traits."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import traitlets

from tutor.api.position import Position, load
from tutor.api.refusing import refusal
from tutor.api.ruling import Ruling, ruling_from
from tutor.engine.game import Game
from tutor.engine.house_rules import house_rules_in
from tutor.files.scenario import Scenario
from tutor.teaching.controllers.controller import Controller
from tutor.teaching.controllers.screen import Screen
from tutor.teaching.owner import owned
from tutor.ui.activity import Activity

_LEGAL = {"right": True, "wrong": False}


class LinkedActivity(Activity):
    """A map with its panel. Its two traits can be observed, and linked to other widgets'.

    position: the `Position` on the map. Setting it starts the activity again on that one.
    result: the `Ruling` that the panel shows, or None.
    """

    position: Any = traitlets.Any()
    result: Any = traitlets.Any()
    _shows_what_is_set = True
    """If not, the trait takes what is then on the map."""

    def __init__(
        self,
        make: Callable[[], Controller],
        on: Callable[[Scenario], Controller] | None = None,
        scenario: Scenario | None = None,
    ) -> None:
        self._on, self._scenario = on, scenario
        self._drawn: Position | None = None
        """The position that the last screen gave to the trait."""
        self._being_set = self._result_given = False
        super().__init__(make)

    @traitlets.validate("position")
    def _set_out(self, proposal: Any) -> Position:
        """Whatever is wrong with a position is raised here, before the trait changes."""
        position = proposal.value if isinstance(proposal.value, Position) else load(proposal.value)
        if position is not self._drawn and position != self.position:
            self._being_set = True
            try:
                self._begin_on(position._scenario)
            finally:
                self._being_set = False
            if not self._shows_what_is_set:
                return self._note_position(self._screen)
        return position

    def _takes(self, game: Game) -> bool:
        return game is self._screen.position.game

    def _begin_on(self, scenario: Scenario) -> None:
        on, game = self._on, self._screen.position.game
        if on is None:
            raise refusal("this activity has positions of its own, so none can be set")
        if not self._takes(scenario.position.game):
            raise refusal(f"this activity is for {game.title}, and that position is for {scenario.position.game.title}")
        controller = on(owned(scenario))
        self._scenario, self._drawn = scenario, None
        self.start_again(controller, lambda: on(owned(scenario)))

    def _note_position(self, screen: Screen) -> Position:
        kept = self._scenario if self._shows_what_is_set else None
        scenario = kept or Scenario(position=screen.position, title=screen.title)
        questions = (screen.asked[0],) if screen.asked else scenario.questions
        self._drawn = Position(replace(scenario, position=screen.position, questions=questions))
        return self._drawn

    def drawn(self, screen: Screen) -> None:
        if self._being_set:
            return
        self._result_given = False
        self.position = self._note_position(screen)
        if not self._result_given:  # The position is as it was, so nothing was told of it.
            self._give_result()

    @traitlets.observe("position")
    def _give_result(self, _change: object = None) -> None:
        """After the position, so that whoever observes the result finds both up to date."""
        self.result, self._result_given = _result(self._screen), True


class LinkedDrills(LinkedActivity):
    """It makes its own maps. Setting its `position` starts it again under that position's house rules."""

    _shows_what_is_set = False

    def _begin_on(self, scenario: Scenario) -> None:
        if (
            not house_rules_in(scenario.position)
            and not house_rules_in(self._screen.position)
            and not self._set_by_code
        ):
            raise refusal("this activity has positions of its own. It takes another's house rules, and that has none")
        super()._begin_on(scenario)


class LinkedSwitch(LinkedActivity):
    """Setting its `position` puts that one, of any edition, under each of the rules on the switch."""

    _shows_what_is_set = False

    def _takes(self, game: Game) -> bool:
        shown = self._screen.position.game
        return (game.base or game.name) == (shown.base or shown.name)


def _result(screen: Screen) -> Ruling | None:
    if screen.asked:
        return ruling_from(screen.asked[1], screen.position)
    said, sheet = screen.feedback, screen.sheet
    reasons = said.reasons + (sheet.reasons if sheet else ())
    if not reasons and said.tone not in _LEGAL:
        return None
    return Ruling(_LEGAL.get(said.tone), reasons, {}, screen.position, screen.marks, sheet)
