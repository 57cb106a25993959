"""A test for someone who has read the rulebook: what to ask next, and what the answers say of each lesson."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from random import Random
from typing import Literal

from tutor.engine.coursework import Misreading
from tutor.files.course import Lesson
from tutor.files.practice import exercise_rules
from tutor.files.reading import read_scenario
from tutor.files.rule_index import rule_index
from tutor.games import coursework_for
from tutor.teaching.attempts import OPEN_LUCK, luck_of
from tutor.teaching.drills import is_yes_or_no
from tutor.teaching.syllabus import Task, drilled, lessons_of

QUESTIONS = 15
_MOST_FOLLOW_UPS = 2
"""In a row."""
_FOLLOW_UP_SHARE = 0.4
"""Of the test, so that one weak spot cannot use it all up."""
_MOST_LUCK = 0.25
"""A lesson can be skipped when guessing would have passed its questions no more often than this."""
_MOST_AIMED = 4
_MOST_READ = 4

Advice = Literal["do", "skip", "unsure"]


@dataclass(frozen=True)
class Asked:
    """One question of the test."""

    lesson: str
    """The path of the one that it was chosen for."""
    exercise: str = ""
    aim: tuple[str, ...] = ()
    follows_up: bool = False
    right: bool | None = None
    """None until it is answered."""
    luck: float = 1
    rules: tuple[str, ...] = ()
    """Those that the answer bore on."""

    @property
    def task(self) -> Task:
        return Task(self.exercise, self.aim)


def advice(game: str, asked: Sequence[Asked]) -> dict[Lesson, Advice]:
    """A miss counts against the lessons whose rules it broke, and leaves the one that it was about in doubt."""
    found: dict[Lesson, Advice] = {}
    for lesson, rules in _tested_lessons(game).items():
        misses = [one for one in asked if one.right is False and not set(one.rules).isdisjoint(rules)]
        own = [one for one in asked if one.lesson == lesson.path and one.right is not None]
        rights = [one for one in own if one.right]
        if misses and len(rights) <= len(misses):
            found[lesson] = "do"
        elif 2 * len(rights) > len(own) and prod(one.luck for one in rights) <= _MOST_LUCK:
            found[lesson] = "skip"
        else:
            found[lesson] = "unsure"
    return found


def next_question(game: str, asked: Sequence[Asked], suspects: Sequence[Misreading], length: int, seed: int) -> Asked:
    """Follows up a wrong answer. Failing that it takes an undecided lesson, or else the one least asked about."""
    if suspects and _may_follow_up(asked, length):
        path = rule_index(game)[suspects[0].rule].lesson
        return Asked(path, aim=tuple(suspect.name for suspect in suspects[:_MOST_AIMED]), follows_up=True)
    advised, lessons = advice(game, asked), _tested_lessons(game)

    def rank(lesson: Lesson) -> tuple[bool, int, int]:
        """People go wrong most where there are many rules, and many known misreadings."""
        weight = sum(1 + len(drilled(game).get(rule, ())) for rule in lessons[lesson])
        times = sum(one.lesson == lesson.path for one in asked)
        return advised[lesson] != "unsure" or times > 2, times, -weight

    lesson = min(lessons, key=rank)
    random = Random(f"{seed} {len(asked)}")
    task = _task_for(game, lesson, asked, random)
    return Asked(lesson.path, task.exercise, task.aim)


def _may_follow_up(asked: Sequence[Asked], length: int) -> bool:
    in_a_row = all(one.follows_up for one in asked[-_MOST_FOLLOW_UPS:])
    return not in_a_row and sum(one.follows_up for one in asked) < _FOLLOW_UP_SHARE * length


def _tested_lessons(game: str) -> dict[Lesson, tuple[str, ...]]:
    """A page with no exercises, such as a list of scenarios, is nothing to do or to skip."""
    return {lesson: rules for lesson, rules in lessons_of(game).items() if lesson.exercises}


def _task_for(game: str, lesson: Lesson, asked: Sequence[Asked], random: Random) -> Task:
    """A drill if the lesson has any, since that can name a misreading. Either way, one that is hard to guess."""
    rules = lessons_of(game)[lesson]
    misreadings = [misreading for rule in rules for misreading in drilled(game).get(rule, ())]
    random.shuffle(misreadings)
    aimed = {name for one in asked for name in one.aim}
    misreadings.sort(key=lambda misreading: (_only_yes_or_no(game, misreading), misreading.name in aimed))
    if misreadings:
        return Task(aim=tuple(misreading.name for misreading in misreadings[:_MOST_AIMED]))
    names = [name for name in lesson.exercise_names if not set(exercise_rules(game).get(name, ())).isdisjoint(rules)]
    names = [name for name in names if all(one.exercise != name for one in asked)]
    names = names or lesson.exercise_names
    candidates = random.sample(names, min(len(names), _MOST_READ))
    return Task(exercise=min(candidates, key=_fitness))


def _fitness(exercise: str) -> tuple[float, bool]:
    """Lowest for one that is hard to guess, and is answered at once instead of being played out."""
    scenario = read_scenario(exercise)
    return max(luck_of(scenario), OPEN_LUCK), bool(scenario.exercise and scenario.exercise.goal)


def _only_yes_or_no(game: str, misreading: Misreading) -> bool:
    topics = coursework_for(game).topics
    makers = (maker for topic in misreading.topics for maker in topics[topic].makers)
    return all(is_yes_or_no(game, maker) for maker in makers if misreading.name in maker.catches)
