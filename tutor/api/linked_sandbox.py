"""The sandbox, with its position and result as traits."""

from typing import cast

from tutor.api.linked import LinkedActivity
from tutor.files.scenario import Scenario
from tutor.teaching.sandbox.controller import SandboxController
from tutor.ui.sandbox import Sandbox


class LinkedSandbox(Sandbox, LinkedActivity):
    """Setting its `position` opens that one as another piece of work."""

    def _begin_on(self, scenario: Scenario) -> None:
        cast(SandboxController, self.controller).open(scenario)
        self._draw(self.controller.screen(), new_question=True)
