"""A test for someone who has read the rulebook: what to ask next, and what the answers say of each lesson."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, prod
from random import Random
from typing import Literal

from tutor.engine.coursework import Misreading
from tutor.files.course import Lesson
from tutor.files.practice import positions_for
from tutor.files.reading import read_exercise
from tutor.files.rule_index import rule_index
from tutor.teaching.attempts import OPEN_LUCK, luck_of
from tutor.teaching.mastery import LEAST_POSITIONS, MOST_LUCK
from tutor.teaching.syllabus import Task, drilled, lessons_of, only_yes_or_no

QUESTIONS = 15
_MOST_FOLLOW_UPS = 2
"""In a row."""
_FOLLOW_UP_SHARE = 0.4
"""Of the test, so that one weak spot cannot use it all up."""
_BROAD = 12
"""So many questions each take a new lesson. The rest go to those that are nearest to being skipped."""
_MOST_RULES = 4
"""To skip a lesson takes right answers on half of its rules, or on this many of a long one's."""
_MOST_AIMED = 4
_MOST_READ = 4

Advice = Literal["do", "skip", "sampled", "unsure"]
"""A sampled lesson has had only right answers, but too few to cover it."""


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
    tried: tuple[str, ...] = ()
    """The misreadings that would have given another answer."""
    helped: bool = False
    """A rule was looked up, so only a wrong answer counts."""
    in_vain: bool = False
    """A follow-up whose answer was wrong and fitted no misreading. Another like it would tell no more."""

    @property
    def done(self) -> bool:
        return self.helped or self.right is not None

    @property
    def task(self) -> Task:
        return Task(self.exercise, self.aim)


class _Evidence:
    """What the answers so far say of one lesson."""

    def __init__(self, game: str, lesson: Lesson, rules: Sequence[str], asked: Sequence[Asked]) -> None:
        touching = [one for one in asked if not set(one.rules).isdisjoint(rules)]
        own = [one for one in asked if one.lesson == lesson.path]
        self.times = len(own)
        self._rights = [one for one in asked if one.right and (one in own or one in touching)]
        self._misses = sum(one.right is False for one in touching)
        self._in_doubt = self._misses > 0 or any(one.right is False for one in own)
        self.covered = {rule for one in self._rights for rule in one.rules if rule in rules}
        self.uncovered = max(min(ceil(len(rules) / 2), _MOST_RULES) - len(self.covered), 0)
        """How many more of its rules need a right answer."""
        passed = {name for one in asked if one.right for name in one.tried}
        self.untried = [known for rule in rules for known in drilled(game).get(rule, ()) if known.name not in passed]
        """Its known misreadings that no right answer has ruled out."""

    @property
    def questions_to_go(self) -> int:
        """About how many more it would take to skip it, as a drill tries two misreadings or so."""
        return max(self.uncovered, ceil(len(self.untried) / 2), LEAST_POSITIONS - len(self._rights), 1)

    @property
    def advice(self) -> Advice:
        """A miss counts against the lessons whose rules it broke, and leaves the one that it was about in doubt."""
        if self._misses and len(self._rights) <= self._misses:
            return "do"
        if self._in_doubt or not self._rights:
            return "unsure"
        # One answer is never enough, since two misreadings can cancel out in it.
        lucky = len(self._rights) < LEAST_POSITIONS or round(prod(one.luck for one in self._rights), 6) > MOST_LUCK
        return "sampled" if self.uncovered or self.untried or lucky else "skip"


def _evidence(game: str, asked: Sequence[Asked]) -> dict[Lesson, _Evidence]:
    return {lesson: _Evidence(game, lesson, rules, asked) for lesson, rules in _tested_lessons(game).items()}


def advice(game: str, asked: Sequence[Asked]) -> dict[Lesson, Advice]:
    return {lesson: evidence.advice for lesson, evidence in _evidence(game, asked).items()}


def next_question(game: str, asked: Sequence[Asked], suspects: Sequence[Misreading], length: int, seed: int) -> Asked:
    """Follows up a wrong answer. Failing that it takes a new lesson, or one that more right answers would let go."""
    dropped = {name for one in asked if one.in_vain for name in one.aim}
    suspects = [suspect for suspect in suspects if suspect.name not in dropped]
    if suspects and _may_follow_up(asked, length):
        path = rule_index(game)[suspects[0].rule].lesson
        return Asked(path, aim=tuple(suspect.name for suspect in suspects[:_MOST_AIMED]), follows_up=True)
    found, lessons = _evidence(game, asked), _tested_lessons(game)

    def weight(lesson: Lesson) -> int:
        """People go wrong most where there are many rules, and many known misreadings."""
        return sum(1 + len(drilled(game).get(rule, ())) for rule in lessons[lesson])

    new = [lesson for lesson in lessons if not found[lesson].times and found[lesson].advice not in ("do", "skip")]
    sampled = [lesson for lesson in lessons if found[lesson].advice == "sampled"]
    # Questions that the learner asks for, beyond the test's own, take the two kinds in turn.
    broad = len(asked) < _BROAD or (len(asked) >= QUESTIONS and len(asked) % 2 == 1)
    if new and (broad or not sampled):
        lesson = max(new, key=weight)
    elif sampled:
        lesson = min(sampled + new, key=lambda one: (found[one].questions_to_go, -weight(one)))
    else:
        lesson = min(lessons, key=lambda one: (found[one].times, found[one].advice != "unsure", -weight(one)))
    task = _task_for(game, lesson, found[lesson], asked, Random(f"{seed} {len(asked)}"))
    return Asked(lesson.path, task.exercise, task.aim)


def _may_follow_up(asked: Sequence[Asked], length: int) -> bool:
    in_a_row = all(one.follows_up for one in asked[-_MOST_FOLLOW_UPS:])
    return not in_a_row and sum(one.follows_up for one in asked) < _FOLLOW_UP_SHARE * length


def _tested_lessons(game: str) -> dict[Lesson, tuple[str, ...]]:
    """A page with no exercises, such as a list of scenarios, is nothing to do or to skip."""
    return {lesson: rules for lesson, rules in lessons_of(game).items() if lesson.exercises}


def _task_for(game: str, lesson: Lesson, evidence: _Evidence, asked: Sequence[Asked], random: Random) -> Task:
    """On what is not yet covered: a drill if it has any, since that can name a misreading, and one hard to guess."""
    rules = [rule for rule in lessons_of(game)[lesson] if rule not in evidence.covered and positions_for(game, rule)]
    rules = rules or list(lessons_of(game)[lesson])
    misreadings = list(evidence.untried) or [known for rule in rules for known in drilled(game).get(rule, ())]
    random.shuffle(misreadings)
    aimed = {name for one in asked for name in one.aim}
    misreadings.sort(key=lambda misreading: (only_yes_or_no(game, misreading), misreading.name in aimed))
    if misreadings:
        return Task(aim=tuple(misreading.name for misreading in misreadings[:_MOST_AIMED]))
    met = {one.exercise for one in asked}
    names = sorted({name for rule in rules for name in positions_for(game, rule)} - met) or lesson.exercise_names
    candidates = random.sample(names, min(len(names), _MOST_READ))
    return Task(exercise=min(candidates, key=_fitness))


def _fitness(exercise: str) -> tuple[float, bool]:
    """Lowest for one that is hard to guess, and is answered at once instead of being played out."""
    scenario = read_exercise(exercise)
    return max(luck_of(scenario), OPEN_LUCK), bool(scenario.exercise and scenario.exercise.goal)
