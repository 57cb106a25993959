"""Misreadings of retreats."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.ruling import Reason
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos, troops
from tutor.games.yalu.rules.retreat import preferred, room_faults
from tutor.games.yalu.rules.zones import zone_against_retreat

_TOPICS = ("retreats",)
Zoned = Callable[..., Reason | None]


def friends_in(position: Pos, stack: Sequence[Unit], hex_: Hex) -> list[Unit]:
    return [unit for unit in troops(position, hex_, stack[0].side) if unit.id not in ids(stack)]


def _is_first_step(position: Pos, stack: Sequence[Unit], hex_: Hex) -> bool:
    return hex_ in position.board.neighbours[stack[0].hex]


def zone_where(applies: Callable[[Pos, Sequence[Unit], Hex], object], closes: bool) -> Zoned:
    """Makes an enemy zone close the hex to a retreat, or leave it open, wherever the test applies."""

    def amended(usual: Zoned, position: Pos, stack: Sequence[Unit], hex_: Hex) -> Reason | None:
        found = usual(position, stack, hex_)
        return replace(found, fault=closes) if found and applies(position, stack, hex_) else found

    return amended


MISREADINGS = (
    Misreading(
        "any-friend-opens-a-retreat",
        "Any friend holds a zone open for a retreat",
        "8.2.4",
        _TOPICS,
        "You let friends hold a zone open for a retreat where they cannot.",
        "On the UN side only US and UK units hold a hex open. Communists do so only against zones that are not US or UK.",
        zone_against_retreat.amended(zone_where(friends_in, closes=False)),
        habits=(("Inchon", "5.4"),),
    ),
    Misreading(
        "friends-never-open-a-retreat",
        "No friend holds a zone open for a retreat",
        "8.2.5",
        _TOPICS,
        "You closed a hex that friends hold open, as the Classic edition would.",
        "US and UK units hold their hex open for a retreat. So do Communist units, unless the zone is US or UK.",
        zone_against_retreat.amended(zone_where(friends_in, closes=True)),
    ),
    Misreading(
        "retreat-through-zones",
        "Only the end of a retreat must be clear of zones",
        "8.3.3",
        _TOPICS,
        "You retreated through an enemy zone.",
        "Both hexes of a retreat must be open. A unit that has to enter an enemy zone is destroyed.",
        zone_against_retreat.amended(zone_where(_is_first_step, closes=False)),
    ),
    Misreading(
        "retreat-through-full-hexes",
        "A retreat may pass through a full hex",
        "10.3.3",
        _TOPICS,
        "You retreated through a hex that had no room.",
        "A retreat may not overstack any hex that it enters. That holds for both sides, even in passing.",
        room_faults.amended(
            lambda usual, p, stack, hex_: [] if _is_first_step(p, stack, hex_) else usual(p, stack, hex_)
        ),
        habits=(("Inchon", "8.3"),),
    ),
    Misreading(
        "retreat-into-isolation",
        "A retreat may end out of supply at will",
        "10.3.6",
        _TOPICS,
        "You ended a retreat out of supply, when another would have kept the unit in it.",
        "A retreat must end in supply if it can. Only when none does may the unit end up isolated.",
        preferred.amended(lambda usual, p, stack, path: None),
    ),
)
