"""The functions that notebooks call. Each imports what it needs when called, so that commands load no widgets."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterable

    from tutor.files.scenario import Scenario
    from tutor.teaching.controllers.controller import Controller

Widget: TypeAlias = Any


@dataclass(frozen=True)
class Situation:
    """A loaded scenario. It draws itself in a notebook, and answers questions."""

    _scenario: Scenario

    def ask(self, question: str, /, **arguments: object) -> dict[str, Any]:
        """Asks as a scenario file would: `ask("move", unit="1/5", path=["0301"])`. The answer's `why` has the reasons."""
        import json

        from tutor.engine.question import plain
        from tutor.files.reading import parse_question

        position = _owned(self).position
        given = {name.replace("_", "-"): plain(value) for name, value in arguments.items()}
        return parse_question(json.dumps({"ask": question, **given}), position).answer(position).as_json()

    def _repr_svg_(self) -> str:
        from tutor.ui.drawing import picture

        return picture(_owned(self).position)

    def __repr__(self) -> str:
        return f"<{self._scenario.position.game.title}: {self._scenario.title or self._scenario.source}>"


Source: TypeAlias = "str | PathLike[str] | Situation"


def _read(scenario: Source) -> Scenario:
    from tutor.files.reading import parse_scenario, read_scenario

    if isinstance(scenario, Situation):
        return scenario._scenario
    if isinstance(scenario, str) and "\n" in scenario:
        from zlib import crc32

        return parse_scenario(scenario, f"scenario {crc32(scenario.encode()):08x}", Path.cwd())
    return read_scenario(scenario)


def _matched(scenarios: Iterable[Source]) -> list[Source]:
    from tutor.files.course import matching

    found: list[Source] = []
    for one in scenarios:
        found += matching(one) if isinstance(one, str) and "*" in one and "\n" not in one else [one]
    return found


def _owned(scenario: Source) -> Scenario:
    from tutor.teaching.owner import owned

    return owned(_read(scenario))


def _show(make: Callable[[], Controller]) -> Widget:
    from tutor.ui.activity import Activity

    return Activity(make)


def load(scenario: Source) -> Situation:
    """Reads a scenario: a path, a shipped name, or the text of a file."""
    return Situation(_read(scenario))


def watch(scenario: Source) -> Widget:
    """Steps through the scenario's `script`."""
    from tutor.teaching.controllers.watch import WatchController

    return _show(lambda: WatchController(_owned(scenario)))


def present(scenario: Source) -> Widget:
    """The scenario's `script` in projector mode: the whole window, worked by a clicker."""
    from tutor.teaching.controllers.watch import WatchController

    def projected() -> Controller:
        controller = WatchController(_owned(scenario))
        controller.projector.switch()
        controller.go_to(0)
        return controller

    return _show(projected)


def switch(scenario: Source, *others: Source) -> Widget:
    """One position under several editions: each scenario's `script`, or free play if it has none."""
    from tutor.teaching.controllers.switch import SwitchController

    return _show(lambda: SwitchController([_owned(one) for one in (scenario, *others)]))


def compare(scenario: Source, *others: Source) -> Widget:
    """One position ruled by several games, side by side. The scenarios' scripts run in step; * matches files."""
    from tutor.teaching.comparison import Comparison
    from tutor.ui.side_by_side import SideBySide

    return SideBySide(Comparison([_read(one) for one in _matched((scenario, *others))]))


def sandbox(game: str | None = None) -> Widget:
    """An editor for any position, to ask about, play, project or make into an exercise."""
    from tutor.games import game_named
    from tutor.teaching.sandbox.controller import SandboxController
    from tutor.ui.sandbox import Sandbox

    return Sandbox(lambda: SandboxController(game_named(game) if game else None))


def explore(scenario: Source) -> Widget:
    """The position with either side's counters free to move, and every overlay."""
    from tutor.teaching.controllers.play import PlayController

    return _show(lambda: PlayController(replace(_owned(scenario), free=True)))


def play(scenario: Source, *, seed: int | None = None) -> Widget:
    """The phase executor, from the scenario's phase on."""
    from tutor.teaching.controllers.play import PlayController

    return _show(lambda: PlayController(_owned(scenario), seed))


