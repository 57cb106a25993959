"""Misreadings of supply lines."""

from collections.abc import Callable

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.ruling import Reason
from tutor.engine.search import explore
from tutor.engine.words import spelled
from tutor.games.yalu.model.counters import UN, Unit, enemy_of
from tutor.games.yalu.model.state import Pos, guerrilla_hexes, held_by
from tutor.games.yalu.model.words import in_words
from tutor.games.yalu.rules.supply import LINE_LENGTH, blocked, carrying_routes, exempt, line_length, overland, relays
from tutor.games.yalu.rules.weather import icebound
from tutor.games.yalu.rules.zones import zone, zones_against_supply

_TOPICS = ("supply",)
_LENGTH = in_words(LINE_LENGTH, "hex")


def _any_friend(usual: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    side = unit.side
    near = explore(overland(position), [unit.hex], limit=line_length(position, side), barred=blocked(position, side))
    friends = relays(position, side).intersection(near.costs) - {unit.hex}
    return usual(position, unit) or (Reason("5.1.1", f"{unit.id} traces to a friend.") if friends else None)


def _troops_and_zones(usual: object, position: Pos, side: Side) -> frozenset[Hex]:
    return zones_against_supply(position, side) | held_by(position, enemy_of(side))


MISREADINGS = (
    Misreading(
        "ten-hex-lines",
        "A supply line may be ten hexes long",
        "5.1.1",
        _TOPICS,
        "You let a supply line run ten hexes across country.",
        f"A line runs {_LENGTH} at most. It must by then reach a source, a road or railroad to one, or a supplied friend.",
        line_length.amended(lambda usual, p, side: 10),
        habits=(("Inchon", "6.2"),),
    ),
    Misreading(
        "no-chains",
        "Units do not pass supply on",
        "5.1.1",
        _TOPICS,
        "You did not let a unit draw supply from a friend.",
        f"A unit in supply serves as a source for friends within {_LENGTH}. They pass it on in their turn.",
        relays.amended(lambda usual, p, side: frozenset()),
    ),
    Misreading(
        "any-friend-supplies",
        f"Any friend within {_LENGTH} gives supply",
        "5.1.1",
        _TOPICS,
        "You traced supply to a friend that has none itself.",
        "Only a friend that is in supply passes it on. Every chain must end at a real source.",
        exempt.amended(_any_friend),
    ),
    Misreading(
        "roads-count-as-hexes",
        f"The {_LENGTH} include the road",
        "5.1.1",
        _TOPICS,
        f"You counted the hexes along the road or railroad as part of the {spelled(LINE_LENGTH)}.",
        f"The {_LENGTH} need only reach an open road or railroad. From there it may be any distance to the source.",
        carrying_routes.amended(lambda usual, p: ()),
    ),
    Misreading(
        "rail-carries-no-supply",
        "Only roads carry supply",
        "5.1.1",
        _TOPICS,
        "You did not trace supply along the railroad.",
        "A railroad carries supply just as a road does. Both sides may use either.",
        carrying_routes.amended(lambda usual, p: tuple(route for route in usual(p) if route != "rail")),
    ),
    Misreading(
        "zones-pass-supply",
        "Only enemy units cut a supply line",
        "5.1.2",
        _TOPICS,
        "You traced supply through an empty hex in an enemy zone.",
        "An enemy zone cuts a line, on a road as well as across country. Only a friend in the hex keeps it open.",
        zones_against_supply.amended(lambda usual, p, side: frozenset()),
    ),
    Misreading(
        "zones-cut-through-friends",
        "A zone cuts supply even where a friend stands",
        "8.2.3",
        _TOPICS,
        "You let an enemy zone cut the line in a hex that a friend holds.",
        "For supply, no zone enters a hex with a friendly unit in it. That holds for every nation.",
        zones_against_supply.amended(lambda usual, p, side: zone(p, enemy_of(side))),
    ),
    Misreading(
        "empty-cities-pass-supply",
        "An empty enemy city does not cut supply",
        "5.1.2",
        _TOPICS,
        "You traced supply through a city that the enemy controls.",
        "A city stays the enemy's after their troops have left. No line passes it until your own have entered it.",
        blocked.amended(_troops_and_zones),
    ),
    Misreading(
        "guerrillas-cut-supply",
        "A guerrilla cuts a supply line",
        "16.1",
        _TOPICS,
        "You let a guerrilla cut a UN supply line.",
        "Guerrillas only harass movement. Supply passes even through the hex that one is in.",
        blocked.amended(lambda usual, p, side: usual(p, side) | (guerrilla_hexes(p) if side == UN else frozenset())),
    ),
    Misreading(
        "iwon-never-closes",
        "Iwon gives supply in any weather",
        "5.1.1",
        _TOPICS,
        "You drew supply from Iwon in weather that closes it.",
        "Iwon is shut in Subfreezing Overcast, Subfreezing Snow and Blizzard. The other ports give supply in any weather.",
        icebound.amended(lambda usual, p: frozenset()),
    ),
)
