"""A counter's factors after supply, shock and improved positions (6.7, 6.8, 11.7, 13.2)."""

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.games.inchon.model.counters import Unit, oos_marker
from tutor.games.inchon.model.state import Pos


@part
def halved(position: Pos, value: int) -> int:
    """Drops the remainder, but never goes below 1 (6.8A). What was 0 stays 0."""
    return max(value // 2, min(value, 1))


@part
def supply_level(position: Pos, unit: Unit) -> int:
    """The marker decides, whatever has happened to the line since the Supply Phase (6.1B)."""
    return unit.oos


@part
def supply_halves_defence(position: Pos, unit: Unit) -> bool:
    return supply_level(position, unit) >= 2


def _hungry(position: Pos, unit: Unit, what: str) -> Reason:
    return Reason("6.7B", f"{unit.id} is {oos_marker(supply_level(position, unit))}: half {what}.", units=(unit.id,))


def _shaken(unit: Unit, what: str) -> Reason:
    return Reason("11.7A", f"{unit.id} is shocked: half {what}.", units=(unit.id,))


@part
def halvings(position: Pos, unit: Unit, what: str) -> tuple[Reason, ...]:
    """One reason for each time that the unit's `movement`, `attack` or `defence` is halved."""
    hungry = supply_halves_defence(position, unit) if what == "defence" else supply_level(position, unit) > 0
    return tuple([_hungry(position, unit, what)] if hungry else []) + (_shaken(unit, what),) * unit.shocked


def allowance(position: Pos, unit: Unit) -> Ruling[int]:
    points, reasons = unit.ma, halvings(position, unit, "movement")
    for _ in reasons:
        points = halved(position, points)
    if reasons:
        reasons += (Reason("6.8A", f"Its allowance of {unit.ma} becomes {points}.", units=(unit.id,)),)
    return Ruling(points, reasons)


def dug_in(position: Pos, hex_: Hex) -> bool:
    return hex_ in position.marked("ip")


@part
def proficiency(position: Pos, unit: Unit, defending: bool) -> Ruling[int]:
    rating, reasons = unit.pr, []
    if unit.shocked:
        rating -= 1
        reasons.append(Reason("11.7A", f"Shock takes 1 off the PR of {unit.id}.", units=(unit.id,)))
    if dug_in(position, unit.hex) and defending:
        rating += 1
        reasons.append(
            Reason("13.2B", f"The improved position adds 1 to the PR of {unit.id}.", (unit.hex,), (unit.id,))
        )
    elif dug_in(position, unit.hex):
        text = f"{unit.id} gets nothing from its improved position when it attacks."
        reasons.append(Reason("10.19.4", text, (unit.hex,), (unit.id,), caveat="our reading"))
    return Ruling(rating, tuple(reasons))
