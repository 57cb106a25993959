"""9.2.3: infiltration."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from tutor.engine.dice import chances_of
from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import figure
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.yalu.model.charts import cell
from tutor.games.yalu.model.counters import COMMUNIST, Unit
from tutor.games.yalu.model.geography import river_between
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.movement import (
    crowd_faults,
    points_left,
    step_cost,
    step_faults,
    stopped_by_zone,
    why_halted,
)


@part
def needed(position: Pos, a: Hex, b: Hex) -> Ruling[int]:
    """The highest roll that gets a unit from one hex into the next."""
    terrain = position.board.terrain[a]
    base, river = cell(position, "infiltration", terrain, "number"), cell(position, "infiltration", "river", "number")
    text = f"The hex being left, {a}, is {terrain}: {base.value} or less succeeds."
    reasons = [Reason("9.2.3.2", text, (a,), caveat=base.caveat, amount=str(base.value))]
    if not river_between(position, a, b):
        return Ruling(base.value, tuple(reasons))
    text = f"The river adds {river.value} to the die."
    return Ruling(base.value - river.value, (*reasons, Reason("9.2.3.2", text, (a, b), amount=f"−{river.value}")))


def chance(position: Pos, a: Hex, b: Hex) -> Fraction:
    return Fraction(min(max(needed(position, a, b).value, 0), 6), 6)


def sheet(position: Pos, a: Hex, b: Hex) -> Worksheet:
    need = needed(position, a, b)
    chances = chances_of(lambda roll: "gets through" if roll <= need.value else "stops")
    total = Sum("Infiltration", f"{need.value} or less", need.reasons)
    return Worksheet((total,), chances, "For each unit", need.reasons[0].caveat)


@part
def cannot_infiltrate(position: Pos, unit: Unit) -> Reason | None:
    if unit.side != COMMUNIST or unit.is_guerrilla:
        return fault("9.2.3", f"Only Communist troops infiltrate, and {unit.id} cannot.", units=[unit.id])
    if unit.halted and unit.halted_by == "zone-to-zone":
        return fault(
            "9.2.3.1", f"{unit.id} went straight from one zone to another, and cannot infiltrate.", units=[unit.id]
        )
    if halted := why_halted(position, unit):
        return halted
    if not stopped_by_zone(position, unit):
        return fault("9.2.3.1", f"{unit.id} must first move into a UN zone from outside one.", units=[unit.id])
    return None


@part
def judge_infiltration(position: Pos, stack: Sequence[Unit], to: Hex) -> Iterable[Reason]:
    for unit in stack:
        why = cannot_infiltrate(position, unit)
        faults = [why] if why else step_faults(position, unit, unit.hex, to)
        if faults:
            yield from faults
            continue
        cost, left = step_cost(position, unit, unit.hex, to).value, points_left(position, unit)
        text = f"{unit.id} needs {figure(cost)} MP for {to}, and has {figure(left)}."
        yield Reason("9.2.3.2", text, (to,), (unit.id,), fault=cost > left)
    yield from crowd_faults(position, stack, [to])
