"""5.2 and 5.4: joining and leaving holding boxes, and re-ordering stacks."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.ruling import Reason, Ruling, fault, sound
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import NORTH, Unit
from tutor.games.korea95.model.stacks import box_of, stacked, troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.militia import held_by
from tutor.games.korea95.rules.odds import chart_type
from tutor.games.korea95.rules.stacking import box_faults, top_unit


def _corps_for(position: Pos, unit: Unit) -> Unit | None:
    """One in its hex, with room if any has."""
    there = [other for other in troops(position, unit.hex, unit.side) if other.is_corps and other.id != unit.id]
    return min(
        there, key=lambda corps: bool(box_faults(position, corps, [*box_of(position, corps), unit])), default=None
    )


def judge_join(position: Pos, unit: Unit) -> Iterable[Reason]:
    if unit.corps or not (corps := _corps_for(position, unit)):
        return [fault("5.2", f"{unit.id} has no corps in its hex that it could join.", units=[unit.id])]
    joins = Reason("5.2", f"{unit.id} joins {corps.id}, at no cost.", units=(unit.id, corps.id))
    return box_faults(position, corps, [*box_of(position, corps), unit]) or [joins]


def join(position: Pos, unit: Unit) -> Pos:
    corps = _corps_for(position, unit)
    return stacked(position, [replace(unit, corps=corps.id), corps]) if corps else position


def fill_box(position: Pos, hex_: Hex) -> Ruling[Pos]:
    """Units that meet a corps go into its box while there is room, since they could not stay in any other way."""
    joined = []
    for unit in reversed(troops(position, hex_, NORTH)):
        if not unit.is_corps and not unit.corps and _corps_for(position, unit) and sound(judge_join(position, unit)):
            position = join(position, unit)
            joined.append(unit.id)
    if not joined:
        return Ruling(position)
    text = f"Into the corps' holding box, at no cost: {listed(joined)}."
    return Ruling(position, (Reason("5.2", text, (hex_,), tuple(joined)),))


def judge_leave(position: Pos, unit: Unit) -> Iterable[Reason]:
    if not unit.corps:
        return [fault("5.2", f"{unit.id} is in no corps.", units=[unit.id])]
    return [Reason("5.2", f"{unit.id} leaves {unit.corps}, at no cost. They must part before the phase ends.")]


def judge_restack(position: Pos, unit: Unit, side: Side | None) -> Iterable[Reason]:
    """With no `side`, either may do it."""
    if side not in (None, unit.side) or unit.is_naval:
        return [fault("5.4", "A side re-orders only its own ground units.", units=[unit.id])]
    if unit.is_artillery:
        return [fault("7.33", f"{unit.id} gives no type to a stack that holds other units.", units=[unit.id])]
    return [Reason("5.4", f"{unit.id} goes on top, and gives {unit.hex} its unit type.", units=(unit.id,))]


def buried_types(position: Pos, side: Side) -> list[Unit]:
    """The units that would change their stack's type if they were put on top."""
    found = []
    for hex_ in sorted(h for h in held_by(position, side) if len({unit.type for unit in position.at(h)}) > 1):
        shown = chart_type(position, top_unit(position, hex_, side))
        found += [u for u in troops(position, hex_, side) if not u.is_artillery and chart_type(position, u) != shown]
    return found
