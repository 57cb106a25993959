"""Breaking down and recombining."""

from collections.abc import Iterable, Iterator, Sequence

from tutor.engine.ruling import Reason
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.actions import Permit, in_place
from tutor.games.yalu.rules.breakdown import (
    break_down_each,
    can_break,
    form_whole,
    judge_breakdown,
    judge_recombining,
    makings,
)
from tutor.kit.menu import Action


def formation_actions(position: Pos, permit: Permit, units: Sequence[Unit]) -> Iterator[Action]:
    def judge_each(position: Pos, picked: Sequence[Unit]) -> Iterable[Reason]:
        for unit in picked:
            yield from permit(position, [unit]) or judge_breakdown(position, unit)

    wholes = (u for u in units if not u.moved and can_break(position, u))
    yield in_place(position, "break-down", "Break down", "9.3.3", wholes, judge_each, break_down_each)
    parts = (u for u in units if len(position.at(u.hex)) > 1 and makings(position, [u])[0])
    yield in_place(position, "recombine", "Recombine", "9.3.4", parts, judge_recombining, form_whole)
