"""Misreadings of retreats (5.6, 10.8-10.11)."""

from collections.abc import Callable

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.ruling import Reason, fault
from tutor.games.inchon.model.counters import UN, Unit, enemy_of
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.retreat import heading_for, unable_to_retreat
from tutor.games.inchon.rules.zones import zone, zones_against_retreat


def _own_edge(usual: object, position: Pos, side: Side, so_far: tuple[Hex, ...]) -> tuple[Hex, ...]:
    return tuple(sorted(position.board.edges["west" if side == UN else "east"]))


def _rooted_if(test: Callable[[Unit], bool]) -> Callable[..., Reason | None]:
    def amended(usual: Callable[..., Reason | None], position: Pos, unit: Unit) -> Reason | None:
        return fault("10.8B", f"{unit.id} cannot retreat.", units=[unit.id]) if test(unit) else usual(position, unit)

    return amended


MISREADINGS = (
    Misreading(
        "retreat-through-zones",
        "A retreat may pass through enemy zones",
        "10.10B",
        ("retreats",),
        "You retreated into an enemy zone; 10.10B closes it.",
        "A retreat may not enter an enemy zone hex unless a friend stands there. "
        "With no other way, lose steps instead.",
        zones_against_retreat.amended(lambda usual, p, unit: frozenset()),
    ),
    Misreading(
        "friend-no-help-to-retreat",
        "A friend in the hex does not open a zone to a retreat",
        "5.4A",
        ("retreats",),
        "You closed a zone hex where a friendly unit stands; 5.4A opens it to a retreat.",
        "For a retreat, a friendly unit cancels the enemy zone in its own hex. "
        "You may fall back into it or through it.",
        zones_against_retreat.amended(lambda usual, p, unit: usual(p, unit) | zone(p, enemy_of(unit.side))),
    ),
    Misreading(
        "retreat-anywhere",
        "A retreat may go in any direction",
        "10.11B",
        ("retreats",),
        "You let the retreat choose its direction; 10.11B sends it toward supply.",
        "A retreat heads as straight as it can for the nearest friendly supply source. It veers only round a block.",
        heading_for.amended(lambda usual, p, side, so_far: ()),
    ),
    Misreading(
        "retreat-to-own-edge",
        "A retreat heads for its side's map edge",
        "10.11B",
        ("retreats",),
        "You retreated toward that side's own end of the map; 10.11B heads for the nearest supply source.",
        "Neither side has a home edge. Find the nearest friendly source first, which may lie off to a flank.",
        heading_for.amended(_own_edge),
    ),
    Misreading(
        "coastal-guns-retreat",
        "Coastal artillery can retreat",
        "10.8B",
        ("retreats",),
        "You retreated coastal artillery; 10.8B roots it to the spot.",
        "Coastal artillery has no movement allowance and never retreats. It pays every result in steps.",
        unable_to_retreat.amended(lambda usual, p, unit: None if unit.type == "coastal-artillery" else usual(p, unit)),
    ),
    Misreading(
        "guns-never-retreat",
        "No artillery can retreat",
        "10.8B",
        ("retreats",),
        "You kept field artillery from retreating; 10.8B roots only the coastal guns.",
        "Field artillery retreats like any other unit. Only the coastal guns, with no movement allowance, must stand.",
        unable_to_retreat.amended(_rooted_if(lambda unit: unit.type in ("artillery", "self-propelled-artillery"))),
    ),
    Misreading(
        "shock-stops-retreat",
        "A shocked unit cannot retreat",
        "11.7A",
        ("retreats",),
        "You kept a shocked unit from retreating; nothing in 11.7 does.",
        "Shock halves movement, but a retreat is counted in hexes and not in movement points. "
        "A shocked unit falls back as far as any other.",
        unable_to_retreat.amended(_rooted_if(lambda unit: unit.shocked)),
    ),
)
