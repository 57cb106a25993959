"""7.2, 7.32 and 7.33: from the two totals to a column, a modifier and the chances."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil

from tutor.engine.chart import Cell
from tutor.engine.dice import ONE_DIE, chances_of
from tutor.engine.grid import Hex
from tutor.engine.position import ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import figure, listed, signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.korea95.model.charts import COLUMNS, RESULTS, Odds
from tutor.games.korea95.model.counters import Unit, enemy_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import named, towns, urban_hexes
from tutor.games.korea95.rules.air_points import JOINT_TEAM_ROLLS
from tutor.games.korea95.rules.attack import Battle, defenders
from tutor.games.korea95.rules.stacking import top_unit
from tutor.games.korea95.rules.strength import attack_strength, defence_strength

CITY_MODIFIER, COMBINED_ARMS_MODIFIER, JOINT_TEAM_MODIFIER = -1, 1, 1
LOWEST_ROW, HIGHEST_ROW = -1, 8
OVERWHELMING = 99
"""Stands for the odds against a total of nothing."""
_CHART_TYPES = {"armor": "armor", "combined-arms": "armor", "helicopter": "helicopter"}
_CHART_TYPES |= dict.fromkeys(("mechanized", "marine-mechanized"), "mechanized")
Modifier = tuple[int, Reason]


@dataclass(frozen=True)
class Assessment:
    attack: Fraction
    defence: Fraction
    odds: Odds
    column: str
    """Of the results table; empty if the odds are too low to attack at."""
    heading: Odds | None
    """That column's odds on the defender's terrain line."""
    drm: int
    sheet: Worksheet

    @property
    def odds_reasons(self) -> tuple[Reason, ...]:
        _attack, _defence, odds, *_ = self.sheet.sums
        return odds.lines


@part
def ratio(position: Pos, attack: Fraction, defence: Fraction) -> Odds:
    if not defence or not attack:
        return Odds(OVERWHELMING, 1) if attack else Odds(1, OVERWHELMING)
    return Odds(attack // defence, 1) if attack >= defence else Odds(1, ceil(defence / attack))


@part
def rounding(position: Pos, attack: Fraction, defence: Fraction) -> Reason:
    """7.2 drops fractions, and does not say what that does to odds under 1:1."""
    text = f"{figure(attack)} against {figure(defence)} is {ratio(position, attack, defence)}, rounding in the defender's favour."
    return Reason("7.2", text, caveat="our reading" if 0 < attack < defence and defence % attack else "")


@part
def terrain_line(position: Pos, target: Hex) -> str:
    return "urban" if target in urban_hexes(position) else position.board.terrain[target]


@part
def column_for(position: Pos, odds: Odds, target: Hex) -> str:
    line = position.charts["odds"].rows[terrain_line(position, target)]
    return next((name for name in reversed(COLUMNS) if odds.reaches(line[name].value)), "")


@part
def chart_type(position: Pos, unit: Unit | None) -> str:
    """Its line on the unit type chart. Militia alone counts as infantry."""
    if unit is None:
        return "infantry"
    if unit.is_artillery:
        return "artillery"
    return "unconventional" if unit.is_uw else _CHART_TYPES.get(unit.type, "infantry")


@part
def leaders(position: Pos, battle: Battle) -> list[Unit]:
    """The top units that the attacker may choose among."""
    stacks = dict.fromkeys(unit.hex for unit in position.named(battle.attackers))
    on_top = (top_unit(position, h, battle.side(position)) for h in stacks)
    tops = [top for top in on_top if top and not top.is_artillery]
    return [top for top in tops if top.id in battle.attackers] or tops


def lead_faults(position: Pos, battle: Battle) -> list[Reason]:
    if not battle.lead or battle.lead in (allowed := ids(leaders(position, battle))):
        return []
    text = f"The unit type comes from the top of an attacking stack: {listed(allowed, 'or')}, not {battle.lead}."
    return [fault("7.33", text, units=[battle.lead])]


@part
def type_modifier(position: Pos, battle: Battle) -> list[Modifier]:
    top = top_unit(position, battle.target, enemy_of(battle.side(position)))
    ground = "open" if terrain_line(position, battle.target) == "open" else "other"

    def cell(unit: Unit) -> Cell:
        return position.charts["unit-types"].rows[f"{ground}-{chart_type(position, unit)}"][chart_type(position, top)]

    choices = [unit for unit in leaders(position, battle) if battle.lead in (None, unit.id)]
    lead = max(choices, key=lambda unit: int(cell(unit).value))
    against = f"{top.id if top else 'militia'} ({chart_type(position, top)})"
    text = f"On top: {lead.id} ({chart_type(position, lead)}) against {against}, in {ground} terrain."
    value, names = cell(lead).value, ids(filter(None, (lead, top)))
    found = [(value, Reason("7.33", text, units=names, caveat=cell(lead).caveat, amount=signed(value)))]
    if lead.id not in battle.attackers:
        text = f"{lead.id} gives its stack's type even though it does not attack."
        found.append((0, Reason("5.4", text, caveat="our reading")))
    return found


@part
def city_modifier(position: Pos, battle: Battle) -> list[Modifier]:
    if battle.target not in towns(position):
        return []
    name, amount = named(position, battle.target), signed(CITY_MODIFIER)
    if battle.target in urban_hexes(position):
        text = f"{name} is urban, so it has its own odds line in place of a city's {amount}."
        return [(0, Reason("7.32", text, (battle.target,), caveat="our reading"))]
    return [(CITY_MODIFIER, Reason("7.32", f"{name} is a city.", (battle.target,), amount=amount))]


@part
def combined_arms_modifier(position: Pos, battle: Battle) -> list[Modifier]:
    found = ids(unit for unit in position.named(battle.attackers) if unit.type == "combined-arms")
    if not found:
        return []
    text = f"Combined arms add {COMBINED_ARMS_MODIFIER}, however many brigades attack: {listed(found)}."
    return [(COMBINED_ARMS_MODIFIER, Reason("14.3", text, units=found, amount=signed(COMBINED_ARMS_MODIFIER)))]


@part
def joint_team_modifier(position: Pos, battle: Battle) -> list[Modifier]:
    defending = defenders(position, battle.target, enemy_of(battle.side(position)))
    for units, air, value in (
        (position.named(battle.attackers), battle.air, JOINT_TEAM_MODIFIER),
        (defending, battle.defence_air, -JOINT_TEAM_MODIFIER),
    ):
        team = ids(unit for unit in units if unit.is_helicopter and unit.service == "us-army")
        if team and air and position.state.air_roll in JOINT_TEAM_ROLLS:
            text = f"{team[0]} and the air points are a joint team: this turn's air roll was {position.state.air_roll}."
            return [(value, Reason("8.23", text, units=team, amount=signed(value)))]
    return []


def _modifiers(position: Pos, battle: Battle) -> Iterable[Modifier]:
    for rule in (type_modifier, city_modifier, combined_arms_modifier, joint_team_modifier):
        yield from rule(position, battle)


@part
def modified(position: Pos, roll: int, drm: int) -> str:
    """The table's row. High is good for the attacker."""
    return position.charts["combat"].row_for(min(max(roll + drm, LOWEST_ROW), HIGHEST_ROW))


