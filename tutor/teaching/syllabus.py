"""What there is to ask about a game's rules: each one's lesson, exercises and drills."""

from dataclasses import dataclass
from functools import cache

from tutor.engine.coursework import Misreading
from tutor.files.course import Lesson, courses
from tutor.files.rule_index import rule_index
from tutor.games import coursework_for
from tutor.teaching.drills import is_yes_or_no


@dataclass(frozen=True)
class Task:
    """One question to put: a shipped exercise, or else a drill aimed at some misreadings."""

    exercise: str = ""
    aim: tuple[str, ...] = ()


@cache
def lessons_of(game: str) -> dict[Lesson, tuple[str, ...]]:
    """The lessons that teach a game's rules, in the course's order, each with its rules."""
    taught: dict[str, list[str]] = {}
    for rule in rule_index(game):
        taught.setdefault(rule.lesson, []).append(rule.rule)
    listed = (lesson for course in courses().values() for lesson in course.lessons)
    return {lesson: tuple(taught[lesson.path]) for lesson in listed if lesson.path in taught}


@cache
def lesson_exercises(game: str) -> dict[str, Lesson]:
    """Each exercise that one of those lessons sets, with its lesson."""
    return {name: lesson for lesson in lessons_of(game) for name in lesson.exercise_names}


@cache
def drilled(game: str) -> dict[str, tuple[Misreading, ...]]:
    """Each rule that has drills, with the misreadings that they can be aimed at."""
    index, found = rule_index(game), dict[str, tuple[Misreading, ...]]()
    for misreading in coursework_for(game).misreadings.values():
        if misreading.topics and (rule := index.get(misreading.rule)):
            found[rule.rule] = (*found.get(rule.rule, ()), misreading)
    return found


def first_drill(game: str) -> tuple[str, Task]:
    """The earliest rule in the course that has a drill, and that drill."""
    in_order = [rule for rules in lessons_of(game).values() for rule in rules] + list(drilled(game))
    rule = next((rule for rule in in_order if rule in drilled(game)), "")
    return rule, Task(aim=tuple(misreading.name for misreading in drilled(game).get(rule, ())))


def only_yes_or_no(game: str, misreading: Misreading) -> bool:
    topics = coursework_for(game).topics
    makers = (maker for topic in misreading.topics for maker in topics[topic].makers)
    return all(is_yes_or_no(game, maker) for maker in makers if misreading.name in maker.catches)
