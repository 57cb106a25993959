"""OCS 2: the turn, and each phase of a player-turn."""

from fractions import Fraction

from tutor.engine.procedure import Note, Steps
from tutor.engine.sketches import haloed
from tutor.games.forgotten_war.model.phases import MOVING_PHASES, SEGMENTS, WEATHER, acting
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import acting_only
from tutor.games.forgotten_war.play.series.air_drops import note_drop_zones, planning_actions
from tutor.games.forgotten_war.play.series.air_missions import air_barrage_actions, flight_actions
from tutor.games.forgotten_war.play.series.airfields import landing_action
from tutor.games.forgotten_war.play.series.attacks import attack_action, overrun_action
from tutor.games.forgotten_war.play.series.barrage import barrage_action
from tutor.games.forgotten_war.play.series.booklet_steps import (
    after_action,
    further_actions,
    pending_step,
    performed,
    phase_begins,
    phase_ends,
    unfinished_step,
    weather_segment,
)
from tutor.games.forgotten_war.play.series.breakdowns import shed_action
from tutor.games.forgotten_war.play.series.breakout import breakout_action, homecoming
from tutor.games.forgotten_war.play.series.consolidation import consolidation_actions, plane_merger_action
from tutor.games.forgotten_war.play.series.construction import construction_actions
from tutor.games.forgotten_war.play.series.facilities import shelling_actions
from tutor.games.forgotten_war.play.series.fuel import fuel_action
from tutor.games.forgotten_war.play.series.initiative import roll_initiative
from tutor.games.forgotten_war.play.series.modes import mode_actions, release_action
from tutor.games.forgotten_war.play.series.movement import move_stack
from tutor.games.forgotten_war.play.series.naval_barrage import ship_strike_action
from tutor.games.forgotten_war.play.series.rebuilds import rebuild_action
from tutor.games.forgotten_war.play.series.refit import refit_actions
from tutor.games.forgotten_war.play.series.stacking import enforce_stacking
from tutor.games.forgotten_war.play.series.supply_phase import eat_action, roll_attrition
from tutor.games.forgotten_war.play.series.transport import blow_action, convoy_actions, rail_action, spare_action
from tutor.games.forgotten_war.rules.series.air_drops import lapse_plans
from tutor.games.forgotten_war.rules.series.breakdowns import reabsorb
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.internal_stocks import refill
from tutor.games.forgotten_war.rules.series.modes import settle_modes
from tutor.games.forgotten_war.rules.series.movers import movers
from tutor.games.forgotten_war.rules.series.refit import refit_free
from tutor.games.forgotten_war.rules.series.trace import check_trace
from tutor.games.forgotten_war.rules.series.turn import clean_up, game_outcome, next_phase, reset_movement
from tutor.kit.actions import button
from tutor.kit.menu import Menu, choose, logged, on_offer, told

_PROMPTS = {
    "refit": ("Refit Inactive planes, or leave them.", "End refit"),
    "reinforcement": ("See to your reinforcements and rebuilds.", "End the phase"),
    "breakout": ("Units that cannot trace supply may try to break out.", "No more breakouts"),
    "movement": ("Move any of your units, or none.", "End movement"),
    "supply": ("Units that cannot trace may eat supply on the map.", "Roll for attrition"),
    "reaction": ("The enemy has moved. React with reserves, ships and planes.", "End reaction moves"),
    "exploitation": ("Reserves, exploiting units, ships and planes may move.", "End exploitation moves"),
    "barrage": ("Make any barrages, or none.", "End barrages"),
    "combat": ("Make any attacks, or none.", "End combat"),
    "clean-up": ("The player-turn is ending.", "End the player-turn"),
}


def next_action(position: Pos) -> Steps[Pos] | None:
    return None if position.state.over or game_outcome(position) else performed(position, _act)


def _act(position: Pos) -> Steps[Pos]:
    before = position
    if position.phase == WEATHER.name:
        position = yield from weather_segment(position)
        position = position if game_outcome(position) else (yield from roll_initiative(position))
    elif not position.state.opened:
        position = yield from _open((yield from phase_begins(position)))
    elif duty := pending_step(position) or (homecoming(position) if position.phase == "reinforcement" else None):
        position = yield from duty
    else:
        position = yield from _choose(position)
    position = yield from after_action(position, before)
    if ending := game_outcome(position):
        yield Note(position, ending.reasons or (says("2.2", "The last turn has been played."),))
    return position


