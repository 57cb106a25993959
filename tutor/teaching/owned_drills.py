"""Drills on an owner's charts and counters. They keep off cases where the owner reads a rule otherwise than we do."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tutor.engine.coursework import Brief, Maker, Misreading, Puzzle
from tutor.engine.position import AnyPosition
from tutor.engine.question import Plain
from tutor.files.components import Components
from tutor.teaching.diagnosis import misread, value_of
from tutor.teaching.fitting import counter_swap

Found = tuple[Puzzle, Plain, Misreading]
_TRIES = 4


def search_owned(
    search: Callable[[Maker, Brief, Sequence[Misreading]], Found],
    maker: Maker,
    brief: Brief,
    rivals: Sequence[Misreading],
    components: Components,
) -> Found:
    """Falls back on our counters, and then on all of ours, where the owner's leave no drill to be had."""
    excused = {name for reading in components.readings for name in reading.excuses}
    fair = replace(maker, catches=tuple(name for name in maker.catches if name not in excused))
    theirs = replace(
        brief,
        blank=components.on(brief.blank),
        aim=tuple(misreading for misreading in brief.aim if misreading.name not in excused),
    )
    fallback = None
    for _ in range(_TRIES * bool(fair.catches)):
        try:
            puzzle, _, first = search(fair, theirs, [rival for rival in rivals if rival.name not in excused])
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
    puzzle, truth, first = search(maker, brief, rivals)
    remark = "To make its point, this keeps our components and readings in place of yours."
    return replace(puzzle, position=puzzle.position.but(remark=remark)), truth, first


def _sound(puzzle: Puzzle, position: AnyPosition, maker: Maker, brief: Brief, first: Misreading) -> Found | None:
    """It still catches its misreading, and both readings answer it alike, so that its hints hold."""
    truth, ours, wrong = (
        value_of(view, puzzle.question, maker.key)
        for view in (position, position.but(rules=brief.blank.rules), misread(position, first))
    )
    sound = truth is not None and truth == ours and wrong not in (None, truth)
    return (replace(puzzle, position=position), truth, first) if sound else None
