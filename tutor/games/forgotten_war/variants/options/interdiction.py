"""4.1 Supply Interdiction: UN planes and ships in a box of their own cut the Communists' supply."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.booklet.calendar import begins_half_month, spoken, today
from tutor.games.forgotten_war.model.booklet.geography import box_at, boxed
from tutor.games.forgotten_war.model.booklet.roster import newcomers
from tutor.games.forgotten_war.model.counters import TOKENS, UN, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import acting_only
from tutor.games.forgotten_war.play.booklet.entry import other_places
from tutor.games.forgotten_war.play.series.booklet_steps import (
    Actions,
    Step,
    further_actions,
    phase_ends,
    status_tracks,
)
from tutor.games.forgotten_war.rules.booklet.entry import ARRIVING, Site, site_for
from tutor.games.forgotten_war.rules.booklet.perimeter import PPZ_TO, ppz_abandoned
from tutor.games.forgotten_war.rules.booklet.schedule import scheduled_lines
from tutor.games.forgotten_war.rules.booklet.set_up import adjusted, once
from tutor.games.forgotten_war.rules.booklet.supply_table import (
    BARRAGE_PER_TOKEN,
    interdicted_tokens,
    interdicting,
    supply_changes,
    supply_column,
)
from tutor.games.forgotten_war.rules.series.refit import refit_free
from tutor.games.forgotten_war.variants.options.listing import list_under
from tutor.kit.actions import button, units_action
from tutor.kit.menu import Menu, logged, told

INTERDICTION = Overlay("4.1", "Supply interdiction", "option")
list_under(INTERDICTION, "4.1")
ABANDONED_TOKENS = 4


@INTERDICTION.replaces(supply_column)
def _column(position: Pos) -> Ruling[str]:
    day = today(position)
    column, name = ("june-sept", "June to September") if day <= PPZ_TO else ("october-on", "October onwards")
    return Ruling(
        f"interdiction-{column}", (Reason("4.1", f"On {spoken(day)} the Interdiction column for {name} is read."),)
    )


@INTERDICTION.amends(supply_changes)
def _cut(before: Callable[[Pos, int], Ruling[Fraction]], position: Pos, barrage: int) -> Ruling[Fraction]:
    tokens, others = interdicted_tokens(position, barrage), before(position, 0)
    text = f"{barrage} barrage points, divided by {BARRAGE_PER_TOKEN} and rounded, take off {tokens}T."
    reasons = [Reason("4.1", text, amount=f"−{tokens}T")]
    if ppz_abandoned(position):
        tokens += ABANDONED_TOKENS
        text = f"The abandoned perimeter takes off {ABANDONED_TOKENS}T more."
        reasons.append(Reason("1.10", text, amount=f"−{ABANDONED_TOKENS}T"))
    return Ruling(others.value - Fraction(tokens, TOKENS), (*reasons, *others.reasons))


@INTERDICTION.amends(adjusted)
def _on_duty_from_the_start(before: Callable[[Pos], Pos], position: Pos) -> Pos:
    position = before(position)
    if not (noted := once(position, "4.1")):
        return position
    lines = (entry for entry in scheduled_lines(noted, UN, noted.state.scenario) if entry.event == "set-up")
    units = newcomers(noted, (unit for entry in lines for unit in entry.units))
    return noted.with_units(boxed(noted, unit, "interdiction") for unit in units)


def _assigned(position: Pos, units: tuple[Unit, ...]) -> Steps[Pos]:
    position = position.with_units(boxed(position, replace(unit, aboard=""), "interdiction") for unit in units)
    text = f"On interdiction duty: {listed(ids(units))}. The box now holds {interdicting(position)} barrage points."
    return told(position, Reason("4.1", text, units=ids(units)))


def can_interdict(unit: Unit) -> bool:
    return unit.side == UN and (unit.type == "sag" or (unit.is_plane and unit.role != "transport"))


@INTERDICTION.amends(other_places)
def _straight_to_the_box(before: Callable[[Pos, Unit], Menu], position: Pos, unit: Unit) -> Menu:
    if not (can_interdict(unit) and unit.active):
        return before(position, unit)
    assign = partial(_assigned, ARRIVING.less(position)[0], (unit,))
    return before(position, unit), button("interdict", "To the Interdiction Box", assign)


def _is_changeover(position: Pos) -> bool:
    return position.phase == "refit" and position.side == UN and begins_half_month(position)


def _judge_recall(position: Pos, units: Sequence[Unit]) -> Iterator[Reason]:
    for unit in units:
        if unit.box != "interdiction" or unit.moved:
            yield fault("4.1A", f"{unit.id} was not in the Interdiction Box when this phase began.", units=[unit.id])


def _judge_assignment(position: Pos, units: Sequence[Unit]) -> Iterator[Reason]:
    for unit in units:
        if not can_interdict(unit) or not unit.active or unit.box == "interdiction":
            text = f"Only warships and Active combat planes can go on interdiction duty, so not {unit.id}."
            yield fault("4.1B", text, units=[unit.id])


def _assign(position: Pos, units: Sequence[Unit]) -> Steps[Pos]:
    return _assigned(position, tuple(replace(unit, moved=True) for unit in units))


def _recall(position: Pos, picked: Sequence[Unit]) -> Steps[Pos]:
    units = tuple(replace(unit, box=None, hex="", active=not unit.is_plane) for unit in picked)
    position = position.without(ids(picked)).with_state(arriving=(*position.state.arriving, *units))
    return told(position, Reason("4.1A", f"Back from interdiction, any planes Inactive: {listed(ids(picked))}."))


@INTERDICTION.amends(site_for)
def _back_to_open_water(before: Callable[[Pos, Unit], Site], position: Pos, unit: Unit) -> Site:
    site = before(position, unit)
    if not (unit.is_ship and _is_changeover(position)):
        return site
    text = "A ship returns from interdiction to any sea hex. Only a new one may join the Sea Box (3.7a)."
    return Site([h for h in site.hexes if box_at(position, h) != "sea"], "4.1A", text)


@INTERDICTION.amends(further_actions)
def _changeover(before: Actions, position: Pos, side: str) -> Menu:
    if not _is_changeover(position):
        return before(position, side)
    on_duty = [unit for unit in position.of(UN) if unit.box == "interdiction" and not unit.moved]
    free = [unit for unit in position.of(UN) if can_interdict(unit) and unit.active and unit.box != "interdiction"]
    label, how = "Recall from interdiction", "Pick counters in the box."
    recall = units_action(position, "recall", label, how, on_duty, _judge_recall, _recall)
    label, how = "Send to interdiction", "Pick ships and Active planes."
    send = units_action(position, "interdict", label, how, free, _judge_assignment, _assign)
    return before(position, side), acting_only(position, recall, send)


@INTERDICTION.amends(phase_ends)
def _recalled_planes_refit(before: Step, position: Pos) -> Steps[Pos]:
    return (yield from before((yield from logged(refit_free(position))) if _is_changeover(position) else position))


@INTERDICTION.amends(status_tracks)
def _track(before: Callable[[Pos], tuple[tuple[str, str], ...]], position: Pos) -> tuple[tuple[str, str], ...]:
    return (*before(position), ("Interdiction", f"−{interdicted_tokens(position, interdicting(position))}T"))
