"""Section 4: the turn sequence."""

from fractions import Fraction

from tutor.engine.deeds import carry_out
from tutor.engine.procedure import Choice, Note, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.games.inchon import improved_positions, stacking
from tutor.games.inchon.air_power import new_air, with_airfields_flying
from tutor.games.inchon.combat_phase import fight_once
from tutor.games.inchon.components import LANDING_PHASES, NKPA, UN, Pos, ground_units, held_by
from tutor.games.inchon.components import LAST_TURN as LAST_TURN
from tutor.games.inchon.control import chase_off_ferries
from tutor.games.inchon.extras import combat_extras
from tutor.games.inchon.invasion import react_once
from tutor.games.inchon.knowledge import censored
from tutor.games.inchon.landings import land_once
from tutor.games.inchon.movement_phase import move_once
from tutor.games.inchon.new_units import new_units
from tutor.games.inchon.phases import OWNERS, phase_after
from tutor.games.inchon.phases import PHASES as PHASES
from tutor.games.inchon.schedule import button
from tutor.games.inchon.set_up import set_up_once
from tutor.games.inchon.shock import remove_shock
from tutor.games.inchon.supply_phase import before_checks, check_next, unchecked
from tutor.games.inchon.victory import ending, holds_seoul, is_over, standing


def next_action(position: Pos) -> Steps[Pos] | None:
    return None if is_over(position) else _watched(position)


def _watched(start: Pos) -> Steps[Pos]:
    """Runs one action, keeping its secrets, and breaks it off the instant that Seoul falls (15.3C)."""
    action = _act(start)
    try:
        stop = next(action)
        while isinstance(stop, Note) or stop.position.control is start.control or not holds_seoul(stop.position).value:
            stop = action.send((yield censored(stop.position, stop)))
        position: Pos = stop.position
    except StopIteration as end:
        position = end.value
    if is_over(position):
        yield Note(position, standing(position).reasons)
    return position


def _act(position: Pos) -> Steps[Pos]:
    finished = True
    match position.phase:
        case "nkpa-set-up" | "un-set-up":
            position, finished = yield from set_up_once(position)
        case "first-landing" | "second-landing":
            position, finished = yield from land_once(position)
        case "coastal-fire" if extras := combat_extras(position):
            offers = (*(extra.offer for extra in extras), button("done", "Hold fire"))
            pick = yield Choice(position, NKPA, "The coastal guns may fire on the fleet first.", offers, "17.2B")
            if pick.verb != "done":
                return (yield from carry_out(extras, pick))
        case "supply" if unchecked(position, position.side):
            if not any(unit.checked for unit in position.of(position.side)):
                position = yield from before_checks(position)
            if unchecked(position, position.side):
                return (yield from check_next(position, position.side))
        case "new-units":
            position = yield from new_units(position)
        case "movement" | "combat" | "invasion-movement" | "invasion-combat":
            once = {"movement": move_once, "invasion-movement": react_once}.get(position.phase, fight_once)
            if after := (yield from once(position)):
                return after
            position = yield from stacking.enforce(position)
        case "shock-removal":
            position = yield from remove_shock(position)
    return (yield from _end_phase(position)) if finished else position


def rested(position: Pos) -> Pos:
    """Forgets who has done what in this phase."""
    busy = (u.id for u in position.units.values() if u.checked or u.moved or u.fought)
    position = position.updating(busy, checked=False, moved=False, spent=Fraction(0), fought=False)
    return position.with_state(moving=(), ferries_placed=(), ferry_attacks=(), landings=(), seen=())


@part
def reloading(position: Pos) -> tuple[str, ...]:
    """Who may fire again after this phase: the fleet on the Invasion Turn (14.9B), and guns that fired before it."""
    fired = (unit for unit in position.units.values() if unit.fired)
    return tuple(u.id for u in fired if position.phase == "coastal-fire" or (u.is_ship and position.phase in OWNERS))


def _end_phase(position: Pos) -> Steps[Pos]:
    following = phase_after(position)
    abandoned = improved_positions.abandon(rested(position).updating(reloading(position), fired=False))
    position, reasons = abandoned.value, [*abandoned.reasons, *following.reasons]
    if (position.side, position.phase) != (UN, "movement"):
        chased = chase_off_ferries(position, sorted(held_by(position, NKPA)))
        position = chased.value
        reasons += chased.reasons
    if position.phase == "movement":
        position = position.with_state(held=())
    if following.value == "movement":
        built = improved_positions.progress(position)
        position = built.value
        reasons += built.reasons
    if not following.value and position.phase in LANDING_PHASES:
        reasons.append(Reason("14.11", "Shock from the Invasion Turn lasts to the end of each side's half of turn 2."))
    if reasons:
        yield Note(position, tuple(reasons))

    if following.value:
        return position.but(phase=following.value, side=OWNERS.get(following.value, position.side))
    if position.side == UN and position.phase not in LANDING_PHASES:
        return position.but(phase=PHASES[0].name, side=NKPA)
    if position.phase in LANDING_PHASES and not ground_units(position, UN):
        return position.with_state(ended="no-foothold")
    if ended := ending(position):
        return position.with_state(ended=ended)
    return (yield from _new_turn(position.but(phase=PHASES[0].name, side=UN)))


@part
def dawn(position: Pos) -> Steps[Pos]:
    """What comes first in every turn after the first."""
    yield from ()
    return position


def _new_turn(position: Pos) -> Steps[Pos]:
    position = yield from dawn(position.but(turn=position.turn + 1))
    air = new_air(position)
    position = position.updating((u.id for u in position.units.values() if u.fired), fired=False)
    position = with_airfields_flying(position).with_state(air_points=air.value, road_air=0)
    begins = Reason("4.1A", f"Turn {position.turn} begins, and every gun and ship may fire again.")
    yield Note(position, (begins, *air.reasons))
    return position
