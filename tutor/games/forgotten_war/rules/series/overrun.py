"""OCS 8.1: what an overrun asks beyond any attack."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.series.charts import TWELFTHS
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import bars
from tutor.games.forgotten_war.rules.series.movement import hindrance
from tutor.games.forgotten_war.rules.series.stacking import stacked, stacking_limit
from tutor.games.forgotten_war.rules.series.strength import allowance
from tutor.games.forgotten_war.rules.series.terrain import ALL, in_mp, off_road

OVERRUN_COST = 3


def _entry_cost(position: Pos, unit: Unit, target: Hex) -> int | None:
    """In twelfths, without roads or bridges. None if it would take a whole move, or cannot be done."""
    cost = off_road(position, unit.hex, target, unit.face_mobility)
    if cost is None or cost == ALL:
        return None
    return cost + hindrance(position, unit, target)


@part
def too_hard_to_overrun(position: Pos, unit: Unit, target: Hex) -> bool:
    cost = _entry_cost(position, unit, target)
    return cost is None or cost > OVERRUN_COST * TWELFTHS


@part
def overrun_faults(position: Pos, stack: Sequence[Unit], target: Hex) -> Iterator[Reason]:
    here, side = stack[0].hex, stack[0].side
    if len({(unit.hex, unit.start or unit.hex) for unit in stack}) > 1:
        yield bars(
            "8.1", f"{listed(ids(stack))} did not begin this phase in one hex and move together.", units=ids(stack)
        )
    if stacked(position, here, side) > stacking_limit(position):
        yield bars("4.8", f"{here} is overstacked, so no overrun can start there.", [here])
    for unit in stack:
        left = allowance(position, unit).value - unit.spent
        if unit.marker == "dg":
            yield bars("5.10", f"{unit.id} is disorganized, so it cannot overrun.", units=[unit.id])
        elif left < OVERRUN_COST:
            yield bars(
                "8.1a",
                f"An overrun costs {OVERRUN_COST} MP, and {unit.id} has {figure(max(left, Fraction(0)))}.",
                units=[unit.id],
            )
        if off_road(position, target, unit.hex, unit.face_mobility) is None:
            text = f"{unit.id} could come back into {unit.hex} only by road, and roads do not count for an overrun."
            yield bars("8.1c", text, [unit.hex], [unit.id])
        if too_hard_to_overrun(position, unit, target):
            cost = _entry_cost(position, unit, target)
            price = "more than it has" if cost is None else f"{figure(in_mp(cost))} MP"
            text = f"Without roads or bridges {target} would cost {unit.id} {price}, and an overrun allows {OVERRUN_COST} at most."
            yield bars("8.1b", text, [target], [unit.id])
