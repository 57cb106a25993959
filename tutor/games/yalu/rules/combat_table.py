"""10.2: the odds, the column and the result."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from tutor.engine.dice import TWO_DICE
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling, fault
from tutor.engine.words import figure, signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.yalu.model.charts import COLUMNS
from tutor.games.yalu.model.editions import deluxe_doubt
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.fire import Fire
from tutor.games.yalu.rules.roll_modifiers import modifiers
from tutor.games.yalu.rules.strengths import firepower, resistance

RESULTS = ("D", "NR", "none")
RATIOS = {column: Fraction(*map(int, column.split(":"))) for column in COLUMNS}


@dataclass(frozen=True)
class Reckoning:
    attack: Fraction
    defence: Fraction
    odds: str
    column: str
    """Empty when the odds are off the table."""
    drm: int
    sheet: Worksheet


@part
def odds_of(position: Pos, attack: Fraction, defence: Fraction) -> str:
    if not (attack and defence):
        return COLUMNS[-1] if attack else "0:1"
    ratio = attack / defence
    if ratio < 1:
        return f"1:{ceil(1 / ratio)}"
    return "3:2" if RATIOS["3:2"] <= ratio < RATIOS["2:1"] else f"{int(ratio)}:1"


@part
def column_for(position: Pos, fire: Fire, odds: str) -> Ruling[str]:
    ratio = Fraction(*map(int, odds.split(":")))
    column = next((name for name in reversed(COLUMNS) if RATIOS[name] <= ratio), "")
    if not column:
        return Ruling("", (too_weak(position, odds),))
    if column == "3:2":
        text = "Between 1:1 and 2:1 there is a 3:2 column, and these odds reach it."
        return Ruling(column, (Reason("10.2.1", text, caveat=deluxe_doubt(position)),))
    if column == odds:
        return Ruling(column)
    caveat: Caveat = "stand-in" if ratio < 1 else ""
    return Ruling(column, (Reason("10.2.1", f"The table has no {odds} column, so {column} is used.", caveat=caveat),))


@part
def too_weak(position: Pos, odds: str) -> Reason:
    return fault("10.2.1", f"{odds} is below {COLUMNS[0]}, the lowest column of the table.", caveat="our reading")


def read_table(position: Pos, column: str, roll: int, drm: int) -> Ruling[str]:
    chart = position.charts["combat"]
    found = chart.rows[chart.row_for(roll + drm)][column]
    modified = f", modified to {roll + drm}," if drm else ""
    text = f"A roll of {roll}{modified} at {column} gives {'no effect' if found.value == 'none' else found.value}."
    return Ruling(found.value, (Reason("10.2.2", text, caveat=found.caveat),))


def chances(position: Pos, column: str, drm: int) -> Mapping[str, Fraction]:
    table: dict[tuple[str, int], dict[str, Fraction]] = position.tables.setdefault("chances", {})
    if (column, drm) not in table:
        chart, found = position.charts["combat"], dict.fromkeys(RESULTS, Fraction(0))
        for roll, chance in TWO_DICE.items():
            found[chart.rows[chart.row_for(roll + drm)][column].value] += chance
        table[column, drm] = {result: chance for result, chance in found.items() if chance}
    return table[column, drm]


def reckon(position: Pos, fire: Fire) -> Reckoning:
    attack, defence = firepower(position, fire), resistance(position, fire)
    odds, drm = odds_of(position, attack.value, defence.value), modifiers(position, fire)
    column, chart = column_for(position, fire, odds), position.charts["combat"]
    text = f"{figure(attack.value)} against {figure(defence.value)} is {odds}, rounded in the target's favour."
    sums = (
        Sum("Firing", figure(attack.value), attack.reasons),
        Sum("Target", figure(defence.value), defence.reasons),
        Sum("Column", column.value or "none", (Reason("10.2.1", text), *column.reasons)),
        Sum("Added to the roll", signed(drm.value), drm.reasons),
    )
    sheet = Worksheet(sums)
    if column.value:
        rows = tuple(dict.fromkeys(chart.row_for(roll + drm.value) for roll in TWO_DICE))
        caveat = max(chart.rows[row][column.value].caveat for row in rows)
        sheet = Worksheet(
            sums, chances(position, column.value, drm.value), "On two dice", caveat, "combat", column.value, rows
        )
    return Reckoning(attack.value, defence.value, odds, column.value, drm.value, sheet)
