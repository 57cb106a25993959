"""4.8 The Soviet Union gives full support."""

from collections.abc import Callable
from fractions import Fraction

from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.booklet.calendar import FIRST
from tutor.games.forgotten_war.model.booklet.geography import in_china
from tutor.games.forgotten_war.model.counters import COMMUNIST
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.entry import bases_of, put_on_map
from tutor.games.forgotten_war.rules.booklet.modifiers import modifier, summed
from tutor.games.forgotten_war.rules.booklet.rebuilds import is_irreplaceable
from tutor.games.forgotten_war.rules.booklet.schedule import receive, scheduled_lines
from tutor.games.forgotten_war.rules.booklet.set_up import adjusted, once
from tutor.games.forgotten_war.rules.booklet.supply_table import supply_changes
from tutor.games.forgotten_war.rules.booklet.victory import level_shifts
from tutor.games.forgotten_war.variants.options.armor_rebuild import rebuilds_tanks
from tutor.games.forgotten_war.variants.options.listing import list_under

SOVIET_SUPPORT = Overlay("4.8", "Full Soviet support", "option")

list_under(SOVIET_SUPPORT, "4.8")
SOVIET_SUPPORT.amends(is_irreplaceable)(rebuilds_tanks)

_STREAM = f"4.8 {COMMUNIST}"
EXTRA_SP, SUPPORT_LEVELS = 1, 1


def with_soviet_support(position: Pos) -> Pos:
    """For another option that brings this one in, at no further cost."""
    if SOVIET_SUPPORT in position.rules.overlays:
        return position
    return position.under(SOVIET_SUPPORT).with_state(support_is_free=True)


@SOVIET_SUPPORT.amends(supply_changes)
def _one_more(before: Callable[[Pos, int], Ruling[Fraction]], position: Pos, barrage: int) -> Ruling[Fraction]:
    others = before(position, barrage)
    more = Reason("4.8C", f"Soviet support adds {EXTRA_SP} SP.", amount=f"+{EXTRA_SP} SP")
    return Ruling(others.value + EXTRA_SP, (*others.reasons, more))


@SOVIET_SUPPORT.amends(level_shifts)
def _support_has_a_price(before: Callable[[Pos], Ruling[int]], position: Pos) -> Ruling[int]:
    if position.state.support_is_free:
        return before(position)
    text = f"Full Soviet support moves the result {in_words(SUPPORT_LEVELS)} level to the UN."
    return summed(before(position), modifier("4.8", text, SUPPORT_LEVELS))


@SOVIET_SUPPORT.amends(adjusted)
def _more_planes(before: Callable[[Pos], Pos], position: Pos) -> Pos:
    position = before(position)
    bases = [h for h in bases_of(position, COMMUNIST) if not in_china(position, h)]
    if not (noted := once(position, "4.8") if bases and _STREAM not in position.state.arrived_through else None):
        return position
    lines = [entry for entry in scheduled_lines(noted, COMMUNIST, "any") if entry.day == FIRST]
    position, _ = receive(noted.with_state(arriving=()), lines)
    state, planes = position.state, position.state.arriving
    for plane in planes:
        position = put_on_map(position, plane, bases[-1])
    free = (*state.free_to_set_up.get("any-base", ()), *(plane.id for plane in planes))
    return position.with_state(
        arriving=noted.state.arriving,
        free_to_set_up={**state.free_to_set_up, "any-base": free},
        arrived_through={**state.arrived_through, _STREAM: 1},
    )
