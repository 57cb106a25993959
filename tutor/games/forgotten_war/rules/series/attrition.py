"""OCS 12.8: attrition."""

from collections.abc import Sequence

from tutor.engine.dice import TWO_DICE, chances_of
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Ruling, as_remarks
from tutor.engine.words import listed, signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.action_ratings import lead_fault, rating_giver
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.losses import steps_of

BIG_STACK_STEPS, BIG_STACK_MODIFIER = 5, 3


def _rating(unit: Unit) -> int:
    """OCS 12.8c: Strat Mode counts against it, and DG does not."""
    return 0 if unit.is_hq or unit.marker == "strat" else unit.ar


@part
def attrition_terms(position: Pos, stack: Sequence[Unit]) -> Ruling[tuple[int, int]]:
    """The action rating, and the roll's modifier."""
    able = [unit for unit in stack if not lead_fault(position, unit, stack)] or stack
    givers = [rating_giver(position, unit) for unit in able]
    rating, steps = max(_rating(giver.value) for giver in givers), steps_of(position, ids(stack))
    reasons = [
        says("12.8b", f"The best action rating that {listed(ids(stack))} can use is {rating}.", units=ids(stack))
    ]
    reasons += as_remarks(filter(None, (lead_fault(position, unit, stack) for unit in stack if unit.ar > rating)))
    reasons += (reason for giver in givers for reason in giver.reasons)
    if steps < BIG_STACK_STEPS:
        return Ruling((rating, 0), tuple(reasons))
    text = (
        f"With {steps} steps out of supply, {in_words(BIG_STACK_STEPS)} or more, the roll gains {BIG_STACK_MODIFIER}."
    )
    return Ruling((rating, BIG_STACK_MODIFIER), (*reasons, says("12.8b", text, amount=signed(BIG_STACK_MODIFIER))))


def attrition_loss(position: Pos, stack: Sequence[Unit], roll: int) -> int:
    (rating, drm), chart, steps = (
        attrition_terms(position, stack).value,
        position.charts["attrition"],
        steps_of(position, ids(stack)),
    )
    cell = chart.rows[chart.row_for(roll + drm)][f"AR {rating}"].value
    return steps if cell == "all" else min(int(cell), steps)


def attrition_sheet(position: Pos, stack: Sequence[Unit]) -> Worksheet:
    terms = attrition_terms(position, stack)
    chances = chances_of(lambda roll: str(attrition_loss(position, stack, roll)), TWO_DICE)
    column, rows = (
        f"AR {terms.value[0]}",
        (position.charts["attrition"].row_for(roll + terms.value[1]) for roll in TWO_DICE),
    )
    sums = (Sum("Attrition", column, terms.reasons),)
    return Worksheet(sums, chances, "Steps lost", "digest", "attrition", column, tuple(dict.fromkeys(rows)))
