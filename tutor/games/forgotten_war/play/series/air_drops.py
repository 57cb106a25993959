"""OCS 14.10: planning a drop, and making it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.engine.dice import TWO_DICE
from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Pick, Roll, Steps
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.sketches import tinted
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import Unit, enemy_of, sp_words
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos, held_by, troops
from tutor.games.forgotten_war.play.actions import with_tokens
from tutor.games.forgotten_war.play.series.airlift import cargo_action, destroy, haul, heavily_laden, loads_at_hand
from tutor.games.forgotten_war.play.series.capture import go
from tutor.games.forgotten_war.play.series.flights import come_home
from tutor.games.forgotten_war.rules.series.air import ready_planes
from tutor.games.forgotten_war.rules.series.air_drops import (
    NOTICE,
    can_jump,
    drop_roll,
    judge_drop,
    judge_plan,
    new_plan,
    occupied,
    plan_drop,
    plan_for,
    plan_words,
    with_plan,
)
from tutor.games.forgotten_war.rules.series.airlift import Freight, short_hauls
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.control import prizes
from tutor.games.forgotten_war.rules.series.dumps import add_supply, take_fresh
from tutor.games.forgotten_war.rules.series.losses import eliminate
from tutor.kit.actions import pick_action, unit_action
from tutor.kit.menu import Action, Menu, told

MOST_TURNS_AHEAD = 20


def _lands(position: Pos, side: Side, what: str, needed: int) -> Steps[bool]:
    roll = yield Roll(position, side, f"Roll two dice for {what}: {needed} or more lands.", "OCS 14.10d", (), TWO_DICE)
    return roll.number >= needed


def _jump(position: Pos, unit: Unit, target: Hex, needed: int) -> Steps[Pos]:
    if not (yield from _lands(position, unit.side, unit.id, needed)):
        position = eliminate(with_plan(position, unit, None), [unit.id])
        return (yield from told(position, says("14.10d", f"The drop fails, and {unit.id} is destroyed.", [target])))
    if plan := plan_for(position, unit):
        position = with_plan(position, unit, replace(plan, made=True))
    position = position.updating([unit.id], hex=target, box=None, mode="move", moved=True, halted=True, flown=True)
    text = f"{unit.id} lands in {target}. It moves no more in this phase, and needs no trace supply this turn."
    yield from told(position, says("14.10d", text, [target], [unit.id]))
    return (yield from go(position, [unit.id], [target]))


def _drop_supply(position: Pos, load: Freight, target: Hex, needed: int) -> Steps[Pos]:
    dump, landed = load.dumps[0], 0
    for token in range(1, load.tokens + 1) if target not in prizes(position, dump.side) else ():
        if (yield from _lands(position, dump.side, f"token {token} of {load.tokens}", needed)):
            landed += 1
    position = add_supply(take_fresh(position, dump.id, load.tokens), dump.side, target, landed, carried=True)
    text = f"{sp_words(landed)} lands in {target}, and {sp_words(load.tokens - landed)} is lost."
    return (yield from told(position, says("14.10d", text, [target])))


def _drop(position: Pos, picked: Sequence[Unit], target: Hex, tokens: int) -> Steps[Pos]:
    planes, load = plan_drop(position, picked, target, tokens)
    side, doubled = planes[0].side, short_hauls(position, planes, target)
    heavy, needed = heavily_laden(position, planes, load, doubled), drop_roll(position, side, target).value
    position, load = yield from haul(position, ids(planes), load, "drop", target, doubled)
    position = come_home(position, ids(planes), target, heavy)
    if load.cargo and troops(position, target, enemy_of(side)):
        text = f"Dropped on enemy troops, and destroyed: {listed(ids(load.riders))}."
        return (yield from told(destroy(position, load), says("14.10d", text, [target])))
    for unit in load.riders:
        position = yield from _jump(position, unit, target, needed)
    return (yield from _drop_supply(position, load, target, needed)) if load.tokens else position


def drop_action(position: Pos) -> Action:
    side = acting(position)
    planes = [plane for plane in ready_planes(position, side, "drop") if plane.capacity]
    due = {plan.unit: plan.hex for plan in position.state.drops if plan.turn == position.turn and not plan.made}
    flights = [(plane, unit) for plane, unit in loads_at_hand(position, planes) if unit.is_dump or can_jump(unit)]
    planned = [due[unit.id] for _, unit in flights if unit.id in due]
    hexes = list(dict.fromkeys((*planned, *sorted(held_by(position, side))))) if flights else []
    how = "Click transport planes, supply or paratroops at their base, any escort and any hex, then the button."
    return cargo_action(position, "air-drop", "Air drop", how, flights, hexes, judge_drop, _drop)


def note_drop_zones(position: Pos) -> Pos:
    """As a phase of movement opens, for a side that could drop anything in it."""
    side = acting(position)
    if any(unit.is_plane and unit.active and unit.capacity for unit in position.of(side)):
        return position.with_state(occupied_at_start=tuple(sorted(occupied(position, side))))
    return position


def _plan_action(position: Pos, side: Side, free: Sequence[Unit]) -> Action:
    def judge(position: Pos, units: Sequence[Unit], hex_: Hex, turns: int) -> Sequence[Reason]:
        if units[0].side != side:
            return [bars("14.10b", f"The {side} side plans only for its own paratroops.")]
        return judge_plan(position, units[0], hex_, turns)

    def plan(position: Pos, units: Sequence[Unit], hex_: Hex, turns: int) -> Pos:
        return with_plan(position, units[0], new_plan(position, units[0], hex_, turns))

    def candidates() -> Iterator[Pick]:
        return (Pick("plan-drop", (unit.id,), (h,)) for unit in free for h in sorted(held_by(position, side))[:2])

    how = "Click paratroops and any land hex, then the button."
    action = pick_action(position, "plan-drop", "Plan a drop", how, free, with_tokens(judge), with_tokens(plan))
    soonest = "the first turn" if position.state.setting_up else f"the soonest, {NOTICE}"
    return replace(
        action,
        group="one",
        shape="hex",
        candidates=candidates,
        guide=lambda pick: tinted(pick.hexes, "picked"),
        most=MOST_TURNS_AHEAD,
        number_label=f"Turns from now (0 for {soonest})",
    )


def _delay(position: Pos, unit: Unit) -> Ruling[Pos]:
    if not (plan := plan_for(position, unit)):
        return Ruling(position)
    plan = replace(plan, turn=plan.turn + 1)
    news = says("14.10c", f"Put off: {plan_words(position, plan)}", [plan.hex], [unit.id])
    return Ruling(with_plan(position, unit, plan), (replace(news, secret_to=unit.side),))


def planning_actions(position: Pos, side: Side) -> Menu:
    """In the Refit Phase, and before the game begins."""
    paratroops = [unit for unit in position.of(side) if can_jump(unit)]
    planned = [unit for unit in paratroops if plan_for(position, unit)]
    has_transports = any(unit.is_plane and unit.capacity for unit in position.of(side))
    free = [unit for unit in paratroops if has_transports and unit not in planned]

    def judge(position: Pos, unit: Unit) -> Iterator[Reason]:
        if unit in planned and (plan := plan_for(position, unit)):
            yield replace(says("14.10c", f"The plan was: {plan_words(position, plan)}"), secret_to=side)
        else:
            yield bars("14.10c", f"The {side} side has no Drop Plan for {unit.id}.", units=[unit.id])

    def cancel(position: Pos, unit: Unit) -> Pos:
        return with_plan(position, unit, None)

    how = "Click paratroops that have a plan."
    return (
        _plan_action(position, side, free),
        unit_action(position, "delay-drop", "Put a drop off a turn", how, planned, judge, _delay),
        unit_action(position, "cancel-drop", "Cancel a drop", how, planned, judge, cancel),
    )
