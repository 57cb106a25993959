"""A set of drills that is the same for all who have its number, on our components whatever their own."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from urllib.parse import parse_qs

from tutor.engine.house_rules import HouseRule
from tutor.engine.words import listed
from tutor.files.faults import BadInput, Fault, quoted
from tutor.files.scenario import Scenario
from tutor.files.shipped import shipped_name
from tutor.games import coursework_for
from tutor.teaching.classroom.own import exercises_named, names_exercises
from tutor.teaching.drills import Drill, game_called, make_drill, topics_of
from tutor.teaching.house_drills import make_house_drill

MOST_SETS = 999
MOST_DRILLS = 30


def set_number(text: object) -> int:
    typed = str(text).strip()
    if not (typed.isascii() and typed.isdigit() and len(typed) < 10 and 1 <= int(typed) <= MOST_SETS):
        raise BadInput([Fault("", f"{quoted(typed)} is not a set's number: give one from 1 to {MOST_SETS}")])
    return int(typed)


def linked_set(otherwise: int) -> str:
    """The set's number in the address of the published page that is being run."""
    return parse_qs(os.environ.get("QUERY_STRING", "")).get("set", [str(otherwise)])[0]


@dataclass(frozen=True)
class DrillSet:
    game: str
    topics: tuple[str, ...]
    count: int
    number: int
    on_paper: bool = False
    """A worksheet's drills are not those on the screen."""
    own: tuple[Scenario, ...] = field(default=(), repr=False, hash=False)
    """The teacher's exercises, which come before the drills and are counted with them."""
    house: tuple[HouseRule, ...] = field(default=(), repr=False)
    """For the drills. An exercise has its own."""

    @classmethod
    def of(cls, game: str, subjects: Sequence[str], count: int, number: object, on_paper: bool = False) -> "DrillSet":
        """A subject is a drill topic, or names exercises. Exercises alone make the whole set."""
        game, topics = game_called(game), [subject for subject in subjects if not names_exercises(subject)]
        own = tuple(exercises_named(game, filter(names_exercises, subjects)))
        if own and on_paper:
            raise BadInput([Fault("", "A worksheet takes drill topics only. Exercise files go in class_drills")])
        if own:
            count = max(count, len(own)) if topics else len(own)
        if not 1 <= count <= MOST_DRILLS:
            raise BadInput([Fault("", f"A set has from 1 to {MOST_DRILLS} drills, not {count}")])
        names = tuple(topic.name for topic in topics_of(game, topics)) if topics or not own else ()
        return cls(game, names, count, set_number(number), on_paper, own)

    @property
    def subjects(self) -> tuple[str, ...]:
        """What tells it from another set of its number."""
        coursework, topics = coursework_for(self.game), self.topics
        if coursework.first_topics and topics == tuple(coursework.topics):
            topics = tuple(coursework.first_topics.split())
        return (*topics, *(shipped_name(exercise.source) for exercise in self.own))

    @property
    def title(self) -> str:
        titles = [topic.title.lower() for topic in topics_of(self.game, self.topics)] if self.topics else []
        return listed(["set exercises", *titles] if self.own else titles).capitalize()

    @cached_property
    def _plan(self) -> list[tuple[str, str]]:
        """Each drill's topic and the misreading that it is aimed at: topic by topic, and none twice before all once."""
        random, plan = Random(f"{self.game} {self.number} {self.on_paper}"), list[tuple[str, str]]()
        for n, topic in enumerate(self.topics):
            names = [m.name for m in coursework_for(self.game).misreadings.values() if topic in m.topics]
            random.shuffle(names)
            plan += [
                (topic, names[i % len(names)])
                for i in range(len(range(n, self.count - len(self.own), len(self.topics))))
            ]
        return plan

    def drill(self, index: int) -> Drill:
        topic, aim = self._plan[index]
        seed = (self.number * 2 + self.on_paper) * 100 + index
        level = 1 + (sum(other == topic for other, _ in self._plan[:index]) >= 2)
        if self.house:
            return make_house_drill(self.game, [topic], seed, level, (), self.house, ours=True)
        return make_drill(self.game, topic, seed, level, [aim], ours=True)
