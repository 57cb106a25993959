"""Misreadings of section 5."""

from collections.abc import Callable

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.state import Pos, held_by
from tutor.games.inchon.model.terrain import han_between
from tutor.games.inchon.rules.movement import closed_at_first, stops
from tutor.games.inchon.rules.zones import (
    has_zone,
    hexside_stops_zone,
    terrain_stops_zone,
    units_covering,
    zones_against_moving,
    zones_against_retreat,
)


def _stopped_where(test: Callable[[Pos, Hex, Hex], bool]) -> Callable[..., Reason | None]:
    def amended(usual: Callable[..., Reason | None], position: Pos, a: Hex, b: Hex) -> Reason | None:
        return Reason("5.2", f"The zone misses {b}.", (b,)) if test(position, a, b) else usual(position, a, b)

    return amended


def _less_friends_zones(usual: Callable[..., frozenset[Hex]], position: Pos, unit: Unit) -> frozenset[Hex]:
    covered = units_covering(position, unit.side)
    return usual(position, unit) - {h for h in covered if any(position.units[u].hex != unit.hex for u in covered[h])}


def _locked_in(usual: Callable[..., frozenset[Hex]], position: Pos, unit: Unit) -> frozenset[Hex]:
    locked = unit.hex in zones_against_moving(position, unit)
    return frozenset(position.board.neighbours[unit.hex]) if locked else usual(position, unit)


MISREADINGS = (
    Misreading(
        "zone-crosses-han",
        "Zones reach across the Han",
        "5.2A",
        ("zones",),
        "You let the zone cross the Han; 5.2A stops it there.",
        "A zone ends at the bank of the Han, ferry or no ferry. Units on the far side ignore it.",
        hexside_stops_zone.amended(lambda usual, p, a, b: None if han_between(p, a, b) else usual(p, a, b)),
    ),
    Misreading(
        "zone-enters-town",
        "Zones reach into towns",
        "5.2B",
        ("zones", "retreats"),
        "You let the zone reach into a town; 5.2B keeps it out.",
        "No zone ever covers an urban hex. A unit can move, retreat or trace supply through a town beside the enemy.",
        terrain_stops_zone.amended(lambda usual, p, a, b: None if p.board.terrain[b] == "urban" else usual(p, a, b)),
    ),
    Misreading(
        "town-has-no-zone",
        "A unit in a town has no zone",
        "5.2B",
        ("zones",),
        "You gave the unit in the town no zone; under 5.2B it reaches out as usual.",
        "A town keeps zones out, but does not keep them in. Its garrison covers the open country around it.",
        terrain_stops_zone.amended(_stopped_where(lambda p, a, b: p.board.terrain[a] == "urban")),
    ),
    Misreading(
        "stream-stops-zone",
        "Minor rivers stop zones",
        "5.2",
        ("zones",),
        "You stopped the zone at a minor river; 5.2 lets it cross.",
        "The only waters that stop a zone are the Han and the sea. It crosses a minor river as if that were not there.",
        hexside_stops_zone.amended(_stopped_where(lambda p, a, b: "minor-river" in p.board.between(a, b))),
    ),
    Misreading(
        "hill-stops-zone",
        "Zones do not reach into hills",
        "5.2",
        ("zones",),
        "You kept the zone out of the hills; 5.2 lets it in.",
        "Towns are the only land that keeps a zone out. A hill is covered like any other hex.",
        terrain_stops_zone.amended(_stopped_where(lambda p, a, b: p.board.terrain[b] == "hill")),
    ),
    Misreading(
        "guns-have-no-zone",
        "Artillery has no zone",
        "5.1A",
        ("zones",),
        "You gave the artillery no zone; 5.1A gives one to every land unit.",
        "Every land unit has a zone, whatever its type or size. Only ships have none.",
        has_zone.amended(lambda usual, p, unit: usual(p, unit) and not unit.is_artillery),
    ),
    Misreading(
        "ships-have-zones",
        "Ships have zones",
        "5.1D",
        ("zones",),
        "You gave a ship a zone; 5.1D gives it none.",
        "A ship covers no hex, even when it lies against the shore. Zones belong to land units alone.",
        has_zone.amended(lambda usual, p, unit: usual(p, unit) or unit.is_ship),
    ),
    Misreading(
        "friend-cancels-zone",
        "A friend in the hex cancels a zone for movement",
        "5.4B",
        ("zones",),
        "You let a friendly unit open the zone to a move; under 5.4B it does not.",
        "A friend standing in an enemy zone opens it to supply lines and retreats only. "
        "A moving unit still stops there.",
        zones_against_moving.amended(lambda usual, p, unit: usual(p, unit) - held_by(p.without([unit.id]), unit.side)),
    ),
    Misreading(
        "friendly-zone-cancels",
        "A friendly zone cancels an enemy zone",
        "5.1C",
        ("zones", "retreats"),
        "You let a friendly zone cancel the enemy's; under 5.1C both stand.",
        "Both sides can cover a hex at once. The enemy's zone works there just as if yours were absent.",
        zones_against_moving.amended(_less_friends_zones) | zones_against_retreat.amended(_less_friends_zones),
    ),
    Misreading(
        "zone-to-zone",
        "A unit may slip from zone to zone",
        "5.3B",
        ("zones",),
        "You stepped straight from one enemy zone hex to another; 5.3B forbids that.",
        "A unit that starts in an enemy zone has to step into a free hex first. From there it may enter a zone again.",
        closed_at_first.amended(lambda usual, p, unit: usual(p, unit) - zones_against_moving(p, unit)),
    ),
    Misreading(
        "zones-lock",
        "A unit cannot leave an enemy zone",
        "5.3B",
        ("zones",),
        "You held the unit fast in the zone; 5.3B lets it walk away.",
        "A unit that starts in an enemy zone may leave at no extra cost. Its first step just has to be to a free hex.",
        closed_at_first.amended(_locked_in),
    ),
    Misreading(
        "zones-do-not-stop",
        "A unit may keep moving through a zone",
        "5.3A",
        ("zones",),
        "You moved on after entering an enemy zone; 5.3A ends the move there.",
        "The first enemy zone hex that a unit enters is its last. Any movement points left over are lost.",
        stops.amended(lambda usual, p, unit: usual(p, unit) - zones_against_moving(p, unit)),
    ),
)
