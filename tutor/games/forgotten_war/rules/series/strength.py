"""OCS 5 and 9.11d: what a unit's mode and condition make of its printed values."""

from collections.abc import Iterable
from fractions import Fraction

from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import figure
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import says

HALF = Fraction(1, 2)
_PACES = {
    "reserve": (Fraction(1, 4), "5.7", "In Reserve it has a quarter"),
    "strat": (Fraction(2), "5.8", "In Strat Mode it has double"),
    "exploit": (HALF, "5.9", "Exploiting, it has half"),
    "dg": (HALF, "5.10", "Disorganized, it has half"),
}
Factor = tuple[Fraction, str, str]
"""A multiplier, its rule and its cause."""


@part
def allowance(position: Pos, unit: Unit) -> Ruling[Fraction]:
    value, mode = Fraction(unit.face_ma), "Move" if unit.in_move_mode else "Combat"
    text = f"{unit.id} has {unit.face_ma} {unit.face_mobility.title()} MP in {mode} Mode."
    reasons = [says("5.6" if unit.in_move_mode else "5.5", text, units=[unit.id], caveat=unit.caveat("ma"))]
    paces = [_PACES[unit.marker]] if unit.marker else []
    paces += [(HALF, "5.7b", "Released to react, it has half")] * (unit.released and position.phase == "reaction")
    for factor, rule, words in paces:
        value *= factor
        reasons.append(says(rule, f"{words} of that: {figure(value)}.", units=[unit.id]))
    return Ruling(value, tuple(reasons))


@part
def step_factors(position: Pos, unit: Unit, attacking: bool) -> list[Factor]:
    if attacking:
        return [(HALF, "9.11d", "has lost a step")] * bool(unit.lost)
    return [(HALF, "9.11d", "has lost half its steps or more")] * (2 * unit.lost >= unit.steps)


@part
def condition_factors(position: Pos, unit: Unit, paid: bool) -> list[Factor]:
    factors = [(HALF, "5.10", "is disorganized")] * (unit.marker == "dg")
    factors += [(HALF, "5.7", "is in Reserve")] * (unit.marker == "reserve")
    factors += [(Fraction(0), "5.8", "is in Strat Mode")] * (unit.marker == "strat")
    return (
        factors
        + [(HALF, "12.8d", "is out of supply")] * unit.oos
        + [(HALF, "9.5", "has no combat supply")] * (not paid)
    )


def _multiplied(unit: Unit, value: Fraction, first: Reason, factors: Iterable[Factor]) -> Ruling[Fraction]:
    reasons = [first]
    for factor, rule, cause in factors:
        value *= factor
        reasons.append(says(rule, f"{unit.id} {cause}: {figure(value)}.", units=[unit.id], amount=f"×{figure(factor)}"))
    return Ruling(value, tuple(reasons))


@part
def basic_strength(position: Pos, unit: Unit) -> Fraction:
    if unit.is_hq:
        return Fraction(1 if unit.in_move_mode else 5)
    return Fraction(1) if unit.is_artillery else unit.face_strength


def combat_strength(
    position: Pos, unit: Unit, attacking: bool, paid: bool = True, terrain: Iterable[Factor] = ()
) -> Ruling[Fraction]:
    value = basic_strength(position, unit)
    if unit.is_hq:
        rule, text = "13.1a", f"The HQ {unit.id} defends with"
    elif unit.is_artillery:
        rule, text = "13.4", f"The artillery {unit.id} defends with"
    else:
        rule, text = "3.1", f"{unit.id} shows a strength of"
    caveat = unit.caveat("strength") if rule == "3.1" else ""
    first = says(rule, f"{text} {figure(value)}.", units=[unit.id], amount=figure(value), caveat=caveat)
    factors = [*step_factors(position, unit, attacking), *condition_factors(position, unit, paid), *terrain]
    return _multiplied(unit, value, first, factors)


@part
def barrage_strength(position: Pos, unit: Unit) -> Fraction:
    """A plane or ship that has lost a step counts half, which stands in for its other side."""
    return unit.face_strength * (HALF if unit.marker == "dg" else 1) * (HALF if unit.lost else 1)


@part
def anti_tank(position: Pos, unit: Unit) -> int:
    """2 is Heavy, 1 Light."""
    if unit.combat_class == "armor" or unit.type in ("tank", "anti-tank", "anti-aircraft"):
        return 2
    return int(unit.combat_class == "mech")
