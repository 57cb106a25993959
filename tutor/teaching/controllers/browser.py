"""The scenario browser: any of a game's set-ups on the map, with a slider that brings in the arrivals."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.position import AnyPosition
from tutor.engine.ruling import Ruling
from tutor.engine.sketches import haloed
from tutor.engine.timeline import Timeline
from tutor.engine.words import counted, listed
from tutor.files.course import title_of
from tutor.files.scenario import Scenario
from tutor.games import declared
from tutor.teaching.controllers.controller import about_hex, about_unit
from tutor.teaching.controllers.mementos import Resumable, restored_feedback, stored
from tutor.teaching.controllers.screen import Button, Feedback, Row, Screen, Setting
from tutor.teaching.opponent.matches import opening

_NO_SCHEDULE = Timeline(lambda position: [f"Turn {position.turn}"], lambda position, _: Ruling(position))
_PLAYED = "The computer has played this scenario through to its end."
_UNPLAYED = "This scenario loads and plays, but it has **not been played through** to its end."


class BrowserController(Resumable):
    def __init__(self, scenarios: Sequence[str | Scenario], played: Collection[str] | None = None) -> None:
        super().__init__()
        self._scenarios = {one if isinstance(one, str) else one.source: one for one in scenarios}
        first = next(iter(self._scenarios))
        self.name, self._played = f"browse {first}", played
        self._titles = tuple((name, self._title(name)) for name in self._scenarios)
        self._choose(first)

    def _title(self, name: str) -> str:
        scenario = self._scenarios[name]
        if isinstance(scenario, Scenario):
            return scenario.title or "Your position"
        number = name.rpartition("/")[2]
        title = f"{number} {title_of(name)}" if number[:1].isdigit() else title_of(name)
        return f"{title} ✓" if name in (self._played or ()) else title

    def _choose(self, name: str) -> None:
        self._scenario, self._chosen = opening(self._scenarios[name]), name
        position = self._scenario.position
        self._timeline: Timeline = declared(position.game.name, "timeline", "TIMELINE") or _NO_SCHEDULE
        self._dates = self._timeline.dates(position)
        self._seen: dict[int, Ruling[AnyPosition]] = {}
        self.go_to(0)

    def _on(self, turns: int) -> Ruling[AnyPosition]:
        if turns not in self._seen:
            self._seen[turns] = self._timeline.after(self._scenario.position, turns)
        return self._seen[turns]

    def go_to(self, turns: int | str) -> None:
        self._turns = max(0, min(int(turns), len(self._dates) - 1))
        now = self._on(self._turns)
        self.position = position = now.value
        before = self._on(self._turns - 1).value.units if self._turns else position.units
        new = [unit for unit in position.units.values() if unit.id not in before and unit.hex in position.board]
        self._entries, self._sight = tuple(dict.fromkeys(unit.hex for unit in new)), tuple[Hex, ...]()
        sides = (f"{sum(unit.side == side for unit in position.units.values())} {side}" for side in position.game.sides)
        lines = [f"Counters in play: {listed(sides)}."]
        if self._turns and not now.reasons:
            lines.append("Nothing arrives on this turn.")
        marks = haloed((unit.id for unit in new), "lit")
        self.feedback = Feedback("info", self._dates[self._turns], tuple(lines), now.reasons, marks)

    def _look(self) -> None:
        """At each hex of arrival in turn."""
        self._sight, self._entries = self._entries[:1], (*self._entries[1:], *self._entries[:1])

    def click_unit(self, unit: str) -> None:
        self.feedback = about_unit(self.position, unit)

    def click_hex(self, hex_: Hex) -> None:
        self.feedback = about_hex(self.position, hex_)

    def place(self) -> Any:
        return [self._chosen, self._turns]

    def return_to(self, place: Any) -> None:
        if place[0] in dict(self._titles):
            self._choose(place[0])
            self.go_to(place[1])

    def details(self) -> dict[str, Any]:
        return {"entries": list(self._entries), "sight": list(self._sight), "feedback": stored(self.feedback)}

    def restore(self, details: Mapping[str, Any]) -> None:
        if self.place() == details["place"] and set(details["entries"]) == set(self._entries):
            self._entries, self._sight = tuple(details["entries"]), tuple(details["sight"])
            self.feedback = restored_feedback(details["feedback"], self.position)

    def _slider(self) -> tuple[Button | Setting, ...]:
        turns, last = self._turns, len(self._dates) - 1
        if not last:
            return ()
        stops = tuple((str(n), date) for n, date in enumerate(self._dates))
        return (
            Button("earlier", "‹", partial(self.go_to, turns - 1), enabled=turns > 0, spoken="A turn earlier"),
            Setting("date", "Date", self.go_to, str(turns), stops, "slider"),
            Button("later", "›", partial(self.go_to, turns + 1), enabled=turns < last, spoken="A turn later"),
        )

    def screen(self) -> Screen:
        dates = self._dates
        task = [self._scenario.prompt]
        if len(dates) > 1:
            task.append(f"{counted(len(dates), 'turn')}, {dates[0]} to {dates[-1]}.")
        if self._played is not None:
            task.append(_PLAYED if self._chosen in self._played else _UNPLAYED)
        menu = Setting("scenario", "Scenario", self._choose, self._chosen, self._titles, "line")
        return Screen(
            position=self.position,
            marks=self.layer_marks(self.position) | self.feedback.marks,
            kind="Browse",
            title=self._scenario.title,
            task=" ".join(filter(None, task)),
            rows=(Row((menu,)), Row(self._slider())),
            feedback=self.feedback,
            footer=(Button("where", "Show where they arrive", self._look),) if self._entries else (),
            layers=self.layer_buttons(self.position),
            large=True,
            sight=self._sight,
        )
