"""The scenario being worked on, what has been played on it, and the history of both. A file can always hold it."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from tutor.engine.position import AnyPosition
from tutor.engine.unfilled import unfilled
from tutor.files.boards import shipped_maps
from tutor.files.faults import BadInput, Fault
from tutor.files.reading import parse_scenario
from tutor.files.scenario import Scenario
from tutor.files.writing import write_scenario
from tutor.teaching.controllers.screen import Feedback
from tutor.teaching.owner import brought_up_to_date, components_text, owned
from tutor.teaching.sandbox.mending import moved, renamed
from tutor.teaching.sandbox.recording import Recording
from tutor.teaching.sandbox.renaming import Renaming
from tutor.teaching.sandbox.stock import blank

MOST_UNDONE = 100
MOST_STORED = 30_000
"""Characters of Undo, and as many of Redo, that outlast a reload. The nearest step of each always does."""
_MOST_FAULTS = 8


class Version:
    """One state of the scenario. Making it raises BadInput unless its file reads back."""

    def __init__(self, scenario: Scenario) -> None:
        self.text = write_scenario(scenario)
        read, position = parse_scenario(self.text), scenario.position
        if (read.position.board, read.position.rules, read.position.charts) == (
            position.board,
            position.rules,
            position.charts,
        ):
            read = replace(read, position=read.position.but(tables=position.tables))
        self.scenario = replace(read, position=read.position.but(remark=position.remark)) if position.remark else read
        if read.position != position:
            # The game has filled something in. The text must be the same after a reload.
            self.text = write_scenario(read)

    @cached_property
    def unfilled(self) -> AnyPosition:
        return unfilled(self.scenario.position)


class Step:
    """A state that Undo or Redo can return to. One from before a reload stays packed until it is wanted."""

    def __init__(self, state: tuple[Version, Recording] | str) -> None:
        self._state = state

    @cached_property
    def packed(self) -> str:
        if isinstance(self._state, str):
            return self._state
        version, played = self._state
        return b64encode(zlib.compress(json.dumps([version.text, played.memento()]).encode())).decode()

    def unpack(self) -> tuple[Version, Recording]:
        if not isinstance(self._state, str):
            return self._state
        try:
            text, played = json.loads(zlib.decompress(b64decode(self._state)))
        except (ValueError, zlib.error):
            raise BadInput([Fault("", "That step was damaged in the browser's storage.")]) from None
        return Version(owned(parse_scenario(text))), Recording.restored(played)


def _nearest_packed(steps: Sequence[Step]) -> list[str]:
    kept, room = list[str](), MOST_STORED
    for step in reversed(steps):
        room -= len(step.packed)
        if kept and room < 0:
            break
        kept.append(step.packed)
    return kept[::-1]


class EditHistory:
    def __init__(self, scenario: Scenario) -> None:
        self.feedback = Feedback()
        self.start_over(scenario)

    def start_over(self, scenario: Scenario) -> None:
        """Another piece of work, with no history. Raises BadInput if no file could hold it."""
        self.now = Version(scenario)
        self._made_with = components_text(scenario.position.game)
        self.played = Recording()
        """The moves under Play. An edit leaves them whole, even where they can no longer be played."""
        self.past: list[Step] = []
        self.future: list[Step] = []

    def memento(self) -> dict[str, Any]:
        steps = {"undo": _nearest_packed(self.past), "redo": _nearest_packed(self.future)}
        owners = {"components": self._made_with} if self._made_with else {}
        return {"scenario": self.now.text, "played": self.played.memento(), **steps, **owners}

    def resume(self, memento: Mapping[str, Any]) -> None:
        """Changes nothing unless all of it can be read."""
        played = Recording.restored(memento["played"])
        past, future = ([Step(str(packed)) for packed in memento[way]] for way in ("undo", "redo"))
        self.start_over(owned(parse_scenario(str(memento["scenario"]), "your earlier work")))
        self.played, self.past = played, past
        position = brought_up_to_date(self.position, str(memento.get("components", "")))
        if position != self.position:
            self.change(position.but(remark=""))
        self.future = future

    @property
    def scenario(self) -> Scenario:
        return self.now.scenario

    @property
    def position(self) -> AnyPosition:
        return self.scenario.position

    @property
    def unfilled(self) -> AnyPosition:
        """What an edit starts from."""
        return self.now.unfilled

    @property
    def is_blank(self) -> bool:
        """Is it an empty map, to which nothing has been done?"""
        position = self.position
        if self.past or self.future or position.units:
            return False
        shipped_map = position.board.name if position.board.name in shipped_maps(position.game) else ""
        return self.now.text == write_scenario(owned(blank(position.game, shipped_map)))

    def say(self, feedback: Feedback) -> None:
        self.feedback = feedback

    def warn(self, news: Sequence[str]) -> None:
        if news:
            self.say(Feedback("warning", "", tuple(news)))

    def refuse(self, cause: BadInput | str, headline: str = "Nothing was changed") -> None:
        faults = [Fault("", cause)] if isinstance(cause, str) else cause.faults
        lines = [str(fault if fault.file else replace(fault, line=0)) for fault in faults[:_MOST_FAULTS]]
        if len(faults) > _MOST_FAULTS:
            lines.append(f"… and {len(faults) - _MOST_FAULTS} more.")
        self.say(Feedback("warning", headline, tuple(lines)))

    def keep(self, scenario: Scenario, played: Recording | None = None) -> bool:
        try:
            version = Version(scenario)
        except BadInput as error:
            self.refuse(error)
            return False
        self._go_on(self.now if version.text == self.now.text else version, played or self.played)
        return True

    def record(self, played: Recording) -> None:
        self._go_on(self.now, played)

    def _go_on(self, version: Version, played: Recording) -> None:
        if version is not self.now or played != self.played:
            self.past, self.future = [*self.past[1 - MOST_UNDONE :], Step((self.now, self.played))], []
            self.now, self.played = version, played

    def change(self, position: AnyPosition, free: bool | None = None, played: Recording | None = None) -> bool:
        """Puts another position under the exercise and the demonstration. What does not fit it waits to be mended."""
        old = self.scenario
        new = replace(old, position=position, free=old.free if free is None else free)
        if not (old.questions or old.script or old.exercise or old.script_to_mend or old.exercise_to_mend):
            return self.keep(new, played)
        try:
            new = replace(new, position=Version(Scenario(position=position)).scenario.position)
        except BadInput as error:
            self.refuse(error)
            return False
        scenario, news = moved(old, new)
        self.say(news)
        return self.keep(scenario, played)

    def rename(self, kind: str, old: str, new: str) -> bool:
        """Of a `unit`, or of a town, which is a `hex`."""
        renaming = Renaming(self.position.game, kind, old, new)
        if new != old and renaming.is_taken_in(self.position):
            self.refuse(f"Another is already called {new}.")
            return False
        try:
            Version(Scenario(position=renaming.position(self.position)))
        except BadInput as error:
            self.refuse(error)
            return False
        scenario, news = renamed(self.scenario, renaming)
        self.say(news)
        return self.keep(scenario, renaming.within(self.played))

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def _travel(self, toward: list[Step], behind: list[Step]) -> None:
        if not toward:
            return
        try:
            state = toward.pop().unpack()
        except BadInput as error:
            self.refuse(error, "That step could not be opened, and was passed over")
            return
        behind.append(Step((self.now, self.played)))
        self.now, self.played = state
