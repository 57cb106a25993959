"""Fills in what a file leaves unsaid."""

from tutor.engine.rules import part
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN
from tutor.games.forgotten_war.model.state import Pos, held_by
from tutor.games.forgotten_war.rules.series.control import take


@part
def further_preparation(position: Pos) -> Pos:
    return position


def prepare(position: Pos) -> Pos:
    position = further_preparation(position)
    for side in (UN, COMMUNIST):
        position = take(position, side, sorted(held_by(position, side)))
    return position
