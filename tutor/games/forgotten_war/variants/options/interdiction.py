"""4.1 Supply Interdiction: UN planes and ships in a box of their own cut the Communists' supply."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tutor.engine.deeds import Deed
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Pick, Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.booklet.calendar import begins_half_month, spoken, today
from tutor.games.forgotten_war.model.booklet.geography import boxed
from tutor.games.forgotten_war.model.booklet.roster import newcomers
from tutor.games.forgotten_war.model.counters import TOKENS, UN, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import button, offered, told
from tutor.games.forgotten_war.play.booklet.entry import other_places
from tutor.games.forgotten_war.play.series.booklet_steps import (
    Actions,
    Step,
    further_actions,
    phase_ends,
    status_tracks,
)
from tutor.games.forgotten_war.rules.booklet.entry import ARRIVING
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
    yield Note(position, (Reason("4.1", text, units=ids(units)),))
    return position


def can_interdict(unit: Unit) -> bool:
    return unit.side == UN and (unit.type == "sag" or (unit.is_plane and unit.role != "transport"))


@INTERDICTION.amends(other_places)
def _straight_to_the_box(
    before: Callable[[Pos, Unit], tuple[Deed, ...]], position: Pos, unit: Unit
) -> tuple[Deed, ...]:
    if not (can_interdict(unit) and unit.active):
        return before(position, unit)
    offer = button("interdict", "To the Interdiction Box")
    return (*before(position, unit), Deed(offer, lambda _: _assigned(ARRIVING.less(position)[0], (unit,))))


def _is_changeover(position: Pos) -> bool:
    return position.phase == "refit" and position.side == UN and begins_half_month(position)


def _judge(position: Pos, pick: Pick) -> Iterator[Reason]:
    for unit in position.named(pick.units):
        if pick.verb == "recall" and (unit.box != "interdiction" or unit.moved):
            yield fault("4.1A", f"{unit.id} was not in the Interdiction Box when this phase began.", units=[unit.id])
        elif pick.verb == "interdict" and (not can_interdict(unit) or not unit.active or unit.box == "interdiction"):
            yield fault(
                "4.1B",
                f"Only warships and Active combat planes can go on interdiction duty, so not {unit.id}.",
                units=[unit.id],
            )


def _recall(position: Pos, pick: Pick) -> Steps[Pos]:
    units = tuple(replace(unit, box=None, hex="", active=not unit.is_plane) for unit in position.named(pick.units))
    position = position.without(pick.units).with_state(arriving=(*position.state.arriving, *units))
    yield Note(position, (Reason("4.1A", f"Back from interdiction, any planes Inactive: {listed(pick.units)}."),))
    return position


@INTERDICTION.amends(further_actions)
def _changeover(before: Actions, position: Pos, side: str) -> tuple[Deed, ...]:
    if not _is_changeover(position):
        return before(position, side)
    on_duty = [unit for unit in position.of(UN) if unit.box == "interdiction" and not unit.moved]
    free = [unit for unit in position.of(UN) if can_interdict(unit) and unit.active and unit.box != "interdiction"]
    judge = partial(_judge, position)

    def assign(pick: Pick) -> Steps[Pos]:
        return _assigned(position, tuple(replace(unit, moved=True) for unit in position.named(pick.units)))

    return (
        *before(position, side),
        *offered(
            position,
            "recall",
            "Recall from interdiction",
            "Pick counters in the box.",
            on_duty,
            judge,
            partial(_recall, position),
            group="any",
        ),
        *offered(
            position,
            "interdict",
            "Send to interdiction",
            "Pick ships and Active planes.",
            free,
            judge,
            assign,
            group="any",
        ),
    )


@INTERDICTION.amends(phase_ends)
def _recalled_planes_refit(before: Step, position: Pos) -> Steps[Pos]:
    return (yield from before((yield from told(refit_free(position))) if _is_changeover(position) else position))


@INTERDICTION.amends(status_tracks)
def _track(before: Callable[[Pos], tuple[tuple[str, str], ...]], position: Pos) -> tuple[tuple[str, str], ...]:
    return (*before(position), ("Interdiction", f"−{interdicted_tokens(position, interdicting(position))}T"))
