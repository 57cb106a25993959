"""Misreadings of where a retreat may go, and what it costs."""

from collections.abc import Callable, Iterator, Sequence

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos, troops
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.retreat import (
    SHAKING_HEX,
    Rout,
    is_away,
    pays_in_zone,
    shaken_by,
    step_faults,
)
from tutor.games.forgotten_war.rules.series.zones import enemy_zone

_TOPICS = ("retreats",)
Shaken = Callable[[Pos, Unit, Hex, int], Reason | None]


def _calm_among_friends(usual: Shaken, position: Pos, unit: Unit, hex_: Hex, count: int) -> Reason | None:
    if count != SHAKING_HEX and troops(position, hex_, unit.side):
        return None
    return usual(position, unit, hex_, count)


def _zones_closed(
    usual: Callable[[Pos, Sequence[Unit], Hex, Hex, Rout], Iterator[Reason]],
    position: Pos,
    stack: Sequence[Unit],
    a: Hex,
    b: Hex,
    rout: Rout,
) -> Iterator[Reason]:
    yield from usual(position, stack, a, b, rout)
    if b in enemy_zone(position, stack[0].side):
        yield bars("9.12e", f"{b} is in an enemy zone.", [b])


MISREADINGS = (
    Misreading(
        "friends-shelter-a-retreat",
        "A friend cancels an enemy zone for a retreat",
        "OCS 9.12e",
        _TOPICS,
        "You let a friend cancel the enemy zone for a retreat.",
        "No friend negates a zone against a retreat. The unit becomes DG there, and so does the friend.",
        shaken_by.amended(_calm_among_friends),
    ),
    Misreading(
        "every-retreat-disorganizes",
        "Any retreat disorganizes",
        "OCS 9.12a",
        _TOPICS,
        "You disorganized a unit for a retreat of one hex.",
        "One hex, clear of enemy zones, does no harm. DG comes with the second hex.",
        shaken_by.amended(lambda usual, p, unit, hex_, count: says("9.12a", "A retreat disorganizes.")),
    ),
    Misreading(
        "long-retreats-keep-order",
        "Only an enemy zone disorganizes a retreat",
        "OCS 9.12a",
        _TOPICS,
        "You let a unit retreat two hexes in good order.",
        "A retreat's second hex always brings DG. It does so even far from any enemy zone.",
        shaken_by.amended(
            lambda usual, p, unit, hex_, count: (
                usual(p, unit, hex_, count) if hex_ in enemy_zone(p, unit.side) else None
            )
        ),
    ),
    Misreading(
        "zones-always-cost-a-step",
        "Every enemy zone in a retreat costs a step",
        "OCS 9.12e",
        _TOPICS,
        "You took a step from a unit that entered an enemy zone in good order.",
        "A zone makes a sound unit DG, and no more. It costs a step only if the unit was DG before it entered.",
        pays_in_zone.amended(lambda usual, p, unit, count: True),
    ),
    Misreading(
        "zones-never-cost-a-step",
        "A unit that is DG has nothing more to lose in a retreat",
        "OCS 9.12e",
        _TOPICS,
        "You let a DG unit retreat into an enemy zone for nothing.",
        "A unit that is DG already loses a step on entering an enemy zone. It pays again in each such hex.",
        pays_in_zone.amended(lambda usual, p, unit, count: False),
    ),
    Misreading(
        "retreats-go-any-way",
        "A retreat may go in any direction",
        "OCS 9.12c",
        _TOPICS,
        "You allowed a retreat that gets no farther from the enemy.",
        "A retreat leads away from those who fought it. It may go another way only to save steps, or if none leads away.",
        is_away.amended(lambda usual, p, start, end, rout: True),
    ),
    Misreading(
        "zones-bar-retreats",
        "No retreat may enter an enemy zone",
        "OCS 9.12e",
        _TOPICS,
        "You closed an enemy zone to a retreat.",
        "Only enemy units and prohibited terrain bar a retreat. A zone disorganizes, but may be entered.",
        step_faults.amended(_zones_closed),
    ),
)
