"""Rules 6.1 and 6.6 in play: the Supply Phase."""

from tutor.engine.position import Side, ids
from tutor.engine.procedure import Note, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.inchon.model.counters import Unit, oos_marker
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.supply_markers import (
    in_supply,
    marker_after,
    must_roll_to_survive,
    never_starves,
    survives,
    unchecked,
)
from tutor.kit.menu import told

_TRACES_SHOWN = 4


@part
def before_checks(position: Pos) -> Steps[Pos]:
    """What comes first in a Supply Phase."""
    return told(position)


def check_next(position: Pos, side: Side) -> Steps[Pos]:
    """Checks the next unit; unmarked units that are still in supply go together."""
    waiting = unchecked(position, side)
    if waiting[0].oos or not (fed := [unit for unit in waiting if in_supply(position, unit).value]):
        return (yield from _check(position, waiting[0]))
    names = ids(fed)
    traced = fed if len(fed) <= _TRACES_SHOWN else []
    shown = [reason for unit in traced for reason in in_supply(position, unit).reasons]
    text = f"In supply, with no marker: {listed(names) if shown else f'{len(fed)} {side} units'}."
    position = position.updating(names, checked=True)
    yield Note(position, tuple(dict.fromkeys([Reason("6.6A", text, units=names), *shown])), pause=True)
    return position


def _check(position: Pos, unit: Unit) -> Steps[Pos]:
    line, me = in_supply(position, unit), (unit.id,)
    reasons = list(line.reasons)
    if not line.value and must_roll_to_survive(position, unit):
        if exempt := never_starves(position, unit):
            reasons.append(exempt)
        else:
            yield Note(position, line.reasons)
            prompt = f"{unit.id} is still cut off at {oos_marker(unit.oos)}. It survives on {unit.pr} or less, its PR."
            roll = (yield Roll(position, unit.side, prompt, "6.6B", me)).number
            lives = survives(position, unit, roll)
            fate = "it holds out" if lives else "it is eliminated"
            reasons = [Reason("6.6B", f"{unit.id} rolls {roll} against PR {unit.pr}: {fate}.", (unit.hex,), me)]
            if not lives:
                return (yield from told(position.without(me), *reasons, pause=True))
    level = marker_after(position, unit, line.value)
    if not level:
        text = f"{unit.id} is back in supply and loses its marker."
    elif level == unit.oos:
        text = f"{unit.id} stays at {oos_marker(level)}."
    else:
        text = f"{unit.id} is marked {oos_marker(level)} until the next {unit.side} Supply Phase."
    position = position.updating(me, oos=level, checked=True)
    return (yield from told(position, Reason("6.6B", text, units=me), *reasons, pause=True))
