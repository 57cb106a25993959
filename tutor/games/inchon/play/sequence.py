"""Section 4: the turn sequence."""

from tutor.engine.procedure import Note, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.model.phases import LANDING_PHASES, OWNERS, PHASES
from tutor.games.inchon.model.state import Pos, ground_units, held_by
from tutor.games.inchon.play.combat_phase import fight_once, optional_combat_actions
from tutor.games.inchon.play.invasion_movement import react_once
from tutor.games.inchon.play.landings import land_once
from tutor.games.inchon.play.movement_phase import move_once
from tutor.games.inchon.play.new_units import new_units
from tutor.games.inchon.play.secrets import censored
from tutor.games.inchon.play.set_up import set_up_once
from tutor.games.inchon.play.shock import remove_shock
from tutor.games.inchon.play.stacking import enforce_stacking
from tutor.games.inchon.play.supply_phase import before_checks, check_next
from tutor.games.inchon.rules.air_power import new_air, with_airfields_flying
from tutor.games.inchon.rules.control import chase_off_ferries
from tutor.games.inchon.rules.improved_positions import digging_progress, remove_empty_positions
from tutor.games.inchon.rules.sequence import phase_after, reloading, reset_phase
from tutor.games.inchon.rules.supply_markers import unchecked
from tutor.games.inchon.rules.victory import ending, holds_seoul, is_over, standing
from tutor.kit.actions import button
from tutor.kit.menu import choose, told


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
        case "coastal-fire" if extras := optional_combat_actions(position):
            prompt = "The coastal guns may fire on the fleet first."
            if after := (yield from choose(position, NKPA, prompt, "17.2B", extras, button("done", "Hold fire"))):
                return after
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
            position = yield from enforce_stacking(position)
        case "shock-removal":
            position = yield from remove_shock(position)
    return (yield from _end_phase(position)) if finished else position


def _end_phase(position: Pos) -> Steps[Pos]:
    following = phase_after(position)
    abandoned = remove_empty_positions(reset_phase(position).updating(reloading(position), fired=False))
    position, reasons = abandoned.value, [*abandoned.reasons, *following.reasons]
    if (position.side, position.phase) != (UN, "movement"):
        chased = chase_off_ferries(position, sorted(held_by(position, NKPA)))
        position = chased.value
        reasons += chased.reasons
    if position.phase == "movement":
        position = position.with_state(held=(), dropped=())
    if following.value == "movement":
        built = digging_progress(position)
        position = built.value
        reasons += built.reasons
    if not following.value and position.phase in LANDING_PHASES:
        reasons.append(Reason("14.11", "Shock from the Invasion Turn lasts to the end of each side's half of turn 2."))
    yield from told(position, *reasons)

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
def start_of_turn(position: Pos) -> Steps[Pos]:
    """What comes first in every turn after the first."""
    return told(position)


def _new_turn(position: Pos) -> Steps[Pos]:
    position = yield from start_of_turn(position.but(turn=position.turn + 1))
    air = new_air(position)
    position = position.updating((u.id for u in position.units.values() if u.fired), fired=False)
    position = with_airfields_flying(position).with_state(air_points=air.value, road_air=0)
    begins = Reason("4.1A", f"Turn {position.turn} begins, and every gun and ship may fire again.")
    return (yield from told(position, begins, *air.reasons))
