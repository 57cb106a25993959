"""Adding up the modifiers of a roll on one of the booklet's tables."""

from tutor.engine.dice import TWO_DICE
from tutor.engine.position import AnyPosition
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import signed
from tutor.games.forgotten_war.model.booklet.charts import row_for


def modifier(rule: str, text: str, amount: int) -> Ruling[int]:
    return Ruling(amount, (Reason(rule, text, amount=signed(amount)),))


def summed(*modifiers: Ruling[int]) -> Ruling[int]:
    return Ruling(sum(each.value for each in modifiers), tuple(line for each in modifiers for line in each.reasons))


def reachable_rows(position: AnyPosition, chart: str, drm: int, roll: int | None) -> tuple[str, ...]:
    """The rows that two dice can reach, or the one that they did."""
    return tuple(dict.fromkeys(row_for(position.charts[chart], r + drm) for r in ([roll] if roll else TWO_DICE)))
