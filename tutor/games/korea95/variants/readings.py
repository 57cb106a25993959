"""The other reading of each contested rule, for a table that plays it the other way."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from tutor.engine.components import Reading
from tutor.engine.grid import Hex
from tutor.engine.rules import Changes, Overlay
from tutor.engine.ruling import Reason
from tutor.engine.words import signed
from tutor.games.korea95.model.counters import NORTH, Unit
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import Path, named, urban_hexes
from tutor.games.korea95.rules.attack import Battle
from tutor.games.korea95.rules.costs import movement_class, price
from tutor.games.korea95.rules.odds import CITY_MODIFIER, Modifier, city_modifier
from tutor.games.korea95.rules.retreat import Measure, Retreat, cost_caveat, movement_cost
from tutor.games.korea95.rules.stacking import stack_faults, taking_room
from tutor.games.korea95.rules.strength import Halving, chemical_halvings, crossing_halvings, support_halvings


def _reading(name: str, rule: str, ours: str, other: str, changes: Changes, *excuses: str) -> Reading:
    return Reading(Overlay(name, other, "reading", changes), rule, ours, excuses)


@stack_faults.amended
def _room_for_two(
    usual: Callable[[Pos, Hex, Sequence[Unit]], list[Reason]], position: Pos, hex_: Hex, units: Sequence[Unit]
) -> list[Reason]:
    sizes = sorted(unit.is_division for unit in taking_room(position, units) if unit.side == NORTH)
    if sizes == [False, False, True] and not any(unit.is_corps for unit in units):
        return []
    return usual(position, hex_, units)


MIXED_STACK = _reading(
    "division-and-two-brigades",
    "5.1",
    "A North division and two brigades are too many for a hex.",
    "A North division may stack with two brigades.",
    _room_for_two,
)


@crossing_halvings.amended
def _twice(usual: Callable[[Pos, Unit, Hex], list[Halving]], position: Pos, unit: Unit, target: Hex) -> list[Halving]:
    if {"river", "mdl"} <= position.board.between(unit.hex, target):
        return [Halving("7.311", f"attacking across {what}") for what in ("a river", "the MDL as well (your reading)")]
    return usual(position, unit, target)


RIVER_AND_MDL = _reading(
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


FULL_SUPPORT = _reading(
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
    if battle.chemical and unit and unit.is_helicopter:
        return [Halving("14.4", "chemicals (your reading)")]
    return usual(position, unit, battle)


GASSED_HELICOPTERS = _reading(
    "helicopters-are-gassed",
    "14.4",
    "Chemicals do not halve helicopters, as 7.312 says.",
    "Chemicals halve helicopters too, as 14.4 implies.",
    _helicopters_too,
    "chemicals-halve-helicopters",
)


@chemical_halvings.amended
def _units_only(
    usual: Callable[[Pos, Unit | None, Battle], list[Halving]], position: Pos, unit: Unit | None, battle: Battle
) -> list[Halving]:
    return usual(position, unit, battle) if unit else []


SPARED_MILITIA = _reading(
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


URBAN_CITY = _reading(
    "urban-hexes-are-cities",
    "7.32",
    "An urban hex has its own odds line, and no die modifier.",
    f"An urban hex also subtracts {-CITY_MODIFIER} from the die, like a city.",
    _urban_too,
)


@movement_cost.amended
def _last_step(usual: Measure, position: Pos, retreat: Retreat, path: Path) -> Fraction:
    if retreat.party[0].is_helicopter:
        return usual(position, retreat, path)
    return price(position, movement_class(position, retreat.party), *(retreat.start, *path)[-2:]).cost or Fraction(0)


LAST_HEX = _reading(
    "retreat-by-last-hex",
    "7.7",
    "A retreat takes the way whose hexes cost the fewest MP in all.",
    "A retreat ends in the hex that costs the fewest MP to enter, whatever lies on the way.",
    _last_step | cost_caveat.amended(lambda usual, p, retreat: "stand-in"),
)
