"""A panel with no map, for lists and forms."""

from collections.abc import Iterable, Mapping
from typing import Any

import ipywidgets

from tutor.teaching.controllers.screen import Control, work
from tutor.ui.panel import Panel


class Page(ipywidgets.Box):  # type: ignore[misc]
    """A subclass gives its `regions` and `controls`, and is drawn again after each event."""

    panel_type = Panel

    def __init__(self, skeleton: str, game: str = "", **setup: Any) -> None:
        self.panel = self.panel_type(self._on_event, skeleton, game, **setup)
        super().__init__([self.panel], _dom_classes=["tutor", "tutor-page"])
        self.panel.show(self.regions())

    def regions(self) -> Mapping[str, str]:
        raise NotImplementedError

    def controls(self) -> Iterable[Control]:
        return ()

    def memento(self) -> Any:
        """What a page with a `name` finds again after a reload."""
        return None

    def heard(self, event: dict[str, Any]) -> None:
        """Any event but a control's."""

    def _on_event(self, event: dict[str, Any], content: bytes) -> None:
        if "key" in event:
            work(self.controls(), str(event["key"]), str(event.get("text", "")), content)
        else:
            self.heard(event)
        self.panel.show(self.regions(), self.memento())
