"""Each game's list of lessons, from scenarios/GAME/course.yaml."""

import re
from dataclasses import dataclass, fields
from functools import cache
from glob import glob
from pathlib import Path

import yaml

from tutor import games
from tutor.files.faults import BadInput, Fault
from tutor.files.reading import read_scenario
from tutor.files.rule_index import rule_index
from tutor.files.shipped import SCENARIOS, scenarios_root, shipped_name, shipped_scenario
from tutor.files.yaml_loaders import SafeLoader
from tutor.games.installed import BrokenGame, Plugin

CARD = "card.webp"
"""Beside course.yaml: its picture on the front page."""


@dataclass(frozen=True)
class Lesson:
    path: str
    """Under lessons/."""
    title: str
    about: str
    minutes: int
    section: str = ""
    exercises: str = ""
    """A pattern for the shipped scenarios that are its exercises."""

    @property
    def exercise_names(self) -> list[str]:
        return shipped_names(self.exercises) if self.exercises else []


@dataclass(frozen=True)
class Part:
    title: str
    lessons: tuple[Lesson, ...]


@dataclass(frozen=True)
class Course:
    game: str
    title: str
    about: str
    difficulty: int
    """From 1 to 5; 0 for a course that is about no one game."""
    first_page: str
    parts: tuple[Part, ...]
    first_move: str = ""
    """A scenario that a newcomer can play with at once."""

    @property
    def card(self) -> Path:
        return scenarios_root(self.game) / self.game / CARD

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for part in self.parts for lesson in part.lessons]


def shipped_names(pattern: str) -> list[str]:
    return sorted(shipped_name(path) for path in scenarios_root(pattern).glob(f"{pattern}.yaml"))


def title_of(name: str) -> str:
    """A scenario's title, for a menu. A shipped set-up is large, so only its title line is read."""
    path = shipped_scenario(name)
    if line := path and re.search(r"^title: .+$", path.read_text(encoding="utf-8"), re.MULTILINE):
        return str(yaml.load(line[0], SafeLoader)["title"])
    return read_scenario(name).title or name


@cache
def courses() -> dict[str, Course]:
    """Easiest first."""
    found = [_course(path) for path in SCENARIOS.glob("*/course.yaml")]
    found += [_installed_course(plugin) for plugin in games.plugins().values()]
    return {course.game: course for course in sorted(found, key=lambda course: (course.difficulty or 6, course.game))}


def _course(path: Path) -> Course:
    data = yaml.load(path.read_text(encoding="utf-8"), SafeLoader)
    parts = tuple(Part(part["title"], tuple(Lesson(**item) for item in part["lessons"])) for part in data.pop("parts"))
    return Course(game=path.parent.name, parts=parts, **data)


def _installed_course(plugin: Plugin) -> Course:
    """One that is missing or damaged is listed without lessons, and says why."""
    path = scenarios_root(plugin.name) / plugin.name / "course.yaml"
    try:
        if not path.is_file():
            game = plugin.game()
            return Course(game.name, game.title, "It has no lessons yet. Try it in the sandbox.", 0, "", ())
        return _checked(path, plugin)
    except BrokenGame as error:
        return Course(plugin.name, plugin.name, str(error), 0, "", ())


def _checked(path: Path, plugin: Plugin) -> Course:
    """With all that the front page will need of it."""
    try:
        course = _course(path)
        records: list[Course | Part | Lesson] = [course, *course.parts, *course.lessons]
        for record in records:
            for field in fields(record):
                if field.type in (str, int) and type(getattr(record, field.name)) is not field.type:
                    raise ValueError(f"'{field.name}' must be {'a whole number' if field.type is int else 'in quotes'}")
        for lesson in course.lessons:
            if lesson.exercises and not lesson.exercise_names:
                raise ValueError(f"no scenario matches {lesson.exercises}")
    except Exception as error:
        raise plugin.broken(f"{path} cannot be read ({type(error).__name__}: {error})") from error
    rule_index(plugin.name)
    return course


def matching(pattern: str) -> list[str]:
    """The files that a pattern with * stands for, or else the shipped scenarios."""
    found = sorted(name for name in glob(pattern) if name.endswith((".yaml", ".yml")))  # noqa: PTH207
    if found := found or ([] if Path(pattern).is_absolute() else shipped_names(pattern)):
        return found
    raise BadInput([Fault(pattern, "no scenario file matches")])
