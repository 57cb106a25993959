"""OCS 9.8 and 9.9: a combat's worksheet, its chances, and reading its dice."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import cast

from tutor.engine.rules import part
from tutor.engine.ruling import Ruling
from tutor.engine.words import counted, figure, signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.model.series.charts import COLUMNS, Result
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.attack import Battle
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.odds import (
    attack_lines,
    defence_lines,
    heading,
    odds_column,
    odds_of,
    odds_reasons,
    roll_modifiers,
    settled,
    shifted,
    strength_total,
)
from tutor.games.forgotten_war.rules.series.surprise import surprise, surprise_needs
from tutor.games.forgotten_war.rules.series.terrain import combat_line

_WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}


@dataclass(frozen=True)
class Reckoning:
    battle: Battle
    """With every choice filled in."""
    attack: Fraction
    defence: Fraction
    odds: str
    line: str
    column: int
    """From 0, before surprise."""
    drm: int
    surprise_drm: int
    sheet: Worksheet


def result_at(position: Pos, column: int, total: int) -> Result:
    chart = position.charts["combat"]
    return cast(Result, chart.rows[chart.row_for(total)][COLUMNS[column]].value)


def combat_chances(
    position: Pos, column: int, drm: int, surprise_drm: int | None, overrun: bool
) -> dict[str, Fraction]:
    """Over the surprise roll, its shift and the combat roll. With no `surprise_drm`, surprise is already settled."""
    key = ("chances", column, drm, surprise_drm, overrun)
    if key not in position.tables:
        columns, ways = Counter[int](), Counter[Result]()
        for roll, count in _WAYS.items():
            sign = 0 if surprise_drm is None else surprise(position, roll + surprise_drm, overrun)
            for die in range(1, 7):
                columns[shifted(column, sign * die)] += count
        chart = position.charts["combat"]
        for roll, count in _WAYS.items():
            row = chart.rows[chart.row_for(roll + drm)]
            for final, weight in columns.items():
                ways[row[COLUMNS[final]].value] += weight * count
        order = sorted(
            ways,
            key=lambda r: (2 * (r.defender_loss - r.attacker_loss) + r.defender_options - r.attacker_options, str(r)),
        )
        position.tables[key] = {str(result): Fraction(ways[result], 6**5) for result in order}
    return cast(dict[str, Fraction], position.tables[key])


def reckon(position: Pos, battle: Battle) -> Reckoning:
    battle = settled(position, battle)
    ours, theirs = attack_lines(position, battle), defence_lines(position, battle, battle.terrain)
    attack, defence, line = strength_total(ours), strength_total(theirs), combat_line(position, battle.terrain)
    odds, modified = odds_of(position, attack, defence), roll_modifiers(position, battle)
    column, (drm, surprise_drm) = odds_column(position, odds, line), modified.value
    chart = position.charts["combat"]
    sheet = Worksheet(
        (
            Sum("Attack", figure(attack), tuple(reason for each in ours for reason in each.reasons)),
            Sum("Defence", figure(defence), tuple(reason for each in theirs for reason in each.reasons)),
            Sum(
                "Column",
                heading(position, line, column),
                tuple(odds_reasons(position, battle, attack, defence, column)),
            ),
            Sum("Roll modifier", signed(drm), modified.reasons),
        ),
        combat_chances(position, column, drm, surprise_drm, battle.kind == "overrun"),
        "Chances, with surprise counted in",
        "digest",
        "combat",
        COLUMNS[column],
        tuple(dict.fromkeys(chart.row_for(roll + drm) for roll in _WAYS)),
        line,
    )
    return Reckoning(battle, attack, defence, odds, line, column, drm, surprise_drm, sheet)


def read_surprise(position: Pos, found: Reckoning, roll: int) -> Ruling[int]:
    overrun, total = found.battle.kind == "overrun", roll + found.surprise_drm
    sign = surprise(position, total, overrun)
    who = ("nobody", "the attacker", "the defender")[sign]
    least, most = surprise_needs(overrun)
    needs = f"the attacker needs {least} or more, the defender {most} or less"
    text = f"Surprise: {roll}, modified by {signed(found.surprise_drm)}, is {total}; {needs}. So {who} has it."
    return Ruling(sign, (says("9.8", text),))


@part
def read_shift(position: Pos, found: Reckoning, shift: int) -> Ruling[int]:
    column = shifted(found.column, shift)
    way = "right" if shift > 0 else "left"
    text = f"Surprise shifts {counted(abs(shift), 'column')} {way}, to {heading(position, found.line, column)}."
    return Ruling(column, (says("9.8", text, amount=heading(position, found.line, column)),) if shift else ())


def after_surprise(position: Pos, found: Reckoning, shift: Ruling[int]) -> Worksheet:
    """`shift` is what `read_shift` gave."""
    column, (attack, defence, before, modifier) = shift.value, found.sheet.sums
    final = replace(before, total=heading(position, found.line, column), lines=before.lines + shift.reasons)
    odds = combat_chances(position, column, found.drm, None, False)
    sums = attack, defence, final, modifier
    return replace(found.sheet, sums=sums, chances=odds, chances_title="Chances", column=COLUMNS[column])


def read_table(position: Pos, found: Reckoning, column: int, roll: int) -> Ruling[Result]:
    result, row = result_at(position, column, roll + found.drm), position.charts["combat"].row_for(roll + found.drm)
    text = f"{roll}, modified by {signed(found.drm)}, reads row {row} at {heading(position, found.line, column)}: {result}."
    if rival := position.charts["combat"].rival(row, COLUMNS[column]):
        text += f" Sources differ on this cell, and others have {rival}."
    return Ruling(result, (says("9.9", text),))
