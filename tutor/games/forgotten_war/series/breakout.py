"""OCS 12.8e: cut-off units slip away, or try to."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from heapq import heappop, heappush

from tutor.engine.deeds import Deed
from tutor.engine.procedure import Note, Pick, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.words import counted
from tutor.games.forgotten_war.components import Pos, Returning, Unit, combat_units, enemy_of, held_by, spare_id, troops
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.losses import eliminate, unmarked
from tutor.games.forgotten_war.series.offering import offered, one_hex
from tutor.games.forgotten_war.series.paths import blocked
from tutor.games.forgotten_war.series.supply import has_trace
from tutor.games.forgotten_war.series.terrain import edges

NEAR = 15


def _first_turn(position: Pos, unit: Unit) -> bool:
    """Transport, which never traces, goes by the combat units that it is with."""
    if unit.is_transport:
        return any(
            _first_turn(position, u) and not has_trace(position, u) for u in troops(position, unit.hex, unit.side)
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
    if refusal := hooks.breakout_fault(position, unit):
        yield refusal
    elif unit.is_transport and unit.is_ashore:
        if not _first_turn(position, unit):
            yield bars(
                "12.8e", "Transport breaks out only with units on their first turn without trace.", units=[unit.id]
            )
    elif has_trace(position, unit) or not (unit.combat_side_ma or unit.move_side_ma):
        yield bars(
            "12.8e", f"Only a combat unit that can move, and cannot trace, breaks out: not {unit.id}.", units=[unit.id]
        )
    elif not _first_turn(position, unit):
        goals = {u.hex for u in combat_units(position, unit.side) if has_trace(position, u)}
        if not any(position.board.distance(unit.hex, h) <= NEAR for h in goals):
            yield bars("12.8e", f"{unit.id} has no friend in trace supply within {NEAR} hexes.", units=[unit.id])
        elif not _has_route(position, unit, goals):
            yield bars("12.8e", f"{unit.id} has no route to a friend in trace supply.", units=[unit.id])


def _break_out(position: Pos, pick: Pick) -> Steps[Pos]:
    unit = position.units[pick.units[0]]
    bonus = int(_first_turn(position, unit))
    if unit.points > 1:
        rest = replace(unit, points=unit.points - 1, sp=min(unit.sp, Fraction(unit.points - 1)))
        unit = replace(
            unit, id=spare_id(position, f"{unit.id[:40]} {position.turn}.{unit.points}"), points=1, sp=unit.sp - rest.sp
        )
        position = position.with_units([rest, unit])
    prompt = f"Roll for {unit.id} to break out: it needs {5 - bonus} or more" + ", on its first turn cut off" * bonus
    if (yield Roll(position, unit.side, f"{prompt}.", "OCS 12.8e", (unit.id,))).number + bonus <= 4:
        position = eliminate(position, [unit.id])
        yield Note(position, (says("12.8e", f"{unit.id} fails to break out, and is eliminated.", [unit.hex]),))
        return position
    turns = (yield Roll(position, unit.side, "Roll for the turns until it returns.", "OCS 12.8e", (unit.id,))).number
    due = Returning(turn=position.turn + turns, unit=replace(unmarked(unit), lost=unit.lost))
    position = position.without([unit.id]).with_state(returning=(*position.state.returning, due))
    yield Note(
        position, (says("12.8e", f"{unit.id} breaks out, and returns in {counted(turns, 'turn')}.", [unit.hex]),)
    )
    return position


def _doors(position: Pos, unit: Unit) -> list[str]:
    held = held_by(position, enemy_of(unit.side))
    return [h for h in hooks.return_hexes(position, unit) if h in position.board and h not in held]


def breakout_offer(position: Pos) -> tuple[Deed, ...]:
    side = position.side
    if not hooks.sources(position, side):
        return ()
    able = [
        u for u in combat_units(position, side) if not (has_trace(position, u) or hooks.breakout_fault(position, u))
    ]
    fresh = {unit.hex for unit in able if _first_turn(position, unit)}
    able += [unit for unit in position.of(side) if unit.is_transport and unit.is_ashore and unit.hex in fresh]
    return offered(
        position,
        "breakout",
        "Break out",
        "Click a unit that cannot trace. It leaves the map, and most often is lost.",
        able,
        lambda pick: breakout_faults(position, position.units[pick.units[0]]),
        lambda pick: _break_out(position, pick),
        group="one",
    )


def homecoming(position: Pos) -> Steps[Pos] | None:
    """The return of one unit that is due, if any."""
    due = (r for r in position.state.returning if r.unit.side == position.side and r.turn <= position.turn)
    return next((_come_back(position, r) for r in due if _doors(position, r.unit)), None)


def _come_back(position: Pos, due: Returning) -> Steps[Pos]:
    hex_ = yield from one_hex(
        position,
        position.side,
        f"{due.unit.id} returns as a reinforcement.",
        "13.6",
        "return-to",
        _doors(position, due.unit),
    )
    unit = replace(due.unit, id=spare_id(position, due.unit.id), hex=hex_)
    position = position.with_units([unit]).with_state(
        returning=tuple(r for r in position.state.returning if r is not due)
    )
    yield Note(position, (says("12.8e", f"{unit.id}, which broke out, returns in {hex_}.", [hex_], [unit.id]),))
    return position