def _find_column(position: Pos, odds: Odds, target: Hex) -> tuple[str, Reason]:
    column, ground = column_for(position, odds, target), terrain_line(position, target)
    cell = position.charts["odds"].rows[ground][column or COLUMNS[0]]
    if not column:
        text = f"The {ground} line starts at {cell.value}, so an attack at {odds} is not allowed."
        return "", fault("7.2", text, [target], caveat=cell.caveat)
    text = f"On the {ground} line, that is played as {cell.value}: {column}."
    return column, Reason("7.2", text, (target,), caveat=cell.caveat)


@remembered
def assess(position: Pos, battle: Battle) -> Assessment:
    attack, defence = attack_strength(position, battle), defence_strength(position, battle)
    odds = ratio(position, attack.value, defence.value)
    column, placing = _find_column(position, odds, battle.target)
    sums = [Sum("Attack", figure(attack.value), attack.reasons), Sum("Defence", figure(defence.value), defence.reasons)]
    reasons = [rounding(position, attack.value, defence.value)]
    if attack.value.denominator > 1 or defence.value.denominator > 1:
        reasons.insert(0, Reason("7.31", "Halved values keep their fractions."))
    if not column:
        sums.append(Sum("Odds", str(odds), (*reasons, placing)))
        return Assessment(attack.value, defence.value, odds, "", None, 0, Worksheet(tuple(sums)))
    heading = position.charts["odds"].rows[terrain_line(position, battle.target)][column].value
    sums.append(Sum("Odds", str(heading), (*reasons, placing)))
    modifiers = list(_modifiers(position, battle))
    drm = sum(value for value, _ in modifiers)
    high = Reason("7.3", f"The die is modified by {signed(drm)}. High rolls favour the attacker.")
    sums.append(Sum("Die modifier", signed(drm), (*(reason for _, reason in modifiers), high)))
    rows = [modified(position, roll, drm) for roll in ONE_DIE]
    cells = [position.charts["combat"].rows[row][column] for row in rows]
    found = chances_of(lambda roll: cells[roll - 1].value)
    chances = {result: found[result] for result in (*RESULTS, *found) if result in found}
    caveat = max(cell.caveat for cell in cells)
    sheet = Worksheet(tuple(sums), chances, "Results", caveat, "combat", column, tuple(dict.fromkeys(rows)))
    return Assessment(attack.value, defence.value, odds, column, heading, drm, sheet)


def _read_cell(position: Pos, column: str, roll: int, drm: int) -> Ruling[str]:
    row = modified(position, roll, drm)
    cell = position.charts["combat"].rows[row][column]
    text = f"A roll of {roll}, modified by {signed(drm)}, reads row {row} of {column}: {cell.value}."
    return Ruling(cell.value, (Reason("7.2", text, caveat=cell.caveat),))


def read_table(position: Pos, found: Assessment, roll: int) -> tuple[Ruling[str], Worksheet]:
    sheet = replace(found.sheet, rows=(modified(position, roll, found.drm),))
    return _read_cell(position, found.column, roll, found.drm), sheet


def look_up(position: Pos, odds: Odds, target: Hex, roll: int, drm: int) -> Ruling[str | None]:
    """The result at odds and a modifier that are already known. None if the attack is not allowed."""
    column, reason = _find_column(position, odds, target)
    if not column:
        return Ruling(None, (reason,))
    result = _read_cell(position, column, roll, drm)
    return Ruling(result.value, (reason, *result.reasons))
