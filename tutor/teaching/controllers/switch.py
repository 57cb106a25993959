"""One position under several editions or options, with a switch between them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.files.scenario import Scenario
from tutor.teaching.controllers.controller import Controller
from tutor.teaching.controllers.play import PlayController
from tutor.teaching.controllers.screen import Button, Row, Screen
from tutor.teaching.controllers.watch import WatchController


def _labels(scenarios: Sequence[Scenario]) -> list[str]:
    """Names each by what sets it apart: its edition, else its options, else its title."""
    editions = [s.position.game.edition or s.position.game.title for s in scenarios]
    options = [[o for o in s.position.rules.overlays if o.kind == "option"] for s in scenarios]
    own = [
        ", ".join(f"{o.name} {o.title}" for o in chosen if not all(o in other for other in options)) or "Standard"
        for chosen in options
    ]
    return next((names for names in (editions, own) if len(set(names)) == len(names)), [s.title for s in scenarios])


class SwitchController(Controller):
    """A demonstration keeps its step across the switch; free play keeps its moves, as far as they stay legal."""

    def __init__(self, scenarios: Sequence[Scenario]) -> None:
        super().__init__()
        self._scenarios, self.name = scenarios, f"switch {' '.join(s.source for s in scenarios)}"
        self._open(0, None)

    def _open(self, index: int, place: Any) -> None:
        scenario = self._scenarios[index]
        self._at = index
        self.controller: Controller = (
            WatchController(scenario) if scenario.script else PlayController(replace(scenario, free=True))
        )
        if place:
            self.controller.resume(place)

    def switch(self, index: int) -> None:
        alike = bool(self._scenarios[index].script) == bool(self._scenarios[self._at].script)
        self._open(index, self.controller.memento() if alike else None)

    def click_unit(self, unit: str) -> None:
        self.controller.click_unit(unit)

    def click_hex(self, hex_: Hex) -> None:
        self.controller.click_hex(hex_)

    def memento(self) -> Any:
        return [self._at, self.controller.memento()]

    def resume(self, memento: Any) -> None:
        self._open(int(memento[0]), memento[1])

    def screen(self) -> Screen:
        screen = self.controller.screen()
        editions = (
            Button(f"edition {n}", label, partial(self.switch, n), "chip", on=n == self._at)
            for n, label in enumerate(_labels(self._scenarios))
        )
        return replace(screen, rows=(Row(tuple(editions), "Rules"), *screen.rows))
