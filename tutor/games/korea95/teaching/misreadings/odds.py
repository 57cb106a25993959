"""Misreadings of strengths, odds and die modifiers."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil, floor

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.games.korea95.model.charts import COLUMNS, Odds
from tutor.games.korea95.model.counters import Unit
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import route_between
from tutor.games.korea95.rules.attack import Battle, defenders, defending_militia
from tutor.games.korea95.rules.militia import CITY_MILITIA, URBAN_MILITIA
from tutor.games.korea95.rules.odds import (
    CITY_MODIFIER,
    COMBINED_ARMS_MODIFIER,
    Modifier,
    city_modifier,
    column_for,
    combined_arms_modifier,
    leaders,
    modified,
    ratio,
)
from tutor.games.korea95.rules.strength import (
    LONE_ARTILLERY_DEFENCE,
    Halving,
    attack_halvings,
    chemical_halvings,
    crossing_halvings,
    defends_with_one,
    halved,
    support_halvings,
)

_TOPICS = ("odds",)


def _nearest(
    usual: Callable[[Pos, Fraction, Fraction], Odds], position: Pos, attack: Fraction, defence: Fraction
) -> Odds:
    if not attack or not defence:
        return usual(position, attack, defence)
    rounded = floor(max(attack / defence, defence / attack) + Fraction(1, 2))
    return Odds(rounded, 1) if attack >= defence else Odds(1, rounded)


def _in_the_open(usual: Callable[[Pos, Odds, Hex], str], position: Pos, odds: Odds, target: Hex) -> str:
    line = position.charts["odds"].rows["open"]
    return next((name for name in reversed(COLUMNS) if odds.reaches(line[name].value)), "")


def _dry_shod(
    usual: Callable[[Pos, Unit, Hex], list[Halving]], position: Pos, unit: Unit, target: Hex
) -> list[Halving]:
    bridge = route_between(position, unit.hex, target) and position.board.between(unit.hex, target) == {"river"}
    return [] if bridge else usual(position, unit, target)


def _no_line(usual: Callable[[Pos, Unit, Hex], list[Halving]], position: Pos, unit: Unit, target: Hex) -> list[Halving]:
    return [] if position.board.between(unit.hex, target) == {"mdl"} else usual(position, unit, target)


def _one_for_all(
    usual: Callable[[Pos, Unit, Battle], list[Halving]], position: Pos, gun: Unit, battle: Battle
) -> list[Halving]:
    attackers = position.named(battle.attackers) if gun.id in battle.support else ()
    across = [halving for unit in attackers for halving in crossing_halvings(position, unit, battle.target)]
    return usual(position, gun, battle) + across[:1]


def _each_brigade(usual: Callable[[Pos, Battle], list[Modifier]], position: Pos, battle: Battle) -> list[Modifier]:
    return usual(position, battle) * sum(unit.type == "combined-arms" for unit in position.named(battle.attackers))


MISREADINGS = (
    Misreading(
        "halves-round-down",
        "A halved value drops its fraction",
        "7.31",
        _TOPICS,
        "You dropped the fraction when halving.",
        "Halved values keep their fractions: half of 7 is 3½. Only the final odds are rounded.",
        halved.amended(lambda usual, p, value: Fraction(floor(usual(p, value)))),
    ),
    Misreading(
        "halves-round-up",
        "A halved value is rounded up",
        "7.31",
        _TOPICS,
        "You rounded up when halving.",
        "Halved values keep their fractions: half of 7 is 3½. Only the final odds are rounded.",
        halved.amended(lambda usual, p, value: Fraction(ceil(usual(p, value)))),
    ),
    Misreading(
        "halved-only-once",
        "An attacker is halved at most once",
        "7.31",
        _TOPICS,
        "You halved a unit once, though it had two causes.",
        "The halvings are cumulative. An unsupplied unit that attacks across a river has a quarter of its value.",
        attack_halvings.amended(lambda usual, p, unit, target: usual(p, unit, target)[:1]),
    ),
    Misreading(
        "odds-to-the-nearest",
        "Odds go to the nearest ratio",
        "7.2",
        _TOPICS,
        "You rounded the odds to the nearest ratio.",
        "Odds always round in the defender's favour. Even 15 against 4 is only 3:1.",
        ratio.amended(_nearest),
    ),
    Misreading(
        "one-odds-line",
        "The odds give the same column in any terrain",
        "7.2",
        _TOPICS,
        "You found the column on the line for open terrain.",
        "Each terrain has its own line of odds over the table. Find the odds on the defender's line, and read that column.",
        column_for.amended(_in_the_open),
    ),
    Misreading(
        "modifiers-run-backwards",
        "A modifier is taken off the die",
        "7.2",
        _TOPICS,
        "You moved the die the wrong way for its modifier.",
        "Add the modifier as it stands, and read that row. A plus leads to the higher rows, which favour the attacker.",
        modified.amended(lambda usual, p, roll, drm: usual(p, roll, -drm)),
    ),
    Misreading(
        "bridge-spares-attackers",
        "An attack over a bridge is at full strength",
        "7.311",
        _TOPICS,
        "You gave full strength to a unit attacking over a bridge.",
        "A river halves the attackers who cross it, bridged or not. A bridge does nothing for their strength.",
        crossing_halvings.amended(_dry_shod),
    ),
    Misreading(
        "mdl-is-only-a-border",
        "The MDL does nothing in combat",
        "7.311",
        _TOPICS,
        "You gave full strength to a unit attacking across the MDL.",
        "The MDL is fortified, and halves any unit that attacks through it. That holds for both sides, all through the game.",
        crossing_halvings.amended(_no_line),
    ),
    Misreading(
        "river-halves-support",
        "Support is halved with the attackers",
        "7.311",
        _TOPICS,
        "You halved the supporting artillery along with the attackers.",
        "A river or the MDL halves only the units that attack across it. Artillery, corps, air and naval support count in full.",
        support_halvings.amended(_one_for_all),
    ),
    Misreading(
        "militia-only-when-alone",
        "Militia counts only in an empty town",
        "13.2",
        ("odds", "results"),
        "You left out the militia, because a unit holds the town.",
        f"Militia adds to any units in its hex: {CITY_MILITIA} in a city, and {URBAN_MILITIA} in an urban hex. "
        "It also counts towards the attacker's losses.",
        defending_militia.amended(
            lambda usual, p, target, side: 0 if troops(p, target, side) else usual(p, target, side)
        ),
    ),
    Misreading(
        "lone-guns-defend-in-full",
        "Artillery alone defends with its full value",
        "7.4",
        _TOPICS,
        "You used the value in parentheses for artillery on its own.",
        f"Artillery with no other type of unit in its hex defends with {LONE_ARTILLERY_DEFENCE}. "
        "So does an empty corps.",
        defends_with_one.amended(lambda usual, p, unit: False),
    ),
    Misreading(
        "guns-always-defend-with-one",
        "Artillery always defends with 1",
        "14.1",
        _TOPICS,
        "You gave the artillery only 1, though it has other troops with it.",
        f"Stacked with another type of unit, artillery adds its full value. "
        f"It drops to {LONE_ARTILLERY_DEFENCE} only without them.",
        defends_with_one.amended(lambda usual, p, unit: unit.is_artillery),
    ),
    Misreading(
        "chemicals-halve-helicopters",
        "Chemicals halve helicopters",
        "7.312",
        _TOPICS,
        "You halved a helicopter for chemicals, as 14.4 alone would have it.",
        "The rulebook disagrees with itself: 7.312 spares helicopters by name, and 14.4 does not. "
        "Our reading follows 7.312, so agree on it before you play.",
        chemical_halvings.amended(
            lambda usual, p, unit, battle: usual(p, None if unit and unit.is_helicopter else unit, battle)
        ),
    ),
    Misreading(
        "retreated-units-defend",
        "A unit that has retreated defends again",
        "7.71",
        ("odds", "results"),
        "You counted a unit that had retreated into the hex in this phase.",
        "Such a unit adds nothing to the defence, or to an exchange. It still shares the defenders' fate.",
        defenders.amended(lambda usual, p, target, side: troops(p, target, side) if usual(p, target, side) else ()),
    ),
    Misreading(
        "city-adds-one",
        "A city adds 1 to the die",
        "7.32",
        _TOPICS,
        "You added 1 for the city, as if the attacker wanted a low roll.",
        f"High rolls favour the attacker here. A city helps the defender, so it subtracts {-CITY_MODIFIER}.",
        city_modifier.amended(lambda usual, p, battle: [(-value, reason) for value, reason in usual(p, battle)]),
    ),
    Misreading(
        "combined-arms-add-up",
        "Each combined arms brigade adds 1",
        "14.3",
        _TOPICS,
        "You added 1 for each combined arms brigade.",
        f"Combined arms add {COMBINED_ARMS_MODIFIER} to an attack. More brigades add no more.",
        combined_arms_modifier.amended(_each_brigade),
    ),
    Misreading(
        "any-attacker-leads",
        "Any attacker may give the unit type",
        "7.33",
        _TOPICS,
        "You took the unit type from a unit that is not on top of its stack.",
        "Only the top unit of an attacking stack gives the type. Put the right one on top before the combat.",
        leaders.amended(lambda usual, p, battle: [unit for unit in p.named(battle.attackers) if not unit.is_artillery]),
    ),
)
