"""OCS 5: changing mode, and releasing reserves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.engine.position import by_hex, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, sound
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.figures import times
from tutor.games.forgotten_war.model.state import Pos, level_of
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.headquarters import is_engineer
from tutor.games.forgotten_war.rules.series.movement import strat_ending
from tutor.games.forgotten_war.rules.series.movers import begin_move, reserve_faults, reserve_stacks
from tutor.games.forgotten_war.rules.series.reach import reach
from tutor.games.forgotten_war.rules.series.strength import PACES
from tutor.games.forgotten_war.rules.series.zones import enemy_zone, exerting

MODES = {
    "combat-mode": ("Combat Mode", "5.5", "the stronger side, with a zone of control"),
    "move-mode": ("Move Mode", "5.6", "the faster side, with no zone of control"),
    "reserve": (
        "Reserve",
        "5.7",
        f"{times(PACES['reserve'])} of its MP now, and it may be released to react or exploit",
    ),
    "strat": ("Strat Mode", "5.8", f"{times(PACES['strat'], 'twice')} its Move side's MP, but no strength at all"),
}


def in_mode(unit: Unit, mode: str) -> Unit:
    kept = unit.marker if unit.marker in ("dg", "exploit") else None
    if mode == "reserve":
        return replace(unit, marker="reserve")
    if mode == "strat":
        return replace(unit, marker="strat", mode="move")
    return replace(unit, marker=kept, mode="combat" if mode == "combat-mode" else "move")


def turn_over(position: Pos, stack: Sequence[Unit], mode: str) -> Pos:
    return position.with_units(in_mode(unit, mode) for unit in stack)


def change_mode(position: Pos, stack: Sequence[Unit], mode: str) -> Pos:
    """In the Movement Phase, where it begins the stack's move."""
    engineers = ids(unit for unit in stack if is_engineer(position, unit))
    return begin_move(turn_over(position, stack, mode).updating(engineers, packed_up=True), ids(stack))


def can_take_mode(unit: Unit, mode: str) -> bool:
    """Is it another mode than its own, and one that its kind has?"""
    if not unit.is_combat:
        return unit.is_organic and mode == ("move-mode" if unit.marker else "reserve")
    if mode in ("reserve", "strat"):
        return unit.marker != mode
    if unit.marker in ("reserve", "strat"):
        return mode == "move-mode" or not unit.is_repl
    return not unit.is_repl and mode != f"{unit.mode}-mode"


@part
def too_late_to_change(position: Pos, unit: Unit) -> bool:
    return bool(unit.spent) or unit.flown


@part
def zone_bars_mode(position: Pos, unit: Unit, mode: str) -> bool:
    return mode in ("reserve", "strat") and unit.hex in enemy_zone(position, unit.side)


@part
def mode_faults(position: Pos, unit: Unit, mode: str) -> Iterator[Reason]:
    title = MODES[mode][0]
    if unit.is_repl and mode == "combat-mode":
        yield bars("13.5", f"{unit.id} is a Repl, and has no Combat Mode.", units=[unit.id])
    elif not can_take_mode(unit, mode):
        yield bars(
            "5.2", f"{unit.id} is in {title} already." if unit.is_combat else f"{unit.id} cannot change to {title}."
        )
    if too_late_to_change(position, unit):
        yield bars("5.4", f"{unit.id} is under way: a unit changes mode only as it starts to move.", units=[unit.id])
    if mode in ("reserve", "strat") and unit.marker in ("dg", "exploit"):
        yield bars("5.10", f"{unit.id} keeps its marker until Clean Up, and may only turn over.", units=[unit.id])
    if zone_bars_mode(position, unit, mode):
        text = f"{unit.id} is in an enemy zone, so it cannot change to {title}."
        yield bars("4.5a", text, [unit.hex], exerting(position, unit.side, unit.hex))


def _marker_faults(position: Pos, stack: Sequence[Unit]) -> list[Reason]:
    """With no marker to spare, a stack may still enter Reserve on its way to another that has one."""
    side, after = stack[0].side, position.updating(ids(stack), marker="reserve")
    faults = list(reserve_faults(after, side))
    if faults and not reserve_stacks(position, side).isdisjoint(reach(after, after.named(ids(stack)))):
        return []
    return faults


def judge_modes(position: Pos, stack: Sequence[Unit], mode: str) -> Iterator[Reason]:
    title, rule, effect = MODES[mode]
    faults = [reason for unit in stack for reason in mode_faults(position, unit, mode)]
    if mode == "reserve":
        faults += _marker_faults(position, stack)
    yield from faults or [says(rule, f"{title} for {listed(ids(stack))}: {effect}.", units=ids(stack))]


@part
def loses_strat_marker(position: Pos, unit: Unit) -> bool:
    return unit.is_ashore and not sound(strat_ending(position, unit, unit.hex))


def settle_modes(position: Pos) -> Ruling[Pos]:
    """As the Movement Segment ends, a marker comes off any unit that may not finish under it where it stands."""
    reasons, after = [], position
    for unit in position.of(position.side):
        if unit.marker == "reserve" and level_of(position, "hedgehog", unit.hex):
            text = f"Reserves cannot finish in a hedgehog, so {unit.id} loses its marker."
            reasons.append(says("5.7g", text, [unit.hex], [unit.id], caveat="our reading"))
        elif unit.marker == "strat" and loses_strat_marker(position, unit):
            text = f"{unit.id} may not finish here in Strat Mode, so it drops to Move Mode."
            reasons.append(says("5.8b", text, [unit.hex], [unit.id], caveat="our reading"))
        else:
            continue
        after = after.updating([unit.id], marker=None)
    while any(reserve_faults(after, position.side)):
        stacks = by_hex(unit for unit in after.of(position.side) if unit.marker == "reserve").values()
        newest = ids(max(stacks, key=lambda stack: sum(unit.moved for unit in stack) / len(stack)))
        after = after.updating(newest, marker=None)
        reasons.append(says("5.4a", f"There is no Reserve marker left for {listed(newest)}.", units=newest))
    return Ruling(after, tuple(reasons))


def judge_release(position: Pos, units: Sequence[Unit]) -> Iterator[Reason]:
    for unit in units:
        if unit.marker != "reserve":
            yield bars("5.7b", f"{unit.id} is not in Reserve.", units=[unit.id])
    pace = "all their MP, and may attack"
    if position.phase == "reaction":
        pace = f"{times(PACES['reacting'])} their MP, and no regular attack"
    yield says("5.7b", f"Released reserves have {pace}.", units=ids(units))
    yield says("7.0" if position.phase == "reaction" else "11.0", f"{listed(ids(units))} may now act in this phase.")
