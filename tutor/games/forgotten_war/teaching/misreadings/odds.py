"""Misreadings of combat strengths, and of the column that they give."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import ceil

from tutor.engine.coursework import Misreading
from tutor.engine.words import figure
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.odds import (
    AGAINST_ANTI_TANK,
    OPEN_GROUND_BONUS,
    attack_terrain,
    defence_terrain,
    meets_anti_tank,
    odds_column,
    odds_of,
)
from tutor.games.forgotten_war.rules.series.strength import ARTILLERY_DEFENCE, Factor, basic_strength, step_factors
from tutor.games.forgotten_war.rules.series.terrain import terrains

_TOPICS = ("odds",)


def _for_the_defender(
    usual: Callable[[Pos, Fraction, Fraction], str], position: Pos, attack: Fraction, defence: Fraction
) -> str:
    if not (attack and defence):
        return usual(position, attack, defence)
    return f"{attack // defence}:1" if attack >= defence else f"1:{ceil(defence / attack)}"


def _both(
    usual: Callable[[Pos, Unit, str, Sequence[Unit]], list[Factor]],
    position: Pos,
    unit: Unit,
    row: str,
    defenders: Sequence[Unit],
) -> list[Factor]:
    ground = terrains(position, defenders[0].hex)
    rows = (row,) if row in ground else (row, ground[-1])
    return [factor for each in rows for factor in usual(position, unit, each, defenders)]


def _unbracketed(usual: object, position: Pos, unit: Unit, row: str) -> list[Factor]:
    value = position.charts["terrain-combat"].rows[row][unit.combat_class].value.value
    return [(value, "9.4d", "is defending")] if value != 1 else []


def _in_proportion(usual: object, position: Pos, unit: Unit, attacking: bool) -> list[Factor]:
    return [(Fraction(unit.steps_left, unit.steps), "9.11d", "has lost steps")] if unit.lost else []


MISREADINGS = (
    Misreading(
        "odds-round-down",
        "Odds are rounded in the defender's favour",
        "OCS 9.7",
        _TOPICS,
        "You rounded the odds in the defender's favour.",
        "Divide the larger strength by the smaller, and round to the nearest, halves up. So 15 against 6 is 3:1.",
        odds_of.amended(_for_the_defender),
        (("Inchon", "10.5"),),
    ),
    Misreading(
        "always-the-open-line",
        "The odds pick the same column in any terrain",
        "OCS 9.4c",
        _TOPICS,
        "You read the odds along the Open line.",
        "The defender's terrain picks one of the table's lines. The closer the terrain, the higher the odds that a column needs.",
        odds_column.amended(lambda usual, p, odds, line: usual(p, odds, "open")),
    ),
    Misreading(
        "no-anti-tank",
        "Armor is always doubled in the open",
        "OCS 9.4e",
        _TOPICS,
        "You doubled armor against a hex that can fight tanks.",
        f"The ×{OPEN_GROUND_BONUS} falls to ×{figure(AGAINST_ANTI_TANK)} if the hex has anti-tank as good as the attacker's own. "
        "Tanks and hedgehogs count as Heavy.",
        meets_anti_tank.amended(lambda usual, p, unit, defenders: False),
    ),
    Misreading(
        "river-and-terrain",
        "The river and the hex both count against an attacker",
        "OCS 9.4b",
        _TOPICS,
        "You multiplied for the river and for the hex's terrain too.",
        "Against each attacking stack the defender picks the hexside or one terrain in the hex. The other is not used.",
        attack_terrain.amended(_both),
    ),
    Misreading(
        "brackets-count-in-defence",
        "Armor's terrain multipliers hold in defence",
        "OCS 9.4d",
        _TOPICS,
        "You used a bracketed multiplier for a defender.",
        "A multiplier in brackets is for attackers alone. Tanks that defend open ground count ×1.",
        defence_terrain.amended(_unbracketed),
    ),
    Misreading(
        "one-loss-halves-defence",
        "One lost step halves a division's defence",
        "OCS 9.11d",
        _TOPICS,
        "You halved a division's defence for its first lost step.",
        "The first loss halves only its attack. Its defence is halved once half its steps or more are gone.",
        step_factors.amended(lambda usual, p, unit, attacking: usual(p, unit, True)),
    ),
    Misreading(
        "losses-in-proportion",
        "A division's strength falls step by step",
        "OCS 9.11d",
        _TOPICS,
        "You cut a division's strength in proportion to its lost steps.",
        "It is at full strength or at half, and nothing between. Any loss halves its attack, and losing half its steps halves its defence.",
        step_factors.amended(_in_proportion),
    ),
    Misreading(
        "guns-defend-with-barrage",
        "Artillery defends with its printed number",
        "OCS 13.4",
        _TOPICS,
        "You added artillery's barrage strength to the defence.",
        f"The number on an artillery counter is for barrages alone. It defends with {ARTILLERY_DEFENCE}, on either side.",
        basic_strength.amended(lambda usual, p, unit: unit.face_strength if unit.is_artillery else usual(p, unit)),
    ),
)
