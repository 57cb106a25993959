"""4.8 and 4.9: the Soviet Union gives full support; the United States is prepared."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.booklet import schedule
from tutor.games.forgotten_war.booklet.calendar import FIRST
from tutor.games.forgotten_war.booklet.geography import in_china
from tutor.games.forgotten_war.booklet.options.small import list_under, rebuilds_tanks
from tutor.games.forgotten_war.booklet.placing import bases_of, put
from tutor.games.forgotten_war.booklet.rebuilds import is_irreplaceable
from tutor.games.forgotten_war.booklet.roster import Entry, every_counter, roster
from tutor.games.forgotten_war.booklet.set_up import adjusted, once
from tutor.games.forgotten_war.booklet.tables import modifier, supply_changes
from tutor.games.forgotten_war.booklet.victory import level_shifts
from tutor.games.forgotten_war.components import COMMUNIST, Pos

SOVIET_SUPPORT = Overlay("4.8", "Full Soviet support", "option")
PREPARED = Overlay("4.9", "The US is prepared!", "option")

list_under(SOVIET_SUPPORT, "4.8")
list_under(PREPARED, "4.6")
SOVIET_SUPPORT.amends(is_irreplaceable)(rebuilds_tanks)

Shifts = Callable[[Pos], tuple[Reason, ...]]
_READY = {"34/24 FEC": "5/24", "TF Smith FEC": "TF Smith FEC"}
"""The 5th Regiment comes in place of the 34th. Task Force Smith has no other counter."""
_STREAM = f"4.8 {COMMUNIST}"
_LEFT_OUT = "US 29 Rgt"


def with_soviet_support(position: Pos) -> Pos:
    """For another option that brings this one in, at no further cost."""
    if SOVIET_SUPPORT in position.rules.overlays:
        return position
    return position.under(SOVIET_SUPPORT).with_state(support_is_free=True)


@SOVIET_SUPPORT.amends(supply_changes)
def _one_more(before: Callable[..., Ruling[Fraction]], position: Pos, barrage: int) -> Ruling[Fraction]:
    others = before(position, barrage)
    return Ruling(others.value + 1, (*others.reasons, Reason("4.8C", "Soviet support adds 1 SP.", amount="+1 SP")))


@SOVIET_SUPPORT.amends(level_shifts)
def _support_has_a_price(before: Shifts, position: Pos) -> tuple[Reason, ...]:
    if position.state.support_is_free:
        return before(position)
    return (*before(position), modifier("4.8", "Full Soviet support moves the result one level to the UN.", 1))


@SOVIET_SUPPORT.amends(adjusted)
def _more_planes(before: Callable[[Pos], Pos], position: Pos) -> Pos:
    position = before(position)
    bases = [h for h in bases_of(position, COMMUNIST) if not in_china(position, h)]
    if not (noted := once(position, "4.8") if bases and _STREAM not in position.state.arrived_through else None):
        return position
    lines = [entry for entry in schedule.lines(noted, COMMUNIST, "any") if entry.day == FIRST]
    position, _ = schedule.receive(noted.with_state(arriving=()), lines)
    state, planes = position.state, position.state.arriving
    for plane in planes:
        position = put(position, plane, bases[-1])
    free = (*state.free_to_set_up.get("any-base", ()), *(plane.id for plane in planes))
    return position.with_state(
        arriving=noted.state.arriving,
        free_to_set_up={**state.free_to_set_up, "any-base": free},
        arrived_through={**state.arrived_through, _STREAM: 1},
    )


def _full_strength(counter: str) -> str:
    return _READY.get(counter, counter.removesuffix(" FEC"))


@PREPARED.amends(schedule.as_scheduled)
def _at_full_strength(before: Callable[..., Entry | None], position: Pos, entry: Entry) -> Entry | None:
    line = before(position, entry)
    if not line or line.counter == _LEFT_OUT or (line.event == "delete" and line.counter.endswith(" FEC")):
        return None
    return replace(line, counter=_full_strength(line.counter))


@PREPARED.amends(adjusted)
def _already_at_full_strength(before: Callable[[Pos], Pos], position: Pos) -> Pos:
    position = before(position)
    present = {unit.id for unit in every_counter(position)}
    if _LEFT_OUT in present:
        position = schedule.exchange(position, _LEFT_OUT, None)
    for unit in every_counter(position):
        full = roster().get(_full_strength(f"{unit.id} FEC")) if unit.fec else None
        if full and not full.fec:
            position = schedule.exchange(position, unit.id, None if full.id != unit.id and full.id in present else full)
    return position


@PREPARED.amends(level_shifts)
def _readiness_has_a_price(before: Shifts, position: Pos) -> tuple[Reason, ...]:
    return (*before(position), modifier("4.9", "A prepared US moves the result one level to the Communists.", -1))
