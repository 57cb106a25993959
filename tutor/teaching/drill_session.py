"""A run of drills that finds what a learner has misread, and practises it until it is gone."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from random import Random
from typing import Any

from tutor.engine.coursework import LEVELS, Misreading
from tutor.engine.house_rules import HouseRule
from tutor.engine.question import Answer, Plain, plain
from tutor.engine.ruling import Reason
from tutor.files.faults import BadInput, Fault
from tutor.games import coursework_for
from tutor.teaching import evidence
from tutor.teaching.diagnosis import Suspect, same, suspects_among
from tutor.teaching.drills import Drill, check_level, game_called, is_yes_or_no, make_drill, topics_of
from tutor.teaching.house_drills import make_house_drill

FORMAT = 1
TO_CLEAR = 3
"""Right answers in a row, on drills that would have caught it, that clear a named misreading."""
_TO_RISE = 2
_WORTH_FOLLOWING = 0.2
_STILL_OPEN = 0.05
_TRIALS = 2
_EARLY = 5


@dataclass(frozen=True)
class Feedback:
    right: bool
    answer: Answer
    """The true one."""
    suspects: tuple[Suspect, ...] = ()
    """What this answer matches, the likeliest first. A match is not yet a finding."""
    named: Misreading | None = None
    """There is now enough evidence that the learner holds this one."""
    cleared: tuple[Misreading, ...] = ()
    several: bool = False
    """Several fit, none is known to be held, and the next drill will tell them apart."""
    again: bool = False
    """The likeliest suspect has been named already."""

    @property
    def message(self) -> str:
        """What can honestly be said about the learner; empty when nothing can."""
        if self.named:
            return f"This has happened more than once. {self.named.told} {self.named.correction}"
        if self.cleared:
            return " ".join(f"You have put that right: “{m.title}” is cleared." for m in self.cleared)
        if self.several:
            return "Several misreadings would give that answer. The next question tells them apart."
        if self.suspects:
            opening = "That is the same mistake again." if self.again else "This may be what happened."
            return f"{opening} {self.suspects[0].told} {self.suspects[0].correction}"
        return ""


@dataclass
class _Record:
    """All that changes in a session, as JSON has it."""

    count: int = 0
    level: int = LEVELS[0]
    run: int = 0
    """Right answers in a row at this level, or wrong ones if below 0."""
    answered: bool = False
    topic: str = ""
    drill_level: int = LEVELS[0]
    aim: list[str] = field(default_factory=list)
    apart: bool = False
    beliefs: dict[str, float] = field(default_factory=dict)
    tested: dict[str, int] = field(default_factory=dict)
    matches: dict[str, int] = field(default_factory=dict)
    named: dict[str, int] = field(default_factory=dict)
    """Each with its right answers in a row since."""
    cleared: list[str] = field(default_factory=list)


class DrillSession:
    """`level` fixes the level, which otherwise follows the learner. `weak` names misreadings or rules to favour.

    `aim`, here and in `next`, names misreadings for that one drill to catch, in place of the session's own choice.
    Under `house` rules nothing is diagnosed, since a misreading is one of the printed rules.
    """

    def __init__(
        self,
        game: str,
        topics: str | Iterable[str] = (),
        seed: int = 0,
        level: int | None = None,
        weak: Iterable[str] = (),
        *,
        aim: Sequence[str] = (),
        house: Sequence[HouseRule] = (),
        _record: _Record | None = None,
    ) -> None:
        self.game, self.seed, self.fixed_level, self.weak = game_called(game), seed, level, tuple(weak)
        self.topics = tuple(topic.name for topic in topics_of(game, topics))
        self.house = tuple(house)
        self._all = coursework_for(self.game).misreadings
        self._drilled = {name: m for name, m in self._all.items() if set(m.topics) & set(self.topics)}
        self._record = _record or _Record(level=LEVELS[0] if level is None else level)
        check_level(self._record.level)
        if _record is None:
            self._plan(aim)
        else:
            self.drill = self._make()

    @property
    def level(self) -> int:
        return self._record.level

    @property
    def count(self) -> int:
        """How many drills came before this one."""
        return self._record.count

    @property
    def answered(self) -> bool:
        return self._record.answered

    @property
    def named(self) -> tuple[Misreading, ...]:
        """Those that the learner has been told they hold, and has not yet cleared."""
        return tuple(self._all[name] for name in self._record.named)

    @property
    def cleared(self) -> tuple[Misreading, ...]:
        return tuple(self._all[name] for name in self._record.cleared)

    @property
    def suspects(self) -> tuple[Misreading, ...]:
        """Those worth following up, the likeliest first."""
        unnamed = (name for name in self._drilled if name not in self._record.named)
        likely = [name for name in unnamed if self._belief(name) >= _WORTH_FOLLOWING]
        return tuple(self._all[name] for name in sorted(likely, key=self._belief, reverse=True))

    def hold(self, held: Iterable[str], cleared: Iterable[str]) -> None:
        """Takes over what has been named and cleared elsewhere."""
        record = self._record
        for name in self._drilled.keys() & set(held):
            record.named.setdefault(name, 0)
        for name in record.named.keys() & set(cleared):
            del record.named[name]
            record.matches[name], record.beliefs[name] = 0, evidence.PRIOR
        record.named = dict(sorted(record.named.items()))
        record.cleared = [name for name in record.cleared if name not in record.named]

    def still_to_clear(self, misreading: Misreading) -> int:
        return TO_CLEAR - self._record.named.get(misreading.name, TO_CLEAR)

    def submit(self, given: Plain, helped: bool = False) -> Feedback:
        """Marks an answer. Only the first answer to a drill counts as evidence, and a right one only if unaided."""
        drill, record, given = self.drill, self._record, plain(given)
        right, answer = same(given, drill.solution), drill.question.answer(drill.position)
        suspects = () if right or given is None else self._suspects_for(given)
        named, cleared = None, tuple[Misreading, ...]()
        first, record.answered = not record.answered, True
        if first and not (right and helped):
            caught = [mistake.name for mistake in drill.mistakes]
            record.tested |= {name: record.tested.get(name, 0) + 1 for name in caught}
            self._adjust_level(right)
            if right:
                cleared = self._credit(caught)
            else:
                named = self._blame(caught, suspects, given)
        suspects = tuple(sorted(suspects, key=lambda suspect: min(map(self._standing, suspect.names)), reverse=True))
        open_ = [suspect for suspect in suspects if set(suspect.names) <= self._drilled.keys()]
        known = bool(suspects) and set(suspects[0].names) <= record.named.keys()
        several = len(open_) > 1 and not known and not named
        return Feedback(right, answer, suspects, named, cleared, several, again=known and not named)

    def next(self, aim: Sequence[str] = ()) -> Drill:
        self._record.count += 1
        self._record.answered = False
        self._plan(aim)
        return self.drill

    def state(self) -> dict[str, Any]:
        """For `restore`. It can be written as JSON."""
        settings = {"game": self.game, "topics": list(self.topics), "seed": self.seed, "level": self.fixed_level}
        return {"format": FORMAT, **settings, "weak": list(self.weak), "record": asdict(self._record)}

    @classmethod
    def restore(cls, state: Mapping[str, Any], house: Sequence[HouseRule] = ()) -> "DrillSession":
        """The session as it was, at the same drill. Misreadings that the game no longer has are dropped."""
        try:
            if state["format"] > FORMAT:
                raise BadInput([Fault("", "These saved drills are in a later format: upgrade the tutor")])
            known = coursework_for(game_called(state["game"])).misreadings
            record = _sound(state["record"], known)
            topics = _follow_moves(state["topics"], record, known)
            level = None if state["level"] is None else int(state["level"])
            weak = [str(item) for item in state["weak"]]
            return cls(state["game"], topics, int(state["seed"]), level, weak, house=house, _record=record)
        except BadInput:
            raise
        except (KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
            raise BadInput([Fault("", f"These saved drills are damaged ({error!r})")]) from None

    def _suspects_for(self, given: Plain) -> tuple[Suspect, ...]:
        drill, answers = self.drill, dict(self.drill.mistakes)
        wrong = {misreading: answers[name] for name, misreading in self._all.items() if name in answers}
        return suspects_among(wrong, drill.position, drill.question, drill.key, given)

    def _belief(self, name: str) -> float:
        return self._record.beliefs.get(name, evidence.PRIOR)

    def _standing(self, name: str) -> tuple[bool, bool, float]:
        return name in self._record.named, name in self._drilled, self._belief(name)

    def _adjust_level(self, right: bool) -> None:
        record = self._record
        record.run = max(record.run, 0) + 1 if right else min(record.run, 0) - 1
        if self.fixed_level is None and record.run in (_TO_RISE, -_TO_RISE - 1):
            record.level = min(max(record.level + (1 if right else -1), LEVELS[0]), LEVELS[-1])
            record.run = 0

    def _credit(self, caught: list[str]) -> tuple[Misreading, ...]:
        record = self._record
        record.beliefs |= evidence.after_right(record.beliefs, caught)
        record.named |= {name: record.named[name] + 1 for name in caught if name in record.named}
        gone = [name for name, run in record.named.items() if run >= TO_CLEAR]
        for name in gone:
            del record.named[name]
            record.matches[name], record.beliefs[name] = 0, evidence.PRIOR
        record.cleared += gone
        return tuple(self._all[name] for name in gone)

    def _blame(self, caught: list[str], suspects: tuple[Suspect, ...], given: Plain) -> Misreading | None:
        record, fits = self._record, [suspect.names for suspect in suspects]
        record.beliefs |= evidence.after_wrong(record.beliefs, caught, fits, given)
        record.named |= {name: 0 for name in caught if name in record.named}
        fitting = list(dict.fromkeys(name for group in fits for name in group))
        record.matches |= {name: record.matches.get(name, 0) + 1 for name in fitting}
        new = (name for name in fitting if name in self._drilled and name not in record.named)
        proven = [name for name in new if record.matches[name] >= 2 and self._belief(name) >= evidence.SURE]
        if not proven:
            return None
        name = max(proven, key=self._belief)
        record.named[name] = 0
        record.cleared = [other for other in record.cleared if other != name]
        return self._all[name]

    def _is_weak(self, misreading: Misreading) -> bool:
        return any(item == misreading.name or Reason(misreading.rule, "").under(item) for item in self.weak)

    def _hard_to_prove(self, name: str) -> bool:
        makers = (maker for topic in topics_of(self.game, self.topics) for maker in topic.makers)
        return all(is_yes_or_no(self.game, maker) for maker in makers if name in maker.catches)

    def _least_tried(self, names: Sequence[str]) -> list[str]:
        """Each is tried twice, since one right answer may be luck. A miss that it does not explain is no trial of it."""
        record = self._record

        def trials(name: str) -> int:
            count = 0 if self._belief(name) >= _STILL_OPEN else record.tested.get(name, 0)
            return count - 2 if self._is_weak(self._all[name]) else count

        fewest = min(map(trials, names), default=_TRIALS)
        found = [name for name in names if trials(name) == fewest < _TRIALS]
        # What only a yes or no can show takes longest to prove, so it comes early, though not first.
        early = 0 < record.count <= _EARLY
        return sorted(found, key=lambda name: (not record.matches.get(name), self._hard_to_prove(name) != early))

    def _plan(self, aim: Sequence[str]) -> None:
        """Follows up suspects; failing those, practises what was named; then what is untried; then anything."""
        record = self._record
        random = Random(f"{self.seed} {record.count}")
        names = random.sample(list(self._drilled), len(self._drilled))
        suspects = [name for name in names if name not in record.named and self._belief(name) >= _WORTH_FOLLOWING]
        practised = [name for name in record.named if name in self._drilled]
        if aim:
            record.aim, suspects = list(aim), [name for name in aim if name in suspects]
        elif self.house:
            record.aim = []
        elif suspects:
            # Suspects from other topics are not followed up, but have to be told apart from those that are.
            outside = [name for name in self._all if name not in self._drilled and record.matches.get(name)]
            record.aim = sorted(suspects, key=lambda name: -self._belief(name))[:4] + outside[:4]
        elif practised:
            record.aim = [practised[record.count % len(practised)]]
        else:
            record.aim = self._least_tried(names)
        record.apart, record.drill_level = bool(suspects), record.level
        fitting = self._all[record.aim[0]].topics if record.aim else self.topics
        record.topic = random.choice([topic for topic in fitting if topic in self.topics])
        self.drill = self._make()
        if record.apart:
            self._part(suspects)

    def _part(self, suspects: Sequence[str]) -> None:
        """Where one misreading always brings another's mistake with it, only a drill aimed at the other parts them."""
        record = self._record
        for _ in record.aim[1:]:
            answers = dict(self.drill.mistakes)
            if len(suspects) == 1 or len({str(answers.get(name)) for name in record.aim if name in suspects}) > 1:
                break
            record.aim = [*record.aim[1:], record.aim[0]]
            self.drill = self._make()
        aimed, *others = self.drill.mistakes
        for name, answer in others:
            if answer == aimed.answer and self._blocks_from_outside(name):
                record.aim, record.topic = [name, aimed.name], self._all[name].topics[0]
                self.drill = self._make()
                return

    def _blocks_from_outside(self, name: str) -> bool:
        """Is it another topic's misreading, which has shared the credit for wrong answers more than once?"""
        elsewhere = bool(self._all[name].topics) and name not in self._drilled
        in_doubt = _WORTH_FOLLOWING <= self._belief(name) < evidence.SURE
        return elsewhere and in_doubt and self._record.matches.get(name, 0) >= 2

    def _make(self) -> Drill:
        record = self._record
        seed = self.seed * 1000 + record.count
        if self.house:
            return make_house_drill(self.game, self.topics, seed, record.drill_level, record.aim, self.house)
        return make_drill(self.game, record.topic, seed, record.drill_level, record.aim, apart=record.apart)


