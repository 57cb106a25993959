"""The functions that notebooks call. Each imports what it needs when called, so that commands load no widgets."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from os import PathLike, fspath
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from tutor.api.position import Source, scenario_of
from tutor.api.reading import house_rules_from
from tutor.api.refusing import one_of, refusal
from tutor.engine.house_rules import house_rules_in
from tutor.teaching.owner import owned

if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

    from tutor.engine.house_rules import HouseRule
    from tutor.files.scenario import Scenario
    from tutor.teaching.controllers.controller import Controller

Widget: TypeAlias = Any
HouseRules: TypeAlias = "Source | Sequence[Mapping[str, Any]]"
"""A position or scenario that has them, or a list such as its `house-rules`."""


def _matched(scenarios: Iterable[Source]) -> list[Source]:
    from tutor.files.course import matching

    found: list[Source] = []
    for one in scenarios:
        found += matching(one) if isinstance(one, str) and "*" in one and "\n" not in one else [one]
    return found


def _owned(scenario: Source) -> Scenario:
    return owned(scenario_of(scenario))


def _name(scenario: Source) -> str:
    if isinstance(scenario, str | PathLike) and "\n" not in fspath(scenario):
        return fspath(scenario)
    return scenario_of(scenario).source


def _show(make: Callable[[], Controller], on: Callable[[Scenario], Controller] | None = None) -> Widget:
    """`on` makes the activity anew, on a position that code has set."""
    from tutor.api.linked import LinkedActivity

    return LinkedActivity(make, on)


def _show_on(scenario: Source, on: Callable[[Scenario], Controller]) -> Widget:
    from tutor.api.linked import LinkedActivity

    read = scenario_of(scenario)
    return LinkedActivity(lambda: on(owned(read)), on, read)


def _house(game: str, house_rules: HouseRules) -> tuple[HouseRule, ...]:
    from tutor.teaching.drills import game_called

    if isinstance(house_rules, dict) and "game" not in house_rules:
        house_rules = [house_rules]
    if isinstance(house_rules, list | tuple):
        return house_rules_from(game_called(game), house_rules) if house_rules else ()
    position = scenario_of(cast(Source, house_rules)).position
    if position.game.name != game_called(game):
        raise refusal(f"those house rules are for {position.game.name}, not {game}")
    return house_rules_in(position)


def _show_drills(game: str, house_rules: HouseRules, under: Callable[[tuple[HouseRule, ...]], Controller]) -> Widget:
    from tutor.api.linked import LinkedDrills

    house = _house(game, house_rules)
    return LinkedDrills(lambda: under(house), lambda read: under(house_rules_in(read.position)))


def _read_when_chosen(scenarios: Iterable[Source]) -> list[str | Scenario]:
    return [one if isinstance(one, str) and "\n" not in one else scenario_of(one) for one in scenarios]


def watch(scenario: Source) -> Widget:
    """Steps through the scenario's `script`."""
    from tutor.teaching.controllers.watch import WatchController

    return _show_on(scenario, WatchController)


def present(scenario: Source) -> Widget:
    """The scenario's `script` in projector mode: the whole window, worked by a clicker."""
    from tutor.teaching.controllers.watch import WatchController

    def projected(read: Scenario) -> Controller:
        controller = WatchController(read)
        controller.projector.switch()
        controller.go_to(0)
        return controller

    return _show_on(scenario, projected)


def switch(scenario: Source, *others: Source) -> Widget:
    """One position under several editions: each scenario's `script`, or free play if it has none."""
    from tutor.api.linked import LinkedSwitch
    from tutor.api.switching import under_each
    from tutor.teaching.controllers.switch import SwitchController

    models = [scenario_of(one) for one in (scenario, *others)]

    def on(read: Scenario) -> Controller:
        found = [owned(one) for one in under_each(read, models)]
        as_set = (n for n, one in enumerate(found) if one.position.rules == read.position.rules)
        return SwitchController(found, next(as_set, 0))

    return LinkedSwitch(lambda: SwitchController([owned(one) for one in models]), on)


