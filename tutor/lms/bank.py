"""Chooses the exercises of a question bank: generated drills, and a teacher's own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

from tutor.engine.coursework import LEVELS, Topic
from tutor.files.faults import BadInput, Fault
from tutor.files.scenario import Scenario
from tutor.files.writing import write_scenario
from tutor.games import game_named
from tutor.lms.items import Item, item_from
from tutor.teaching.classroom.own import exercises_named, names_exercises
from tutor.teaching.drills import game_called, make_drill, topics_of
from tutor.teaching.owner import owned

_MOST_REPEATS = 40
"""Drills in a row that are already in the bank, after which a topic counts as used up."""


@dataclass
class Group:
    """Questions on one subject."""

    title: str
    items: list[Item]
    variants: bool = True
    """Each learner is to get a few of them, by lot."""


@dataclass
class Bank:
    title: str
    groups: list[Group]
    remarks: list[str] = field(default_factory=list)

    @property
    def items(self) -> list[Item]:
        return [item for group in self.groups for item in group.items]


def make_bank(game: str, subjects: Sequence[str], count: int, seed: int) -> Bank:
    """A subject is a drill topic, or names exercises. The drills, `count` in all, are shared among the topics."""
    game, random = game_called(game), Random(seed)
    own = [subject for subject in subjects if names_exercises(subject)]
    named = [subject for subject in subjects if subject not in own]
    topics = topics_of(game, named) if named or not own else ()
    bank = Bank(game_named(game).title, [])
    exercises = [owned(scenario) for scenario in exercises_named(game, own)]
    played = [scenario for scenario in exercises if scenario.exercise and scenario.exercise.goal]
    bank.remarks += [
        f"{scenario.source} is left out: a goal is played, and has no answer to choose." for scenario in played
    ]
    if items := [item_from(scenario, (), random) for scenario in exercises if scenario not in played]:
        bank.groups.append(Group("Set exercises", items, variants=False))
    for n, topic in enumerate(topics):
        share = len(range(n, count, len(topics)))
        drills = list(_drills(game, topic, share, seed))
        if not share:
            bank.remarks.append(f"{topic.name} is left out: {len(topics)} topics need --count {len(topics)} or more.")
        elif len(drills) < share:
            bank.remarks.append(f"{topic.name} has only {len(drills)} different drills.")
        if drills:
            bank.groups.append(Group(topic.title, [item_from(drill, drills, random, topic.title) for drill in drills]))
    if not bank.groups:
        raise BadInput(Fault("", remark) for remark in bank.remarks)
    return bank


def _drills(game: str, topic: Topic, count: int, seed: int) -> Iterator[Scenario]:
    """All different, and of each of the topic's kinds in turn."""
    seen, repeats = set[str](), 0
    for n, maker in enumerate(cycle(topic.makers)):
        if len(seen) == count or repeats == _MOST_REPEATS:
            return
        level = LEVELS[n // len(topic.makers) % len(LEVELS)]
        drill = make_drill(game, topic.name, seed * 100_000 + n, level, maker=maker)
        text = write_scenario(Scenario(position=drill.position, questions=drill.scenario.questions))
        repeats = repeats + 1 if text in seen else 0
        if not repeats:
            seen.add(text)
            yield drill.scenario
