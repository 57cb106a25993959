"""OCS 14.1 and 14.2: who may fly, and how far."""

from collections.abc import Iterator, Sequence
from typing import Literal

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.words import counted
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import bars

Mission = Literal[
    "barrage", "hip-shoot", "facility", "trainbusting", "transport", "drop", "transfer", "sweep", "interception"
]

MOST_PLANES = 4
ONE_WAY = 2
"""How many times its range a plane can fly, if it stays where it lands."""


@part
def flight_fault(position: Pos, plane: Unit, mission: Mission, target: Hex) -> Reason | None:
    """Why a plane may not fly this mission. With its own hex as the target: why it may not fly one at all."""
    if mission == "hip-shoot" and plane.role == "strategic":
        return bars("14.1e", f"{plane.id} is a strategic bomber, and those never hip shoot.", units=[plane.id])
    return None


@part
def air_distance(position: Pos, plane: Unit, target: Hex) -> int | None:
    """The range that it uses to get there. None if it cannot."""
    return None if plane.box else position.board.distance(plane.hex, target)


def ready_planes(position: Pos, side: Side, mission: Mission) -> list[Unit]:
    planes = (u for u in position.of(side) if u.is_plane and u.active and not u.flown and u.box in (None, "japan"))
    return [plane for plane in planes if not flight_fault(position, plane, mission, plane.hex)]


def plane_fault(position: Pos, plane: Unit, mission: Mission, target: Hex) -> Reason | None:
    """All but its range."""
    if not plane.active:
        return bars("14.1a", f"{plane.id} is Inactive until it is refitted.", units=[plane.id])
    if plane.flown:
        return bars("14.2e", f"{plane.id} has flown its one mission of this phase.", units=[plane.id])
    return flight_fault(position, plane, mission, target)


def range_fault(position: Pos, plane: Unit, target: Hex, one_way: bool) -> Reason | None:
    distance = air_distance(position, plane, target)
    if distance is None or plane.box not in (None, "japan"):
        return bars("14.2d", f"{plane.id} cannot fly to {target} from where it is.", units=[plane.id])
    most = plane.range * ONE_WAY if one_way else plane.range
    if distance <= most:
        return None
    text = f"{target} is {counted(distance, 'hex')} away for {plane.id}, whose range is {plane.range}"
    return bars("14.2d", f"{text}, or {most} one way." if one_way else f"{text}.", [target], [plane.id])


def mission_faults(
    position: Pos, planes: Sequence[Unit], mission: Mission, target: Hex, staying: bool = False
) -> Iterator[Reason]:
    """Planes that are `staying` at the target fly one way, as those that change base always do."""
    if not planes:
        yield bars("14.2", "Pick a plane to fly the mission.")
    elif len(planes) > MOST_PLANES:
        yield bars("14.2a", f"A mission is flown by one to {MOST_PLANES} planes.", units=ids(planes))
    for plane in planes:
        if not plane.is_plane or plane.side != planes[0].side:
            yield bars("14.2", f"{plane.id} is not a plane that can fly this mission.", units=[plane.id])
            continue
        one_way = staying or mission == "transfer"
        if refusal := plane_fault(position, plane, mission, target) or range_fault(position, plane, target, one_way):
            yield refusal


def active_planes(position: Pos, side: Side, hex_: Hex) -> list[Unit]:
    """Those based in a hex, ashore or afloat."""
    return [u for u in position.at(hex_) if u.is_plane and u.active and u.side == side and not u.box]
