"""11.3, 11.4 and 11.5: the South's shipping, the At Sea box, and marine landings."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.games.korea95.model.counters import AFTER_A_PHASE, AFTER_A_TURN, SOUTH, Size, Unit
from tutor.games.korea95.model.stacks import naval_unit
from tutor.games.korea95.model.state import Arrival, Pos, Way
from tutor.games.korea95.model.terrain import is_sea, navigable
from tutor.games.korea95.rules.militia import enemy_occupied
from tutor.games.korea95.rules.movement import immobile_faults
from tutor.games.korea95.rules.naval import MP_ASHORE, evacuee_movement_faults, shipping_busy
from tutor.games.korea95.rules.transfers import not_begun_at, not_on_turn_one

DIVISION_SHIPPING, FULL_SHIPPING = 3, 4
"""The smaller units carried in a turn once the 3rd Marine Division has come, and once the 5th MEB has."""


def all_shipped(position: Pos) -> tuple[Size, ...]:
    """In this turn."""
    return (*position.state.embarked, *position.state.ashore, *position.state.evacuated)


@part
def capacity_faults(position: Pos, unit: Unit, aboard: Sequence[Size], marines_only: bool) -> list[Reason]:
    """What the shipping says to one more unit, beside those that it has taken in this turn."""
    arrived, load = position.state.arrived, (*aboard, unit.size)
    if "9-meb" not in arrived:
        return [fault("11.31", "The South has no shipping until the US 9th MEB has arrived.")]
    if "5-meb" in arrived or "3-marine" in arrived:
        rule, most = ("11.34", FULL_SHIPPING) if "5-meb" in arrived else ("11.33", DIVISION_SHIPPING)
        fits = len(load) == 1 or ("division" not in load and len(load) <= most)
        text = f"The shipping takes one division a turn, or {most} smaller units."
    else:
        rule = "11.32"
        fits = len(load) == 1 and (unit.formation in ("1-meb", "9-meb") if marines_only else not unit.is_division)
        text = "The shipping takes one brigade a turn, and for a landing only the 1st or 9th MEB."
    reasons = [Reason(rule, text, fault=not fits)]
    if fits and len(all_shipped(position)) > len(aboard):
        text = "Those that embark, those that come ashore and those that are evacuated are counted apart."
        reasons.append(Reason("11.5", text, caveat="our reading"))
    return reasons


def transport_faults(position: Pos) -> Iterable[Reason]:
    if {"raid", "landing"}.intersection(position.state.used):
        yield fault("11.5", "There is no sea transport in a turn with a landing or a raid.")


def judge_embarking(position: Pos, unit: Unit) -> Iterable[Reason]:
    rule = "11.35" if unit.is_marine else "11.5"
    if unit.side != SOUTH or unit.is_naval:
        yield fault("11.5", "Only the South's ground units and helicopters go by sea.", units=[unit.id])
    yield from (*not_begun_at(position, unit, "port", rule), *immobile_faults(position, (unit,)))
    yield from capacity_faults(position, unit, position.state.embarked, False)
    if not unit.is_marine:
        yield from transport_faults(position)
    yield Reason(rule, f"{unit.id} goes to the At Sea box, and may come ashore from the next turn.")


def to_sea(position: Pos, unit: Unit, by: Way) -> Pos:
    fresh = replace(unit, **AFTER_A_PHASE, **AFTER_A_TURN)
    waiting = (*position.state.waiting, Arrival(by=by, turn=position.turn + 1, unit=fresh))
    return position.without([unit.id]).with_state(waiting=waiting)


def judge_withdrawal(position: Pos, unit: Unit) -> Iterable[Reason]:
    if not unit.is_marine or unit.hex not in position.board.place("landing-area"):
        yield fault("11.4", "Only marines in a landing area are evacuated to the At Sea box.", units=[unit.id])
    if "landing" in position.state.used:
        yield fault("11.42", "Marines cannot be evacuated in a turn with a landing.")
    yield from (
        *evacuee_movement_faults(position, unit),
        *capacity_faults(position, unit, position.state.evacuated, True),
    )
    yield Reason("11.41", f"{unit.id} goes to the At Sea box, and from the next turn to a friendly port.")


def offshore_hex(position: Pos, beach: Hex) -> Hex | None:
    sea = [h for h in position.board.neighbours[beach] if is_sea(position, h)]
    return next((h for h in sea if h in navigable(position)), next(iter(sea), None))


def judge_landing(position: Pos, unit: Unit, to: Hex) -> Iterable[Reason]:
    state = position.state
    if not unit.is_marine or to not in position.board.place("landing-area"):
        yield fault("11.3", "Only marines make amphibious landings, and only at a landing area.", [to])
        return
    yield from (*not_on_turn_one(position, "amphibious landing"), *shipping_busy(position))
    yield from capacity_faults(position, unit, state.ashore, True)
    if "marine-evacuation" in state.used:
        yield fault("11.42", "There is no landing in a turn when marines are evacuated.")
    if state.beach not in (None, to):
        yield fault("11.33", f"There is one landing a turn, and this turn's is at {state.beach}.")
    if not naval_unit(position):
        yield fault("11.351", "The naval unit goes with every landing: bring it onto the map first.")
    if to not in enemy_occupied(position, SOUTH):
        text = f"{unit.id} lands unopposed with the naval unit. It may spend {MP_ASHORE} MP and attack."
        yield Reason("11.351", text, (to,))
    elif offshore_hex(position, to):
        yield Reason("11.352", f"{to} is held: {unit.id} waits offshore, and must attack it at half strength.", (to,))
    else:
        yield fault("11.352", f"{to} is held, and has no sea hex beside it to attack from.", [to])
