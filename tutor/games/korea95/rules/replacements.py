"""Section 15: the South Korean divisions that come back after they are eliminated."""

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.games.korea95.model.counters import SOUTH, Unit
from tutor.games.korea95.model.state import LAST_TURN, Pos
from tutor.games.korea95.rules.retreat import can_step_back
from tutor.games.korea95.rules.supply import has_line

RETURN_DELAY = 1
"""Added to the roll, to give the turns until a replacement returns."""


def may_return(unit: Unit) -> bool:
    return unit.side == SOUTH and unit.service == "rok" and unit.is_division and unit.replacement_cf is not None


@part
def could_trace(position: Pos, unit: Unit, where: Hex) -> bool:
    return has_line(position, unit, where)


@part
def eligible(position: Pos, unit: Unit, where: Hex) -> Ruling[bool]:
    """Would the unit return, if it were eliminated in this hex?"""
    name = (unit.id,)
    if unit.replacement:
        return verdict([fault("15", f"{unit.id} is already a replacement, and is gone for good.", units=name)])
    if not may_return(unit):
        return verdict([fault("15", f"{unit.id} is no South Korean division with a replacement side.", units=name)])
    if not could_trace(position, unit, where):
        text = f"{unit.id} has no supply line from {where}, so it is gone for good. Helicopter supply does not count."
        reasons = [fault("15.1", text, [where], name)]
        if unit.supplied_by == "air-supply":
            reasons.append(Reason("15.1", "Nor does its supply by air, which is not traced.", caveat="our reading"))
        return verdict(reasons)
    if not can_step_back(position, unit, where):
        reasons = [fault("15.1", f"{unit.id} could not retreat even one hex from {where}, so it is gone for good.")]
        if any(other.infiltrating for other in position.at(where)):
            reasons.append(Reason("12.132", f"The infiltrator in {where} bars every retreat.", (where,)))
        return verdict(reasons)
    return verdict([Reason("15.1", f"{unit.id} has a supply line and a way out of {where}, so it can be replaced.")])


def return_turn(position: Pos, unit: Unit, roll: int) -> Ruling[int | None]:
    """None if the game will be over by then."""
    delay = roll + RETURN_DELAY
    turn = position.turn + delay
    text = f"A {roll} brings {unit.id} back in {delay} turns, on turn {turn}"
    if turn > LAST_TURN:
        return Ruling(None, (Reason("15.2", f"{text}: too late."),))
    return Ruling(turn, (Reason("15.2", f"{text}."),))


def turned_over(unit: Unit) -> Unit:
    kept = {key: getattr(unit, key) for key in ("id", "side", "hex", "type", "formation", "ma", "reserve", "origin")}
    return Unit(**kept, cf=unit.replacement_cf or 0, replacement=True)
