"""Drills on air points, interdiction, helicopters and airborne assault."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from tutor.engine.coursework import Brief, Topic
from tutor.engine.dice import ONE_DIE
from tutor.engine.drafting import Draft, NoRoom, maker, route_words
from tutor.engine.grid import Hex
from tutor.engine.search import connected
from tutor.engine.words import counted, listed
from tutor.games.korea95.model.counters import NORTH, SOUTH
from tutor.games.korea95.rules.air_points import (
    AIR_LIMIT,
    BASES_NEEDED,
    BUILT_UP_AIR_LIMIT,
    JOINT_TEAM_ROLLS,
    NO_BUILD_UP,
    OFF_MAP_POINTS,
    air_allowance,
)
from tutor.games.korea95.rules.costs import FLIGHT_COST, NORTH_FLIGHT_COST
from tutor.games.korea95.rules.interdiction import STRIKE_COVER
from tutor.games.korea95.rules.odds import JOINT_TEAM_MODIFIER
from tutor.games.korea95.teaching.drills.skirmish import Skirmish, type_words
from tutor.games.korea95.teaching.drills.table import Table, where

_FLIGHT = f"Each hex entered costs {FLIGHT_COST} in South Korea, and {NORTH_FLIGHT_COST} in North Korea."


def _border(brief: Brief) -> tuple[Table, list[Hex], list[Hex]]:
    """A map with the MDL across it, and the free hexes to the north and to the south."""
    table = Table(brief, side=SOUTH)
    middle = table.middle()
    table.highway(middle)
    table.river("mdl", middle, table.pick(table.behind(NORTH, middle, table.around(middle))))
    north = sorted(connected([table.at(table.columns // 2, table.rows)], partial(table.short_of, "mdl")).costs)
    if middle in north:
        raise NoRoom
    table.places["north-korea"] = frozenset(north)
    return table, table.free(north), table.free(h for h in table.terrain if h not in north)


@maker(
    "air-points",
    "points",
    "lost-bases-cost-nothing no-floor-under-air floor-lifts-a-poor-roll",
    f"Scenarios 1 and 2 need {BASES_NEEDED[1]} bases, scenario 3 needs {BASES_NEEDED[3]}, "
    f"and scenarios 4 and 5 need {BASES_NEEDED[4]}. Each one short costs a point.",
    f"Those losses stop at {OFF_MAP_POINTS[2]} points in scenarios 2 and 5, "
    f"and at {OFF_MAP_POINTS[4]} in scenario 4. They never raise a lower roll.",
)
def points_this_turn(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 10, 7, NORTH)
    scenario = table.pick((1, 2, 3) if brief.aim[0].name == "lost-bases-cost-nothing" else (2, 4, 5))
    most_lost = 3 if scenario == 3 else 3 + table.level
    held = BASES_NEEDED[scenario] - table.random.randint(1, most_lost)
    roll = table.random.randint(1, 6)
    bases = table.random.sample(table.ring(table.at(5, 3), 0, 3), held + table.level)
    for hex_ in bases:
        table.mark("air-base", hex_)
    for hex_ in sorted(bases)[held:]:
        table.put(NORTH, "foot", hex_)
    turn = table.random.randint(3, 12)
    position = table.position("air-points", turn, scenario=scenario)
    given = counted(air_allowance(position, roll, BASES_NEEDED[scenario]).value, "point")
    prompt = (
        f"It is turn {turn} of scenario {scenario}, and the South holds {counted(held, 'air base')}. It rolls {roll}, "
        f"for which the table gives {given}. How many air points has it?"
    )
    yield position, {"roll": roll}, prompt


@maker(
    "air",
    "limit",
    "four-air-points-always three-air-points-always",
    "The limit depends on the scenario, and on whether it is turn 1.",
    f"Scenarios {listed(NO_BUILD_UP)} always allow {AIR_LIMIT}. "
    f"The others allow {AIR_LIMIT} on turn 1, and {BUILT_UP_AIR_LIMIT} afterwards.",
)
def most_in_one_combat(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, side=SOUTH)
    fight = Skirmish(table)
    fight.attack_with(*["division"] * min(table.level, 2))
    fight.defend_with("foot")
    scenario, turn = table.random.randint(1, 5), table.pick((1, table.random.randint(2, 15)))
    position, words = fight.laid(scenario=scenario, air_points=6)
    prompt = (
        f"It is turn {turn} of scenario {scenario}. {words} It has 6 air points left. How many may join this combat?"
    )
    yield position.but(turn=turn), {}, prompt


@maker(
    "interdict",
    "chance",
    "strike-must-roll-under no-cover-from-strikes cities-give-cover",
    "One die is rolled. It hits if it is no more than the air points.",
    f"Add {STRIKE_COVER} to the die in an urban hex or north of the MDL, but not for a city.",
)
def chance_of_a_strike(brief: Brief) -> Iterator[Draft]:
    table, north, south = _border(brief)
    cover = {"no-cover-from-strikes": ("urban", "north"), "cities-give-cover": ("city",)}
    kind = table.pick(cover.get(brief.aim[0].name, ("urban", "north", "city", "field")))
    hex_ = table.pick(north if kind == "north" else south)
    if kind in ("urban", "city"):
        table.town(SOUTH, kind, hex_)
    target, air = table.put(NORTH, table.pick(("foot", "mech", "gun")), hex_), table.random.randint(2, 3)
    table.scenery()
    table.bystanders([hex_])
    position = table.position("interdiction", air_points=6)
    strike = f"The South sends {air} air points against {target.id}, in {where(position, hex_)}."
    yield position, {"unit": target.id, "air": air}, f"{strike} What is the chance of eliminating it, as a fraction?"


@maker(
    "attack",
    "drm",
    "joint-team-on-any-roll joint-team-of-any-helicopter",
    f"A joint team is A/2 or A/101 with an air point, in a turn when the air roll was {listed(JOINT_TEAM_ROLLS, 'or')}.",
    f"It adds {JOINT_TEAM_MODIFIER} to an attack, on top of the unit type's modifier.",
)
def joint_team(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, side=SOUTH)
    fight = Skirmish(table)
    army = brief.aim[0].name == "joint-team-on-any-roll"
    kinds = [table.pick(("a/2", "a/101") if army else ("helicopter", "maw"))]
    if table.level > 1:
        kinds.append("division")
    fight.attack_with(*kinds)
    fight.defend_with(table.pick(("foot", "mech", "tank")))
    roll = table.random.choice([face for face in ONE_DIE if (face in JOINT_TEAM_ROLLS) != army])
    fight.arguments["air"] = table.random.randint(1, AIR_LIMIT)
    fight.words.append(f"It adds {counted(fight.arguments['air'], 'air point')}; this turn's air roll was {roll}.")
    position, arguments, prompt = fight.draft("", air_roll=roll, air_points=4)
    chart = type_words(position, fight.attackers, fight.target)
    yield position, arguments, f"{prompt}{chart} What is the best total die modifier that it can have?"


@maker(
    "move",
    "cost",
    "flight-costs-one-everywhere",
    "Terrain, rivers and roads make no difference to a helicopter.",
    _FLIGHT,
)
def cost_of_a_flight(brief: Brief) -> Iterator[Draft]:
    table, north, south = _border(brief)
    unit = table.put(SOUTH, table.pick(("helicopter", "a/2", "maw")), table.pick(south), fed=True)
    path = table.grid.line(
        unit.hex, table.pick(h for h in north if 2 < table.grid.distance(unit.hex, h) < 4 + table.level)
    )
    table.scenery(kinds=("rugged", "mountain"))
    if all(h in table.terrain for h in path):
        prompt = f"{unit.id} flies {route_words((unit.hex, *path))}. How many MP does that cost?"
        yield table.position("movement"), {"unit": unit.id, "path": path}, prompt


@maker(
    "lift",
    "legal",
    "any-helicopter-any-passenger marines-carry-only-marines flight-costs-one-everywhere",
    "The South Korean helicopter carries its own UW units; A/2 carries 2/2; A/101 carries the 101st and the 82nd.",
    "The US Marine helicopter carries any airmobile unit.",
    _FLIGHT,
)
def may_it_carry(brief: Brief) -> Iterator[Draft]:
    table, north, south = _border(brief)
    start, kinds = table.pick(south), table.pick((("helicopter", "commando"), ("a/2", "airmobile"), ("a/101", "para")))
    if brief.aim[0].name == "any-helicopter-any-passenger":
        kinds = kinds[0], table.pick(kind for kind in ("commando", "airmobile", "para") if kind != kinds[1])
    elif brief.aim[0].name == "marines-carry-only-marines":
        kinds = "maw", kinds[1]
    helicopter, passenger = (table.put(SOUTH, kind, start, fed=True) for kind in kinds)
    path = table.grid.line(start, table.pick(h for h in north if 2 < table.grid.distance(start, h) < 6))
    left = sum(NORTH_FLIGHT_COST if h in north else FLIGHT_COST for h in path)
    if brief.aim[0].name == "flight-costs-one-everywhere":
        left -= 1
    table.scenery(kinds=("rugged", "mountain"))
    if all(h in table.terrain for h in path) and left < helicopter.ma:
        position = table.position("movement").updating(
            [helicopter.id], spent=Fraction(helicopter.ma - left), moved=True
        )
        prompt = (
            f"{helicopter.id} has flown to {passenger.id}, and has {left} MP of its radius left. "
            f"May it carry that unit {route_words((start, *path))}?"
        )
        yield position, {"unit": helicopter.id, "passenger": passenger.id, "path": path}, prompt


@maker(
    "where",
    "hexes",
    "us-drops-on-broken-roads",
    "Any paratroops may land in open terrain, or at an air base, if the enemy is not there.",
    "Only South Korean units may also land on a road in broken terrain.",
)
def drop_zones(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 6, 5, SOUTH)
    table.ground = "broken"
    table.terrain = dict.fromkeys(table.terrain, "broken")
    road = table.way_across()
    unit = table.put(SOUTH, "para", table.mark("air-base", road[0]))
    table.scenery(kinds=("rugged", "mountain"))
    table.patch("open", table.pick(table.ring(road[-2], 0, 2)), 2 + table.level)
    if table.level > 1:
        table.put(NORTH, "foot", table.pick(table.empty(h for h in table.terrain if table.terrain[h] == "open")))
    prompt = f"{unit.id}, a US airborne brigade, takes off from {unit.hex}. Pick every other hex where it may land by assault."
    yield table.position("movement"), {"do": "assault", "unit": unit.id}, prompt


TOPIC = Topic("air", "Air power", (points_this_turn, most_in_one_combat, chance_of_a_strike))
HELICOPTERS = Topic(
    "helicopters", "Helicopters and paratroops", (joint_team, cost_of_a_flight, may_it_carry, drop_zones)
)