def compare(scenario: Source, *others: Source) -> Widget:
    """One position ruled by several games, side by side. The scenarios' scripts run in step; * matches files.

    A lone scenario with a house rule is compared with the printed rule, on its script or else its questions.
    """
    from tutor.teaching.comparison import Comparison, printed_and_house
    from tutor.ui.side_by_side import SideBySide

    found = [scenario_of(one) for one in _matched((scenario, *others))]
    if len(found) == 1 and house_rules_in(found[0].position):
        found = printed_and_house(owned(found[0]))
    elif len(found) == 1 and not found[0].script:
        raise refusal("there is nothing to compare it with: give it a house rule, or add other scenarios")
    return SideBySide(Comparison(found))


def sandbox(game: str | None = None) -> Widget:
    """An editor for any position, to ask about, play, project or make into an exercise."""
    from tutor.api.linked_sandbox import LinkedSandbox
    from tutor.games import game_named, names_to_match
    from tutor.teaching.sandbox.controller import SandboxController

    chosen = game_named(one_of(game, names_to_match(game), "a game")) if game else None
    return LinkedSandbox(lambda: SandboxController(chosen))


def explore(scenario: Source) -> Widget:
    """The position with either side's counters free to move, and every overlay."""
    from tutor.teaching.controllers.play import PlayController

    return _show_on(scenario, lambda read: PlayController(replace(read, free=True)))


def play(scenario: Source, *, seed: int | None = None) -> Widget:
    """The phase executor, from the scenario's phase on."""
    from tutor.teaching.controllers.play import PlayController

    return _show_on(scenario, lambda read: PlayController(read, seed))


def campaign(scenario: Source, *others: Source, seed: int | None = None) -> Widget:
    """A whole game, hot-seat or against the computer, with saves. Several scenarios make a menu."""
    from tutor.teaching.controllers.campaign import CampaignController

    found = _read_when_chosen((scenario, *others))
    return _show(lambda: CampaignController(found, seed), lambda read: CampaignController([read], seed))


def browse(scenario: Source, *others: Source, played: Collection[str] | None = None) -> Widget:
    """Set-ups on the map, with a date slider for arrivals. `played` names those that have been played through."""
    from tutor.teaching.controllers.browser import BrowserController

    found = _read_when_chosen((scenario, *others))
    return _show(lambda: BrowserController(found, played), lambda read: BrowserController([read]))


def battle(scenario: Source) -> Widget:
    """A worksheet for the attack or bombardment that is the scenario's first question, or else for any attack in it."""
    from tutor.teaching.controllers.worksheet import WorksheetController

    return _show_on(scenario, WorksheetController)


def check(*scenarios: Source) -> Widget:
    """Exercises, one after another. A name with * stands for all the files that match, in order."""
    from tutor.teaching.controllers.series import SeriesController

    found = _matched(scenarios)
    if not found:
        raise refusal("check needs at least one scenario")
    return _show(
        lambda: SeriesController([(_name(one), partial(_owned, one)) for one in found]),
        lambda read: SeriesController([(read.source, lambda: read)]),
    )


def drill(
    game: str, *topics: str, seed: int | None = None, level: int | None = None, house_rules: HouseRules = ()
) -> Widget:
    """Endless generated exercises that find out what the learner has misread. One seed gives everyone the same.

    `house_rules` is a position that has some, or a list as in a scenario file. Answers under them stay off the record.
    """
    from tutor.teaching.controllers.drill import DrillController

    return _show_drills(game, house_rules, lambda house: DrillController(game, topics, seed, level, house=house))


def review(game: str, *, house_rules: HouseRules = ()) -> Widget:
    """Drills and exercises on whatever the learner's progress shows to be shaky or due, in the lessons met so far."""
    from tutor.teaching.controllers.review import ReviewController

    return _show_drills(game, house_rules, lambda house: ReviewController(game, house=house))


