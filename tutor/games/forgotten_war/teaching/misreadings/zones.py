"""Misreadings of who has a zone of control, and of whom it stops."""

from collections.abc import Callable
from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.rules import Changes
from tutor.games.forgotten_war.model.counters import Mobility, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.movement import stops
from tutor.games.forgotten_war.rules.series.terrain import crossing
from tutor.games.forgotten_war.rules.series.zones import covered, enemy_zone, has_zone

_TOPICS = ("zones",)
_Stops = Callable[[Pos, Unit, tuple[str, ...]], frozenset[Hex]]


def _guns_as_infantry(usual: Callable[[Pos, Unit], bool], position: Pos, unit: Unit) -> bool:
    return usual(position, replace(unit, type="infantry") if unit.is_hq or unit.is_artillery else unit)


def _stopping(mobility: Mobility) -> Changes:
    def amended(usual: _Stops, position: Pos, unit: Unit, moving: tuple[str, ...]) -> frozenset[Hex]:
        driven = replace(unit, mobility="truck", move_mobility="truck")
        return usual(position, driven if unit.face_mobility == mobility else unit, moving)

    return stops.amended(amended)


def _never_negated(usual: _Stops, position: Pos, unit: Unit, moving: tuple[str, ...]) -> frozenset[Hex]:
    return enemy_zone(position, unit.side) if unit.face_mobility == "truck" else usual(position, unit, moving)


MISREADINGS = (
    Misreading(
        "move-mode-has-zone",
        "A unit in Move Mode has a zone",
        "OCS 4.5",
        _TOPICS,
        "You gave a zone to a unit on its Move side.",
        "Only a unit in Combat Mode has a zone. It gives that up for the speed of its Move side.",
        has_zone.amended(lambda usual, p, unit: usual(p, replace(unit, mode="combat"))),
    ),
    Misreading(
        "guns-have-zones",
        "Artillery and HQs have zones",
        "OCS 4.5",
        _TOPICS,
        "You gave a zone to artillery or an HQ.",
        "Only a unit that could attack has a zone. Artillery and HQs can only defend.",
        has_zone.amended(_guns_as_infantry),
        (("Inchon", "5.1"),),
    ),
    Misreading(
        "unsupplied-keep-zone",
        "A unit that is out of supply keeps its zone",
        "OCS 12.8d",
        _TOPICS,
        "You gave a zone to a unit marked Out of Supply.",
        "The marker takes a unit's zone away. It comes back when a Supply Phase finds the unit supplied.",
        has_zone.amended(lambda usual, p, unit: usual(p, replace(unit, oos=False))),
    ),
    Misreading(
        "zones-stop-at-rivers",
        "A zone does not cross a river",
        "OCS 4.5",
        _TOPICS,
        "You stopped a zone at a river.",
        "A zone covers all six hexes round its unit. No terrain or hexside keeps it out.",
        covered.amended(lambda usual, p, hex_: tuple(h for h in usual(p, hex_) if not crossing(p, hex_, h))),
    ),
    Misreading(
        "zones-stop-walkers",
        "Infantry on foot must stop in an enemy zone",
        "OCS 4.5",
        _TOPICS,
        "You stopped a unit on foot in an enemy zone.",
        "Leg movement takes no notice of enemy zones. Only a unit moving by Truck has to stop.",
        _stopping("leg"),
        (("Inchon", "5.3"), ("Yalu", "8.3.1.1")),
    ),
    Misreading(
        "zones-stop-tracks",
        "Tanks must stop in an enemy zone",
        "OCS 4.5",
        _TOPICS,
        "You stopped a unit on tracks in an enemy zone.",
        "Track movement takes no notice of enemy zones. Only a unit moving by Truck has to stop.",
        _stopping("track"),
        (("Inchon", "5.3"), ("Yalu", "8.3.1.1")),
    ),
    Misreading(
        "trucks-ignore-zones",
        "Zones stop nobody",
        "OCS 4.5a",
        _TOPICS,
        "You drove a unit on trucks through an enemy zone.",
        "Truck movement ends in the first enemy zone that it enters. A friendly combat unit in that hex would hold it open.",
        stops.amended(lambda usual, p, unit, moving: frozenset()),
    ),
    Misreading(
        "friends-do-not-negate",
        "Trucks stop in a zone even where a friend stands",
        "OCS 4.5b",
        _TOPICS,
        "You stopped a unit in an enemy zone although a friend stands in that hex.",
        "A friendly combat unit negates the zone in its own hex, and trucks drive through. It must then stay put for the phase.",
        stops.amended(_never_negated),
        (("Inchon", "5.4"),),
    ),
)
