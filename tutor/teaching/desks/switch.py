"""One position under several editions or options, with a switch between them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.files.scenario import Scenario
from tutor.teaching.desks.desk import Desk
from tutor.teaching.desks.play import PlayDesk
from tutor.teaching.desks.screen import Button, Row, Screen
from tutor.teaching.desks.watch import WatchDesk


def _labels(scenarios: Sequence[Scenario]) -> list[str]:
    """Names each by what sets it apart: its edition, else its options, else its title."""
    editions = [s.position.game.edition or s.position.game.title for s in scenarios]
    options = [[o for o in s.position.rules.overlays if o.kind == "option"] for s in scenarios]
    own = [
        ", ".join(f"{o.name} {o.title}" for o in chosen if not all(o in other for other in options)) or "Standard"
        for chosen in options
    ]
    return next((names for names in (editions, own) if len(set(names)) == len(names)), [s.title for s in scenarios])


class SwitchDesk(Desk):
    """A demonstration keeps its step across the switch; free play keeps its moves, as far as they stay legal."""

    def __init__(self, scenarios: Sequence[Scenario]) -> None:
        super().__init__()
        self._scenarios, self.name = scenarios, f"switch {' '.join(s.source for s in scenarios)}"
        self._open(0, None)

    def _open(self, index: int, place: Any) -> None:
        scenario = self._scenarios[index]
        self._at = index
        self.desk: Desk = WatchDesk(scenario) if scenario.script else PlayDesk(replace(scenario, free=True))
        if place:
            self.desk.resume(place)

    def switch(self, index: int) -> None:
        alike = bool(self._scenarios[index].script) == bool(self._scenarios[self._at].script)
        self._open(index, self.desk.memento() if alike else None)

    def click_unit(self, unit: str) -> None:
        self.desk.click_unit(unit)

    def click_hex(self, hex_: Hex) -> None:
        self.desk.click_hex(hex_)

    def memento(self) -> Any:
        return [self._at, self.desk.memento()]

    def resume(self, memento: Any) -> None:
        self._open(int(memento[0]), memento[1])

    def screen(self) -> Screen:
        screen = self.desk.screen()
        editions = (
            Button(f"edition {n}", label, partial(self.switch, n), "chip", on=n == self._at)
            for n, label in enumerate(_labels(self._scenarios))
        )
        return replace(screen, rows=(Row(tuple(editions), "Rules"), *screen.rows))
