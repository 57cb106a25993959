"""Misreadings of how supply is traced (6.2-6.4)."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from math import ceil

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.words import spelled
from tutor.games.inchon.model.counters import NKPA, enemy_of
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.model.terrain import han_between, is_sea
from tutor.games.inchon.rules.control import controller
from tutor.games.inchon.rules.supply import (
    LINKED_TOWN,
    LONGEST_LINE,
    MAP_EDGE,
    Source,
    line_step,
    longest_line,
    road_onward,
    sources,
)
from tutor.games.inchon.rules.zones import zone, zones_against_supply

_LIMIT = spelled(LONGEST_LINE)

Sources = Mapping[Hex, Source]


def _in_movement_points(usual: Callable[..., int | None], position: Pos, side: Side, a: Hex, b: Hex) -> int | None:
    board = position.board
    if (step := usual(position, side, a, b)) is None or b in board.links("road").get(a, ()):
        return step
    rows = [board.terrain[b], *board.between(a, b) & {"minor-river"}]
    return ceil(Fraction(sum(position.charts["terrain"].rows[row]["non-mech"].value for row in rows)))


def _by_rail_too(usual: Callable[..., frozenset[Hex]], position: Pos, side: Side, hex_: Hex) -> frozenset[Hex]:
    track = position.board.links("rail").get(hex_, ())
    return usual(position, side, hex_) | {h for h in track if not han_between(position, hex_, h)}


def _every_town(usual: Callable[..., Sources], position: Pos, side: Side) -> Sources:
    towns = (h for h, kind in position.board.terrain.items() if kind == "urban" and controller(position, h) == NKPA)
    return {**dict.fromkeys(towns if side == NKPA else (), LINKED_TOWN), **usual(position, side)}


def _west_edge_too(usual: Callable[..., Sources], position: Pos, side: Side) -> Sources:
    board = position.board
    ways = sorted(board.edges["west"] & {*board.links("road"), *board.links("rail")}) if side == NKPA else []
    held = (h for h in ways if controller(position, h) == NKPA and not is_sea(position, h))
    return {**dict.fromkeys(held, MAP_EDGE), **usual(position, side)}


MISREADINGS = (
    Misreading(
        "supply-in-mp",
        "Supply lines are counted in movement points",
        "6.2A",
        ("supply",),
        "You counted the supply line in movement points; 6.2A counts hexes.",
        f"A supply line may be {_LIMIT} hexes long, whatever is in them. Hills and minor rivers make it no longer.",
        line_step.amended(_in_movement_points),
    ),
    Misreading(
        "supply-counts-both-ends",
        "Both ends of a supply line count",
        "6.2D",
        ("supply",),
        "You counted both the unit's hex and the source's; as we read 6.2D, only one of them counts.",
        f"Count the unit's own hex, but not the source. So a unit {_LIMIT} steps away is still in supply.",
        longest_line.amended(lambda usual, p: usual(p) - 1),
    ),
    Misreading(
        "supply-counts-neither-end",
        "Only the hexes in between count",
        "6.2D",
        ("supply",),
        "You counted only the hexes between unit and source; 6.2D counts the unit's hex too.",
        f"The unit's own hex is the first of the {_LIMIT}. "
        f"A unit {spelled(LONGEST_LINE + 1)} steps from its source is out of supply.",
        longest_line.amended(lambda usual, p: usual(p) + 1),
    ),
    Misreading(
        "supply-ignores-zones",
        "Only enemy units cut supply, not their zones",
        "6.2B",
        ("supply",),
        "You traced supply through an enemy zone; 6.2B blocks it there.",
        "An enemy zone cuts a supply line as surely as an enemy unit does. Only a friend standing in the hex opens it.",
        zones_against_supply.amended(lambda usual, p, side: frozenset()),
    ),
    Misreading(
        "friend-no-help-to-supply",
        "A friend in the hex does not open a zone to supply",
        "5.4A",
        ("supply",),
        "You let a zone cut the line where a friendly unit stands; 5.4A opens that hex.",
        "For supply, a friendly unit cancels the enemy zone in its own hex. The line can run straight through it.",
        zones_against_supply.amended(lambda usual, p, side: usual(p, side) | zone(p, enemy_of(side))),
    ),
    Misreading(
        "supply-crosses-han",
        "Supply crosses the Han anywhere",
        "6.2C",
        ("supply",),
        "You traced supply over the Han away from a ferry; 6.2C forbids that.",
        "A supply line crosses the Han only at a working ferry of its own side. Minor rivers are no obstacle.",
        line_step.amended(lambda usual, p, side, a, b: usual(p, side, a, b) or (1 if han_between(p, a, b) else None)),
    ),
    Misreading(
        "roads-count-for-supply",
        f"Road hexes count toward the {_LIMIT}",
        "6.4",
        ("supply",),
        "You counted all the way to the source; under 6.4 the count ends at an open road.",
        f"A unit needs only {_LIMIT} hexes to a road that runs unblocked to a source. "
        "The road itself may be any length.",
        road_onward.amended(lambda usual, p, side, hex_: frozenset()),
    ),
    Misreading(
        "rail-carries-supply",
        "Any railroad hex serves as a source",
        "6.4",
        ("supply",),
        "You ended the count at a railroad; 6.4 gives that privilege to roads alone.",
        "Open track is not a source, as an open road is. "
        "A railroad makes NKPA sources only of its edge hex and the towns that it links.",
        road_onward.amended(_by_rail_too),
    ),
    Misreading(
        "every-town-supplies",
        "Every NKPA town is a supply source",
        "6.3.2B",
        ("supply",),
        "You took a town with no link to the map edge for a source; 6.3.2B requires the link.",
        "A town supplies the NKPA only while NKPA-held road or rail joins it to a map edge. "
        "Seoul station is the one exception.",
        sources.amended(_every_town),
    ),
    Misreading(
        "west-edge-supplies",
        "Roads off the west edge supply the NKPA",
        "6.3.2A",
        ("supply",),
        "You took a hex on the west edge for a source; 6.3.2A leaves that edge out.",
        "NKPA supplies enter where a road or railroad meets the north, east or south edge. None come from the west.",
        sources.amended(_west_edge_too),
    ),
)
