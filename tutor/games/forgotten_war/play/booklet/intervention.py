"""2.5 China's decision to enter, and setting supply aside for it."""

from collections.abc import Callable
from functools import partial

from tutor.engine.position import ids
from tutor.engine.procedure import Note, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import counted
from tutor.games.forgotten_war.model.booklet.calendar import turn_of
from tutor.games.forgotten_war.model.booklet.geography import box_hex
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit, sp_words
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import TOKENS_OR_ALL
from tutor.games.forgotten_war.rules.booklet.entry import ARRIVING
from tutor.games.forgotten_war.rules.booklet.intervention import (
    behind_the_force,
    flexibility,
    force_lines,
    infiltration_area,
    intervention_force,
    is_delaying,
)
from tutor.games.forgotten_war.rules.booklet.schedule import FORCE, FORCE_TO, receive
from tutor.games.forgotten_war.rules.series.control import take
from tutor.games.forgotten_war.rules.series.dumps import add_supply
from tutor.kit.actions import button
from tutor.kit.menu import Action, Menu, act, told


def intervene(position: Pos, reach: int) -> Steps[Pos]:
    units, markers = (
        intervention_force(position),
        [entry for entry in force_lines(position) if entry.event == "reserve"],
    )
    position, reasons = receive(position, markers)
    position = position.without(ids(u for u in position.of(COMMUNIST) if u.box == "intervention")).with_state(
        china="intervened",
        infiltration=reach,
        infiltrating=tuple(sorted(units, key=lambda unit: (not unit.is_combat, unit.group))),
        arrived_through={**position.state.arrived_through, FORCE: turn_of(FORCE_TO)},
    )
    reasons.insert(0, Reason("2.5a", f"China enters the war, with {counted(len(units), 'counter')} to deploy."))
    if any(entry.day > FORCE_TO for entry in force_lines(position)):
        reasons.append(Reason("2.5d", "The Chinese who fell due during the delay deploy with the force."))
    if reach:
        gained = behind_the_force(position, reach)
        position = take(position, COMMUNIST, (h for h in gained.value if all(u.side != UN for u in position.at(h))))
        reasons += gained.reasons
    yield Note(position, tuple(reasons), pause=True)
    return position


@part
def decide_entry(position: Pos) -> Steps[Pos]:
    """In each Communist Reinforcement Phase."""
    if not is_delaying(position) or not intervention_force(position):
        return position
    reach = flexibility(position)
    now = button("intervene", "Intervene now", partial(intervene, position, reach.value), reach.reasons)
    prompt = f"China may enter now, up to {counted(reach.value, 'hex')} deep, or wait and go deeper."
    marks = tinted(h for h, steps in infiltration_area(position, reach.value).items() if steps)
    wait = button("delay", "Wait", reasons=reach.reasons)
    return (yield from act(position, COMMUNIST, prompt, "2.5b", now, wait, marks=marks))


def _set_aside(position: Pos, pick: Pick) -> Steps[Pos]:
    position, dump = ARRIVING.less(position, pick.number)
    position = add_supply(position, COMMUNIST, box_hex(position, "intervention"), dump.tokens, "intervention")
    return told(position, Reason("2.5d", f"{sp_words(dump.tokens)} is set aside for the Intervention Force."))


def set_aside_actions(before: Callable[[Pos, Unit], Menu], position: Pos, unit: Unit) -> Menu:
    if not (unit.is_dump and unit.side == COMMUNIST and is_delaying(position)):
        return before(position, unit)
    too_much = fault("2.5d", f"Only {sp_words(unit.tokens)} of this turn's supply is left.")
    return before(position, unit), Action(
        verb="set-aside",
        label="Set aside for China's entry",
        check=lambda pick: verdict([too_much] if pick.number > unit.tokens else []),
        perform=partial(_set_aside, position),
        most=unit.tokens,
        number_label=TOKENS_OR_ALL,
    )
