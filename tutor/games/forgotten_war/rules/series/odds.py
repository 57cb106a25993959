"""OCS 9.3-9.7: terrain, the two totals, the odds and the column."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import cast

from tutor.engine.grid import Hex
from tutor.engine.position import by_hex, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import figure, listed, signed
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.series.charts import COLUMNS, LINES, Multiplier
from tutor.games.forgotten_war.model.state import Pos, level_of
from tutor.games.forgotten_war.rules.series.action_ratings import (
    action_rating,
    lead_fault,
    lead_rating,
    leaders,
    rating_giver,
)
from tutor.games.forgotten_war.rules.series.attack import Battle, defenders_of
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.rounding import rounded
from tutor.games.forgotten_war.rules.series.strength import HALF, HEAVY, Factor, anti_tank, combat_strength
from tutor.games.forgotten_war.rules.series.terrain import combat_line, crossing, spelled, terrains

OPEN_GROUND_BONUS, AGAINST_ANTI_TANK = 2, Fraction(3, 2)
"""OCS 9.4e: the chart's multiplier that anti-tank cuts, and what it is cut to."""
HEDGEHOG_ON_SURPRISE = 1
"""What a hedgehog of any level takes from the surprise roll."""


@cache
def _ratio(odds: str) -> Fraction:
    return Fraction(*map(int, odds.split(":")))


def heading(position: Pos, line: str, column: int) -> str:
    return str(position.charts["combat-odds"].rows[line][COLUMNS[column]].value)


@part
def odds_of(position: Pos, attack: Fraction, defence: Fraction) -> str:
    if not attack:
        return "0:1" if defence else "1:1"
    if not defence:
        return "1:0"
    return f"{rounded(attack / defence)}:1" if attack >= defence else f"1:{rounded(defence / attack)}"


@part
def odds_column(position: Pos, odds: str, line: str) -> int:
    if odds == "1:0":
        return len(COLUMNS) - 1
    return max((n for n in range(len(COLUMNS)) if _ratio(heading(position, line, n)) <= _ratio(odds)), default=0)


def shifted(column: int, shift: int) -> int:
    return min(max(column + shift, 0), len(COLUMNS) - 1)


def _multiplier(position: Pos, row: str, unit: Unit) -> Multiplier:
    if row == "beach":
        return Multiplier(HALF, attack_only=True)
    return cast(Multiplier, position.charts["terrain-combat"].rows[row][unit.combat_class].value)


def _best_anti_tank(position: Pos, defenders: Sequence[Unit]) -> int:
    if level_of(position, "hedgehog", defenders[0].hex):
        return HEAVY
    return max(anti_tank(position, unit) for unit in defenders)


@part
def meets_anti_tank(position: Pos, unit: Unit, defenders: Sequence[Unit]) -> bool:
    return _best_anti_tank(position, defenders) >= anti_tank(position, unit) > 0


@part
def attack_terrain(position: Pos, unit: Unit, row: str, defenders: Sequence[Unit]) -> list[Factor]:
    value, kind = _multiplier(position, row, unit).value, unit.combat_class.title()
    if value == OPEN_GROUND_BONUS and meets_anti_tank(position, unit, defenders):
        level = "Heavy" if _best_anti_tank(position, defenders) == HEAVY else "Light"
        return [(AGAINST_ANTI_TANK, "9.4e", f"is {kind} attacking {spelled(row)}, but meets {level} anti-tank")]
    return [(value, "9.4a", f"is {kind} attacking {spelled(row)}")] if value != 1 else []


@part
def defence_terrain(position: Pos, unit: Unit, row: str) -> list[Factor]:
    found = _multiplier(position, row, unit)
    applies = found.value != 1 and not found.attack_only
    return [(found.value, "9.4d", f"is {unit.combat_class.title()} defending {spelled(row)}")] if applies else []


