"""OCS 5 and 9.11d: what a unit's mode and condition make of its printed values."""

from collections.abc import Iterable
from fractions import Fraction

from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import figure
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.figures import times
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import says

HALF = Fraction(1, 2)
_PACE_RULES = {
    "reserve": ("5.7", "In Reserve"),
    "strat": ("5.8", "In Strat Mode"),
    "exploit": ("5.9", "Exploiting,"),
    "dg": ("5.10", "Disorganized,"),
    "reacting": ("5.7b", "Released to react,"),
    "flown": ("14.9d", "Carried by air in this phase,"),
}
Factor = tuple[Fraction, str, str]
"""A multiplier, its rule and its cause."""
PACES = {"reserve": Fraction(1, 4), "strat": Fraction(2), "exploit": HALF, "dg": HALF, "reacting": HALF, "flown": HALF}
"""What each marker makes of a unit's MP, and what an airlift or release in the Reaction Phase does."""
_MARKER_FACTORS: dict[str | None, Factor] = {
    "dg": (HALF, "5.10", "is disorganized"),
    "reserve": (HALF, "5.7", "is in Reserve"),
    "strat": (Fraction(0), "5.8", "is in Strat Mode"),
}
HQ_DEFENCE = {"combat": 5, "move": 1}
ARTILLERY_DEFENCE = 1
HEAVY, LIGHT = 2, 1
"""Levels of anti-tank."""


@part
def allowance(position: Pos, unit: Unit) -> Ruling[Fraction]:
    value, mode = Fraction(unit.face_ma), "Move" if unit.in_move_mode else "Combat"
    text = f"{unit.id} has {unit.face_ma} {unit.face_mobility.title()} MP in {mode} Mode."
    reasons = [says("5.6" if unit.in_move_mode else "5.5", text, units=[unit.id], caveat=unit.caveat("ma"))]
    paces: list[str] = [unit.marker] if unit.marker else []
    if unit.released and position.phase == "reaction":
        paces.append("reacting")
    if unit.flown and not unit.is_plane:
        paces.append("flown")
    for pace in paces:
        rule, cause = _PACE_RULES[pace]
        value *= PACES[pace]
        reasons.append(says(rule, f"{cause} it has {times(PACES[pace])} of that: {figure(value)}.", units=[unit.id]))
    return Ruling(value, tuple(reasons))


@part
def step_factors(position: Pos, unit: Unit, attacking: bool) -> list[Factor]:
    if attacking:
        return [(HALF, "9.11d", "has lost a step")] if unit.lost else []
    return [(HALF, "9.11d", "has lost half its steps or more")] if 2 * unit.lost >= unit.steps else []


@part
def condition_factors(position: Pos, unit: Unit, paid: bool) -> list[Factor]:
    factors = [_MARKER_FACTORS[unit.marker]] if unit.marker in _MARKER_FACTORS else []
    if unit.oos:
        factors.append((HALF, "12.8d", "is out of supply"))
    if not paid:
        factors.append((HALF, "9.5", "has no combat supply"))
    return factors


def _multiplied(unit: Unit, value: Fraction, first: Reason, factors: Iterable[Factor]) -> Ruling[Fraction]:
    reasons = [first]
    for factor, rule, cause in factors:
        value *= factor
        reasons.append(says(rule, f"{unit.id} {cause}: {figure(value)}.", units=[unit.id], amount=f"×{figure(factor)}"))
    return Ruling(value, tuple(reasons))


@part
def basic_strength(position: Pos, unit: Unit) -> Fraction:
    if unit.is_hq:
        return Fraction(HQ_DEFENCE["move" if unit.in_move_mode else "combat"])
    return Fraction(ARTILLERY_DEFENCE) if unit.is_artillery else unit.face_strength


def combat_strength(
    position: Pos, unit: Unit, attacking: bool, paid: bool = True, terrain: Iterable[Factor] = ()
) -> Ruling[Fraction]:
    value = basic_strength(position, unit)
    if unit.is_hq:
        rule, text = "13.1c", f"The HQ {unit.id} defends with"
    elif unit.is_artillery:
        rule, text = "13.4b", f"The artillery {unit.id} defends with"
    else:
        rule, text = "3.1", f"{unit.id} shows a strength of"
    caveat = "" if unit.is_hq or unit.is_artillery else unit.caveat("strength")
    first = says(rule, f"{text} {figure(value)}.", units=[unit.id], amount=figure(value), caveat=caveat)
    factors = [*step_factors(position, unit, attacking), *condition_factors(position, unit, paid), *terrain]
    return _multiplied(unit, value, first, factors)


@part
def barrage_strength(position: Pos, unit: Unit) -> Fraction:
    """A plane or ship that has lost a step counts half, which stands in for its other side. DG does not weaken a ship."""
    shaken = unit.marker == "dg" and not unit.is_ship
    return unit.face_strength * (HALF if shaken else 1) * (HALF if unit.lost else 1)


@part
def anti_tank(position: Pos, unit: Unit) -> int:
    """HEAVY, LIGHT, or 0 for none."""
    if unit.combat_class == "armor" or unit.type in ("tank", "anti-tank", "anti-aircraft"):
        return HEAVY
    return LIGHT if unit.combat_class == "mech" else 0
