"""OCS 9.3-9.9: strengths, odds, surprise and the combat roll."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import cast

from tutor.engine.grid import Hex
from tutor.engine.position import by_hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted, figure, listed, signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.components import Pos, Unit, level_of
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.attack import Battle, defenders_of
from tutor.games.forgotten_war.series.charts import COLUMNS, LINES, Multiplier, Result
from tutor.games.forgotten_war.series.citing import rounded, says
from tutor.games.forgotten_war.series.strength import HALF, Factor, action_rating, anti_tank, combat_strength
from tutor.games.forgotten_war.series.terrain import combat_line, crossing, spelled, terrains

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


@cache
def _ratio(odds: str) -> Fraction:
    return Fraction(*map(int, odds.split(":")))


def heading(position: Pos, line: str, column: int) -> str:
    return str(position.charts["combat-odds"].rows[line][COLUMNS[column]].value)


@part
def odds_of(position: Pos, attack: Fraction, defence: Fraction) -> str:
    if not (attack and defence):
        return "1:0" if attack else "0:1" if defence else "1:1"
    return f"{rounded(attack / defence)}:1" if attack >= defence else f"1:{rounded(defence / attack)}"


@part
def column_for(position: Pos, odds: str, line: str) -> int:
    if odds == "1:0":
        return len(COLUMNS) - 1
    return max((n for n in range(len(COLUMNS)) if _ratio(heading(position, line, n)) <= _ratio(odds)), default=0)


def shifted(column: int, shift: int) -> int:
    return min(max(column + shift, 0), len(COLUMNS) - 1)


@part
def surprise(position: Pos, total: int, overrun: bool) -> int:
    """1 if the attacker has it, -1 if the defender has."""
    return 1 if total >= 10 - overrun else -1 if total <= 5 + overrun else 0


def _multiplier(position: Pos, row: str, unit: Unit) -> Multiplier:
    if row == "beach":
        return Multiplier(HALF, attack_only=True)
    return cast(Multiplier, position.charts["terrain-combat"].rows[row][unit.combat_class].value)


@part
def attack_terrain(position: Pos, unit: Unit, row: str, defenders: Sequence[Unit]) -> list[Factor]:
    value, kind = _multiplier(position, row, unit).value, unit.combat_class.title()
    guns = 2 if level_of(position, "hedgehog", defenders[0].hex) else max(anti_tank(position, d) for d in defenders)
    if value == 2 and guns >= anti_tank(position, unit) > 0:
        level = "Heavy" if guns == 2 else "Light"
        return [(Fraction(3, 2), "9.4e", f"is {kind} attacking {spelled(row)}, but meets {level} anti-tank")]
    return [(value, "9.4a", f"is {kind} attacking {spelled(row)}")] * (value != 1)


@part
def defence_terrain(position: Pos, unit: Unit, row: str) -> list[Factor]:
    found = _multiplier(position, row, unit)
    applies = found.value != 1 and not found.attack_only
    return [(found.value, "9.4d", f"is {unit.combat_class.title()} defending {spelled(row)}")] * applies


def stack_strength(position: Pos, battle: Battle, stack: Sequence[Unit], row: str) -> Fraction:
    defenders = defenders_of(position, battle)
    each = (combat_strength(position, u, True, True, attack_terrain(position, u, row, defenders)) for u in stack)
    return sum((ruling.value for ruling in each), Fraction(0))


@part
def obstacles(position: Pos, battle: Battle, hex_: Hex) -> tuple[str, ...]:
    """What the defender may set against the stack in a hex: one terrain, or the hexside."""
    side = "beach" if battle.kind == "beach" else crossing(position, hex_, battle.target)
    return (*terrains(position, battle.target), *filter(None, [side]))


def leaders(position: Pos, units: Sequence[Unit]) -> list[Unit]:
    """Those that may give their action rating, the best first."""
    stacks = by_hex(units)
    able = [unit for unit in units if not hooks.lead_fault(position, unit, stacks[unit.hex])] or list(units)
    return sorted(able, key=lambda unit: (-action_rating(position, unit), unit.is_hq, -unit.steps_left))


def _attack_lines(position: Pos, battle: Battle) -> list[Ruling[Fraction]]:
    defenders = defenders_of(position, battle)
    return [
        combat_strength(position, u, True, True, attack_terrain(position, u, battle.against[u.hex], defenders))
        for u in position.named(battle.attackers)
    ]


def _defence_lines(position: Pos, battle: Battle, row: str) -> list[Ruling[Fraction]]:
    return [
        combat_strength(position, u, False, u.id not in battle.unpaid, defence_terrain(position, u, row))
        for u in defenders_of(position, battle)
    ]


def _total(lines: Sequence[Ruling[Fraction]]) -> Fraction:
    return sum((line.value for line in lines), Fraction(0))


def settled(position: Pos, battle: Battle) -> Battle:
    """The best lead units, and the terrain that suits the defender best."""
    attackers = position.named(battle.attackers)
    against = {
        h: battle.against.get(h)
        or min(obstacles(position, battle, h), key=lambda r: stack_strength(position, battle, stack, r))
        for h, stack in by_hex(attackers).items()
    }
    battle = replace(battle, against=against)

    def worth(row: str) -> tuple[int, int]:
        odds = odds_of(position, _total(_attack_lines(position, battle)), _total(_defence_lines(position, battle, row)))
        return column_for(position, odds, combat_line(position, row)), -LINES.index(combat_line(position, row))

    rows = terrains(position, battle.target)
    return replace(
        battle,
        terrain=battle.terrain or (min(rows, key=worth) if rows[1:] else rows[0]),
        lead=battle.lead or leaders(position, attackers)[0].id,
        defence_lead=battle.defence_lead or leaders(position, defenders_of(position, battle))[0].id,
    )


@part
def modifiers(position: Pos, battle: Battle) -> Ruling[tuple[int, int]]:
    """Of the combat roll, and of the surprise roll."""
    ours, theirs = (action_rating(position, position.units[id_]) for id_ in (battle.lead, battle.defence_lead))
    text = f"{battle.lead} leads with AR {ours}, against {battle.defence_lead} with AR {theirs}."
    reasons = [says("9.6", text, units=[battle.lead, battle.defence_lead], amount=signed(ours - theirs))]
    for units in (position.named(battle.attackers), defenders_of(position, battle)):
        best = max(units, key=lambda unit: action_rating(position, unit))
        if refusal := hooks.lead_fault(position, best, by_hex(units)[best.hex]):
            reasons.append(replace(refusal, fault=False))
    if level := level_of(position, "hedgehog", battle.target):
        text = f"The level {level} hedgehog takes {level} from the combat roll, and 1 from the surprise roll."
        reasons.append(says("16.0d", text, [battle.target], amount=signed(-level)))
    return Ruling((ours - theirs - level, ours - theirs - bool(level)), tuple(reasons))


def result_at(position: Pos, column: int, total: int) -> Result:
    chart = position.charts["combat"]
    return cast(Result, chart.rows[chart.row_for(total)][COLUMNS[column]].value)


def chances(position: Pos, column: int, drm: int, surprise_drm: int | None, overrun: bool) -> dict[str, Fraction]:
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


def _odds_reasons(position: Pos, battle: Battle, attack: Fraction, defence: Fraction, column: int) -> Iterator[Reason]:
    line, odds = combat_line(position, battle.terrain), odds_of(position, attack, defence)
    for hex_, row in battle.against.items():
        if len(options := obstacles(position, battle, hex_)) > 1:
            yield says(
                "9.4b",
                f"Against {hex_} the defender uses {spelled(row)}: only one of {listed(map(spelled, options))} counts.",
            )
    if len(rows := terrains(position, battle.target)) > 1:
        yield Reason("1.1a", f"{battle.target} holds {listed(map(spelled, rows))}, so the defender picks one.")
    yield says(
        "9.4c",
        f"The defender stands in {spelled(battle.terrain)}, on the {spelled(line).title()} line.",
        [battle.target],
    )
    if attack and defence:
        yield says("9.7", f"{figure(attack)} against {figure(defence)} rounds to {odds}.", amount=odds)
    else:
        yield says("9.14a", "A side with no strength fights on the column worst for it; if both have none, at 1:1.")
    if (head := heading(position, line, column)) != odds:
        yield says(
            "9.1g" if column in (0, len(COLUMNS) - 1) else "9.7", f"On that line the column is {head}.", amount=head
        )


def reckon(position: Pos, battle: Battle) -> Reckoning:
    battle = settled(position, battle)
    ours, theirs = _attack_lines(position, battle), _defence_lines(position, battle, battle.terrain)
    attack, defence, line = _total(ours), _total(theirs), combat_line(position, battle.terrain)
    odds, modified = odds_of(position, attack, defence), modifiers(position, battle)
    column, (drm, surprise_drm) = column_for(position, odds, line), modified.value
    chart = position.charts["combat"]
    sheet = Worksheet(
        (
            Sum("Attack", figure(attack), tuple(reason for each in ours for reason in each.reasons)),
            Sum("Defence", figure(defence), tuple(reason for each in theirs for reason in each.reasons)),
            Sum(
                "Column",
                heading(position, line, column),
                tuple(_odds_reasons(position, battle, attack, defence, column)),
            ),
            Sum("Roll modifier", signed(drm), modified.reasons),
        ),
        chances(position, column, drm, surprise_drm, battle.kind == "overrun"),
        "Chances, with surprise counted in",
        "digest",
        "combat",
        COLUMNS[column],
        tuple(dict.fromkeys(chart.row_for(roll + drm) for roll in _WAYS)),
    )
    return Reckoning(battle, attack, defence, odds, line, column, drm, surprise_drm, sheet)


def read_surprise(position: Pos, found: Reckoning, roll: int) -> Ruling[int]:
    overrun, total = found.battle.kind == "overrun", roll + found.surprise_drm
    sign = surprise(position, total, overrun)
    who = ("nobody", "the attacker", "the defender")[sign]
    needs = f"the attacker needs {10 - overrun} or more, the defender {5 + overrun} or less"
    text = f"Surprise: {roll}, modified by {signed(found.surprise_drm)}, is {total}; {needs}. So {who} has it."
    return Ruling(sign, (says("9.8", text),))


@part
def read_shift(position: Pos, found: Reckoning, shift: int) -> Ruling[int]:
    column = shifted(found.column, shift)
    way = "right" if shift > 0 else "left"
    text = f"Surprise shifts {counted(abs(shift), 'column')} {way}, to {heading(position, found.line, column)}."
    return Ruling(column, (says("9.8", text),) * bool(shift))


def after_surprise(position: Pos, found: Reckoning, column: int) -> Worksheet:
    odds = chances(position, column, found.drm, None, False)
    return replace(found.sheet, chances=odds, chances_title="Chances", column=COLUMNS[column])


def read_table(position: Pos, found: Reckoning, column: int, roll: int) -> Ruling[Result]:
    result, row = result_at(position, column, roll + found.drm), position.charts["combat"].row_for(roll + found.drm)
    text = f"{roll}, modified by {signed(found.drm)}, reads row {row} at {heading(position, found.line, column)}: {result}."
    return Ruling(result, (says("9.9", text),))
