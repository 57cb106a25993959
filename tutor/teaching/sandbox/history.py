"""The scenario being worked on, and its history. It is always one that a file can hold."""

from dataclasses import fields, replace
from functools import cached_property

from tutor.engine.position import AnyPosition
from tutor.files.boards import shipped_maps
from tutor.files.faults import BadInput, Fault
from tutor.files.reading import parse_scenario
from tutor.files.scenario import Scenario
from tutor.files.writing import write_scenario
from tutor.teaching.controllers.screen import Feedback
from tutor.teaching.owner import owned
from tutor.teaching.sandbox.authoring import fitted
from tutor.teaching.sandbox.renaming import Renaming
from tutor.teaching.sandbox.stock import blank

MOST_UNDONE = 100
_MOST_FAULTS = 8


class Version:
    """One state of the work. Making it raises BadInput unless its file reads back."""

    def __init__(self, scenario: Scenario) -> None:
        self.text = write_scenario(scenario)
        read, position = parse_scenario(self.text), scenario.position
        if (read.position.board, read.position.rules, read.position.charts) == (
            position.board,
            position.rules,
            position.charts,
        ):
            read = replace(read, position=read.position.but(tables=position.tables))
        self.scenario = read

    @cached_property
    def unfilled(self) -> AnyPosition:
        """The position less what the game fills in by itself, which must not outlast its cause."""
        position = whole = self.scenario.position
        prepare, plain = whole.game.prepare, whole.game.state_type()
        control = {h: side for h, side in whole.control.items() if all(unit.side != side for unit in whole.at(h))}
        if prepare(position.but(control=control)) == whole:
            position = position.but(control=control)
        for name in (field.name for field in fields(plain) if field.init):
            if getattr(position.state, name) != getattr(plain, name):
                less = position.with_state(**{name: getattr(plain, name)})
                position = less if not any(whole.game.flaws(less)) and prepare(less) == whole else position
        return position


class EditHistory:
    def __init__(self, scenario: Scenario) -> None:
        self.now = Version(scenario)
        self.past: list[Version] = []
        self.future: list[Version] = []
        self.feedback = Feedback()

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

    def refuse(self, cause: BadInput | str, headline: str = "Nothing was changed") -> None:
        faults = [Fault("", cause)] if isinstance(cause, str) else cause.faults
        lines = [str(fault if fault.file else replace(fault, line=0)) for fault in faults]
        more = len(lines) - _MOST_FAULTS
        self.say(Feedback("warning", headline, (*lines[:_MOST_FAULTS], *[f"… and {more} more."] * (more > 0))))

    def keep(self, scenario: Scenario) -> bool:
        try:
            version = Version(scenario)
        except BadInput as error:
            self.refuse(error)
            return False
        if version.text != self.now.text:
            self.past, self.future, self.now = [*self.past[1 - MOST_UNDONE :], self.now], [], version
        return True

    def start_over(self, scenario: Scenario) -> None:
        """Another piece of work, with no history. Raises BadInput if no file could hold it."""
        self.now, self.past, self.future = Version(scenario), [], []

    def change(self, position: AnyPosition, free: bool | None = None) -> bool:
        """Puts another position under the exercise and the demonstration, as far as they still fit."""
        old = self.scenario if free is None else replace(self.scenario, free=free)
        if not (old.questions or old.script or old.exercise):
            return self.keep(replace(old, position=position))
        try:
            position = Version(Scenario(position=position)).scenario.position
        except BadInput as error:
            self.refuse(error)
            return False
        scenario, news = fitted(replace(old, position=position))
        if news:
            self.say(Feedback("warning", "", (*news, "Undo takes this back.")))
        return self.keep(scenario)

    def rename(self, kind: str, old: str, new: str) -> bool:
        """Of a `unit`, or of a town, which is a `hex`."""
        if new != old and new in (self.position.units if kind == "unit" else self.position.board):
            self.refuse(f"Another is already called {new}.")
            return False
        return self.keep(Renaming(self.position.game, kind, old, new).scenario(self.scenario))

    def undo(self) -> None:
        if self.past:
            self.future, self.now = [*self.future, self.now], self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past, self.now = [*self.past, self.now], self.future.pop()