def stack_strength(position: Pos, battle: Battle, stack: Sequence[Unit], row: str) -> Fraction:
    defenders = defenders_of(position, battle)
    each = (combat_strength(position, u, True, True, attack_terrain(position, u, row, defenders)) for u in stack)
    return sum((ruling.value for ruling in each), Fraction(0))


@part
def obstacles(position: Pos, battle: Battle, hex_: Hex) -> tuple[str, ...]:
    """What the defender may set against the stack in a hex: one terrain, or the hexside."""
    side = "beach" if battle.kind == "beach" else crossing(position, hex_, battle.target)
    return (*terrains(position, battle.target), *filter(None, [side]))


def attack_lines(position: Pos, battle: Battle) -> list[Ruling[Fraction]]:
    defenders = defenders_of(position, battle)
    return [
        combat_strength(position, u, True, True, attack_terrain(position, u, battle.against[u.hex], defenders))
        for u in position.named(battle.attackers)
    ]


def defence_lines(position: Pos, battle: Battle, row: str) -> list[Ruling[Fraction]]:
    return [
        combat_strength(position, u, False, u.id not in battle.unpaid, defence_terrain(position, u, row))
        for u in defenders_of(position, battle)
    ]


def strength_total(lines: Sequence[Ruling[Fraction]]) -> Fraction:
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
        odds = odds_of(
            position,
            strength_total(attack_lines(position, battle)),
            strength_total(defence_lines(position, battle, row)),
        )
        return odds_column(position, odds, combat_line(position, row)), -LINES.index(combat_line(position, row))

    rows = terrains(position, battle.target)
    return replace(
        battle,
        terrain=battle.terrain or (min(rows, key=worth) if rows[1:] else rows[0]),
        lead=battle.lead or leaders(position, attackers)[0].id,
        defence_lead=battle.defence_lead or leaders(position, defenders_of(position, battle))[0].id,
    )


@part
def roll_modifiers(position: Pos, battle: Battle) -> Ruling[tuple[int, int]]:
    """Of the combat roll, and of the surprise roll."""
    ours, theirs = (lead_rating(position, position.units[id_]) for id_ in (battle.lead, battle.defence_lead))
    text = f"{battle.lead} leads with AR {ours}, against {battle.defence_lead} with AR {theirs}."
    reasons = [says("9.6", text, units=[battle.lead, battle.defence_lead], amount=signed(ours - theirs))]
    reasons += rating_giver(position, position.units[battle.lead]).reasons
    for units in (position.named(battle.attackers), defenders_of(position, battle)):
        best = max(units, key=lambda unit: action_rating(position, unit))
        if refusal := lead_fault(position, best, by_hex(units)[best.hex]):
            reasons.append(replace(refusal, fault=False))
    if level := level_of(position, "hedgehog", battle.target):
        text = f"The level {level} hedgehog takes {level} from the combat roll, and {HEDGEHOG_ON_SURPRISE} from the surprise roll."
        reasons.append(says("16.0d", text, [battle.target], amount=signed(-level)))
    return Ruling((ours - theirs - level, ours - theirs - (HEDGEHOG_ON_SURPRISE if level else 0)), tuple(reasons))


def odds_reasons(position: Pos, battle: Battle, attack: Fraction, defence: Fraction, column: int) -> Iterator[Reason]:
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


def choice_faults(position: Pos, battle: Battle) -> Iterator[Reason]:
    for lead, units in (
        (battle.lead, position.named(battle.attackers)),
        (battle.defence_lead, defenders_of(position, battle)),
    ):
        if lead and lead not in ids(leaders(position, units)):
            unit = position.units[lead]
            refusal = lead_fault(position, unit, by_hex(units)[unit.hex]) if unit in units else None
            yield refusal or bars("9.6", f"{lead} is not on that side of this combat.", units=[lead])
    if battle.terrain and battle.terrain not in terrains(position, battle.target):
        yield bars("9.4c", f"{battle.target} has no {battle.terrain} for the defender to pick.", [battle.target])
