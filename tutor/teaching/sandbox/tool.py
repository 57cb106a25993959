"""What the sandbox's tabs share."""

from abc import ABC, abstractmethod
from functools import partial

from tutor.engine.grid import Hex
from tutor.teaching.desks.desk import about_hex, about_unit
from tutor.teaching.desks.screen import Button, Screen
from tutor.teaching.sandbox.bench import Bench


class Tool(ABC):
    """One tab: what a click on the map does, and the panel beside it."""

    def __init__(self, bench: Bench) -> None:
        self.bench, self.unfolded = bench, False

    @abstractmethod
    def dress(self, screen: Screen) -> Screen:
        """Adds its controls and marks to the bare sandbox."""

    def click_unit(self, unit: str) -> None:
        self.bench.say(about_unit(self.bench.position, unit))

    def click_hex(self, hex_: Hex) -> None:
        self.bench.say(about_hex(self.bench.position, hex_))

    def fold(self, label: str = "More") -> Button:
        return Button("more", label, partial(setattr, self, "unfolded", not self.unfolded), "fold", on=self.unfolded)
