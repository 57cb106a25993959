"""Eliminating units, with the roll for a replacement's return (15.2)."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Roll, Steps
from tutor.engine.ruling import Reason
from tutor.games.korea95.model.counters import SOUTH, Unit
from tutor.games.korea95.model.state import LAST_TURN, Arrival, Pos
from tutor.games.korea95.rules.replacements import eligible, may_return, return_delay, turned_over
from tutor.kit.menu import told


def eliminate(position: Pos, units: Sequence[Unit], why: Iterable[Reason], where: Sequence[Hex] = ()) -> Steps[Pos]:
    """Takes units off the map. `where` has the hexes that they may count as lost in, if not their own."""
    fates = {
        unit: max((eligible(position, unit, h) for h in where or [unit.hex]), key=lambda ruling: ruling.value)
        for unit in units
        if unit.replacement or may_return(unit)
    }
    names = ids(units)
    position = position.without(names)
    position = position.with_units([replace(u, corps=None) for u in position.units.values() if u.corps in names])
    yield from told(
        position, *why, *(replace(r, fault=False, units=()) for fate in fates.values() for r in fate.reasons)
    )
    for unit in (unit for unit, fate in fates.items() if fate.value):
        roll = yield Roll(position, SOUTH, f"Roll for the return of {unit.id}.", "15.2")
        turn = position.turn + return_delay(roll.number)
        text = f"A {roll.number} brings {unit.id} back in {return_delay(roll.number)} turns, on turn {turn}"
        if turn <= LAST_TURN:
            arrival = Arrival(by="replacement", turn=turn, unit=turned_over(unit))
            position = position.with_state(waiting=(*position.state.waiting, arrival))
        yield from told(position, Reason("15.2", text + (": too late." if turn > LAST_TURN else ".")))
    return position
