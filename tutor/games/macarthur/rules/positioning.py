"""Positioning of units: ten to a town."""

from collections.abc import Iterator, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted
from tutor.games.macarthur.model.counters import Unit
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import garrison, held_by

MOST_IN_TOWN = 10


@part
def excess(position: Pos, town: Hex) -> int:
    return max(len(garrison(position, town)) - MOST_IN_TOWN, 0)


def judge_stack(position: Pos, town: Hex) -> Ruling[bool]:
    units, over = garrison(position, town), excess(position, town)
    text = f"{town} holds {counted(len(units), 'unit')}, and the limit is {MOST_IN_TOWN} of any size."
    if over:
        text += f" If they are all there when their turn ends, {over} must be removed."
    return verdict([Reason("positioning", text, (town,), ids(units), fault=bool(over))])


def crowded(position: Pos, side: Side) -> list[Hex]:
    return sorted(town for town in held_by(position, side) if excess(position, town))


def judge_thinning(position: Pos, given: Sequence[Unit], town: Hex) -> Iterator[Reason]:
    over = excess(position, town)
    if len(given) != over or not set(given) <= set(garrison(position, town)):
        yield fault("positioning", f"Pick exactly {over} of the units in {town}.", [town])
