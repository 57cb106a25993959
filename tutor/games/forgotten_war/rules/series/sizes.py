"""OCS 4.6 and 4.7: a counter's size in RE, and as cargo."""

from collections.abc import Iterable
from fractions import Fraction

from tutor.engine.rules import part
from tutor.engine.ruling import Ruling
from tutor.engine.words import figure
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import says

BATTALION_RE, COMPANY_RE = Fraction(1, 2), Fraction(1, 4)
LIGHT_MA = 6
"""A unit that walks no faster than this counts half as cargo."""


@part
def regiments(position: Pos, unit: Unit) -> Fraction:
    """OCS 4.6: a combat unit's size in RE."""
    if unit.re is not None:
        return unit.re
    if unit.steps > 1:
        return Fraction(unit.steps_left)
    if unit.is_repl or unit.size == "company":
        return COMPANY_RE
    return BATTALION_RE if unit.size == "battalion" and not unit.is_hq else Fraction(1)


@part
def cargo_size(position: Pos, unit: Unit) -> Ruling[Fraction]:
    """In SP."""
    if unit.is_dump:
        return Ruling(unit.sp)
    if unit.is_transport:
        text = f"{unit.id} counts {unit.points} SP as cargo, full or empty."
        return Ruling(Fraction(unit.points), (says("4.7c", text, units=[unit.id]),))
    light = walks(unit) and 1 <= unit.move_side_ma <= LIGHT_MA
    size = regiments(position, unit) / (2 if light else 1)
    text = f"{unit.id} counts {figure(size)} SP as cargo"
    if light:
        text += ", half its size, since it travels light on foot"
    return Ruling(size, (says("4.7b" if light else "4.7", f"{text}.", units=[unit.id]),))


def walks(unit: Unit) -> bool:
    """Does its Move side show Leg movement?"""
    return (unit.move_mobility or unit.face_mobility) == "leg"


def size_of(position: Pos, units: Iterable[Unit]) -> Fraction:
    return sum((regiments(position, unit) for unit in units if unit.is_combat), Fraction(0))
