"""OCS 12.8e: who may break out."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import heappop, heappush

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.state import Pos, combat_units, held_by, troops
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.sources import supply_sources
from tutor.games.forgotten_war.rules.series.supply_paths import blocked
from tutor.games.forgotten_war.rules.series.terrain import edges
from tutor.games.forgotten_war.rules.series.trace import has_trace

BREAKOUT_RANGE = 15
BREAKOUT_ROLL, FIRST_TURN_BONUS = 5, 1


@part
def breakout_ban(position: Pos, unit: Unit) -> Reason | None:
    return None


@part
def return_hexes(position: Pos, unit: Unit) -> tuple[Hex, ...]:
    """Where a unit that has broken out comes back."""
    return tuple(sorted(supply_sources(position, unit.side)))


@part
def returned(position: Pos, unit: Unit, hex_: Hex) -> Unit:
    """As it comes back in one of its `return_hexes`."""
    return replace(unit, hex=hex_)


@part
def is_newly_cut_off(position: Pos, unit: Unit) -> bool:
    """Transport, which never traces, goes by the combat units that it is with."""
    if unit.is_transport:
        return any(
            is_newly_cut_off(position, u) and not has_trace(position, u) for u in troops(position, unit.hex, unit.side)
        )
    return not (unit.oos or unit.untraced)


def _has_route(position: Pos, unit: Unit, goals: set[str]) -> bool:
    mobility = replace(unit, mode="move").face_mobility
    table, barred, distance = (
        edges(position, mobility),
        blocked(position, unit.side, mobility, ()),
        position.board.distance,
    )
    nearest = min(sorted(goals), key=lambda h: distance(h, unit.hex))
    seen, queue = {unit.hex}, [(0, unit.hex)]
    while queue:
        here = heappop(queue)[1]
        if here in goals:
            return True
        for hex_ in (h for h, _ in table[here] if h not in seen and h not in barred):
            seen.add(hex_)
            heappush(queue, (distance(hex_, nearest), hex_))
    return False


@part
def breakout_faults(position: Pos, unit: Unit) -> Iterator[Reason]:
    if refusal := breakout_ban(position, unit):
        yield refusal
    elif unit.is_transport and unit.is_ashore:
        if not is_newly_cut_off(position, unit):
            yield bars(
                "12.8e", "Transport breaks out only with units on their first turn without trace.", units=[unit.id]
            )
    elif has_trace(position, unit) or not unit.can_move:
        yield bars(
            "12.8e", f"Only a combat unit that can move, and cannot trace, breaks out: not {unit.id}.", units=[unit.id]
        )
    elif not is_newly_cut_off(position, unit):
        goals = {u.hex for u in combat_units(position, unit.side) if has_trace(position, u)}
        if not any(position.board.distance(unit.hex, h) <= BREAKOUT_RANGE for h in goals):
            yield bars(
                "12.8e", f"{unit.id} has no friend in trace supply within {BREAKOUT_RANGE} hexes.", units=[unit.id]
            )
        elif not _has_route(position, unit, goals):
            yield bars("12.8e", f"{unit.id} has no route to a friend in trace supply.", units=[unit.id])


def open_return_hexes(position: Pos, unit: Unit) -> list[str]:
    held = held_by(position, enemy_of(unit.side))
    return [h for h in return_hexes(position, unit) if h in position.board and h not in held]


def breakout_roll(position: Pos, unit: Unit) -> int:
    """The least roll of one die that succeeds."""
    return BREAKOUT_ROLL - FIRST_TURN_BONUS if is_newly_cut_off(position, unit) else BREAKOUT_ROLL


@part
def judge_breakout(position: Pos, unit: Unit) -> list[Reason]:
    return list(breakout_faults(position, unit)) or [says("12.8e", f"{unit.id} may try to break out.", units=[unit.id])]
