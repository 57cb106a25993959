"""Rule 14.3: the NKPA's stunned Movement Phase on the Invasion Turn."""

from fractions import Fraction

from tutor.engine.dice import ONE_DIE
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.games.inchon.model.counters import NKPA, Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.factors import SHOCK_PR_LOSS


@part
def tanks_may_try(position: Pos) -> Reason | None:
    """The rule that frees them, if any does."""
    return None


@part
def needs_no_roll(position: Pos, unit: Unit) -> Reason | None:
    return None


@part
def roll_to_move(position: Pos, unit: Unit) -> int:
    """The highest roll that lets the unit move: its PR, lowered by any shock."""
    return unit.pr - SHOCK_PR_LOSS if unit.shocked else unit.pr


def _one_try(unit: Unit) -> Reason:
    return fault("14.3", f"{unit.id} has had its one try at moving.", units=[unit.id])


def chance_to_move(position: Pos, unit: Unit) -> Ruling[Fraction]:
    me, tank = (unit.id,), unit.type == "armor"
    if unit.side != NKPA:
        return Ruling(Fraction(0), (fault("14.3", f"Only the NKPA moves on turn 1, so {unit.id} stays.", units=me),))
    if position.phase == "invasion-movement" and unit.id in position.state.moving:
        return Ruling(Fraction(1), (Reason("14.3", f"{unit.id} is free to move now.", units=me),))
    if position.phase == "invasion-movement" and unit.checked:
        return Ruling(Fraction(0), (_one_try(unit),))
    if not unit.ma:
        return Ruling(Fraction(0), (fault("9.1A", f"{unit.id} has no movement allowance.", units=me),))
    freed = tanks_may_try(position) if tank else None
    if tank and not freed:
        return Ruling(Fraction(0), (fault("14.3", f"{unit.id} is a tank unit, and cannot move on turn 1.", units=me),))
    reasons = (freed,) if freed else ()
    if exempt := needs_no_roll(position, unit):
        return Ruling(Fraction(1), (*reasons, exempt))
    most = roll_to_move(position, unit)
    rating = f"its PR, less {SHOCK_PR_LOSS} for shock" if unit.shocked else "its PR"
    text = f"{unit.id} moves on a roll of {most} or less: {rating}."
    chance = Fraction(sum(roll <= most for roll in ONE_DIE), 6)
    return Ruling(chance, (*reasons, Reason("14.3", text, units=me, caveat=unit.caveat("pr"))))


def must_roll_first(position: Pos, unit: Unit) -> bool:
    if position.phase != "invasion-movement" or unit.checked or unit.id in position.state.moving:
        return False
    return not chance_to_move(position, unit).faults and not needs_no_roll(position, unit)


def judge_attempt(position: Pos, unit: Unit) -> Ruling[bool]:
    if unit.checked:
        return verdict([_one_try(unit)])
    ruling = verdict(chance_to_move(position, unit).reasons)
    if ruling.value and (exempt := needs_no_roll(position, unit)):
        return verdict([fault(exempt.rule, exempt.text, units=exempt.units)])
    return ruling
