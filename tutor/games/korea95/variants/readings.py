"""The other reading of each contested rule, for a table that plays it the other way."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from tutor.engine.components import Reading
from tutor.engine.grid import Hex
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason
from tutor.engine.words import signed
from tutor.games.korea95.model.counters import NORTH, Unit
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import Path, named, urban_hexes
from tutor.games.korea95.rules.attack import Battle
from tutor.games.korea95.rules.costs import movement_class, price
from tutor.games.korea95.rules.odds import CITY_MODIFIER, Modifier, city_modifier
from tutor.games.korea95.rules.retreat import Retreat, cost_caveat, movement_cost
from tutor.games.korea95.rules.stacking import stack_faults, taking_room
from tutor.games.korea95.rules.strength import Halving, chemical_halvings, crossing_halvings, support_halvings

_Halvings = Callable[..., list[Halving]]


def _reading(name: str, rule: str, ours: str, other: str, *excuses: str) -> Reading:
    return Reading(Overlay(name, other, "reading"), rule, ours, excuses)


MIXED_STACK = _reading(
    "division-and-two-brigades",
    "5.1",
    "A North division and two brigades are too many for a hex.",
    "A North division may stack with two brigades.",
)


@MIXED_STACK.overlay.amends(stack_faults)
def _room_for_two(usual: Callable[..., list[Reason]], position: Pos, hex_: Hex, units: Sequence[Unit]) -> list[Reason]:
    sizes = sorted(unit.is_division for unit in taking_room(position, units) if unit.side == NORTH)
    if sizes == [False, False, True] and not any(unit.is_corps for unit in units):
        return []
    return usual(position, hex_, units)


RIVER_AND_MDL = _reading(
    "river-and-mdl-both-halve",
    "7.311",
    "A river on the MDL halves an attacker once.",
    "A river on the MDL halves an attacker twice.",
)


@RIVER_AND_MDL.overlay.amends(crossing_halvings)
def _twice(usual: _Halvings, position: Pos, unit: Unit, target: Hex) -> list[Halving]:
    if {"river", "mdl"} <= position.board.between(unit.hex, target):
        return [Halving("7.311", f"attacking across {what}") for what in ("a river", "the MDL as well (your reading)")]
    return usual(position, unit, target)


FULL_SUPPORT = _reading(
    "support-ignores-supply",
    "7.311",
    "Unsupplied artillery supports at half its value.",
    "Artillery supports at its full value, supplied or not.",
)


@FULL_SUPPORT.overlay.amends(support_halvings)
def _fed_or_not(usual: _Halvings, position: Pos, gun: Unit, battle: Battle) -> list[Halving]:
    return [halving for halving in usual(position, gun, battle) if not halving.for_supply]


GASSED_HELICOPTERS = _reading(
    "helicopters-are-gassed",
    "14.4",
    "Chemicals do not halve helicopters, as 7.312 says.",
    "Chemicals halve helicopters too, as 14.4 implies.",
    "chemicals-halve-helicopters",
)


@GASSED_HELICOPTERS.overlay.amends(chemical_halvings)
def _helicopters_too(usual: _Halvings, position: Pos, unit: Unit | None, battle: Battle) -> list[Halving]:
    if battle.chemical and unit and unit.is_helicopter:
        return [Halving("14.4", "chemicals (your reading)")]
    return usual(position, unit, battle)


SPARED_MILITIA = _reading(
    "militia-is-not-gassed", "7.312", "Chemicals halve militia.", "Chemicals halve only units, and not militia."
)
SPARED_MILITIA.overlay.amends(chemical_halvings)(lambda usual, p, unit, battle: usual(p, unit, battle) if unit else [])

URBAN_CITY = _reading(
    "urban-hexes-are-cities",
    "7.32",
    "An urban hex has its own odds line, and no die modifier.",
    f"An urban hex also subtracts {-CITY_MODIFIER} from the die, like a city.",
)


@URBAN_CITY.overlay.amends(city_modifier)
def _urban_too(usual: Callable[..., list[Modifier]], position: Pos, battle: Battle) -> list[Modifier]:
    if battle.target not in urban_hexes(position):
        return usual(position, battle)
    text = f"{named(position, battle.target)} is urban, and counts as a city (your reading)."
    return [(CITY_MODIFIER, Reason("7.32", text, (battle.target,), amount=signed(CITY_MODIFIER)))]


LAST_HEX = _reading(
    "retreat-by-last-hex",
    "7.7",
    "A retreat takes the way whose hexes cost the fewest MP in all.",
    "A retreat ends in the hex that costs the fewest MP to enter, whatever lies on the way.",
)
LAST_HEX.overlay.amends(cost_caveat)(lambda usual, p, going: "stand-in")


@LAST_HEX.overlay.amends(movement_cost)
def _last_step(usual: Callable[..., Fraction], position: Pos, going: Retreat, path: Path) -> Fraction:
    if going.party[0].is_helicopter:
        return usual(position, going, path)
    return price(position, movement_class(position, going.party), *(going.start, *path)[-2:]).cost or Fraction(0)
