"""Chooses what Review asks next: the weakest rule that has not just been asked, on a position that can count."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from tutor.engine.coursework import Misreading
from tutor.files.practice import exercise_rules, positions_for
from tutor.files.rule_index import rule_index
from tutor.files.variations import exercise_of
from tutor.games import coursework_for
from tutor.teaching.attempts import position_mark
from tutor.teaching.mastery import FORGOTTEN, Sightings, judged
from tutor.teaching.progress import REST, Progress
from tutor.teaching.syllabus import Task, drilled, first_drill, lesson_exercises, lessons_of

Why = Literal["suspected", "held", "shaky", "due", "untried", "begun", "kept up", "solid", "start"]
"""A rule is only kept up when it is begun, and has no new position that could make it solid."""
_URGENCY: dict[Why, int] = {"held": 0, "shaky": 1, "due": 2, "untried": 3, "begun": 3, "kept up": 4, "solid": 4}
_NOTHING_TO_GAIN = 5
_GAP = 2
"""How many other questions come between two on the same thing."""


@dataclass(frozen=True)
class Turn:
    why: Why
    subject: str
    """A misreading's name if one is suspected or held, and otherwise a rule."""
    task: Task
    retry: bool = False
    """The learner has seen it today, so a right answer will not count."""


class _Option(NamedTuple):
    """Sorts best first."""

    strays: bool
    retry: bool
    seen: bool
    task: Task


def troubles(progress: Progress, game: str, now: float) -> list[str]:
    """The misreadings held and the shaky rules."""
    shaky = [rule for rule, found in judged(progress, game, now).items() if found.standing == "shaky"]
    return sorted(progress.held(game) + shaky)


def opening_turn(game: str) -> Turn:
    return Turn("start", *first_drill(game))


class Planner:
    """Under house rules it sets only drills, as an exercise's words and options are for the printed rule. Answers then
    change no standing, so the subjects take turns.
    """

    def __init__(
        self, game: str, progress: Progress, now: float, random: Random, under_house_rules: bool = False
    ) -> None:
        self._under_house_rules = under_house_rules
        self._game, self._progress, self._now, self._random = game, progress, now, random
        self._judged, self._sightings = judged(progress, game, now), Sightings(progress, game)
        self._lesson_of = lesson_exercises(game)
        self._lessons_met = {lesson for name, lesson in self._lesson_of.items() if self._has_tried(name)}
        taught = (rule for lesson, rules in lessons_of(game).items() if lesson in self._lessons_met for rule in rules)
        self._rules_met = dict.fromkeys((*self._judged, *taught))

    def next(self, asked: Sequence[str], suspects: Sequence[Misreading] = ()) -> Turn:
        """`asked` are the subjects of this sitting so far, and `suspects` what its wrong answers point to."""
        index = rule_index(self._game)
        followed = [m.name for m in suspects if m.rule in index and index[m.rule].rule in self._rules_met][:4]
        if followed and list(asked[-3:]) != [followed[0]] * 3:
            return Turn("suspected", followed[0], Task(aim=tuple(followed)))

        def rank(turn: Turn) -> tuple[bool, int, int, float]:
            times, found = asked.count(turn.subject), self._judged.get(turn.subject)
            spent = turn.retry and (times > 0 or turn.why != "shaky")
            urgency = _NOTHING_TO_GAIN if spent else _URGENCY[turn.why]
            if self._under_house_rules:
                urgency += times
            return spent or turn.subject in asked[-_GAP:], urgency, times, found.due if found else self._now

        return min(self._turns(asked), key=rank, default=None) or opening_turn(self._game)

    def _turns(self, asked: Sequence[str]) -> Iterator[Turn]:
        known = coursework_for(self._game).misreadings
        for name in reversed(self._progress.held(self._game)):
            if name in known and known[name].topics:
                yield Turn("held", name, Task(aim=(name,)))
        for rule in self._rules_met:
            why: Why = self._judged[rule].standing if rule in self._judged else "untried"
            options = list(self._options(rule))
            if not options:
                continue
            best = min(option[:3] for option in options)
            equals = [option for option in options if option[:3] == best]
            chosen = equals[asked.count(rule) % len(equals)]
            if why in ("shaky", "due") or not chosen.strays:
                yield Turn("kept up" if why == "begun" and chosen.seen else why, rule, chosen.task, chosen.retry)

    def _options(self, rule: str) -> Iterator[_Option]:
        for name in () if self._under_house_rules else positions_for(self._game, rule):
            unseen_for = self._sightings.unseen_for(position_mark(name), self._now)
            yield _Option(
                self._strays(exercise_of(name)), unseen_for < REST, unseen_for < FORGOTTEN, Task(exercise=name)
            )
        if misreadings := drilled(self._game).get(rule):
            yield _Option(False, False, False, Task(aim=(self._random.choice(misreadings).name,)))

    def _has_tried(self, exercise: str) -> bool:
        return self._progress.solved(exercise) or self._sightings.has(position_mark(exercise))

    def _strays(self, exercise: str) -> bool:
        """Is it from a lesson that the learner has not met, or does it need one's rules?"""
        if self._has_tried(exercise):
            return False
        if exercise in self._lesson_of:
            return self._lesson_of[exercise] not in self._lessons_met
        return not self._rules_met.keys() >= set(exercise_rules(self._game)[exercise])
