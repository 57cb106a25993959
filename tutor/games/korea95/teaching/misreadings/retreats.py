"""Misreadings of 7.7's five restrictions."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.games.korea95.model.counters import Party, enemy_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import Path
from tutor.games.korea95.rules.militia import held_by
from tutor.games.korea95.rules.retreat import (
    Measure,
    Retreat,
    barrier,
    beside_an_attacker,
    goes_far_enough,
    movement_cost,
    out_of_supply,
    priorities,
    water_barrier,
)
from tutor.games.korea95.teaching.misreadings.movement import imagined_zone

_TOPICS = ("retreats",)


def _no_matter(usual: Measure, position: Pos, retreat: Retreat, path: Path) -> Fraction:
    return Fraction(0)


def _zones_too(usual: Callable[[Pos, Party, Hex, Hex], str], position: Pos, party: Party, a: Hex, b: Hex) -> str:
    side = party[0].side
    covered = b in imagined_zone(position, side) and b not in held_by(position, side)
    return usual(position, party, a, b) or ("it is next to the enemy" if covered else "")


def _any_enemy(usual: Measure, position: Pos, retreat: Retreat, path: Path) -> Fraction:
    enemies = held_by(position, enemy_of(retreat.party[0].side))
    return usual(position, replace(retreat, attackers=tuple(enemies)), path)


MISREADINGS = (
    Misreading(
        "zones-bar-retreat",
        "A retreat cannot pass next to the enemy",
        "7.7",
        _TOPICS,
        "You closed every hex next to an enemy unit.",
        "A retreat may pass next to the enemy, and even end there. It only has to end away from its attackers if it can.",
        barrier.amended(_zones_too),
        (("Inchon", "5.6A"),),
    ),
    Misreading(
        "retreat-over-rivers",
        "A retreat may cross any river",
        "7.7",
        _TOPICS,
        "You retreated over an unbridged river.",
        "A retreat crosses a river only by a bridge. A unit with no other way is eliminated.",
        water_barrier.amended(lambda usual, p, a, b: "" if "river" in p.board.between(a, b) else usual(p, a, b)),
    ),
    Misreading(
        "bridges-bar-retreat",
        "A retreat never crosses a river",
        "7.7",
        _TOPICS,
        "You would not retreat over a bridge.",
        "An ordinary bridge is open to a retreat. Only unbridged rivers and long bridges over the sea are closed.",
        water_barrier.amended(lambda usual, p, a, b: "a river" if "river" in p.board.between(a, b) else usual(p, a, b)),
    ),
    Misreading(
        "retreat-may-sidestep",
        "A retreat only counts its steps",
        "7.7",
        _TOPICS,
        "You counted the hexes entered, and not the distance from the start.",
        "A retreat of two hexes must end two hexes from where it began. Every step leads further away.",
        goes_far_enough.amended(lambda usual, p, start, path: start not in path and len(set(path)) == len(path)),
    ),
    Misreading(
        "retreat-beside-attackers",
        "A retreat may end next to its attackers",
        "7.7",
        _TOPICS,
        "You ended next to an attacker, though another hex was open.",
        "If it can, a unit must end away from every unit that attacked it. That comes before supply and cost.",
        beside_an_attacker.amended(_no_matter),
    ),
    Misreading(
        "retreat-shuns-every-enemy",
        "A retreat must end away from all enemies",
        "7.7",
        _TOPICS,
        "You kept away from an enemy unit that had not attacked.",
        "Restriction 3 is about the attackers alone. Other enemy units close only their own hexes.",
        beside_an_attacker.amended(_any_enemy),
    ),
    Misreading(
        "retreat-ignores-supply",
        "A retreat need not look for supply",
        "7.7",
        _TOPICS,
        "You ended without a supply line, though a hex with one was open.",
        "If it can, a unit must end where it has a supply line. That comes before the cost of the way.",
        out_of_supply.amended(_no_matter),
    ),
    Misreading(
        "retreat-ignores-cost",
        "Terrain does not steer a retreat",
        "7.7",
        _TOPICS,
        "You chose freely among hexes that cost different MP.",
        "A retreat spends no MP, but must go where it would cost the fewest, which we read as the whole way. "
        "The owner chooses only among ties.",
        movement_cost.amended(_no_matter),
    ),
    Misreading(
        "cheapest-retreat-first",
        "The cheapest hex comes first",
        "7.7",
        _TOPICS,
        "You looked at the cost before the attackers and supply.",
        "The order is: away from the attackers, then a supply line, then the fewest MP. Each only breaks the ties of the one before.",
        priorities.amended(lambda usual, p: (usual(p)[-1], *usual(p)[:-1])),
    ),
)
