"""A counter's factors after supply, shock and improved positions (6.7, 6.8, 11.7, 13.2)."""

from typing import Literal, NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.games.inchon.model.counters import Unit, oos_marker
from tutor.games.inchon.model.state import Pos

DEFENCE_HALVED_FROM = 2
"""The first out-of-supply marker that weakens a defender (6.7B)."""
SHOCK_PR_LOSS = 1
POSITION_PR_BONUS = 1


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
    return supply_level(position, unit) >= DEFENCE_HALVED_FROM


class Halving(NamedTuple):
    cause: Literal["supply", "shock", "ferry"]
    reason: Reason


@part
def halvings(position: Pos, unit: Unit, what: Literal["movement", "attack", "defence"]) -> tuple[Halving, ...]:
    """One for each time that the unit's factor is halved."""
    level, me, found = supply_level(position, unit), (unit.id,), []
    short_of_supply = supply_halves_defence(position, unit) if what == "defence" else level > 0
    if short_of_supply:
        found.append(Halving("supply", Reason("6.7B", f"{unit.id} is {oos_marker(level)}: half {what}.", units=me)))
    if unit.shocked:
        found.append(Halving("shock", Reason("11.7A", f"{unit.id} is shocked: half {what}.", units=me)))
    return tuple(found)


def allowance(position: Pos, unit: Unit) -> Ruling[int]:
    points, reasons = unit.ma, []
    for halving in halvings(position, unit, "movement"):
        points = halved(position, points)
        reasons.append(halving.reason)
    if reasons:
        reasons.append(Reason("6.8A", f"Its allowance of {unit.ma} becomes {points}.", units=(unit.id,)))
    return Ruling(points, tuple(reasons))


def dug_in(position: Pos, hex_: Hex) -> bool:
    return hex_ in position.marked("ip")


@part
def proficiency(position: Pos, unit: Unit, defending: bool) -> Ruling[int]:
    rating, reasons = unit.pr, []
    if unit.shocked:
        rating -= SHOCK_PR_LOSS
        reasons.append(Reason("11.7A", f"Shock takes {SHOCK_PR_LOSS} off the PR of {unit.id}.", units=(unit.id,)))
    if dug_in(position, unit.hex) and defending:
        rating += POSITION_PR_BONUS
        reasons.append(
            Reason(
                "13.2B",
                f"The improved position adds {POSITION_PR_BONUS} to the PR of {unit.id}.",
                (unit.hex,),
                (unit.id,),
            )
        )
    elif dug_in(position, unit.hex):
        text = f"{unit.id} gets nothing from its improved position when it attacks."
        reasons.append(Reason("10.19.4", text, (unit.hex,), (unit.id,), caveat="our reading"))
    return Ruling(rating, tuple(reasons))
