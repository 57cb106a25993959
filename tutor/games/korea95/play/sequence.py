"""Section 3: the sequence of play."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.games.korea95.model.counters import AFTER_A_PHASE, AFTER_A_TURN, AFTER_MOVING, NORTH, SOUTH, enemy_of
from tutor.games.korea95.model.phases import SEQUENCE, TURN
from tutor.games.korea95.model.stacks import ground_units
from tutor.games.korea95.model.state import LAST_TURN, Pos
from tutor.games.korea95.play.actions import pass_phase
from tutor.games.korea95.play.air_points import fly_once, roll_air_points
from tutor.games.korea95.play.combat import fight_once
from tutor.games.korea95.play.corps import restack_action
from tutor.games.korea95.play.infiltration import infiltrate_once, roll_for_placed, settle_infiltrators
from tutor.games.korea95.play.movement import move_once, react_once
from tutor.games.korea95.play.naval import settle_landing
from tutor.games.korea95.play.overstacking import eliminate_excess
from tutor.games.korea95.play.schedule import after_movement, before_south_moves
from tutor.games.korea95.play.set_up import set_up_once
from tutor.games.korea95.rules.air_points import split_for_south_turn, strikes_carried_over
from tutor.games.korea95.rules.control import control_at_phase_end, take
from tutor.games.korea95.rules.helicopters import after_reaction
from tutor.games.korea95.rules.militia import restore_militia
from tutor.games.korea95.rules.set_up import introduction
from tutor.games.korea95.rules.supply import judge_for_movement
from tutor.games.korea95.rules.victory import standing
from tutor.kit.actions import button
from tutor.kit.menu import choose, logged, told


def next_action(position: Pos) -> Steps[Pos] | None:
    return None if position.state.ended else _act(position)


def _act(position: Pos) -> Steps[Pos]:
    if not position.state.begun:
        position = yield from _begin(position.with_state(begun=True))
    if position.phase == "air-points":
        position = yield from roll_air_points(position)
    elif after := (yield from _once(position)):
        return after
    position = yield from _finish(position)
    position = yield from logged(control_at_phase_end(position))
    return (yield from _next_phase(reset_movement(position)))


def _begin(position: Pos) -> Steps[Pos]:
    side, phase = position.side, position.phase
    if phase == "south-set-up":
        yield from told(position, *introduction(position))
    elif (phase, position.turn) == ("air-points", 1):
        text = "On turn 1 reserves stay put, and the South has no reaction, air transport, assault, raid or landing."
        yield from told(position, Reason("17.2", text))
    elif phase == "movement":
        position = yield from logged(judge_for_movement(position, side))
        return (yield from before_south_moves(position)) if side == SOUTH else position
    elif phase == "reaction" and position.turn > 1:
        return judge_for_movement(position, SOUTH, only_helicopters=True).value
    elif (side, phase) == (SOUTH, "combat"):
        return (yield from settle_landing(position, combat_over=False))
    return position


def _once(position: Pos) -> Steps[Pos | None]:
    """One thing done in the phase; None when it is over."""
    match position.phase:
        case "south-set-up" | "north-set-up":
            return set_up_once(position)
        case "unconventional-warfare":
            return infiltrate_once(position)
        case "movement":
            return move_once(position)
        case "air-allocation" | "interdiction":
            return fly_once(position)
        case "reaction" if position.turn == 1:
            return pass_phase(position, "17.23", "There is no Reaction Phase on turn 1.")
        case "reaction" if not any(unit.is_helicopter for unit in position.of(SOUTH)):
            return pass_phase(position, "3", "The South has no helicopter to react with.")
        case "reaction":
            return react_once(position)
        case "combat":
            return fight_once(position)
    if (restack := restack_action(position, position.side)).when:
        prompt = "The top unit gives a stack its type in combat. Change any, or none."
        return choose(position, position.side, prompt, "5.4", restack, button("done", "Keep this order"))
    return pass_phase(position, "3", f"No {position.side} stack mixes unit types, so there is nothing to adjust.")


def _finish(position: Pos) -> Steps[Pos]:
    side = position.side
    match position.phase:
        case "unconventional-warfare":
            return (yield from roll_for_placed(position))
        case "air-allocation" if position.state.interdiction is None:
            return position.with_state(interdiction=0)
        case "movement":
            position = yield from after_movement(position, side)
            position = yield from eliminate_excess(position, side)
            position = yield from logged(restore_militia(position, side))
            return cleared(position, AFTER_MOVING)
        case "reaction" if any(unit.moved for unit in position.of(SOUTH)):
            return after_reaction((yield from eliminate_excess(position, SOUTH)))
        case "combat" if side == NORTH:
            return split_for_south_turn((yield from settle_infiltrators(position)))
        case "combat":
            return (yield from settle_landing(position, combat_over=True))
    return position


def cleared(position: Pos, values: Mapping[str, Any]) -> Pos:
    """Gives every unit these values, two or more, copying only those that differ."""
    read = attrgetter(*values)
    blank = tuple(values.values())
    return position.updating([unit.id for unit in position.units.values() if read(unit) != blank], **values)


def reset_movement(position: Pos) -> Pos:
    """Forgets who has done what in this phase."""
    return cleared(position, AFTER_A_PHASE).with_state(
        begun=False, struck=strikes_carried_over(position), fought_for=(), called_off=()
    )


def _next_phase(position: Pos) -> Steps[Pos]:
    if following := SEQUENCE[SEQUENCE.index((position.side, position.phase)) + 1 :]:
        return told(position.but(side=following[0][0], phase=following[0][1]))
    if position.turn == LAST_TURN:
        return told(position.with_state(ended=True), *standing(position).reasons)
    position = cleared(position, AFTER_A_TURN).but(turn=position.turn + 1, side=TURN[0][0], phase=TURN[0][1])
    position = position.with_state(
        used=(), embarked=(), ashore=(), evacuated=(), beach=None, struck=(), air_points=0, interdiction=None
    )
    return told(position, Reason("3", f"Turn {position.turn} of {LAST_TURN} begins."))


def prepare(position: Pos) -> Pos:
    """Fills in what a file leaves unsaid: a phase that its side has, and who holds the hexes that units stand in."""
    if (position.side, position.phase) not in SEQUENCE:
        unsaid = position.phase == "air-points"
        position = position.but(phase="movement") if unsaid else position.but(side=enemy_of(position.side))
    for side in (NORTH, SOUTH):
        hexes = {unit.hex for unit in ground_units(position, side) if not unit.infiltrating and not unit.trying}
        position = take(position, side, sorted(hexes)).value
    return position
