"""OCS 14.10: dropping supply and paratroops."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import counted
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.map import is_land
from tutor.games.forgotten_war.model.state import DropPlan, Pos, air_bases, troops
from tutor.games.forgotten_war.rules.series.air import mission_faults
from tutor.games.forgotten_war.rules.series.airlift import (
    Freight,
    freight,
    judge_load,
    lift,
    loading_faults,
    short_hauls,
)
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.control import closures, controller, prizes
from tutor.games.forgotten_war.rules.series.terrain import terrains
from tutor.games.forgotten_war.rules.series.turn import last_turn

NOTICE = 2
"""The turns by which a plan made in play comes before its drop."""
SAFEST_ROLL = 5
"""What a drop needs on friendly, clear ground. Each of those that is lacking adds 1."""


def can_jump(unit: Unit) -> bool:
    return unit.type == "airborne"


def plan_for(position: Pos, unit: Unit) -> DropPlan | None:
    return next((plan for plan in position.state.drops if plan.unit == unit.id and not plan.made), None)


def with_plan(position: Pos, unit: Unit, plan: DropPlan | None) -> Pos:
    """In place of the one that it had."""
    others = [each for each in position.state.drops if each != plan_for(position, unit)]
    return position.with_state(drops=(*others, plan) if plan else tuple(others))


def lapse_plans(position: Pos) -> Pos:
    """Forgets those of past turns, and of units that are gone."""
    live = tuple(plan for plan in position.state.drops if plan.turn >= position.turn and plan.unit in position.units)
    return position if live == position.state.drops else position.with_state(drops=live)


def least_notice(position: Pos) -> int:
    return 0 if position.state.setting_up else NOTICE


def new_plan(position: Pos, unit: Unit, hex_: Hex, turns: int) -> DropPlan:
    """So many turns from now, or with 0 as soon as may be."""
    return DropPlan(unit=unit.id, hex=hex_, turn=position.turn + (turns or least_notice(position)))


def plan_words(position: Pos, plan: DropPlan) -> str:
    wait = plan.turn - position.turn
    return f"{plan.unit} is to drop on {plan.hex} {'in ' + counted(wait, 'turn') if wait else 'this turn'}."


def _ground_faults(position: Pos, side: Side, hex_: Hex) -> Iterator[Reason]:
    if not is_land(position, hex_):
        yield bars("14.10", f"{hex_} is not land.", [hex_])
    for closure in closures(position, side):
        if hex_ in closure.hexes:
            yield fault(closure.rule, closure.text, [hex_])


def judge_plan(position: Pos, unit: Unit, hex_: Hex, turns: int) -> list[Reason]:
    plan = new_plan(position, unit, hex_, turns)
    if not can_jump(unit):
        reasons = [bars("14.10a", f"Only paratroops need a plan, or can jump, and {unit.id} is none.", units=[unit.id])]
    elif plan_for(position, unit):
        reasons = [bars("14.10b", f"{unit.id} has a plan already. Cancel that one first.", units=[unit.id])]
    elif plan.turn < position.turn + least_notice(position):
        reasons = [bars("14.10b", f"Once play has begun, a drop is planned at least {NOTICE} turns ahead.")]
    elif plan.turn > last_turn(position):
        reasons = [bars("14.10b", "The game will be over by then.")]
    else:
        reasons = list(_ground_faults(position, unit.side, hex_))
    reasons = reasons or [says("14.10b", plan_words(position, plan), [hex_], [unit.id])]
    return [replace(reason, secret_to=unit.side) for reason in reasons]


def occupied(position: Pos, side: Side) -> set[Hex]:
    """Where a side has anything on the ground, be it only a dump or an air base."""
    bases = {h for h in air_bases(position) if controller(position, h) == side}
    return bases | {unit.hex for unit in position.of(side) if unit.is_ashore}


@part
def drop_roll(position: Pos, side: Side, hex_: Hex) -> Ruling[int]:
    """The least roll of two dice that lands a unit, or a token."""
    friendly = hex_ in (position.state.occupied_at_start or occupied(position, side))
    rows = terrains(position, hex_)
    clear = hex_ in air_bases(position) or "village" in rows or rows == ("open",)
    needed = SAFEST_ROLL + [friendly, clear].count(False)
    held = "held by friends" if friendly else "not held by friends"
    ground = "is clear" if clear else "is not open ground, a village or an air base"
    text = f"{hex_} was {held} as the phase began, and {ground}: a drop there needs {needed} or more."
    return Ruling(needed, (says("14.10d", text, [hex_]),))


def plan_drop(position: Pos, picked: Sequence[Unit], target: Hex, tokens: int) -> tuple[list[Unit], Freight]:
    planes, cargo = [u for u in picked if u.is_plane], [u for u in picked if not u.is_plane]
    return planes, freight(position, cargo, tokens, lift(planes, short_hauls(position, planes, target)))


def _jump_faults(position: Pos, unit: Unit, target: Hex) -> Iterator[Reason]:
    plan = plan_for(position, unit)
    if not can_jump(unit):
        yield bars("14.10a", f"Only supply and paratroops can be dropped, so not {unit.id}.", units=[unit.id])
    elif position.phase != "movement":
        yield bars("14.10b", "Paratroops jump only in the Movement Phase.", units=[unit.id])
    elif not plan:
        text = f"{unit.id} has no Drop Plan. One is made in the Refit Phase, at least {NOTICE} turns ahead."
        yield bars("14.10b", text, units=[unit.id])
    elif (plan.hex, plan.turn) != (target, position.turn):
        text = f"A drop keeps to its plan: {plan_words(position, plan)}"
        yield replace(bars("14.10b", text, [plan.hex], [unit.id]), secret_to=unit.side)


def judge_drop(position: Pos, picked: Sequence[Unit], target: Hex, tokens: int) -> list[Reason]:
    planes, load = plan_drop(position, picked, target, tokens)
    if faults := list(mission_faults(position, planes, "drop", target)):
        return faults
    side = planes[0].side
    faults = [reason for unit in load.riders for reason in _jump_faults(position, unit, target)]
    faults = faults or [*loading_faults(position, planes, load, False), *_ground_faults(position, side, target)]
    if load.tokens and not load.riders and target in prizes(position, side):
        faults.append(bars("14.10d", f"The enemy has {target}, so supply dropped there would be lost.", [target]))
    if faults:
        return faults
    reasons = [judge_load(position, load, lift(planes, short_hauls(position, planes, target)))]
    if troops(position, target, enemy_of(side)):
        return [*reasons, says("14.10d", f"Enemy troops hold {target}: all that lands on them is destroyed.", [target])]
    return [*reasons, *drop_roll(position, side, target).reasons]
