"""1.10 The Pusan Perimeter Zone, and 2.6 the Communists' initiative."""

from collections import defaultdict
from collections.abc import Callable
from datetime import date

from tutor.engine.position import ids
from tutor.engine.procedure import Note, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted, listed
from tutor.games.forgotten_war.booklet import schedule
from tutor.games.forgotten_war.booklet.calendar import today
from tutor.games.forgotten_war.booklet.geography import is_north
from tutor.games.forgotten_war.booklet.overlay import BOOKLET
from tutor.games.forgotten_war.booklet.tables import modifier, ppz_matters, total
from tutor.games.forgotten_war.booklet.terms import terms
from tutor.games.forgotten_war.booklet.upgrades import last_rebuilds
from tutor.games.forgotten_war.components import COMMUNIST, UN, Pos, Unit, combat_units
from tutor.games.forgotten_war.series import hooks

NEEDED = 6
BUILD_UP = date(1950, 9, 8)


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
    verdict = "occupied" if number >= NEEDED else "not occupied"
    last = Reason("1.10", f"With {counted(number, 'division')} inside, of {NEEDED} needed, the zone is {verdict}.")
    return Ruling(number, (*reasons, last))


def check_perimeter(position: Pos) -> Steps[Pos]:
    if not ppz_matters(position) or position.state.ppz == "abandoned" or not position.board.place("ppz"):
        return position
    count = divisions_inside(position)
    if count.value >= NEEDED:
        position = position.with_state(ppz="occupied")
        yield Note(position, count.reasons[-1:])
        return position
    position = position.with_state(ppz="abandoned", abandoned_early=today(position) < BUILD_UP)
    text = "The perimeter is abandoned for good. Until October the Communists get less supply, and the UN ships at September's rate."
    yield Note(position, (*count.reasons, Reason("1.10", text)), pause=True)
    if today(position) <= BUILD_UP and terms(position).scheduled:
        position, due = schedule.call_up(position, BUILD_UP)
        position, reasons = schedule.receive((yield from last_rebuilds(position, due)), due, in_japan=True)
        yield Note(position, (Reason("1.10", "All that the UN expects up to 8 Sept comes now."), *reasons), pause=True)
    return position


@BOOKLET.amends(hooks.initiative_modifier)
def _initiative_modifier(series: Callable[..., Ruling[int]], position: Pos, side: str) -> Ruling[int]:
    if side == UN:
        return series(position, side)
    state, lines = position.state, []
    if bonus := terms(position).initiative:
        lines.append(modifier(state.scenario, "The Communists have this bonus throughout the scenario.", bonus))
    elif state.ppz == "occupied" and ppz_matters(position):
        lines.append(modifier("2.6a", "The Communists occupy the Pusan Perimeter Zone.", 2))
    shocked = state.china == "intervened" and today(position).year == 1950
    if north := shocked and next((u for u in combat_units(position, UN) if is_north(position, u.hex)), None):
        lines.append(modifier("2.6b", f"China is in the war, and {north.id} is north of the 38th Parallel.", 2))
    return Ruling(total(lines), tuple(lines))
