"""OCS 2: the turn, and each phase of a player-turn."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from tutor.engine.deeds import Deed, carry_out
from tutor.engine.game import Phase
from tutor.engine.look import Marks
from tutor.engine.procedure import TWO_DICE, Choice, Note, Offer, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Ruling
from tutor.engine.words import listed, signed
from tutor.games.forgotten_war.components import COMMUNIST, UN, Pos, enemy_of
from tutor.games.forgotten_war.series import hooks, stacking
from tutor.games.forgotten_war.series.assaults import attack_offer, overrun_offer
from tutor.games.forgotten_war.series.barrage import barrage_offer
from tutor.games.forgotten_war.series.breakdowns import detach_offer, reabsorb
from tutor.games.forgotten_war.series.breakout import breakout_offer, homecoming
from tutor.games.forgotten_war.series.citing import says
from tutor.games.forgotten_war.series.construction import construction_offers
from tutor.games.forgotten_war.series.fuel import fuel_offer
from tutor.games.forgotten_war.series.losses import RESTED
from tutor.games.forgotten_war.series.missions import air_barrage_offer, flight_offers
from tutor.games.forgotten_war.series.modes import mode_offers, release_offer, settle_modes
from tutor.games.forgotten_war.series.moving import move_offer, movers
from tutor.games.forgotten_war.series.offering import acting, one_of, told
from tutor.games.forgotten_war.series.rebuilds import rebuild_offer
from tutor.games.forgotten_war.series.refit import refit_free, refit_offers
from tutor.games.forgotten_war.series.supply_phase import attrition, check_trace, eat_offer, refill
from tutor.games.forgotten_war.series.transport import blow_offer, convoy_offers, rail_offer

PHASES = (
    Phase("refit", "Refit"),
    Phase("reinforcement", "Reinforcement"),
    Phase("movement", "Movement"),
    Phase("supply", "Supply"),
    Phase("reaction", "Reaction"),
    Phase("combat", "Combat"),
    Phase("exploitation", "Exploitation"),
    Phase("clean-up", "Clean Up"),
)
WEATHER = Phase("weather", "Weather and Initiative")
_SEGMENTS: dict[str, tuple[str | None, ...]] = {
    "movement": ("breakout", None, "barrage"),
    "reaction": (None, "barrage"),
    "combat": ("barrage", "combat"),
    "exploitation": (None, "barrage", "combat"),
}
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
_NEW_PHASE: dict[str, Any] = dict.fromkeys(("moving", "attacked", "barraged", "built", "refitted"), ())
_NEW_PHASE |= {
    "opened": False,
    "segment": None,
    "rail_used": Fraction(0),
    "port_used": {},
    "airlifted": {},
    "fuel_posts": {},
}


def phases_of(position: Pos) -> tuple[Phase, ...]:
    return (WEATHER, *PHASES) if position.phase == WEATHER.name else PHASES


def next_action(position: Pos) -> Steps[Pos] | None:
    return None if position.state.over or hooks.outcome(position) else _act(position)


def _act(position: Pos) -> Steps[Pos]:
    if position.phase == WEATHER.name:
        position = yield from hooks.dawn(position)
        position = position if hooks.outcome(position) else (yield from _initiative(position))
    elif not position.state.opened:
        position = yield from _open((yield from hooks.phase_begins(position)))
    elif duty := hooks.duty(position) or (homecoming(position) if position.phase == "reinforcement" else None):
        position = yield from duty
    else:
        position = yield from _choose(position)
    if ending := hooks.outcome(position):
        yield Note(position, ending.reasons or (says("2.2", "The last turn has been played."),))
    return position


def _initiative(position: Pos) -> Steps[Pos]:
    totals = dict.fromkeys((UN, COMMUNIST), 0)
    while totals[UN] == totals[COMMUNIST]:
        for side in totals:
            modifier = hooks.initiative_modifier(position, side)
            roll = (
                yield Roll(position, side, f"{side}: roll two dice for the initiative.", "OCS 2.2", outcomes=TWO_DICE)
            ).number
            totals[side] = roll + modifier.value
            text = f"The {side} side rolls {roll}" + f", and with {signed(modifier.value)} has {totals[side]}" * bool(
                modifier.value
            )
            yield Note(position, (*modifier.reasons, says("2.2", f"{text}.")))
    winner = max(totals, key=totals.__getitem__)
    labels = {"default": "Go first", "second": "Go second"}
    verb = yield from one_of(position, winner, "You have the initiative. Who plays first?", "2.2", labels)
    first = winner if verb == "default" else enemy_of(winner)
    position = position.but(side=first, phase=PHASES[0].name).with_state(first=first)
    yield Note(position, (says("2.2", f"The {first} side has the first player-turn."),))
    return position


def _open(position: Pos) -> Steps[Pos]:
    segment = position.state.segment or _SEGMENTS.get(position.phase, (None,))[0]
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


@part
def clean_up(position: Pos) -> Ruling[Pos]:
    side = position.side
    marked = [unit.id for unit in position.of(side) if unit.marker in ("dg", "exploit")]
    position = position.updating(marked, marker=None).updating(
        (u.id for u in position.of(side) if u.fuelled), fuelled=False
    )
    text = f"Clean Up: the {side} side's DG, Exploit and fuel markers come off, and so does the enemy's Trainbusting."
    return Ruling(
        position.with_markers(f"{enemy_of(side).lower()}-trainbusting", ()), (says("2.3", text, units=marked),)
    )


def _moving_offers(position: Pos) -> tuple[Deed, ...]:
    ready, own_phase = movers(position), position.phase == "movement"
    offers = [move_offer(position, ready)] if ready or own_phase else []
    offers += (*overrun_offer(position), *(mode_offers(position) if own_phase else release_offer(position)))
    offers += (*fuel_offer(position, ready), *convoy_offers(position), *detach_offer(position))
    offers += (*rail_offer(position), *construction_offers(position)) if own_phase else ()
    offers += flight_offers(position)
    return (*offers, *blow_offer(position))


def _offers(position: Pos) -> tuple[Deed, ...]:
    releases = release_offer(position) if position.phase in ("reaction", "exploitation") else ()
    match position.state.segment or position.phase:
        case "refit":
            return refit_offers(position)
        case "reinforcement":
            return rebuild_offer(position)
        case "breakout":
            return breakout_offer(position)
        case "movement" | "reaction" | "exploitation":
            return _moving_offers(position)
        case "supply":
            return eat_offer(position)
        case "barrage":
            return (
                *barrage_offer(position),
                *(air_barrage_offer(position) if position.phase != "combat" else ()),
                *releases,
            )
        case "combat":
            return (*attack_offer(position), *releases)
    return ()


def _choose(position: Pos) -> Steps[Pos]:
    side = acting(position)
    if extras := (*_offers(position), *hooks.extras(position, side)):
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
    segments, segment = _SEGMENTS.get(position.phase, (None,)), position.state.segment
    if position.phase == "supply":
        position = yield from attrition(position)
    if (position.phase, segment) == ("movement", None):
        position = position.updating((u.id for u in position.of(position.side) if u.entrained), entrained=Fraction(0))
        position = yield from told(settle_modes(position))
    if position.phase in _SEGMENTS and segment != "breakout":
        position = yield from stacking.enforce(position)
    if segment in segments[:-1]:
        following = segments[segments.index(segment) + 1]
        return position.updating((u.id for u in position.units.values() if u.fought), fought=False).with_state(
            segment=following, moving=()
        )
    position = yield from hooks.phase_ends((yield from told(reabsorb(position))))
    return _next_phase(rested(position))


def rested(position: Pos) -> Pos:
    """Forgets who has done what in this phase."""
    busy = (u for u in position.units.values() if any(getattr(u, name) for name in RESTED))
    return position.with_units(replace(unit, **RESTED) for unit in busy).with_state(**_NEW_PHASE)


def _next_phase(position: Pos) -> Pos:
    names = [phase.name for phase in PHASES]
    if position.phase != names[-1]:
        return position.but(phase=names[names.index(position.phase) + 1])
    if position.state.first in (None, position.side):
        return position.with_state(first=position.side).but(phase=names[0], side=enemy_of(position.side))
    if position.turn >= hooks.last_turn(position):
        return position.with_state(over=True)
    position = position.updating((unit.id for unit in position.units.values() if unit.fired), fired=False)
    return position.with_state(first=None).but(phase=WEATHER.name, turn=position.turn + 1)
