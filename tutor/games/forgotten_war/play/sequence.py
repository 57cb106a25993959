"""OCS 2: the turn, and each phase of a player-turn."""

from fractions import Fraction

from tutor.engine.deeds import Deed, carry_out
from tutor.engine.look import Marks
from tutor.engine.procedure import Choice, Note, Offer, Steps
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.phases import SEGMENTS, WEATHER, acting
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import told
from tutor.games.forgotten_war.play.series.air_missions import air_barrage_actions, flight_actions
from tutor.games.forgotten_war.play.series.attacks import attack_actions, overrun_actions
from tutor.games.forgotten_war.play.series.barrage import barrage_actions
from tutor.games.forgotten_war.play.series.booklet_steps import (
    further_actions,
    pending_step,
    phase_begins,
    phase_ends,
    weather_segment,
)
from tutor.games.forgotten_war.play.series.breakdowns import detach_actions
from tutor.games.forgotten_war.play.series.breakout import breakout_actions, homecoming
from tutor.games.forgotten_war.play.series.construction import construction_actions
from tutor.games.forgotten_war.play.series.fuel import fuel_actions
from tutor.games.forgotten_war.play.series.initiative import roll_initiative
from tutor.games.forgotten_war.play.series.modes import mode_actions, release_actions
from tutor.games.forgotten_war.play.series.movement import move_action
from tutor.games.forgotten_war.play.series.rebuilds import rebuild_actions
from tutor.games.forgotten_war.play.series.refit import refit_actions
from tutor.games.forgotten_war.play.series.stacking import enforce_stacking
from tutor.games.forgotten_war.play.series.supply_phase import eat_actions, roll_attrition
from tutor.games.forgotten_war.play.series.transport import blow_actions, convoy_actions, rail_actions
from tutor.games.forgotten_war.rules.series.breakdowns import reabsorb
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.internal_stocks import refill
from tutor.games.forgotten_war.rules.series.modes import settle_modes
from tutor.games.forgotten_war.rules.series.movers import movers
from tutor.games.forgotten_war.rules.series.refit import refit_free
from tutor.games.forgotten_war.rules.series.trace import check_trace
from tutor.games.forgotten_war.rules.series.turn import clean_up, game_outcome, next_phase, reset_movement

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
    return None if position.state.over or game_outcome(position) else _act(position)


def _act(position: Pos) -> Steps[Pos]:
    if position.phase == WEATHER.name:
        position = yield from weather_segment(position)
        position = position if game_outcome(position) else (yield from roll_initiative(position))
    elif not position.state.opened:
        position = yield from _open((yield from phase_begins(position)))
    elif duty := pending_step(position) or (homecoming(position) if position.phase == "reinforcement" else None):
        position = yield from duty
    else:
        position = yield from _choose(position)
    if ending := game_outcome(position):
        yield Note(position, ending.reasons or (says("2.2", "The last turn has been played."),))
    return position


def _open(position: Pos) -> Steps[Pos]:
    segment = position.state.segment or SEGMENTS.get(position.phase, (None,))[0]
    position = position.with_state(opened=True, segment=segment)
    if position.phase == "refit":
        position = yield from told(refit_free(position))
    elif position.phase == "movement" and (held := [u.id for u in position.of(position.side) if u.marker == "reserve"]):
        position = position.updating(held, marker=None)
        yield Note(position, (says("5.7a", f"Last turn's Reserve markers come off {listed(held)}.", units=held),))
    elif position.phase == "supply":
        position = yield from told(refill(position))
        position = yield from told(check_trace(position))
    elif position.phase == "clean-up":
        position = yield from told(clean_up(position))
    return position


def _moving_offers(position: Pos) -> tuple[Deed, ...]:
    ready, own_phase = movers(position), position.phase == "movement"
    offers = [move_action(position, ready)] if ready or own_phase else []
    offers += (*overrun_actions(position), *(mode_actions(position) if own_phase else release_actions(position)))
    offers += (*fuel_actions(position, ready), *convoy_actions(position), *detach_actions(position))
    offers += (*rail_actions(position), *construction_actions(position)) if own_phase else ()
    offers += flight_actions(position)
    return (*offers, *blow_actions(position))


def _offers(position: Pos) -> tuple[Deed, ...]:
    releases = release_actions(position) if position.phase in ("reaction", "exploitation") else ()
    match position.state.segment or position.phase:
        case "refit":
            return refit_actions(position)
        case "reinforcement":
            return rebuild_actions(position)
        case "breakout":
            return breakout_actions(position)
        case "movement" | "reaction" | "exploitation":
            return _moving_offers(position)
        case "supply":
            return eat_actions(position)
        case "barrage":
            return (
                *barrage_actions(position),
                *(air_barrage_actions(position) if position.phase != "combat" else ()),
                *releases,
            )
        case "combat":
            return (*attack_actions(position), *releases)
    return ()


def _choose(position: Pos) -> Steps[Pos]:
    side = acting(position)
    if extras := (*_offers(position), *further_actions(position, side)):
        prompt, label = _PROMPTS[position.state.segment or position.phase]
        spent = (u for u in position.of(side) if u.fought or (u.moved and not position.state.segment))
        marks = Marks(halos={u.id: "spent" for u in spent if u.id not in position.state.moving})
        offers = (*(extra.offer for extra in extras), Offer(verb="done", label=label))
        pick = yield Choice(position, side, prompt, offers, "OCS 2.3", marks)
        if pick.verb != "done":
            return (yield from carry_out(extras, pick))
    elif not position.state.segment and position.phase != "clean-up":
        yield Note(
            position, (says("2.3", f"The {side} side has no more to decide in the {position.phase.title()} Phase."),)
        )
    return (yield from _end_segment(position))


def _end_segment(position: Pos) -> Steps[Pos]:
    segments, segment = SEGMENTS.get(position.phase, (None,)), position.state.segment
    if position.phase == "supply":
        position = yield from roll_attrition(position)
    if (position.phase, segment) == ("movement", None):
        position = position.updating((u.id for u in position.of(position.side) if u.entrained), entrained=Fraction(0))
        position = yield from told(settle_modes(position))
    if position.phase in SEGMENTS and segment != "breakout":
        position = yield from enforce_stacking(position)
    if segment in segments[:-1]:
        following = segments[segments.index(segment) + 1]
        return position.updating((u.id for u in position.units.values() if u.fought), fought=False).with_state(
            segment=following, moving=()
        )
    position = yield from phase_ends((yield from told(reabsorb(position))))
    return next_phase(reset_movement(position))
