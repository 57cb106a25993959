"""Each game's list of lessons, from scenarios/GAME/course.yaml."""

import re
from dataclasses import dataclass
from functools import cache
from glob import glob
from pathlib import Path

import yaml

from tutor.files.faults import BadInput, Fault
from tutor.files.reading import read_scenario
from tutor.files.shipped import SCENARIOS, shipped_scenario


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

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for part in self.parts for lesson in part.lessons]


def shipped_names(pattern: str) -> list[str]:
    return sorted(shipped_name(path) for path in SCENARIOS.glob(f"{pattern}.yaml"))


def shipped_name(path: str | Path) -> str:
    """A shipped scenario's name, such as inchon/zones/stop; any other path as it is."""
    path = Path(path)
    return path.relative_to(SCENARIOS).with_suffix("").as_posix() if path.is_relative_to(SCENARIOS) else path.as_posix()


def title_of(name: str) -> str:
    """A scenario's title, for a menu. A shipped set-up is large, so only its title line is read."""
    path = shipped_scenario(name)
    if line := path and re.search(r"^title: .+$", path.read_text(encoding="utf-8"), re.MULTILINE):
        return str(yaml.safe_load(line[0])["title"])
    return read_scenario(name).title or name


@cache
def courses() -> dict[str, Course]:
    """Easiest first."""
    found = []
    for path in SCENARIOS.glob("*/course.yaml"):
        data = yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        parts = tuple(
            Part(part["title"], tuple(Lesson(**item) for item in part["lessons"])) for part in data.pop("parts")
        )
        found.append(Course(game=path.parent.name, parts=parts, **data))
    return {course.game: course for course in sorted(found, key=lambda course: (course.difficulty or 6, course.game))}


def matching(pattern: str) -> list[str]:
    """The files that a pattern with * stands for, or else the shipped scenarios."""
    found = sorted(name for name in glob(pattern) if name.endswith((".yaml", ".yml")))  # noqa: PTH207
    if found := found or ([] if Path(pattern).is_absolute() else shipped_names(pattern)):
        return found
    raise BadInput([Fault(pattern, "no scenario file matches")])
