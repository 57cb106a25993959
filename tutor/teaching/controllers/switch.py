"""One position under several editions or options, with a switch between them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.house_rules import house_rules_in
from tutor.files.scenario import Scenario
from tutor.teaching.controllers.mementos import Resumable, restored_picks
from tutor.teaching.controllers.play import PlayController
from tutor.teaching.controllers.screen import Button, Row, Screen
from tutor.teaching.controllers.watch import WatchController


def _labels(scenarios: Sequence[Scenario]) -> list[str]:
    """Names each by what sets it apart: its edition, else its options, else its house rules, else its title."""
    editions = [s.position.game.edition or s.position.game.title for s in scenarios]
    options = [[o for o in s.position.rules.overlays if o.kind == "option"] for s in scenarios]
    own = [
        ", ".join(f"{o.name} {o.title}" for o in chosen if not all(o in other for other in options)) or "Standard"
        for chosen in options
    ]
    house = ["; ".join(rule.title for rule in house_rules_in(s.position)) for s in scenarios]
    by_house = [f"House rule: {titles}" if titles else "As printed" for titles in house]
    telling = (names for names in (editions, own, by_house) if len(set(names)) == len(names))
    return next(telling, [s.title for s in scenarios])


class SwitchController(Resumable):
    """A demonstration keeps its step across the switch; free play keeps its moves, as far as they stay legal."""

    def __init__(self, scenarios: Sequence[Scenario], first: int = 0) -> None:
        super().__init__()
        self._scenarios, self.name = scenarios, f"switch {' '.join(s.source for s in scenarios)}"
        self._places: dict[str, Any] = {}
        """Where the reader last went in a demonstration, and in free play."""
        self._open(first)
        self._arrived = self.controller.place()
        """As near to that place as these rules allow. Unless the reader goes on from here, the place is kept whole."""

    def _open(self, index: int) -> None:
        scenario, self._at = self._scenarios[index], index
        self.controller: WatchController | PlayController = (
            WatchController(scenario) if scenario.script else PlayController(replace(scenario, free=True))
        )

    @property
    def _kind(self) -> str:
        return "watch" if isinstance(self.controller, WatchController) else "play"

    def switch(self, index: int) -> None:
        old, earlier = self.controller, self._places.get(self._kind)
        if old.place() != self._arrived:
            self._places[self._kind] = old.place()
            if isinstance(old, PlayController) and earlier and earlier != self._arrived:
                old.put_aside(restored_picks(earlier))
        self._open(index)
        new = self.controller
        if isinstance(old, WatchController) and isinstance(new, WatchController):
            old.leave_detour()
            new.projector, new.detours = old.projector, old.detours
        elif isinstance(old, PlayController) and isinstance(new, PlayController):
            new.set_aside = old.set_aside
        if self._kind in self._places:
            new.return_to(self._places[self._kind])
        self._arrived = new.place()

    def click_unit(self, unit: str) -> None:
        self.controller.click_unit(unit)

    def click_hex(self, hex_: Hex) -> None:
        self.controller.click_hex(hex_)

    def captions(self) -> tuple[str, ...]:
        return self.controller.captions()

    def place(self) -> Any:
        return [self._at, self.controller.memento()]

    def return_to(self, place: Any) -> None:
        self._open(int(place[0]))
        self._arrived = self.controller.place()
        self.controller.resume(place[1])

    def details(self) -> dict[str, Any]:
        return {"places": dict(self._places), "arrived": self._arrived}

    def restore(self, details: Mapping[str, Any]) -> None:
        self._places, self._arrived = dict(details["places"]), details["arrived"]

    def screen(self) -> Screen:
        screen = self.controller.screen()
        editions = (
            Button(f"edition {n}", label, partial(self.switch, n), "chip", on=n == self._at)
            for n, label in enumerate(_labels(self._scenarios))
        )
        return replace(screen, rows=(Row(tuple(editions), "Rules"), *screen.rows))
