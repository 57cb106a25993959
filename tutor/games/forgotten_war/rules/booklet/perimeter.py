"""1.10 The Pusan Perimeter Zone."""

from collections import defaultdict
from datetime import date

from tutor.engine.position import AnyPosition, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted, listed
from tutor.games.forgotten_war.model.booklet.calendar import today
from tutor.games.forgotten_war.model.counters import COMMUNIST, Unit
from tutor.games.forgotten_war.model.state import Pos

PPZ_FROM, PPZ_TO = date(1950, 8, 5), date(1950, 9, 29)

DIVISIONS_NEEDED = 6
BUILD_UP = date(1950, 9, 8)


@part
def ppz_matters(position: AnyPosition) -> bool:
    return PPZ_FROM <= today(position) <= PPZ_TO


def ppz_abandoned(position: AnyPosition) -> bool:
    return ppz_matters(position) and position.state.ppz == "abandoned"


@part
def starts_the_build_up(position: Pos) -> bool:
    """Does abandoning the perimeter now bring anything forward for the UN?"""
    return today(position) <= BUILD_UP


@part
def counts_as_inside(position: Pos, elements: tuple[Unit, ...]) -> bool:
    """Of a division's counters that are not in the dead pile."""
    return all(unit.is_ashore and unit.hex in position.board.place("ppz") for unit in elements)


def divisions_inside(position: Pos) -> Ruling[int]:
    zone, divisions = position.board.place("ppz"), defaultdict[str, tuple[Unit, ...]](tuple)
    reasons, number = [], 0
    for unit in position.of(COMMUNIST):
        if unit.formation or (unit.size == "division" and unit.is_combat):
            divisions[unit.formation or unit.id] += (unit,)
        elif unit.breakdown and unit.hex in zone:
            reasons.append(Reason("1.10", f"{unit.id} is a breakdown regiment, which never counts.", units=(unit.id,)))
    away = {absent.unit.formation for absent in position.state.returning}
    for name, elements in divisions.items():
        if not any(unit.is_combat and unit.is_ashore and unit.hex in zone for unit in elements):
            continue
        if counts_as_inside(position, elements) and name not in away:
            number += 1
            reasons.append(Reason("1.10", f"{name} is inside the zone.", units=ids(elements), amount="+1"))
        else:
            outside = ids(unit for unit in elements if unit.hex not in zone or not unit.is_ashore)
            text = f"{name} does not count while {listed(outside) or 'a part of it'} stays outside."
            reasons.append(Reason("1.10", text, units=outside))
    verdict = "occupied" if number >= DIVISIONS_NEEDED else "not occupied"
    last = Reason(
        "1.10", f"With {counted(number, 'division')} inside, of {DIVISIONS_NEEDED} needed, the zone is {verdict}."
    )
    return Ruling(number, (*reasons, last))
