"""A panel with no map, for lists and forms."""

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup

from tutor.teaching.controllers.controller import Work
from tutor.teaching.controllers.screen import Control, work
from tutor.ui.messages import Enter, FromPage, Greeting, Keep, Press, claim_on
from tutor.ui.panel import Panel
from tutor.ui.still import WithStill, without_controls


class Page(WithStill):
    """A subclass gives its `regions` and `controls`, and is drawn again after each message."""

    panel_type = Panel

    def __init__(self, skeleton: Markup, game: str = "", name: str = "", **setup: Any) -> None:
        """A page with a `name` finds its place again after a reload."""
        self.panel = self.panel_type(self._listen, skeleton, game, name=name, **setup)
        self._name, self._claim = name, claim_on(None)
        super().__init__([self.panel], _dom_classes=["tutor", "tutor-page"])
        self.panel.show(self.regions(), new_question=False)

    def regions(self) -> Mapping[str, str]:
        raise NotImplementedError

    def still(self) -> Markup:
        return without_controls(self.panel.filled())

    def controls(self) -> Iterable[Control]:
        return ()

    def question(self) -> object:
        """When this changes, clicks made on earlier screens are dropped."""
        return None

    def memento(self) -> Any:
        return None

    def work(self) -> Work | None:
        return None

    def resume(self, memento: Any) -> None:
        """Goes back to a memento, or with None to the start."""

    def begin_work(self) -> None:
        """What follows is another item of My work."""
        self._claim = claim_on(None)

    def heard(self, message: FromPage) -> None:
        """Any message but a control's."""

    def _listen(self, message: FromPage) -> None:
        asked = self.question()
        if isinstance(message, Press):
            work(self.controls(), message.key, message.text, message.content)
        elif isinstance(message, Enter):
            work(self.controls(), message.key, message.text)
        else:
            self.heard(message)
        if isinstance(message, Greeting) and (message.again or message.place.memento is not None):
            self._resume(message)
        with self.panel.hold_sync():
            self.panel.show(self.regions(), self.question() != asked)
            if self._name and isinstance(message, Press | Enter):
                self.panel.keep(Keep(self._name, self.memento(), self.work(), self._claim))

    def _resume(self, greeting: Greeting) -> None:
        try:
            self.resume(greeting.place.memento)
            self._claim = claim_on(greeting.place)
        except (LookupError, TypeError, ValueError):  # It was kept by another version of the notebook.
            self.resume(None)
            self._claim = claim_on(None)
