"""5.0 The choices that a scenario leaves to its players."""

from functools import partial

from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.model.booklet.calendar import spoken
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import enemy_of
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import with_tokens
from tutor.games.forgotten_war.play.series.air_drops import planning_actions
from tutor.games.forgotten_war.rules.booklet.set_up import (
    adjusted,
    dump_beside,
    freedom_of,
    judge_start,
    judge_starting_mode,
    start_hexes,
    start_in,
    start_loaded,
)
from tutor.games.forgotten_war.rules.series.modes import MODES, can_take_mode, turn_over
from tutor.kit.actions import button, only, pick_action, unit_action, units_action
from tutor.kit.menu import Action, Menu, choose, on_offer, told


def _start_action(position: Pos, side: str) -> Action:
    free = [unit for unit in position.of(side) if freedom_of(position, unit)]
    return pick_action(
        position,
        "set-up",
        "Set up elsewhere",
        "Pick one of the counters that the scenario leaves to you, then its hex.",
        free,
        with_tokens(lambda position, units, to, share: judge_start(position, units[0], to, share, side)),
        with_tokens(lambda position, units, to, share: start_in(position, units[0], to, share)),
        group="one",
        shape="hex",
        candidates=lambda: (Pick("set-up", (u.id,), (h,)) for u in free for h in start_hexes(position, u)[:2]),
        guide=lambda pick: tinted(
            h for u in position.named(pick.units) if not u.is_ship for h in start_hexes(position, u)
        ),
        most=max((unit.tokens if unit.is_dump else unit.points - 1 for unit in free), default=0),
        number_label="Tokens or points (0 for all)",
    )


def _fill_action(position: Pos, side: str) -> Action:
    empty = ids(u for u in position.of(side) if u.is_transport and u.sp < u.points and dump_beside(position, u))
    refusal = fault(position.state.scenario, "Only transport with room, set up with supply, can start loaded.")
    how = "Pick trucks, wagons or porters that share a hex with supply."
    return unit_action(position, "fill", "Start loaded", how, empty, only(empty, refusal), start_loaded)


def _mode_action(position: Pos, side: str, mode: str) -> Action:
    able = [unit for unit in position.of(side) if unit.is_ashore and can_take_mode(unit, mode)]
    if mode == "reserve" and not position.state.reserve_markers.get(side, 1):
        able = []
    judge, change = partial(judge_starting_mode, mode=mode, side=side), partial(turn_over, mode=mode)
    how = "Click counters in one hex, to have them start in this mode."
    return units_action(position, mode, MODES[mode][0], how, able, judge, change, group="stack")


@part
def further_set_up_actions(position: Pos, side: str) -> Menu:
    return ()


def set_up(position: Pos) -> Steps[Pos]:
    """One step of setting up."""
    position, first = adjusted(position), terms(position).sets_up_first
    side = enemy_of(first) if first in position.state.ready else first
    modes = [_mode_action(position, side, mode) for mode in MODES]
    places = _start_action(position, side), _fill_action(position, side)
    menu = places, modes, planning_actions(position, side), further_set_up_actions(position, side)
    if actions := list(on_offer(menu)):
        prompt = "The scenario leaves you a few choices in setting up. Change them, or keep ours."
        keep = button("default", "Keep this set-up")
        if changed := (yield from choose(position, side, prompt, position.state.scenario, actions, keep)):
            return changed
    if side == first:
        return position.with_state(ready=(side,))
    position = position.with_state(setting_up=False, ready=(), free_to_set_up={}, base_levels={})
    text = f"Both sides are set up. Play runs until {spoken(terms(position).last)}."
    return (yield from told(position, Reason(position.state.scenario, text)))
