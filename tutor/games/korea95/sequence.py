"""Section 3: the sequence of play."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from tutor.engine.deeds import choose
from tutor.engine.procedure import Note, Steps
from tutor.engine.ruling import Reason
from tutor.games.korea95 import air_points
from tutor.games.korea95.combat_phase import fight_once
from tutor.games.korea95.components import AFTER_A_PHASE, AFTER_A_TURN, LAST_TURN, NORTH, SOUTH, Pos
from tutor.games.korea95.corps import restack_order
from tutor.games.korea95.infiltration import infiltrate_once, roll_for_placed, settle_infiltrators
from tutor.games.korea95.landings import settle_landing
from tutor.games.korea95.militia import muster
from tutor.games.korea95.movement_phase import move_once, react_once, shed_excess
from tutor.games.korea95.orders import button
from tutor.games.korea95.phases import SEQUENCE, TURN
from tutor.games.korea95.reinforcements import after_movement, before_south_moves
from tutor.games.korea95.set_up import introduction, set_up_once
from tutor.games.korea95.supply import judge_for_movement
from tutor.games.korea95.victory import standing


def next_action(position: Pos) -> Steps[Pos] | None:
    return None if position.state.ended else _act(position)


def _act(position: Pos) -> Steps[Pos]:
    if not position.state.begun:
        position = yield from _begin(position.with_state(begun=True))
    if position.phase == "air-points":
        position = yield from air_points.determine(position)
    elif after := (yield from _once(position)):
        return after
    position = yield from _finish(position)
    return (yield from _next_phase(rested(position)))


def _begin(position: Pos) -> Steps[Pos]:
    side, phase = position.side, position.phase
    if phase == "south-set-up":
        yield Note(position, introduction(position))
    elif (phase, position.turn) == ("air-points", 1):
        text = "On turn 1 reserves stay put, and the South has no reaction, air transport, assault, raid or landing."
        yield Note(position, (Reason("17.2", text),))
    elif phase == "movement":
        judged = judge_for_movement(position, side)
        yield Note(judged.value, judged.reasons)
        return (yield from before_south_moves(judged.value)) if side == SOUTH else judged.value
    elif phase == "reaction" and position.turn > 1:
        return judge_for_movement(position, SOUTH, only_helicopters=True).value
    elif (side, phase) == (SOUTH, "combat"):
        return (yield from settle_landing(position, combat_over=False))
    return position


def _passed(position: Pos, rule: str, text: str) -> Steps[Pos | None]:
    yield Note(position, (Reason(rule, text),))
    return None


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
            return _fly_once(position)
        case "reaction" if position.turn == 1:
            return _passed(position, "17.23", "There is no Reaction Phase on turn 1.")
        case "reaction" if not any(unit.is_helicopter for unit in position.of(SOUTH)):
            return _passed(position, "3", "The South has no helicopter to react with.")
        case "reaction":
            return react_once(position)
        case "combat":
            return fight_once(position)
    if orders := restack_order(position, position.side):
        prompt = "The top unit gives a stack its type in combat. Change any, or none."
        return choose(position, position.side, prompt, "5.4", orders, button("done", "Keep this order"))
    return _passed(position, "3", f"No {position.side} stack mixes unit types, so there is nothing to adjust.")


def _fly_once(position: Pos) -> Steps[Pos | None]:
    if position.phase == "air-allocation" and position.state.interdiction is None and air_points.air_left(position):
        prompt = "Split this turn's air points between interdiction and close air support."
        done = button("done", "All to close support")
        return choose(position, SOUTH, prompt, "8.2", [air_points.allocation(position)], done)
    if not air_points.strikes_left(position) or not position.of(NORTH):
        more = " more" * bool(position.state.struck)
        return _passed(position, "8.24", f"The South has no{more} interdiction to fly.")
    done = button("done", "End interdiction")
    return choose(
        position, SOUTH, "Strike any North units, or none.", "8.24", [air_points.interdiction(position)], done
    )


def _finish(position: Pos) -> Steps[Pos]:
    side = position.side
    match position.phase:
        case "unconventional-warfare":
            return (yield from roll_for_placed(position))
        case "air-allocation" if position.state.interdiction is None:
            return position.with_state(interdiction=0)
        case "movement":
            position = yield from after_movement(position, side)
            position = yield from shed_excess(position, side)
            if (mustered := muster(position, side)).reasons:
                yield Note(mustered.value, mustered.reasons)
            return cleared(mustered.value, {"limit": None})
        case "reaction" if any(unit.moved for unit in position.of(SOUTH)):
            return cleared((yield from shed_excess(position, SOUTH)), {"limit": None})
        case "combat":
            return (
                yield from settle_infiltrators(position)
                if side == NORTH
                else settle_landing(position, combat_over=True)
            )
    return position


def cleared(position: Pos, values: Mapping[str, Any]) -> Pos:
    read = attrgetter(*values)
    blank = tuple(values.values()) if len(values) > 1 else next(iter(values.values()))
    return position.updating([unit.id for unit in position.units.values() if read(unit) != blank], **values)


def rested(position: Pos) -> Pos:
    """Forgets who has done what in this phase."""
    return cleared(position, AFTER_A_PHASE).with_state(begun=False, struck=(), fought_for=(), called_off=())


def _next_phase(position: Pos) -> Steps[Pos]:
    if following := SEQUENCE[SEQUENCE.index((position.side, position.phase)) + 1 :]:
        return position.but(side=following[0][0], phase=following[0][1])
    if position.turn == LAST_TURN:
        position = position.with_state(ended=True)
        yield Note(position, standing(position).reasons)
        return position
    position = cleared(position, AFTER_A_TURN).but(turn=position.turn + 1, side=TURN[0][0], phase=TURN[0][1])
    position = position.with_state(
        used=(), embarked=(), ashore=(), evacuated=(), beach=None, air_points=0, interdiction=None
    )
    yield Note(position, (Reason("3", f"Turn {position.turn} of {LAST_TURN} begins."),))
    return position