def _open(position: Pos) -> Steps[Pos]:
    segment = position.state.segment or SEGMENTS.get(position.phase, (None,))[0]
    position = position.with_state(opened=True, segment=segment)
    if position.phase == "refit":
        position = yield from logged(refit_free(lapse_plans(position)))
    elif position.phase in MOVING_PHASES:
        position = note_drop_zones(position)
    elif position.phase == "supply":
        position = yield from logged(refill(position))
        position = yield from logged(check_trace(position))
    elif position.phase == "clean-up":
        position = yield from logged(clean_up(position))
    return position


def _moving_actions(position: Pos) -> Menu:
    ready, own_phase = movers(position), position.phase == "movement"
    modes = mode_actions(position) if own_phase else release_action(position)
    works = (rail_action(position), construction_actions(position), spare_action(position)) if own_phase else ()
    return (
        move_stack(position, ready) if ready or own_phase else None,
        acting_only(position, overrun_action(position), modes, fuel_action(position, ready), convoy_actions(position)),
        shed_action(position, [unit for unit in ready if not unit.spent]),
        acting_only(position, works, flight_actions(position), blow_action(position)),
    )


def _actions(position: Pos) -> Menu:
    release = release_action(position) if position.phase in ("reaction", "exploitation") else None
    match position.state.segment or position.phase:
        case "refit":
            return refit_actions(position), planning_actions(position, position.side)
        case "reinforcement":
            return rebuild_action(position), consolidation_actions(position)
        case "breakout":
            return breakout_action(position)
        case "supply":
            return eat_action(position)
        case "barrage":
            return (
                barrage_action(position),
                shelling_actions(position),
                air_barrage_actions(position) if position.phase != "combat" else None,
                ship_strike_action(position) if position.phase != "combat" else None,
                release,
            )
        case "combat":
            attack = attack_action(position)
            return attack, spare_action(position) if attack.when else None, release
    return None


def _choose(position: Pos) -> Steps[Pos]:
    side, step = acting(position), position.state.segment or position.phase
    landing = acting_only(position, landing_action(position))
    if position.state.homing:  # Any other action leaves the planes where they are.
        position = position.with_state(homing=())
    usual = _moving_actions(position) if step in MOVING_PHASES else acting_only(position, _actions(position))
    if actions := list(on_offer((landing, usual, further_actions(position, side)))):
        actions += acting_only(position, plane_merger_action(position))
        prompt, label = _PROMPTS[step]
        spent = (u for u in position.of(side) if u.fought or (u.moved and not position.state.segment))
        marks = haloed((u.id for u in spent if u.id not in position.state.moving), "spent")
        if after := (yield from choose(position, side, prompt, "OCS 2.3", actions, button("done", label), marks=marks)):
            return after
        if unfinished := unfinished_step(position):
            return (yield from unfinished)
    elif not position.state.segment and position.phase != "clean-up":
        text = f"The {side} side has no more to decide in the {position.phase.title()} Phase."
        yield from told(position, says("2.3", text))
    return (yield from _end_segment(position))


def _end_segment(position: Pos) -> Steps[Pos]:
    segments, segment = SEGMENTS.get(position.phase, (None,)), position.state.segment
    if position.phase == "supply":
        position = yield from roll_attrition(position)
    if (position.phase, segment) == ("movement", None):
        position = position.updating((u.id for u in position.of(position.side) if u.entrained), entrained=Fraction(0))
        position = yield from logged(settle_modes(position))
    if position.phase in SEGMENTS and segment != "breakout":
        position = yield from enforce_stacking(position)
    if segment in segments[:-1]:
        following = segments[segments.index(segment) + 1]
        return position.updating((u.id for u in position.units.values() if u.fought), fought=False).with_state(
            segment=following, moving=()
        )
    position = yield from phase_ends((yield from logged(reabsorb(position))))
    return next_phase(reset_movement(position))
