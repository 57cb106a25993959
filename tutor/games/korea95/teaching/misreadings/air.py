"""Misreadings of air points, helicopters and airborne assault."""

from collections.abc import Callable
from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.ruling import Reason, fault
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import Unit
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import towns
from tutor.games.korea95.rules.air_points import (
    AIR_LIMIT,
    BASES_NEEDED,
    BUILT_UP_AIR_LIMIT,
    JOINT_TEAM_ROLLS,
    NO_BUILD_UP,
    OFF_MAP_POINTS,
    after_base_losses,
    air_limit,
)
from tutor.games.korea95.rules.air_transport import is_drop_zone
from tutor.games.korea95.rules.attack import Battle
from tutor.games.korea95.rules.costs import BY_AIR, NORTH_FLIGHT_COST, flight_price
from tutor.games.korea95.rules.helicopters import cannot_carry
from tutor.games.korea95.rules.interdiction import STRIKE_COVER, strike_chance, strike_modifier
from tutor.games.korea95.rules.odds import Modifier, joint_team_modifier

_TOPICS = ("air",)
_HELICOPTERS = ("helicopters",)


def _no_floor(usual: Callable[[Pos, int, int], int], position: Pos, points: int, bases: int) -> int:
    return max(points - max(BASES_NEEDED[position.state.scenario] - bases, 0), 0)


def _any_helicopter(usual: Callable[[Pos, Battle], list[Modifier]], position: Pos, battle: Battle) -> list[Modifier]:
    fleet = [unit.id for unit in position.units.values() if unit.is_helicopter]
    return usual(position.updating(fleet, service="us-army"), battle)


def _own_service(
    usual: Callable[[Pos, Unit, Unit], list[Reason]], position: Pos, helicopter: Unit, passenger: Unit
) -> list[Reason]:
    faults = usual(position, helicopter, passenger)
    if helicopter.service == "us-marines" and passenger.service != "us-marines":
        return [*faults, fault("9.3", f"{passenger.id} is no Marine unit.")]
    return faults


