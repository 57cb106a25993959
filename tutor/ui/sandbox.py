"""The sandbox on the page: an activity with forms, which also opens links."""

from typing import Any

from tutor.teaching.sandbox.desk import SandboxDesk
from tutor.ui.activity import Activity
from tutor.ui.panel import Panel, static


class _FormPanel(Panel):
    _esm = static("store.js", "rules.js", "projector.js", "sandbox.js", "panel.js")
    _css = static("panel.css", "page.css", "projector.css", "sandbox.css")


class Sandbox(Activity):
    panel_type = _FormPanel
    sandbox_page = ""

    def __init__(self, desk: SandboxDesk) -> None:
        self._sandbox = desk
        super().__init__(desk)
        self.add_class("tutor-sandbox")

    def _on_event(self, event: dict[str, Any], content: bytes) -> None:
        if event.keys() & {"key", "unit", "hex"}:
            self._sandbox.hush()
        elif "link" in event:
            self._sandbox.open_link(str(event["link"]))
        super()._on_event(event, content)