def placement(game: str) -> Widget:
    """For someone who has read the rulebook: a short test that ends with their misreadings and the lessons to do."""
    from tutor.teaching.controllers.placement import PlacementController

    return _show(lambda: PlacementController(game))


def umpire(game: str, *topics: str, seed: int | None = None, house_rules: HouseRules = ()) -> Widget:
    """Short turns that may hold one planted error, for the learner to catch."""
    from tutor.teaching.controllers.umpire import UmpireController

    return _show_drills(game, house_rules, lambda house: UmpireController(game, topics, seed, house))


def contents(game: str | None = None) -> Widget:
    """The lessons of the whole course or of one game, with the learner's progress."""
    from tutor.ui.contents import Contents

    return Contents(game)


def first_move() -> Widget | None:
    """A small map to play with at once, from the easiest game that the course has."""
    from tutor.files.course import courses

    scenarios = [course.first_move for course in courses().values() if course.first_move]
    if not scenarios:
        return None
    activity = explore(scenarios[0])
    activity.add_class("tutor-first-move")
    return activity


def unit() -> Widget:
    """The front page of a course that `tutor new` made: its lessons, with progress, review and look-up."""
    from tutor.ui.unit_page import UnitPage

    return UnitPage()


def gradebook() -> Widget:
    """Turns the progress files that learners hand in into tables, the class's misreadings and a spreadsheet."""
    from tutor.ui.classroom.gradebook import GradebookPage

    return GradebookPage()


def look_up(game: str | None = None) -> Widget:
    """Finds the rules that answer a question. With no game, the reader chooses one."""
    from tutor.ui.look_up import LookUp

    return LookUp(game)


def table(game: str, table: str) -> Widget:
    """A Markdown table, or a shipped one by name, in which `<chart terrain hill mech>` is that cell of the reader's chart."""
    from tutor.ui.lesson_table import LessonTable

    return LessonTable(game, table)


def calculator(game: str, *, house_rules: HouseRules = ()) -> Widget:
    """Works out a battle on a real table from its strengths, with no map to set up."""
    from tutor.ui.table.calculator import CalculatorPage

    return CalculatorPage(game, _house(game, house_rules))


def checklist(game: str) -> Widget:
    """Follows the sequence of play of a game on a real table, and keeps its turn."""
    from tutor.ui.table.checklist import ChecklistPage

    return ChecklistPage(game)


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


def class_drills(game: str, *topics: str, count: int = 10, number: int = 1, house_rules: HouseRules = ()) -> Widget:
    """The same drills for everyone, ending in a result code. `?set=N` in the page's address overrides `number`.

    In place of a topic, a file's name or a pattern puts your own exercises first.
    """
    from tutor.teaching.classroom.quiz import QuizController
    from tutor.teaching.classroom.sets import DrillSet, linked_set

    drills = DrillSet.of(game, topics, count, linked_set(number))
    drills = replace(drills, house=_house(game, house_rules))
    return _show(lambda: QuizController(drills))


def class_worksheet(
    game: str, *topics: str, count: int = 8, number: int = 1, key: bool = False, house_rules: HouseRules = ()
) -> Widget:
    """Drills laid out for printing, or with `key` their answers."""
    from tutor.teaching.classroom.sets import DrillSet, linked_set
    from tutor.ui.classroom.paper import Paper
    from tutor.ui.server.teachers import Withheld, serving_a_learner

    if key and serving_a_learner():
        return Withheld("The answer key")
    drills = DrillSet.of(game, topics, count, linked_set(number), on_paper=True)
    return Paper(replace(drills, house=_house(game, house_rules)), key)


def class_results(game: str) -> Widget:
    """Turns pasted result codes into charts and CSV."""
    from tutor.ui.classroom.results import ResultsPage
    from tutor.ui.server.teachers import Withheld, serving_a_learner

    if serving_a_learner():
        return Withheld("The results page")
    return ResultsPage(game)