MISREADINGS = (
    Misreading(
        "lost-bases-cost-nothing",
        "The table's air points are final",
        "8.13",
        _TOPICS,
        "You took the table's figure, and nothing off for lost bases.",
        "The South loses a point for each base that it is short of the scenario's number. Count them after every roll.",
        after_base_losses.amended(lambda usual, p, points, bases: points),
    ),
    Misreading(
        "no-floor-under-air",
        "Lost bases can take every air point",
        "8.13",
        _TOPICS,
        "You took the total below the scenario's floor.",
        "In scenarios 2, 4 and 5 some points fly from off the map. Lost bases never take those away.",
        after_base_losses.amended(_no_floor),
    ),
    Misreading(
        "floor-lifts-a-poor-roll",
        "The South always has its floor of air points",
        "8.13",
        _TOPICS,
        "You raised a poor roll to the scenario's floor.",
        "The floor only limits what lost bases take away. A roll that gives less stays as it is.",
        after_base_losses.amended(
            lambda usual, p, points, bases: max(usual(p, points, bases), OFF_MAP_POINTS[p.state.scenario])
        ),
    ),
    Misreading(
        "four-air-points-always",
        "Four air points may join any combat",
        "8.21",
        _TOPICS,
        "You allowed a fourth air point.",
        f"The limit is {AIR_LIMIT} in scenarios {listed(NO_BUILD_UP)}, and on turn 1 of the others. "
        f"Only after that turn do those allow {BUILT_UP_AIR_LIMIT}.",
        air_limit.amended(lambda usual, p: 4),
    ),
    Misreading(
        "three-air-points-always",
        "No combat takes more than three air points",
        "8.21",
        _TOPICS,
        "You stopped at three air points.",
        f"From turn 2, scenarios 2, 4 and 5 allow {BUILT_UP_AIR_LIMIT} points. "
        f"Scenarios {listed(NO_BUILD_UP)} stay at {AIR_LIMIT}.",
        air_limit.amended(lambda usual, p: 3),
    ),
    Misreading(
        "strike-must-roll-under",
        "Interdiction must roll under its points",
        "8.24",
        _TOPICS,
        "You missed on a roll equal to the air points.",
        "The target is eliminated on a roll equal to the points, or less. Three points hit on 1, 2 or 3.",
        strike_chance.amended(lambda usual, p, target, points: usual(p, target, points - 1)),
    ),
    Misreading(
        "no-cover-from-strikes",
        "Interdiction is the same everywhere",
        "8.24",
        _TOPICS,
        "You left out the target's cover.",
        f"Add {STRIKE_COVER} to the roll against a unit in an urban hex, or north of the MDL. "
        "That makes a hit less likely.",
        strike_modifier.amended(lambda usual, p, target: 0),
    ),
    Misreading(
        "cities-give-cover",
        "A city shelters a unit from interdiction",
        "8.24",
        _TOPICS,
        "You added 1 to the roll for a city.",
        f"Only an urban hex, or a hex north of the MDL, adds {STRIKE_COVER}. "
        "A city in the South gives no cover from the air.",
        strike_modifier.amended(lambda usual, p, target: STRIKE_COVER if target.hex in towns(p) else usual(p, target)),
    ),
    Misreading(
        "joint-team-on-any-roll",
        "A joint team forms on any air roll",
        "8.23",
        _HELICOPTERS,
        "You gave the joint team's modifier without looking at the air roll.",
        f"It applies only in a turn when the Air Point Table's roll was {listed(JOINT_TEAM_ROLLS, 'or')}. "
        "It also needs a US Army helicopter and an air point.",
        joint_team_modifier.amended(lambda usual, p, battle: usual(p.with_state(air_roll=1), battle)),
    ),
    Misreading(
        "joint-team-of-any-helicopter",
        "Any helicopter makes a joint team",
        "8.23",
        _HELICOPTERS,
        "You made a joint team with a helicopter that is not the US Army's.",
        "Only A/2 and A/101 form joint teams. The South Korean and US Marine helicopters never do.",
        joint_team_modifier.amended(_any_helicopter),
    ),
    Misreading(
        "flight-costs-one-everywhere",
        "A helicopter pays 1 for every hex",
        "9.1",
        _HELICOPTERS,
        "You paid 1 MP for a hex of North Korea.",
        f"A helicopter ignores terrain, but not the border. Each hex in North Korea costs it {NORTH_FLIGHT_COST}.",
        flight_price.amended(lambda usual, p, to: BY_AIR),
    ),
    Misreading(
        "any-helicopter-any-passenger",
        "Any helicopter carries any airmobile unit",
        "9.3",
        _HELICOPTERS,
        "You put a unit aboard a helicopter that does not serve it.",
        "Only the US Marine helicopter carries any airmobile unit. The Army's carry their own brigades, and South Korea's its UW units.",
        cannot_carry.amended(
            lambda usual, p, helicopter, passenger: usual(p, replace(helicopter, service="us-marines"), passenger)
        ),
    ),
    Misreading(
        "marines-carry-only-marines",
        "The Marine helicopter carries only Marines",
        "9.3",
        _HELICOPTERS,
        "You kept a unit off the US Marine helicopter because it is not a Marine unit.",
        "The US Marine helicopter may carry any airmobile unit. It is the only one with no limit on its passengers.",
        cannot_carry.amended(_own_service),
    ),
    Misreading(
        "us-drops-on-broken-roads",
        "US paratroops may drop on a road in broken terrain",
        "10.2",
        _HELICOPTERS,
        "You dropped a US brigade in broken terrain.",
        "US brigades land only in open terrain or at an air base. A road in broken terrain serves only Koreans.",
        is_drop_zone.amended(lambda usual, p, unit, hex_: usual(p, replace(unit, service="rok"), hex_)),
    ),
)
