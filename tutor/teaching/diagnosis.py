"""Names the misreadings that would have given a learner's wrong answer."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Any

from tutor.engine.coursework import Misreading
from tutor.engine.house_rules import house_rules_in
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Pick
from tutor.engine.question import Answer, Plain, Question, plain
from tutor.files.declared import readings_of
from tutor.games import coursework_for


@dataclass(frozen=True)
class Suspect:
    """One misreading, or two held together, that leads to the learner's answer."""

    misreadings: tuple[Misreading, ...]
    position: AnyPosition
    question: Question

    @cached_property
    def answer(self) -> Answer:
        """As the learner sees it. Show its values and marks only: its reasons are worded for the true rules."""
        return self.question.answer(misread(self.position, *self.misreadings))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(misreading.name for misreading in self.misreadings)

    @property
    def told(self) -> str:
        return " ".join(misreading.told for misreading in self.misreadings)

    @property
    def correction(self) -> str:
        return " ".join(misreading.correction for misreading in self.misreadings)


def misread(position: AnyPosition, *misreadings: Misreading) -> AnyPosition:
    return position.under(*(misreading.overlay for misreading in misreadings))


def value_of(position: AnyPosition, question: Question, key: str) -> Plain:
    """One key of the answer, by the game's shortcut if it has one."""
    shortcut = coursework_for(position.game.name).shortcuts.get((question.ask, key))
    return plain(shortcut(position, **question.arguments)) if shortcut else question.answer(position)[key]


class _Consulted(dict[Any, Callable[..., Any]]):
    """A table of changed parts that notes which parts are looked up in it."""

    seen: set[Any]

    def get(self, part: Any, default: Any = None) -> Any:
        self.seen.add(part)
        return super().get(part, default)


def bearing_on(position: AnyPosition, question: Question, key: str) -> tuple[Misreading, ...]:
    """The misreadings that change a part which this answer rests on. No other can change it alone."""
    if house_rules_in(position):  # A misreading is one of the printed rules.
        return ()
    watched = position.under()
    consulted = watched.rules.changed = _Consulted(watched.rules.changed)
    consulted.seen = set()
    value_of(watched, question, key)
    known = coursework_for(position.game.name).misreadings.values()
    read = any(overlay.kind == "reading" for overlay in position.rules.overlays)
    readings = readings_of(position.game).values() if read else ()
    excused = {name for reading in readings if reading.overlay in position.rules.overlays for name in reading.excuses}
    return tuple(m for m in known if m.name not in excused and not consulted.seen.isdisjoint(m.changes))


def wrong_answers(position: AnyPosition, question: Question, key: str) -> dict[Misreading, Plain]:
    """Each misreading that gives another answer, with that answer."""
    truth = value_of(position, question, key)
    found = {m: value_of(misread(position, m), question, key) for m in bearing_on(position, question, key)}
    return {misreading: value for misreading, value in found.items() if value is not None and value != truth}


def same(given: Plain, value: Plain) -> bool:
    """Lists are sets of hexes, and a yes is not a 1."""
    if isinstance(given, list) and isinstance(value, list):
        return set(map(str, given)) == set(map(str, value))
    return given == value and isinstance(given, bool) == isinstance(value, bool)


def diagnose(position: AnyPosition, question: Question, key: str, given: Plain) -> tuple[Suspect, ...]:
    """The misreadings whose answer is the learner's: alone, or failing that in pairs. None for a right answer."""
    given = plain(given)
    if given is None or same(given, value_of(position, question, key)):
        return ()
    return suspects_among(wrong_answers(position, question, key), position, question, key, given)


def suspects_among(
    wrong: Mapping[Misreading, Plain], position: AnyPosition, question: Question, key: str, given: Plain
) -> tuple[Suspect, ...]:
    """`diagnose` for an answer that is known to be wrong, where the `wrong_answers` are known too."""
    groups: Iterable[tuple[Misreading, ...]] = [(m,) for m, value in wrong.items() if same(given, value)]
    if not groups:
        # Two misreadings can explain almost any yes or no, so those are left unexplained.
        pairs = () if isinstance(given, bool) else combinations(wrong, 2)
        groups = [pair for pair in pairs if same(given, value_of(misread(position, *pair), question, key))]
    return tuple(Suspect(group, position, question) for group in groups)


def question_for(position: AnyPosition, pick: Pick) -> Question | None:
    """The question that asks whether a pick is legal, if the game has one."""
    if any(id_ not in position.units for id_ in pick.units) or any(h not in position.board for h in pick.hexes):
        return None
    return coursework_for(position.game.name).question_for(position, pick)


def diagnose_pick(
    position: AnyPosition, pick: Pick, rebuild: Callable[[AnyPosition], bool] | None = None
) -> tuple[Suspect, ...]:
    """The misreadings that would have allowed a refused pick.

    `rebuild(position)` says whether the choice, put again in that position, takes the pick. It weeds out suspects when
    the refusal had a further cause, such as its being the other side's phase.
    """
    question = question_for(position, pick)
    if question is None:
        return ()
    suspects = diagnose(position, replace(question, expect={}), "legal", True)
    return tuple(s for s in suspects if rebuild is None or rebuild(misread(position, *s.misreadings)))
