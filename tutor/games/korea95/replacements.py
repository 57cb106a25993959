"""Section 15: eliminating units, and the South Korean divisions that come back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.games.korea95.components import LAST_TURN, SOUTH, Arrival, Pos, Unit
from tutor.games.korea95.retreat import can_step_back
from tutor.games.korea95.supply import has_line


def _may_return(unit: Unit) -> bool:
    return unit.side == SOUTH and unit.service == "rok" and unit.is_division and unit.replacement_cf is not None


@part
def eligible(position: Pos, unit: Unit, where: Hex) -> Ruling[bool]:
    """Would the unit return, if it were eliminated in this hex?"""
    name = (unit.id,)
    if unit.replacement:
        return verdict([fault("15", f"{unit.id} is already a replacement, and is gone for good.", units=name)])
    if not _may_return(unit):
        return verdict([fault("15", f"{unit.id} is no South Korean division with a replacement side.", units=name)])
    if not has_line(position, unit, where):
        text = f"{unit.id} has no supply line from {where}, so it is gone for good. Air and helicopters do not count."
        return verdict([fault("15.1", text, [where], name)])
    if not can_step_back(position, unit, where):
        reasons = [fault("15.1", f"{unit.id} could not retreat even one hex from {where}, so it is gone for good.")]
        if any(other.infiltrating for other in position.at(where)):
            reasons.append(Reason("12.132", f"The infiltrator in {where} bars every retreat.", (where,)))
        return verdict(reasons)
    return verdict([Reason("15.1", f"{unit.id} has a supply line and a way out of {where}, so it can be replaced.")])


def _turned_over(unit: Unit) -> Unit:
    kept = {key: getattr(unit, key) for key in ("id", "side", "hex", "type", "formation", "ma", "reserve", "origin")}
    return Unit(**kept, cf=unit.replacement_cf or 0, replacement=True)


def eliminate(position: Pos, units: Sequence[Unit], why: Iterable[Reason], where: Sequence[Hex] = ()) -> Steps[Pos]:
    """Takes units off the map. `where` has the hexes that they may count as lost in, if not their own."""
    fates = {
        unit: max((eligible(position, unit, h) for h in where or [unit.hex]), key=lambda ruling: ruling.value)
        for unit in units
        if unit.replacement or _may_return(unit)
    }
    names = ids(units)
    position = position.without(names)
    position = position.with_units([replace(u, corps=None) for u in position.units.values() if u.corps in names])
    if reasons := (*why, *(replace(r, fault=False, units=()) for fate in fates.values() for r in fate.reasons)):
        yield Note(position, reasons)
    for unit in (unit for unit, fate in fates.items() if fate.value):
        roll = yield Roll(position, SOUTH, f"Roll for the return of {unit.id}.", "15.2")
        turn = position.turn + roll.number + 1
        text = f"A {roll.number} brings {unit.id} back in {roll.number + 1} turns, on turn {turn}"
        if turn <= LAST_TURN:
            arrival = Arrival(by="replacement", turn=turn, unit=_turned_over(unit))
            position = position.with_state(waiting=(*position.state.waiting, arrival))
        yield Note(position, (Reason("15.2", text + (": too late." if turn > LAST_TURN else ".")),))
    return position
