"""Misreadings of section 6."""

from collections.abc import Callable
from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.rules import Changes
from tutor.engine.words import spelled
from tutor.games.korea95.model.charts import FAST, MEDIUM, SLOW
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import roads, towns
from tutor.games.korea95.rules.militia import enemy_occupied, held_by
from tutor.games.korea95.rules.movement import allowance_is_halved
from tutor.games.korea95.rules.strength import supply_halvings
from tutor.games.korea95.rules.supply import (
    FIRST_SEGMENT,
    blocked_hexes,
    first_segment,
    helicopter_supply,
    line_to_road,
    needs_supply,
    source_in_radius,
    sources,
)
from tutor.games.korea95.teaching.misreadings.movement import imagined_zone

_TOPICS = ("supply",)


def _also(more: Callable[[Pos, Side], set[Hex]]) -> Changes:
    """Sources beyond the true ones."""
    return sources.amended(lambda usual, p, side: usual(p, side) | (more(p, side) - enemy_occupied(p, side)))


def _as_infantry(
    usual: Callable[[Pos, Unit, Hex], tuple[Hex, ...]], position: Pos, unit: Unit, start: Hex
) -> tuple[Hex, ...]:
    return usual(position, unit if unit.is_helicopter else replace(unit, type="infantry", ma=SLOW), start)


MISREADINGS = (
    Misreading(
        "zones-cut-supply",
        "A line cannot pass next to the enemy",
        "6.1",
        _TOPICS,
        "You cut the line where it passes next to an enemy unit.",
        "There are no zones of control. A line is cut only in a hex that holds an enemy unit or militia.",
        blocked_hexes.amended(lambda usual, p, side: usual(p, side) | (imagined_zone(p, side) - held_by(p, side))),
        (("Inchon", "5.5"), ("Yalu", "8.3.2")),
    ),
    Misreading(
        "three-hexes-to-a-road",
        "Two hexes may lie between a unit and its road",
        "6.1",
        _TOPICS,
        "You let the line run three hexes to the road.",
        f"The first segment is {spelled(FIRST_SEGMENT)} hexes, counting the road hex. "
        f"So only {spelled(FIRST_SEGMENT - 1)} hex may lie between.",
        first_segment.amended(lambda usual, p: 3),
    ),
    Misreading(
        "any-road-supplies",
        "Reaching any road is enough",
        "6.1",
        _TOPICS,
        "You stopped tracing when the line reached a road.",
        "The road must lead on to a source. An enemy anywhere along it cuts off all that lies beyond.",
        _also(lambda p, side: set(roads(p))),
    ),
    Misreading(
        "supply-over-any-ground",
        "A line crosses any terrain",
        "6.1",
        _TOPICS,
        "You traced through terrain that the unit could not enter.",
        "The first segment goes only where the unit itself could move. Armor cannot trace over rugged ground or mountains.",
        line_to_road.amended(_as_infantry),
    ),
    Misreading(
        "cities-are-sources",
        "A city is a supply source",
        "6.2",
        _TOPICS,
        "You drew supply from a city.",
        "Urban hexes are sources. A city is not, unless it is one of the South's ports.",
        _also(lambda p, side: {h for h, owner in towns(p).items() if owner == side}),
    ),
    Misreading(
        "north-draws-on-ports",
        "The North draws supply from ports",
        "6.21",
        _TOPICS,
        "You gave the North supply from a port.",
        "Ports supply only the South. The North has its urban hexes, and the roads off the north edge.",
        _also(lambda p, side: {h for h in p.board.place("port") if side == NORTH}),
    ),
    Misreading(
        "ports-are-no-source",
        "Only urban hexes supply the South",
        "6.22",
        _TOPICS,
        "You overlooked a port.",
        "Every port in South Korea is a source for the South. So is a port in the North that the South has taken.",
        sources.amended(
            lambda usual, p, side: usual(p, side) & p.board.place("south-urban") if side == SOUTH else usual(p, side)
        ),
    ),
    Misreading(
        "commandos-need-supply",
        "UW units need a supply line",
        "6.3",
        _TOPICS,
        "You traced a line for an unconventional warfare unit.",
        "UW units need no supply. They suffer nothing for having no line.",
        needs_supply.amended(lambda usual, p, unit: not unit.is_naval),
    ),
    Misreading(
        "helicopter-needs-a-road",
        "A helicopter traces like a ground unit",
        "6.42",
        _TOPICS,
        "You looked for a road to supply the helicopter.",
        "A helicopter is supplied if a source is within its radius. Terrain and the enemy make no difference.",
        source_in_radius.amended(lambda usual, p, helicopter: None),
    ),
    Misreading(
        "helicopter-feeds-only-itself",
        "A helicopter supplies only itself",
        "6.42",
        _TOPICS,
        "You left a unit unsupplied although it is stacked with a supplied helicopter.",
        "A supplied helicopter supplies everything in its hex. Those units need no line of their own.",
        helicopter_supply.amended(lambda usual, p, unit: usual(p, unit) if unit.is_helicopter else None),
    ),
    Misreading(
        "supply-holds-all-turn",
        "Supply is judged once a turn",
        "6",
        _TOPICS,
        "You kept the supply that the unit had before it moved.",
        "The check as the Movement Phase begins is only for movement. For combat, trace again at the instant of the attack.",
        supply_halvings.amended(lambda usual, p, unit, defending: [] if unit.fed else usual(p, unit, defending)),
        (("Inchon", "6.1B"),),
    ),
    Misreading(
        "unsupplied-defend-in-full",
        "Supply matters only to attackers",
        "7.312",
        ("supply", "odds"),
        "You gave an unsupplied defender its full value.",
        "An unsupplied unit is halved in attack and in defence. Both sides trace at the instant of combat.",
        supply_halvings.amended(lambda usual, p, unit, defending: [] if defending else usual(p, unit, defending)),
    ),
    Misreading(
        "hunger-slows-everyone",
        "Every unsupplied unit has half its allowance",
        "6.3",
        _TOPICS,
        "You halved an allowance of 6.",
        f"Allowances of {MEDIUM} and {FAST} are halved. A unit with {SLOW} moves as usual, supplied or not.",
        allowance_is_halved.amended(
            lambda usual, p, unit: usual(p, replace(unit, ma=MEDIUM) if unit.ma == SLOW and unit.fed is False else unit)
        ),
    ),
    Misreading(
        "hunger-slows-nobody",
        "Supply matters only in combat",
        "6.3",
        _TOPICS,
        "You gave an unsupplied unit its full allowance.",
        f"An allowance of {MEDIUM} or {FAST} is halved if the unit is unsupplied as its Movement Phase begins. "
        "It still pays full costs.",
        allowance_is_halved.amended(lambda usual, p, unit: False),
    ),
)
