"""Eliminating units, with the roll for a replacement's return (15.2)."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Roll, Steps
from tutor.engine.ruling import Reason
from tutor.games.korea95.model.counters import SOUTH, Unit
from tutor.games.korea95.model.state import Arrival, Pos
from tutor.games.korea95.rules.replacements import eligible, may_return, return_turn, turned_over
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
        due = return_turn(position, unit, roll.number)
        if due.value:
            arrival = Arrival(by="replacement", turn=due.value, unit=turned_over(unit))
            position = position.with_state(waiting=(*position.state.waiting, arrival))
        yield from told(position, *due.reasons)
    return position
