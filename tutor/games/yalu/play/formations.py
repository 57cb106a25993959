"""Breaking down and recombining."""

from collections.abc import Iterable, Sequence
from functools import partial

from tutor.engine.deeds import Deed
from tutor.engine.ruling import Reason
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.marching import Permit
from tutor.games.yalu.play.menu import unit_deed
from tutor.games.yalu.rules import breakdown


def formation_deeds(position: Pos, permit: Permit, units: Sequence[Unit]) -> list[Deed]:
    def judge_parting(picked: Sequence[Unit]) -> Iterable[Reason]:
        for unit in picked:
            yield from permit(position, [unit]) or breakdown.judge_breakdown(position, unit)

    wholes = (u for u in units if not u.moved and breakdown.can_break(position, u))
    parts = (u for u in units if len(position.at(u.hex)) > 1 and breakdown.makings(position, [u])[0])
    return [
        *unit_deed(
            position,
            "break-down",
            "Break down",
            "9.3.3",
            wholes,
            judge_parting,
            partial(breakdown.break_down_each, position),
        ),
        *unit_deed(
            position,
            "recombine",
            "Recombine",
            "9.3.4",
            parts,
            partial(breakdown.judge_recombining, position),
            partial(breakdown.form_whole, position),
        ),
    ]