def campaign(scenario: str, *others: str, seed: int | None = None) -> Widget:
    """A whole game, hot-seat or against the computer, with saves. Each scenario is a path or a shipped name."""
    from tutor.teaching.controllers.campaign import CampaignController

    return _show(lambda: CampaignController((scenario, *others), seed))


def browse(scenario: str, *others: str, played: Collection[str] | None = None) -> Widget:
    """Set-ups on the map, with a date slider for arrivals. `played` names those that have been played through."""
    from tutor.teaching.controllers.browser import BrowserController

    return _show(lambda: BrowserController((scenario, *others), played))


def battle(scenario: Source) -> Widget:
    """A worksheet for the attack or bombardment that is the scenario's first question."""
    from tutor.teaching.controllers.worksheet import WorksheetController

    return _show(lambda: WorksheetController(_owned(scenario)))


def check(*scenarios: Source) -> Widget:
    """Exercises, one after another. A name with * stands for all the files that match, in order."""
    from tutor.files.faults import BadInput, Fault
    from tutor.teaching.controllers.series import SeriesController

    found = _matched(scenarios)
    if not found:
        raise BadInput([Fault("", "check needs at least one scenario")])
    names = [fspath(s) if not isinstance(s, Situation) and "\n" not in fspath(s) else _read(s).source for s in found]
    return _show(lambda: SeriesController([(name, partial(_owned, s)) for name, s in zip(names, found, strict=True)]))


def drill(game: str, *topics: str, seed: int | None = None, level: int | None = None) -> Widget:
    """Endless generated exercises that find out what the learner has misread. One seed gives everyone the same."""
    from tutor.teaching.controllers.drill import DrillController

    return _show(lambda: DrillController(game, topics, seed, level))


def review(game: str) -> Widget:
    """Drills on whatever the learner's progress shows to be shaky or long unpractised."""
    from tutor.teaching.controllers.drill import ReviewController

    return _show(lambda: ReviewController(game))


def umpire(game: str, *topics: str, seed: int | None = None) -> Widget:
    """Short turns that may hold one planted error, for the learner to catch."""
    from tutor.teaching.controllers.umpire import UmpireController

    return _show(lambda: UmpireController(game, topics, seed))


def contents(game: str | None = None) -> Widget:
    """The lessons of the whole course or of one game, with the learner's progress."""
    from tutor.ui.contents import Contents

    return Contents(game)


def look_up(game: str) -> Widget:
    """A searchable rule index and glossary."""
    from tutor.ui.look_up import LookUp

    return LookUp(game)


def your_game(game: str | None = None) -> Widget:
    """Forms for an owner's printed charts, counter values and map, and for other readings of contested rules."""
    from tutor.ui.your_game import YourGame

    return YourGame(game)


def my_work() -> Widget:
    """All that this browser keeps: games, sandbox work, components and progress, and their backup."""
    from tutor.ui.my_work import MyWork

    return MyWork()


def class_link(page: str, *, number: int = 1) -> Widget:
    """A link and QR code that send everyone to a notebook, given by its relative path, with one set's number."""
    from tutor.ui.classroom.link import ClassLink

    return ClassLink(page, number)


def class_drills(game: str, *topics: str, count: int = 10, number: int = 1) -> Widget:
    """The same drills for everyone, ending in a result code. `?set=N` in the page's address overrides `number`."""
    from tutor.teaching.classroom.quiz import QuizController
    from tutor.teaching.classroom.sets import DrillSet, linked_set

    drills = DrillSet.of(game, topics, count, linked_set(number))
    return _show(lambda: QuizController(drills))


def class_worksheet(game: str, *topics: str, count: int = 8, number: int = 1, key: bool = False) -> Widget:
    """Drills laid out for printing, or with `key` their answers."""
    from tutor.teaching.classroom.sets import DrillSet, linked_set
    from tutor.ui.classroom.paper import Paper
    from tutor.ui.server.teachers import Withheld, serving_a_learner

    if key and serving_a_learner():
        return Withheld("The answer key")
    return Paper(DrillSet.of(game, topics, count, linked_set(number), on_paper=True), key)


def class_results(game: str) -> Widget:
    """Turns pasted result codes into charts and CSV."""
    from tutor.ui.classroom.results import ResultsPage
    from tutor.ui.server.teachers import Withheld, serving_a_learner

    if serving_a_learner():
        return Withheld("The results page")
    return ResultsPage(game)
