"""Other readings of who may attack and support, and at what strength."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import figure, signed
from tutor.games.korea95.model.charts import Odds
from tutor.games.korea95.model.counters import Unit, enemy_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import named, urban_hexes
from tutor.games.korea95.rules.attack import Battle, attacker_faults, defenders
from tutor.games.korea95.rules.declaring import after_cancelling, used_up
from tutor.games.korea95.rules.militia import militia
from tutor.games.korea95.rules.odds import CITY_MODIFIER, Modifier, city_modifier, leaders, ratio, rounding
from tutor.games.korea95.rules.strength import (
    Halving,
    chemical_halvings,
    crossing_halvings,
    defends_with_one,
    militia_halvings,
    support_halvings,
)
from tutor.games.korea95.rules.supply import town_is_cut_off
from tutor.games.korea95.rules.support import gasses_as_support, support_barred
from tutor.games.korea95.variants.readings.declaring import DECLARE_FIRST
from tutor.games.korea95.variants.readings.making import reading


@attacker_faults.amended
def _guns_again(
    usual: Callable[[Pos, Unit, Hex], list[Reason]], position: Pos, unit: Unit, target: Hex
) -> list[Reason]:
    return usual(position, replace(unit, attacked=False) if unit.is_artillery else unit, target)


GUNS_AGAIN = reading(
    "artillery-attacks-again",
    "7",
    "Artillery next to its target attacks once a phase, like any unit.",
    "Artillery and corps may join any number of attacks in a phase.",
    _guns_again,
)


@ratio.amended
def _fraction_dropped(
    usual: Callable[[Pos, Fraction, Fraction], Odds], position: Pos, attack: Fraction, defence: Fraction
) -> Odds:
    return Odds(1, defence // attack) if 0 < attack < defence else usual(position, attack, defence)


@rounding.amended
def _said_so(
    usual: Callable[[Pos, Fraction, Fraction], Reason], position: Pos, attack: Fraction, defence: Fraction
) -> Reason:
    if attack >= defence:
        return usual(position, attack, defence)
    odds = ratio(position, attack, defence)
    return Reason("7.2", f"{figure(attack)} against {figure(defence)} is {odds}, dropping any fraction (your reading).")


LOW_ODDS = reading(
    "low-odds-drop-fractions",
    "7.2",
    "Odds under 1:1 round against the attacker: 5 to 11 is 1:3.",
    "Odds under 1:1 drop their fraction too: 5 to 11 is 1:2.",
    _fraction_dropped | _said_so,
)


@after_cancelling.replaced
def _spent_anyway(position: Pos, battle: Battle) -> Ruling[Pos]:
    text = "The attack is cancelled, and its units and all the support are used up (your reading)."
    return Ruling(used_up(position, battle), (Reason("7.2", text),))


CANCELLED = reading(
    "cancelled-attack-is-spent",
    "7.2",
    "An attack that is cancelled for its odds uses up nothing.",
    "An attack that is cancelled for its odds uses up its units and both sides' support.",
    _spent_anyway,
)


@crossing_halvings.amended
def _twice(usual: Callable[[Pos, Unit, Hex], list[Halving]], position: Pos, unit: Unit, target: Hex) -> list[Halving]:
    if {"river", "mdl"} <= position.board.between(unit.hex, target):
        return [Halving("7.311", f"attacking across {what}") for what in ("a river", "the MDL as well (your reading)")]
    return usual(position, unit, target)


RIVER_AND_MDL = reading(
    "river-and-mdl-both-halve",
    "7.311",
    "A river on the MDL halves an attacker once.",
    "A river on the MDL halves an attacker twice.",
    _twice,
)


@support_halvings.amended
def _fed_or_not(
    usual: Callable[[Pos, Unit, Battle], list[Halving]], position: Pos, gun: Unit, battle: Battle
) -> list[Halving]:
    return [halving for halving in usual(position, gun, battle) if not halving.for_supply]


FULL_SUPPORT = reading(
    "support-ignores-supply",
    "7.311",
    "Unsupplied artillery supports at half its value.",
    "Artillery supports at its full value, supplied or not.",
    _fed_or_not,
)


@chemical_halvings.amended
def _helicopters_too(
    usual: Callable[[Pos, Unit | None, Battle], list[Halving]], position: Pos, unit: Unit | None, battle: Battle
) -> list[Halving]:
    if battle.chemical and unit and (unit.is_helicopter or unit.is_naval):
        return [Halving("14.4", "chemicals (your reading)")]
    return usual(position, unit, battle)


GASSED_HELICOPTERS = reading(
    "helicopters-are-gassed",
    "14.4",
    "Chemicals do not halve helicopters or the naval unit, as 7.312 says.",
    "Chemicals halve helicopters and the naval unit too, as 14.4 implies.",
    _helicopters_too,
    "chemicals-halve-helicopters",
)


@chemical_halvings.amended
def _units_only(
    usual: Callable[[Pos, Unit | None, Battle], list[Halving]], position: Pos, unit: Unit | None, battle: Battle
) -> list[Halving]:
    return usual(position, unit, battle) if unit else []


SPARED_MILITIA = reading(
    "militia-is-not-gassed",
    "7.312",
    "Chemicals halve militia.",
    "Chemicals halve only units, and not militia.",
    _units_only,
)


@city_modifier.amended
def _urban_too(usual: Callable[[Pos, Battle], list[Modifier]], position: Pos, battle: Battle) -> list[Modifier]:
    if battle.target not in urban_hexes(position):
        return usual(position, battle)
    text = f"{named(position, battle.target)} is urban, and counts as a city (your reading)."
    return [(CITY_MODIFIER, Reason("7.32", text, (battle.target,), amount=signed(CITY_MODIFIER)))]


URBAN_CITY = reading(
    "urban-hexes-are-cities",
    "7.32",
    "An urban hex has its own odds line, and no die modifier.",
    f"An urban hex also subtracts {-CITY_MODIFIER} from the die, like a city.",
    _urban_too,
)


@militia_halvings.amended
def _hungry_militia(usual: Callable[[Pos, Battle], list[Halving]], position: Pos, battle: Battle) -> list[Halving]:
    if not town_is_cut_off(position, battle.target, enemy_of(battle.side(position))):
        return usual(position, battle)
    return [*usual(position, battle), Halving("7.312", "being unsupplied (your reading)", for_supply=True)]


HUNGRY_MILITIA = reading(
    "cut-off-militia-is-halved",
    "6.3",
    "Militia needs no supply.",
    "Militia is halved when its town has no supply line.",
    _hungry_militia,
)

GAS_FREELY = reading(
    "chemicals-are-not-support",
    "7.312",
    "A corps that launches chemicals from outside the attack is supporting, so it may not also attack in that phase.",
    "A corps may launch chemicals at one battle and attack in another.",
    gasses_as_support.replaced(lambda position, corps, battle: False),
)


@leaders.amended
def _highest_attackers(usual: Callable[[Pos, Battle], list[Unit]], position: Pos, battle: Battle) -> list[Unit]:
    return usual(
        position.without(unit.id for unit in position.of(battle.side(position)) if unit.id not in battle.attackers),
        battle,
    )


ATTACKER_LEADS = reading(
    "top-attacker-leads",
    "7.33",
    "A lone stack's top unit gives its type even if it does not attack, as 5.4 says.",
    "The highest unit that attacks gives its stack's type, as 7.33 implies.",
    _highest_attackers,
)


@defends_with_one.amended
def _screened(usual: Callable[[Pos, Unit], bool], position: Pos, unit: Unit) -> bool:
    return usual(position, unit) and not militia(position, unit.hex, unit.side)


SCREENED_GUNS = reading(
    "militia-screens-artillery",
    "7.4",
    "Artillery with only militia defends as if it were alone.",
    "Artillery with militia defends at its full value.",
    _screened,
)


@support_barred.amended
def _only_if_all(usual: Callable[[Pos, Battle], list[Reason]], position: Pos, battle: Battle) -> list[Reason]:
    fighting = defenders(position, battle.target, enemy_of(battle.side(position)))
    return usual(position, battle) if all(unit.displaced for unit in fighting) else []


STEADY_FRIENDS = reading(
    "support-unless-all-displaced",
    "7.72",
    "One displaced defender denies support to its whole hex.",
    "A hex has support while any of its defenders was not displaced.",
    _only_if_all,
)


READINGS = (
    DECLARE_FIRST,
    GUNS_AGAIN,
    LOW_ODDS,
    CANCELLED,
    RIVER_AND_MDL,
    FULL_SUPPORT,
    GASSED_HELICOPTERS,
    SPARED_MILITIA,
    URBAN_CITY,
    HUNGRY_MILITIA,
    GAS_FREELY,
    ATTACKER_LEADS,
    SCREENED_GUNS,
    STEADY_FRIENDS,
)
