"""What the sandbox's tabs share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.teaching.controllers.controller import about_hex, about_unit
from tutor.teaching.controllers.screen import Button, Screen
from tutor.teaching.sandbox.history import EditHistory


class Tool(ABC):
    """One tab: what a click on the map does, and the panel beside it."""

    def __init__(self, history: EditHistory) -> None:
        self.history, self.unfolded = history, False

    @abstractmethod
    def dress(self, screen: Screen) -> Screen:
        """Adds its controls and marks to the bare sandbox."""

    def memento(self) -> dict[str, Any]:
        """What is picked or open on this tab, as JSON. The work itself is the history's."""
        return {"unfolded": self.unfolded}

    def resume(self, memento: Mapping[str, Any]) -> None:
        self.unfolded = bool(memento.get("unfolded"))

    def click_unit(self, unit: str) -> None:
        self.history.say(about_unit(self.history.position, unit))

    def click_hex(self, hex_: Hex) -> None:
        self.history.say(about_hex(self.history.position, hex_))

    def fold(self, label: str = "More") -> Button:
        return Button("more", label, partial(setattr, self, "unfolded", not self.unfolded), "fold", on=self.unfolded)
