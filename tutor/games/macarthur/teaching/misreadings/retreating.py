"""Misreadings of who retreats, and by which roads."""

from collections.abc import Callable

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import spelled
from tutor.games.macarthur.model.counters import Force, Unit, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import attackers_of, held_by, towns_next_to
from tutor.games.macarthur.rules.movement import MOST_ON_ROAD, road_between
from tutor.games.macarthur.rules.retreating import (
    Loser,
    most_retreating,
    retreat_limit,
    road_blocked,
    town_blocked,
    who_retreats,
)

_TOPICS = ("retreating",)
_Judge = Callable[[Pos, int, Force, Force, int], Loser]
_Closed = Callable[..., Reason | None]


def _also_closed(test: Callable[[Pos, Unit, Hex], object]) -> _Closed:
    def amended(usual: _Closed, position: Pos, unit: Unit, to: Hex) -> Reason | None:
        closed = fault("retreating", f"The way to {to} is closed.", [to]) if test(position, unit, to) else None
        return usual(position, unit, to) or closed

    return amended


def beside_enemy(position: Pos, side: str, town: Hex) -> bool:
    """As if towns had zones of control, which a friend cancels."""
    near = towns_next_to(position, town)
    return town not in held_by(position, side) and not held_by(position, enemy(side)).isdisjoint(near)


def _past_attackers(usual: _Closed, position: Pos, unit: Unit, to: Hex) -> Reason | None:
    return None if any(other.hex == to for other in attackers_of(position, unit.hex)) else usual(position, unit, to)


def _tie_lost(usual: _Judge, position: Pos, lead: int, attackers: Force, defenders: Force, hits: int) -> Loser:
    loser = usual(position, lead, attackers, defenders, hits)
    return "attacker" if loser == "tie" else loser


def _dead_win(usual: _Judge, position: Pos, lead: int, attackers: Force, defenders: Force, hits: int) -> Loser:
    if lead < 0 and attackers.total:
        return "attacker"
    return "defender" if lead > 0 and defenders.total else usual(position, lead, attackers, defenders, hits)


MISREADINGS = (
    Misreading(
        "bloodier-side-retreats",
        "The side with more casualties retreats",
        "retreating",
        _TOPICS,
        "You sent back the side that suffered more casualties.",
        "The lower dice total retreats. It does so even if it inflicted more casualties.",
        who_retreats.amended(
            lambda usual, p, lead, attackers, defenders, hits: usual(p, hits or lead, attackers, defenders, hits)
        ),
    ),
    Misreading(
        "defender-wins-ties",
        "The defender wins a tie",
        "retreating",
        _TOPICS,
        "You gave a tie to the defender.",
        "After a tie either side may choose to retreat. If neither does, the battle is fought again.",
        who_retreats.amended(_tie_lost),
    ),
    Misreading(
        "dead-side-still-wins",
        "A side that is wiped out can still force a retreat",
        "retreating",
        _TOPICS,
        "You compared the totals although one side had no unit left.",
        "Casualties come off first. If they wipe out one side, the other need not retreat, whatever it threw.",
        who_retreats.amended(_dead_win),
    ),
    Misreading(
        "everyone-gets-away",
        "Any number may retreat by one road",
        "retreating",
        _TOPICS,
        f"You retreated more than {spelled(MOST_ON_ROAD)} units by one road.",
        f"A retreat takes at most {spelled(MOST_ON_ROAD)} units along a road. Those with no other clear road surrender.",
        retreat_limit.amended(lambda usual, p: 99),
    ),
    Misreading(
        "retreat-by-one-road",
        f"Only {spelled(MOST_ON_ROAD)} can ever retreat",
        "retreating",
        _TOPICS,
        f"You let only {spelled(MOST_ON_ROAD)} units get away, although more than one road was clear, which we read as room for more.",
        f"A defender may split up among the clear roads. As we read the rule, each of them takes {spelled(MOST_ON_ROAD)}.",
        most_retreating.amended(lambda usual, p, roads: Ruling(usual(p, min(roads, 1)).value)),
    ),
    Misreading(
        "retreat-past-attackers",
        "A retreat may go to the town that the attackers left",
        "retreating",
        _TOPICS,
        "You retreated along a road that the attackers came by.",
        "Attackers stand on the road, outside the town. That road is blocked even if the town behind them is empty.",
        road_blocked.amended(_past_attackers),
    ),
    Misreading(
        "only-attackers-block",
        "Only the attackers block a retreat",
        "retreating",
        _TOPICS,
        "You retreated towards a town that the enemy holds.",
        "An enemy unit in the next town blocks the road, even if it took no part. Only the optional rule lets you fight it.",
        town_blocked.amended(lambda usual, p, unit, to: None),
    ),
    Misreading(
        "retreat-needs-good-road",
        "A retreat needs a solid road",
        "retreating",
        _TOPICS,
        "You ruled out a dashed or dotted road.",
        "A retreat may take any kind of road. It costs no Movement Points.",
        road_blocked.amended(_also_closed(lambda p, unit, to: road_between(p, unit.hex, to) != "solid")),
    ),
    Misreading(
        "no-retreat-into-battle",
        "A town under attack is closed to a retreat",
        "retreating",
        _TOPICS,
        "You ruled out a friendly town because it is under attack too.",
        "You may retreat into a town whose battle is still to come. The newcomers just take no part in it.",
        town_blocked.amended(_also_closed(lambda p, unit, to: attackers_of(p, to))),
    ),
    Misreading(
        "zones-block-retreat",
        "A retreat may not end next to the enemy",
        "retreating",
        _TOPICS,
        "You ruled out an empty town because the enemy is next to it.",
        "This game has no zones of control. Only enemy units on the road, or in the town at its end, block a retreat.",
        town_blocked.amended(_also_closed(lambda p, unit, to: beside_enemy(p, unit.side, to))),
        (("Inchon", "10.10B"),),
    ),
)
