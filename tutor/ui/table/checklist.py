"""The turn checklist's page."""

import json
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from markupsafe import Markup

from tutor.engine.checklist import Step
from tutor.teaching.controllers.controller import Download, Work
from tutor.teaching.controllers.screen import Button, Control, Row, Setting
from tutor.teaching.drills import blank_position, game_called
from tutor.teaching.turn_keeping import TurnKeeper
from tutor.ui.html import classes, element, tag
from tutor.ui.markup import control, prose, rows
from tutor.ui.page import Page
from tutor.ui.table import TablePanel, declared_for_the_table

_SKELETON = Markup(
    '<div class="tutor-checklist"><div data-region="turn"></div><div data-region="buttons"></div>'
    '<div role="status" data-region="now"></div><div data-region="steps"></div></div>'
)


class ChecklistPage(Page):
    panel_type = TablePanel

    def __init__(self, game: str) -> None:
        self._table = blank_position(game_called(game))
        self._game = self._table.game.name
        self.resume(None)
        super().__init__(_SKELETON, self._game, name=f"checklist {self._game}", lasting=True)

    def resume(self, memento: Any) -> None:
        self._keeper = TurnKeeper(declared_for_the_table(self._game, "CHECKLIST"), self._table)
        if memento:
            self._keeper.return_to(memento)

    def memento(self) -> Any:
        return self._keeper.place()

    def work(self) -> Work:
        keeper = self._keeper
        summary = f"{keeper.turn_name(keeper.turn)}, {_name(keeper.step) if keeper.step else 'over'}"
        file = Download(f"{self._game}-checklist.json", json.dumps(keeper.place()))
        return Work("checklist", f"{self._table.game.title} at the table", summary, file)

    def _new_game(self) -> None:
        """The last one stays in My work."""
        self.begin_work()
        self._keeper.go_to(1)

    def _settings(self) -> tuple[Control, ...]:
        keeper = self._keeper
        turns = tuple((str(turn), keeper.turn_name(turn)) for turn in range(1, keeper.last_turn + 1))
        choices = (
            Setting(
                each.key,
                each.label,
                partial(keeper.choose, each.key),
                keeper.chosen[each.key],
                (*each.choices.items(),),
            )
            for each in keeper.checklist.choices
        )
        return Setting("turn", "Now", lambda text: keeper.go_to(int(text)), str(keeper.turn), turns), *choices

    def _buttons(self) -> tuple[Button, ...]:
        keeper = self._keeper
        begun = keeper.turn > 1 or keeper.at > 0
        return (
            Button("back", "‹ Back", keeper.back, enabled=begun),
            Button("next", "Done ›", keeper.forward, "primary", enabled=keeper.step is not None),
            Button("new", "New game", self._new_game, "quiet", enabled=begun),
        )

    def _step_buttons(self) -> list[Button]:
        keeper = self._keeper
        return [
            Button(f"step {at}", _name(step), partial(keeper.go_to, keeper.turn, at), "quiet")
            for at, step in enumerate(keeper.steps)
        ]

    def controls(self) -> Iterable[Control]:
        return (*self._settings(), *self._buttons(), *self._step_buttons())

    def regions(self) -> Mapping[str, str]:
        keeper = self._keeper
        step = keeper.step or Step("", "The game is over", [keeper.checklist.ending])
        reminders = (element("li", prose(text, self._game)) for text in step.reminders)
        steps = (
            element(
                "li",
                control(button),
                class_=classes(done=at < keeper.at),
                aria_current="step" if at == keeper.at else None,
            )
            for at, button in enumerate(self._step_buttons())
        )
        return {
            "turn": rows([Row(self._settings())]),
            "buttons": tag("div", "tutor-row tutor-actions", *map(control, self._buttons())),
            "now": tag("div", "tutor-verdict", tag("p", "tutor-headline", _name(step)), element("ul", *reminders)),
            "steps": tag("ol", "tutor-sequence", *steps),
        }


def _name(step: Step) -> str:
    return step.title if step.title.startswith(step.side) else f"{step.side}: {step.title}"