def _follow_moves(topics: Sequence[str], record: _Record, known: Mapping[str, Misreading]) -> list[str]:
    """The session's topics, and those to which a misreading that it is working on has moved since it was saved."""
    found, working_on = list(topics), list(record.named)
    aimed = known[record.aim[0]].topics if record.aim else ()
    if aimed and record.topic not in aimed and not record.apart:
        record.topic = aimed[0]
        working_on.append(record.aim[0])
    for homes in (known[name].topics for name in working_on):
        if homes and set(homes).isdisjoint(found):
            found.append(homes[0])
    return found


def _sound(saved: Mapping[str, Any], known: Mapping[str, Misreading]) -> _Record:
    def counts(key: str) -> dict[str, int]:
        return {name: int(count) for name, count in saved[key].items() if name in known}

    beliefs = {name: float(belief) for name, belief in saved["beliefs"].items() if name in known}
    if not all(0 < belief < 1 for belief in beliefs.values()):
        raise ValueError("a belief is not a probability")
    return _Record(
        count=int(saved["count"]),
        level=int(saved["level"]),
        run=int(saved["run"]),
        answered=bool(saved["answered"]),
        topic=str(saved["topic"]),
        drill_level=int(saved["drill_level"]),
        aim=[name for name in saved["aim"] if name in known],
        apart=bool(saved["apart"]),
        beliefs=beliefs,
        tested=counts("tested"),
        matches=counts("matches"),
        named=counts("named"),
        cleared=[name for name in saved["cleared"] if name in known],
    )
