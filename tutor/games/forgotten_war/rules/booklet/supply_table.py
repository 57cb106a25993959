"""2.2 The Communist Supply Table."""

from fractions import Fraction

from tutor.engine.dice import TWO_DICE, chances_of
from tutor.engine.position import AnyPosition
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import figure
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.model.booklet.calendar import day_and_month, spoken, today
from tutor.games.forgotten_war.model.booklet.charts import label, row_for
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.modifiers import reachable_rows
from tutor.games.forgotten_war.rules.booklet.perimeter import PPZ_FROM, PPZ_TO, ppz_abandoned
from tutor.games.forgotten_war.rules.series.rounding import rounded
from tutor.games.forgotten_war.rules.series.strength import barrage_strength

BARRAGE_PER_TOKEN = 25
"""In the Interdiction Box (4.1)."""


@part
def supply_column(position: AnyPosition) -> Ruling[str]:
    day = today(position)
    if ppz_abandoned(position):
        return Ruling("no-ppz", (Reason("1.10", "The perimeter is abandoned, so the No PPZ column is read."),))
    column = "june-sept" if day <= PPZ_TO else "october-on"
    reasons = [Reason("2.2", f"On {spoken(day)} the {label(column)} column is read.")]
    if position.state.ppz == "abandoned":
        reasons.append(Reason("1.10", f"The perimeter counts only from {day_and_month(PPZ_FROM)} to {spoken(PPZ_TO)}."))
    return Ruling(column, tuple(reasons))


@part
def supply_changes(position: AnyPosition, barrage: int) -> Ruling[Fraction]:
    """The SP that options add to the table's figure, given the barrage strength in the Interdiction Box."""
    idle = Reason("4.1", "Without option 4.1, interdiction takes nothing off the supply.")
    return Ruling(Fraction(0), (idle,) if barrage else ())


@part
def interdicted_tokens(position: AnyPosition, barrage: int) -> int:
    return rounded(Fraction(barrage, BARRAGE_PER_TOKEN))


def fixed_supply(position: AnyPosition, side: str) -> Ruling[Fraction] | None:
    """What a scenario gives a side each turn, in place of any roll."""
    if side not in terms(position).supply:
        return None
    sp = terms(position).supply[side]
    return Ruling(Fraction(sp), (Reason(position.state.scenario, f"The {side} side gets {sp} SP each turn."),))


def supply_for(position: AnyPosition, roll: int, barrage: int) -> Fraction:
    if fixed := fixed_supply(position, COMMUNIST):
        return fixed.value
    chart = position.charts["communist-supply"]
    printed: Fraction = chart.rows[row_for(chart, roll)][supply_column(position).value].value
    return max(printed + supply_changes(position, barrage).value, Fraction(0))


def supply_sheet(position: AnyPosition, barrage: int, roll: int | None = None) -> Worksheet:
    if fixed := fixed_supply(position, COMMUNIST):
        sp = f"{figure(fixed.value)} SP"
        return Worksheet((Sum("Supply", sp, fixed.reasons),), {sp: Fraction(1)}, "Supply received")
    column, changes = supply_column(position), supply_changes(position, barrage)
    sums = [Sum("Column", label(column.value), column.reasons)]
    if changes.reasons:
        sums.append(
            Sum("Change", f"{'−' if changes.value < 0 else '+'}{figure(abs(changes.value))} SP", changes.reasons)
        )
    if roll:
        sp = f"{figure(supply_for(position, roll, barrage))} SP"
        sums.append(Sum("Supply", sp, (Reason("2.2", f"A roll of {roll} brings the Communists {sp}."),)))
    chances = chances_of(lambda r: f"{figure(supply_for(position, r, barrage))} SP", TWO_DICE)
    rows = reachable_rows(position, "communist-supply", 0, roll)
    return Worksheet(tuple(sums), chances, "Supply received", "", "communist-supply", column.value, rows)


def interdicting(position: Pos) -> int:
    """The barrage strength in the Interdiction Box."""
    return int(
        sum(
            barrage_strength(position, unit)
            for unit in position.of(UN)
            if unit.box == "interdiction" and unit.type != "carrier"
        )
    )
