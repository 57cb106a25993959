"""A class's handed-in progress, by learner, lesson and rule."""

import unicodedata
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

from tutor import games
from tutor.engine.coursework import Misreading
from tutor.engine.words import listed
from tutor.files.course import Lesson, courses
from tutor.files.faults import Fault
from tutor.files.home import home_in
from tutor.files.rule_index import Rule, rule_index
from tutor.files.unit import exercises_by_lesson, read_unit
from tutor.teaching.classroom.submissions import Submission, submissions_in
from tutor.teaching.progress import entry

FORMAT = 1
STANDINGS = {"solid": "solid", "begun": "right so far", "due": "due", "shaky": "shaky"}


@dataclass(frozen=True)
class Misread:
    game: str
    misreading: Misreading
    holders: tuple[str, ...]
    cleared: tuple[str, ...]
    """Those who had it, and have since put it right."""


class Gradebook:
    def __init__(self, folder: Path) -> None:
        self.learners: list[Submission] = []
        self.remarks: list[str] = []
        """On the files that were not simply added."""
        exercises = exercises_by_lesson(folder, read_unit(folder))
        self._unit = {lesson: names for lesson, names in exercises.items() if names}
        self._course = home_in(folder).id
        self._misreadings: list[Misread] | None = None
        """Kept until the learners change."""

    def add(self, name: str, content: bytes) -> None:
        for found in submissions_in(name, content, self._course):
            remark = str(found) if isinstance(found, Fault) else self._enter(found)
            if remark and remark not in self.remarks:
                self.remarks.append(remark)
        self.learners.sort(key=lambda one: one.learner.casefold())
        self._misreadings = None

    def _enter(self, new: Submission) -> str:
        namesakes = [one for one in self.learners if _bare(one.learner) == _bare(new.learner)]
        if old := next((one for one in namesakes if _is_one_record(one, new)), None):
            if new.last <= old.last:
                return f"{new.file} repeats {old.learner}'s {old.file}, and has nothing newer. It is left out."
            self.learners[self.learners.index(old)] = replace(new, learner=old.learner)
            return f"{new.file} is newer than {old.learner}'s {old.file}, and takes its place."
        twin = next((one for one in self.learners if new.first and one.first == new.first), None)
        if namesakes:
            names = (f"{new.learner} ({n})" for n in count(2))
            new = replace(new, learner=next(name for name in names if all(one.learner != name for one in namesakes)))
        self.learners.append(new)
        if twin:
            return f"{new.learner}'s {new.file} began as the same record as {twin.learner}'s. Both are listed."
        if namesakes:
            return f"{new.file} is another record under a name already here: a namesake, or a second device. It is listed as {new.learner}."
        return "" if new.named else f"{new.file} has no learner's name in it, so it is listed as {new.learner}."

    def from_elsewhere(self) -> list[str]:
        """A remark for each other course that files were handed in from."""
        learners: dict[str, list[str]] = {}
        for one in self.learners:
            if one.other_course is not None:
                course = f"another course, “{one.other_course}”" if one.other_course else "another course"
                learners.setdefault(course, []).append(one.learner)
        return [
            f"{listed(names)} handed in progress from {course}. Work done in this one may be missing."
            for course, names in learners.items()
        ]

    def lessons(self) -> Mapping[Lesson, list[str]]:
        """With their exercises: the course's own, or else each shipped lesson that someone has begun."""
        if self._unit:
            return self._unit
        solved = {name for one in self.learners for name in one.solved}
        shipped = {lesson: lesson.exercise_names for course in courses().values() for lesson in course.lessons}
        return {lesson: names for lesson, names in shipped.items() if solved.intersection(names)}

    def rules(self) -> dict[str, tuple[str, Rule]]:
        """Each that anyone has tried, with its game, in the rulebooks' order."""
        tried = {key for one in self.learners for key in one.standings}
        played = [game for game in games.names() if any(key.startswith(entry(game, "")) for key in tried)]
        rules = {entry(game, rule.rule): (game, rule) for game in played for rule in rule_index(game)}
        return {key: found for key, found in rules.items() if key in tried}

    def misreadings(self) -> list[Misread]:
        """The commonest first."""
        if self._misreadings is None:
            self._misreadings = self._count_misreadings()
        return self._misreadings

    def _count_misreadings(self) -> list[Misread]:
        found = []
        for key in sorted({key for one in self.learners for key in one.misreadings}):
            game, _, name = key.partition(" ")
            if game in games.names() and (misreading := games.coursework_for(game).misreadings.get(name)):
                holders = tuple(one.learner for one in self.learners if one.misreadings.get(key) is False)
                cleared = tuple(one.learner for one in self.learners if one.misreadings.get(key))
                found.append(Misread(game, misreading, holders, cleared))
        return sorted(found, key=lambda one: (-len(one.holders) - len(one.cleared), -len(one.holders)))

    def table(self) -> list[list[str | int]]:
        """Headings, and a row for each learner."""
        lessons, rules, misread = self.lessons(), self.rules(), self.misreadings()
        everything = {name for names in lessons.values() for name in names}
        head = ["Learner", "Last worked (UTC)", f"Exercises solved (of {len(everything)})"]
        head += [f"{lesson.title} (of {len(names)})" for lesson, names in lessons.items()]
        head += [f"{game} {rule.heading}" for game, rule in rules.values()]
        rows: list[list[str | int]] = [[*head, "Misreadings still held"]]
        for one in self.learners:
            row: list[str | int] = [one.learner, last_worked(one), len(everything.intersection(one.solved))]
            row += [solved(one, names) for names in lessons.values()]
            row += [STANDINGS.get(one.standings.get(key, ""), "") for key in rules]
            rows.append([*row, "; ".join(m.misreading.title for m in misread if one.learner in m.holders)])
        return rows

    def memento(self) -> dict[str, Any]:
        return {"format": FORMAT, "learners": list(map(asdict, self.learners)), "remarks": list(self.remarks)}

    def resume(self, memento: Mapping[str, Any]) -> None:
        if memento["format"] != FORMAT:
            raise ValueError("This gradebook was kept by a later version")
        self.learners, self.remarks = [Submission(**one) for one in memento["learners"]], list(memento["remarks"])
        self._misreadings = None


def solved(learner: Submission, exercises: list[str]) -> int:
    return len(set(exercises).intersection(learner.solved))


def last_worked(learner: Submission) -> str:
    return f"{datetime.fromtimestamp(learner.last, UTC):%Y-%m-%d %H:%M}" if learner.last else "never"


def _bare(name: str) -> str:
    """Without the number that tells namesakes apart, or the ways in which keyboards differ."""
    name = unicodedata.normalize("NFKC", name).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    stem, _, number = name.removesuffix(")").rpartition(" (")
    return (stem if stem and number.isdigit() else name).casefold()


def _is_one_record(one: Submission, other: Submission) -> bool:
    """Two copies of a record begin with the same result, to the millisecond. An empty one begins any."""
    return one.first == other.first or 0 in (one.first, other.first)
