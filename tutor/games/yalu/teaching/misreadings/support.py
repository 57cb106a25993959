"""Misreadings of the UN's support units and their bombardments."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason, Ruling
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.bombardment import can_fly_mission
from tutor.games.yalu.rules.fire import Fire
from tutor.games.yalu.rules.roll_modifiers import ANY_SUPPORT, MOST_SUPPORT, most_support, support_modifier
from tutor.games.yalu.rules.strengths import firepower, resistance
from tutor.games.yalu.rules.support import busy, naval_range, placed_to_support, spent

_TOPICS = ("support",)
Strength = Callable[[Pos, Fire], Ruling[Fraction]]
Modifier = Callable[[Pos, Fire], Ruling[int]]
Ruled = Callable[..., Reason]


def _added_to_strength(usual: Strength, position: Pos, fire: Fire) -> Ruling[Fraction]:
    found = usual(position, fire)
    return replace(found, value=found.value + len(fire.support) + fire.air)


def _added_to_the_roll(usual: Modifier, position: Pos, fire: Fire) -> Ruling[int]:
    found = usual(position, fire)
    return replace(found, value=-found.value)


def _guns_defend(usual: Strength, position: Pos, fire: Fire) -> Ruling[Fraction]:
    guns = (u for h in fire.hexes for u in position.at(h) if u.is_support and u not in fire.targets)
    found = usual(position, fire)
    return replace(found, value=found.value + sum(gun.cf for gun in guns))


def _from_next_door(usual: Ruled, position: Pos, unit: Unit, fire: Fire) -> Reason:
    found = usual(position, unit, fire)
    near = unit.type == "artillery" and any(position.board.distance(unit.hex, h) <= 2 for h in fire.hexes)
    return replace(found, fault=False) if near else found


def _shells_at_two(usual: Ruled, position: Pos, unit: Unit, mission: str, hexes: Sequence[Hex]) -> Reason:
    found = usual(position, unit, mission, hexes)
    shelling = unit.type == "artillery" and mission == "bombard" and not spent(position, unit, offensive=True)
    near = shelling and position.board.distance(unit.hex, hexes[0]) <= 2
    return replace(found, fault=False) if near else found


def _range_of(length: int) -> Ruled:
    return lambda usual, position, ship, hexes: usual(position, replace(ship, cf=length), hexes)


def _tanks_as_guns(usual: Ruled, position: Pos, unit: Unit, mission: str, hexes: Sequence[Hex]) -> Reason:
    return usual(position, replace(unit, type="artillery") if unit.type == "tank" else unit, mission, hexes)


MISREADINGS = (
    Misreading(
        "support-adds-strength",
        "Support factors add to the firer's strength",
        "12.1.1",
        _TOPICS,
        "You added support to the firer's strength, and not to the roll.",
        "Support never changes the odds. Each factor takes 1 off the roll.",
        firepower.amended(_added_to_strength) | support_modifier.amended(lambda usual, p, fire: Ruling(0)),
        habits=(("Inchon", "10.5"),),
    ),
    Misreading(
        "support-raises-the-roll",
        "Support is added to the roll",
        "12.1.1",
        _TOPICS,
        "You added the support factors to the roll.",
        "Low rolls favour the firer. So each support factor takes 1 off the roll.",
        support_modifier.amended(_added_to_the_roll),
    ),
    Misreading(
        "one-for-each-support-unit",
        "Each support unit is worth 1",
        "12.1.1",
        _TOPICS,
        "You took 1 off the roll for each support unit, whatever its factor.",
        "Count support factors, not counters. A unit with a factor of 2 takes 2 off the roll.",
        support_modifier.amended(
            lambda usual, p, fire: usual(p, replace(fire, support=tuple(dict.fromkeys(fire.support))))
        ),
    ),
    Misreading(
        "no-limit-on-support",
        "Any amount of support counts",
        "12.1.4",
        _TOPICS,
        f"You counted more than {MOST_SUPPORT} support factors, as the Classic edition does.",
        f"At most {MOST_SUPPORT} support factors count on one roll. "
        "That is for tanks, artillery, ships and aircraft together.",
        most_support.amended(lambda usual, p: ANY_SUPPORT),
    ),
    Misreading(
        "guns-add-to-defence",
        "Support units add to their stack's defence",
        "12.1.6",
        _TOPICS,
        "You counted a support unit in the strength of the stack under fire.",
        "A support unit adds nothing while combat units are with it. It defends with its factor only when alone.",
        resistance.amended(_guns_defend),
    ),
    Misreading(
        "artillery-has-range",
        "Artillery fires from two hexes away",
        "12.1.2",
        ("bombardment",),
        "You let artillery fire from a distance.",
        "Artillery supports only the units that it is stacked with. It bombards only a hex next to it.",
        placed_to_support.amended(_from_next_door) | can_fly_mission.amended(_shells_at_two),
    ),
    Misreading(
        "every-ship-reaches-three",
        "Every ship has a range of three hexes",
        "12.2.2",
        ("support", "bombardment"),
        "You gave a smaller ship the battleship's range.",
        "A ship's range in hexes is its support factor. A ship with a factor of 1 reaches only the next hex.",
        naval_range.amended(_range_of(3)),
    ),
    Misreading(
        "ships-reach-the-shore",
        "A ship fires only into the next hex",
        "12.2.2",
        ("support", "bombardment"),
        "You kept a ship's fire to the hexes next to it.",
        "A ship's range in hexes is its support factor. The battleship reaches three hexes, over land or sea.",
        naval_range.amended(_range_of(1)),
    ),
    Misreading(
        "bombard-and-support",
        "A unit may bombard and then support an attack",
        "12.1.5",
        _TOPICS,
        "You let a unit that had bombarded support an assault in the same turn.",
        "In the UN player-turn a unit bombards or supports an assault, not both. Either way it may support defensive fire.",
        busy.amended(lambda usual, p, unit, fire: usual(p, replace(unit, bombarded=False), fire)),
    ),
    Misreading(
        "tanks-bombard",
        "Tanks may bombard",
        "13.1",
        ("bombardment",),
        "You let a tank unit bombard.",
        "Only artillery, ships and aircraft bombard. Tanks only support the units that they are stacked with.",
        can_fly_mission.amended(_tanks_as_guns),
    ),
)
