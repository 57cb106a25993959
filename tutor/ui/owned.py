"""An activity that is set out again with an owner's components, once the browser has said what they are."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from tutor.files.faults import BadInput
from tutor.teaching import owner
from tutor.teaching.controllers.controller import Controller
from tutor.teaching.controllers.screen import Screen
from tutor.ui.activity import Activity


def stored_components(event: dict[str, Any]) -> dict[str, str]:
    return {str(game): str(text) for game, text in event["components"].items()}


class OwnedActivity(Activity):
    def __init__(self, make: Callable[[], Controller]) -> None:
        self._make, self._made_with = make, owner.adopted()
        super().__init__(make())

    def _on_event(self, event: dict[str, Any], content: bytes) -> None:
        if "components" in event:
            self._take(stored_components(event))
        super()._on_event(event, content)

    def _take(self, stored: dict[str, str]) -> None:
        game = self._screen.position.game
        owner.adopt(stored)
        try:
            owner.components_of(game)
        except BadInput as error:
            stored.pop(game.name, None)
            owner.adopt(stored)
            self.panel.send({"alert": f"{error}. Ours are in use instead."})
        if stored.get(game.name) != self._made_with.get(game.name):
            self.controller, self._made_with = self._make(), stored
            self.controller.report = self.panel.tell

    def _draw(self, screen: Screen) -> None:
        remark = screen.position.remark
        super()._draw(replace(screen, tracks=(*screen.tracks, (remark, ""))) if remark else screen)
