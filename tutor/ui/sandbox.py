"""The sandbox on the page: an activity that also opens links."""

from collections.abc import Callable
from typing import cast

from tutor.teaching.sandbox.controller import SandboxController
from tutor.ui.activity import Activity
from tutor.ui.messages import Input, OpenLink
from tutor.ui.panel import Panel, script, styles


class _SandboxPanel(Panel):
    _esm = script("projector.js", "sandbox.js")
    _css = styles("projector.css", "sandbox.css")


class Sandbox(Activity):
    panel_type = _SandboxPanel
    leads_to_sandbox = False

    def __init__(self, make: Callable[[], SandboxController]) -> None:
        super().__init__(make)
        self.add_class("tutor-sandbox")

    def act(self, message: Input) -> None:
        controller = cast(SandboxController, self.controller)
        controller.hush()
        if isinstance(message, OpenLink):
            controller.open_link(message.link)
        else:
            super().act(message)
