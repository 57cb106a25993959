"""Drills on an owner's charts and counters. They keep off cases where the owner reads a rule otherwise than we do."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

from tutor.engine.coursework import Brief, Maker, Misreading, Puzzle
from tutor.engine.position import AnyPosition
from tutor.engine.question import Plain
from tutor.files.components import Components
from tutor.files.figures import OURS
from tutor.games import coursework_for
from tutor.teaching.apply_components import counter_swap
from tutor.teaching.diagnosis import misread, value_of
from tutor.teaching.fingerprint import quotes

Found = tuple[Puzzle, Plain, Misreading]
Search = Callable[[Maker, Brief, Sequence[Misreading]], Found]
ALL_OURS = "To make its point, this keeps our components and readings in place of yours."
_TRIES, _MOST_COMPARED = 10, 200
_NUMBER = re.compile(r"[+−]?[\d½⅓⅔¼¾]+(?:[:/]\d+)?")


def printed_by(components: Components, blank: AnyPosition) -> Callable[[Any], Any]:
    def printed(unit: Any) -> Any:
        alone = blank.with_units([unit])
        swap = counter_swap(alone, components, (), any_values=True)
        return swap.put_in(alone).units[unit.id] if swap else unit

    return printed


def search_owned(
    search: Search,
    maker: Maker,
    brief: Brief,
    rivals: Sequence[Misreading],
    components: Components,
) -> Found:
    """Falls back on our counters, and then on all of ours, where the owner's leave no drill to be had."""
    excused = {name for reading in components.readings for name in reading.excuses}
    fair = [coursework_for(brief.blank.game.name).misreadings[name] for name in maker.catches if name not in excused]
    if 0 < len(fair) < len(maker.catches):
        aim = tuple(misreading for misreading in brief.aim if misreading in fair) or (brief.random.choice(fair),)
        brief, rivals = replace(brief, aim=aim), [rival for rival in rivals if rival.name not in excused]
    theirs = replace(brief, blank=components.on(brief.blank), printed=printed_by(components, brief.blank))
    fallback = None
    for _ in range(_TRIES if fair else 0):
        try:
            puzzle, _, first = search(maker, theirs, rivals)
        except RuntimeError:
            break
        swap = counter_swap(puzzle.position, components, [puzzle.prompt], any_values=True)
        position = swap.put_in(puzzle.position) if swap else puzzle.position
        if not (swap and swap.quoted) and (found := _sound(puzzle, position, maker, brief, first)):
            return found
        remark = "To make its point, this keeps our counter values in place of yours."
        fallback = fallback or _sound(puzzle, puzzle.position.but(remark=remark), maker, brief, first)
    if fallback:
        return fallback
    return _on_ours(search, maker, brief, rivals, theirs)


def _on_ours(search: Search, maker: Maker, brief: Brief, rivals: Sequence[Misreading], theirs: Brief) -> Found:
    """A drill on our components. To find the figures to mark, it is made again from the same lots on the owner's."""
    made: list[tuple[Puzzle, Brief, Any]] = []

    def make(asked: Brief) -> Iterator[Puzzle]:
        lots = asked.random.getstate()
        for puzzle in maker.make(asked):
            made.append((puzzle, asked, lots))
            yield puzzle

    puzzle, truth, first = search(replace(maker, make=make), brief, rivals)
    asked, lots = next((asked, lots) for candidate, asked, lots in made if candidate is puzzle)
    again = Random()
    again.setstate(lots)
    others = islice(maker.make(replace(theirs, aim=asked.aim, random=again)), _MOST_COMPARED)
    twin = next((other for other in others if _is_twin(other, puzzle)), puzzle)
    prompt = _with_marks(puzzle.prompt, twin.prompt)
    return Puzzle(puzzle.position.but(remark=ALL_OURS), puzzle.question, prompt), truth, first


def _is_twin(one: Puzzle, other: Puzzle) -> bool:
    return one.question == other.question and _NUMBER.split(one.prompt) == _NUMBER.split(other.prompt)


def _with_marks(ours: str, theirs: str) -> str:
    """The two differ only in their numbers."""
    counterparts = iter(_NUMBER.findall(theirs))
    return _NUMBER.sub(lambda found: found[0] if found[0] == next(counterparts) else found[0] + OURS, ours)


def _sound(puzzle: Puzzle, position: AnyPosition, maker: Maker, brief: Brief, first: Misreading) -> Found | None:
    """It still catches its misreading, and both readings answer it alike, so that its hints hold."""
    truth, ours, wrong = (
        value_of(view, puzzle.question, maker.key)
        for view in (position, position.but(rules=brief.blank.rules), misread(position, first))
    )
    if truth is None or truth != ours or wrong in (None, truth):
        return None
    if _gives_our_value([puzzle.prompt, *maker.hints], brief.blank, position) and truth != value_of(
        position.but(charts=brief.blank.charts), puzzle.question, maker.key
    ):
        return None
    return replace(puzzle, position=position), truth, first


def _gives_our_value(words: Sequence[str], ours: AnyPosition, theirs: AnyPosition) -> bool:
    """Do the words give the old value of a changed cell, and not the new one by its row's name?"""
    text = " ".join(words)
    for name, chart in ours.charts.items():
        for row, cells in chart.rows.items():
            for column, old in cells.items():
                new = theirs.charts[name].rows.get(row, {}).get(column)
                if not new or new.value == old.value:
                    continue
                if quotes(text, old.value) and not (row in text and quotes(text, new.value)):
                    return True
    return False
