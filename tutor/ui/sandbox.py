"""The sandbox on the page: an activity with forms, which also opens links."""

from collections.abc import Callable
from typing import Any, cast

from tutor.teaching.controllers.screen import Screen
from tutor.teaching.sandbox.controller import SandboxController
from tutor.ui.owned import OwnedActivity
from tutor.ui.panel import Panel, static


class _FormPanel(Panel):
    _esm = static("store.js", "rules.js", "projector.js", "sandbox.js", "panel.js")
    _css = static("panel.css", "page.css", "projector.css", "sandbox.css")


class Sandbox(OwnedActivity):
    panel_type = _FormPanel
    sandbox_page = ""

    def __init__(self, make: Callable[[], SandboxController]) -> None:
        super().__init__(make)
        self.add_class("tutor-sandbox")

    def _on_event(self, event: dict[str, Any], content: bytes) -> None:
        controller = cast(SandboxController, self.controller)
        if event.keys() & {"key", "unit", "hex"}:
            controller.hush()
        elif "link" in event:
            controller.open_link(str(event["link"]))
        super()._on_event(event, content)

    def _draw(self, screen: Screen) -> None:
        """Its memento is small, so it goes with each click, and a reload straight after loses nothing."""
        with self.panel.hold_sync():
            super()._draw(screen)
            self.panel.memento = self.controller.memento()
