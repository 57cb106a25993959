"""Misreadings of who has a zone, and of what a zone does to a move."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason, fault
from tutor.games.yalu.model.counters import UN, Unit
from tutor.games.yalu.model.geography import is_sea, river_between
from tutor.games.yalu.model.state import Pos, held_by
from tutor.games.yalu.rules.movement import zone_reasons, zone_to_zone
from tutor.games.yalu.rules.zones import has_zone, never_has_zone, too_small, zone_crosses, zones_against_moving

_TOPICS = ("zones",)


def _lent_by_guns(usual: Callable[[Pos, Unit], bool], position: Pos, unit: Unit) -> bool:
    helped = not never_has_zone(position, unit) and any(mate.is_support for mate in position.at(unit.hex))
    return helped or usual(position, unit)


def _no_sliding(usual: Callable[..., Iterable[Reason]], position: Pos, unit: Unit, path: Sequence[Hex]) -> list[Reason]:
    reasons = list(usual(position, unit, path))
    if zone_to_zone(position, unit, path):
        reasons.append(fault("8.3.1.3", f"{unit.id} cannot go from zone to zone."))
    return reasons


MISREADINGS = (
    Misreading(
        "small-units-have-zones",
        "Every combat unit has a zone",
        "8.1.2",
        _TOPICS,
        "You gave a zone to a small unit that stands alone.",
        "A lone US battalion or ROK regiment has no zone. Nor has a lone Allied unit, unless British, Canadian or Turkish.",
        too_small.amended(lambda usual, p, unit: False),
        habits=(("Inchon", "5.1"),),
    ),
    Misreading(
        "pairs-have-no-zone",
        "Small units have no zone even when stacked",
        "8.1.3",
        _TOPICS,
        "You gave no zone to two small units in one hex.",
        "Two small combat units together have a zone. Neither may be neutralized.",
        has_zone.amended(lambda usual, p, unit: usual(p, unit) and not too_small(p, unit)),
    ),
    Misreading(
        "guns-make-a-pair",
        "A support unit gives a small unit a zone",
        "8.1.3",
        _TOPICS,
        "You gave a zone to a small unit because a tank or artillery unit is with it.",
        "It takes two small combat units to make a zone. A support unit is no help.",
        has_zone.amended(_lent_by_guns),
    ),
    Misreading(
        "no-ally-has-a-zone",
        "No Allied unit has a zone",
        "8.1.2",
        _TOPICS,
        "You gave no zone to a British, Canadian or Turkish unit.",
        "British, Canadian and Turkish units have zones, whatever their size. The other Allies need to be stacked.",
        too_small.amended(
            lambda usual, p, unit: usual(p, unit) or (unit.side == UN and unit.nation not in ("US", "ROK"))
        ),
    ),
    Misreading(
        "neutralized-keep-zones",
        "A neutralized unit keeps its zone",
        "14.2",
        _TOPICS,
        "You gave a zone to a neutralized unit.",
        "A neutralized unit has no zone until it regroups. It still blocks its own hex.",
        never_has_zone.amended(lambda usual, p, unit: usual(p, replace(unit, neutralized=False))),
    ),
    Misreading(
        "zones-cross-reservoirs",
        "Zones reach across reservoirs",
        "8.2.1",
        _TOPICS,
        "You let a zone reach across a reservoir or an estuary.",
        "A zone stops at a reservoir or estuary hexside. It crosses rivers.",
        zone_crosses.amended(lambda usual, p, a, b: usual(p, a, b) if river_between(p, a, b) else not is_sea(p, b)),
    ),
    Misreading(
        "rivers-stop-zones",
        "Zones stop at rivers",
        "8.2.1",
        _TOPICS,
        "You stopped a zone at a river.",
        "A zone crosses rivers, frozen or not. Only reservoirs and estuaries stop it.",
        zone_crosses.amended(lambda usual, p, a, b: usual(p, a, b) and not river_between(p, a, b)),
    ),
    Misreading(
        "friends-lift-zones",
        "A friend in the hex lets a unit move through a zone",
        "8.2.2",
        _TOPICS,
        "You moved on through an enemy zone because a friend was in the hex.",
        "A moving unit stops in an enemy zone, whoever is there. Friends do keep such a hex open for supply.",
        zones_against_moving.amended(lambda usual, p, unit: usual(p, unit) - (held_by(p, unit.side) - {unit.hex})),
    ),
    Misreading(
        "no-zone-to-zone",
        "No move goes straight from zone to zone",
        "8.3.1.3",
        _TOPICS,
        "You forbade a step from one enemy zone hex straight into another.",
        "A unit that starts in an enemy zone may step straight into another. That one hex is its whole move.",
        zone_reasons.amended(_no_sliding),
        habits=(("Inchon", "5.3"),),
    ),
)
