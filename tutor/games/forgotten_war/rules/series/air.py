"""OCS 14.1 and 14.2, in outline: who may fly, and how far."""

from collections.abc import Iterator, Sequence
from typing import Literal

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.words import counted
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos, air_bases
from tutor.games.forgotten_war.rules.series.citing import bars
from tutor.games.forgotten_war.rules.series.control import controller

Mission = Literal["barrage", "hip-shoot", "facility", "trainbusting", "transport", "transfer", "sweep", "interception"]

MOST_PLANES = 4


@part
def flight_fault(position: Pos, plane: Unit, mission: Mission, target: Hex) -> Reason | None:
    """Why a plane may not fly this mission. With its own hex as the target: why it may not fly one at all."""
    return None


@part
def air_distance(position: Pos, plane: Unit, target: Hex) -> int | None:
    """The range that it uses to get there. None if it cannot."""
    return None if plane.box else position.board.distance(plane.hex, target)


def ready_planes(position: Pos, side: Side, mission: Mission) -> list[Unit]:
    planes = (unit for unit in position.of(side) if unit.is_plane and unit.active and unit.box in (None, "japan"))
    return [plane for plane in planes if not flight_fault(position, plane, mission, plane.hex)]


def mission_faults(position: Pos, planes: Sequence[Unit], mission: Mission, target: Hex) -> Iterator[Reason]:
    if not 0 < len(planes) <= MOST_PLANES:
        yield bars("14.2", f"A mission is flown by one to {MOST_PLANES} planes.", units=ids(planes))
    for plane in planes:
        if not plane.is_plane or plane.side != planes[0].side:
            yield bars("14.2", f"{plane.id} is not a plane that can fly this mission.", units=[plane.id])
        elif not plane.active:
            yield bars("14.1", f"{plane.id} is Inactive until it is refitted.", units=[plane.id])
        elif refusal := flight_fault(position, plane, mission, target):
            yield refusal
        elif (distance := air_distance(position, plane, target)) is None or plane.box not in (None, "japan"):
            yield bars("14.2", f"{plane.id} cannot fly to {target} from where it is.", units=[plane.id])
        elif distance > plane.range:
            text = f"{target} is {counted(distance, 'hex')} away for {plane.id}, whose range is {plane.range}."
            yield bars("14.2", text, [target], [plane.id])


def own_bases(position: Pos) -> list[Hex]:
    return sorted(h for h in air_bases(position) if controller(position, h) == acting(position))
