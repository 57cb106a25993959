"""1.1d, 1.2, 2.1, 3.1b, 3.6 and 3.10: who may fly, Air Entry Points, hip shoots and carriers."""

from collections.abc import Callable, Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, sound, verdict
from tutor.engine.words import figure
from tutor.games.forgotten_war.model.booklet.geography import box_hex, in_china
from tutor.games.forgotten_war.model.counters import COMMUNIST, NAVAL_NATIONS, UN, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.sanctuary import air_sanctuary, sanctuary_fault
from tutor.games.forgotten_war.rules.series.air import (
    ONE_WAY,
    Mission,
    air_distance,
    mission_faults,
    plane_fault,
)
from tutor.games.forgotten_war.rules.series.air_missions import judge_transfer
from tutor.games.forgotten_war.rules.series.airfields import Airfield

PRINTED_AEP, PRINTED_RANGE = "C52.10", 30
FIRST_NORTH_KOREAN_PLANES = ("IL-2", "Yak Mix")


@part
def aep_range(position: Pos, aep: Hex) -> int:
    """Only one AEP's figure is printed in the booklet. Ours for the others is that, plus the distance from it."""
    return PRINTED_RANGE + position.board.distance(PRINTED_AEP, aep)


def from_japan(position: Pos, target: Hex) -> Ruling[int | None]:
    """The range that a plane uses between Japan and a hex."""
    board = position.board
    ways = [(aep_range(position, aep) + board.distance(aep, target), aep) for aep in board.place("aep")]
    if not ways:
        return Ruling(None, (fault("1.1d", "This map has no Air Entry Point, so no plane reaches it from Japan."),))
    length, aep = min(ways, key=lambda way: (way[0], way[1] != PRINTED_AEP, way[1]))
    inland = board.distance(aep, target)
    text = f"From Japan it is {length - inland} to the Air Entry Point in {aep}, and {inland} more to {target}."
    return Ruling(length, (Reason("1.1d", text, (aep, target), caveat="" if aep == PRINTED_AEP else "stand-in"),))


def distance_from_japan(
    series: Callable[[Pos, Unit, Hex], int | None], position: Pos, plane: Unit, target: Hex
) -> int | None:
    if not plane.box and plane.side == UN and target in position.board.place("japan-box"):
        target = plane.hex
    elif plane.box != "japan":
        return series(position, plane, target)
    if ("from-japan", target) not in position.tables:
        position.tables["from-japan", target] = from_japan(position, target).value
    distance: int | None = position.tables["from-japan", target]
    return distance


def japan_field(position: Pos) -> Airfield:
    return Airfield(box_hex(position, "japan"), "japan")


def _is_kept_in_china(position: Pos, plane: Unit) -> bool:
    """2.7b. North Korea's first planes are free until they go there, even when they are rebuilt."""
    if plane.side != COMMUNIST or not air_sanctuary(position):
        return False
    return in_china(position, plane.hex) if plane.hex else plane.id not in FIRST_NORTH_KOREAN_PLANES


def booklet_airfields(series: Callable[[Pos, Unit], list[Airfield]], position: Pos, plane: Unit) -> list[Airfield]:
    fields = series(position, plane)
    if plane.side == UN and position.board.place("japan-box"):
        return [*fields, japan_field(position)]
    if _is_kept_in_china(position, plane):
        return [field for field in fields if in_china(position, field.hex)]
    return fields


def booklet_basing_fault(series: Callable[[Pos, Unit, Hex], Reason], position: Pos, plane: Unit, hex_: Hex) -> Reason:
    if _is_kept_in_china(position, plane) and not in_china(position, hex_):
        return fault("2.7b", f"While the sanctuary lasts, {plane.id} has no base outside China.", [hex_], [plane.id])
    decks = (deck_fault(plane, unit) for unit in position.at(hex_) if unit.type == "carrier" and not unit.box)
    return next(decks, None) or series(position, plane, hex_)


def deck_fault(plane: Unit, carrier: Unit) -> Reason | None:
    if plane.nationality in NAVAL_NATIONS:
        return None
    return fault(
        "3.10", f"{carrier.id} takes only US Navy and Commonwealth planes, so not {plane.id}.", units=[plane.id]
    )


def deck_room(position: Pos, carrier: Unit) -> int:
    return int(carrier.capacity) - sum(unit.aboard == carrier.id for unit in position.at(carrier.hex))


def carrier_flaws(position: Pos) -> Iterable[Reason]:
    for carrier in (unit for unit in position.units.values() if unit.type == "carrier"):
        planes = [unit for unit in position.units.values() if unit.aboard == carrier.id]
        yield from filter(None, (deck_fault(plane, carrier) for plane in planes))
        if len(planes) > carrier.capacity:
            text = f"{carrier.id} holds {figure(carrier.capacity)} planes, and has {len(planes)}."
            yield fault("3.10", text, units=[carrier.id])


def grounding_fault(
    series: Callable[[Pos, Unit, Mission, Hex], Reason | None],
    position: Pos,
    plane: Unit,
    mission: Mission,
    target: Hex,
) -> Reason | None:
    if position.state.weather == "no-flight":
        return fault("1.2", f"The weather is No Flight, so {plane.id} stays on the ground.", units=[plane.id])
    out_of_hours = position.phase != "movement" and mission != "interception"
    if position.state.weather == "limited-flight" and (out_of_hours or mission == "hip-shoot"):
        text = "In Limited Flight, missions are flown only in the Movement Phase, and never hip shoots."
        return fault("4.16", text, units=[plane.id])
    if plane.box == "sea":
        return fault("3.7a", f"{plane.id} cannot fly while its carrier is in the Sea Box.", units=[plane.id])
    if plane.box == "interdiction":
        return fault("4.1", f"{plane.id} is on interdiction duty until the half-month ends.", units=[plane.id])
    if mission == "hip-shoot" and (barred := hip_shooter_fault(position, plane)):
        return barred
    return sanctuary_fault(position, plane, mission, target) or series(position, plane, mission, target)


@part
def hip_shooter_fault(position: Pos, plane: Unit) -> Reason | None:
    if plane.side == COMMUNIST:
        return fault("2.1", f"Communist planes never hip shoot, so {plane.id} cannot.", units=[plane.id])
    if plane.nationality not in ("usn", "usmc"):
        return fault("3.1b", f"Only US Navy planes hip shoot, and {plane.id} is not one.", units=[plane.id])
    return None


def marine_spotter_fault(
    series: Callable[[Pos, Unit, Unit], Reason | None], position: Pos, plane: Unit, spotter: Unit
) -> Reason | None:
    if barred := hip_shooter_fault(position, plane):
        return barred
    if spotter.nationality != "usmc":
        text = f"A hip shoot needs a US Marine unit to spot it, and {spotter.id} is not one."
        return fault("3.1b", text, units=[plane.id, spotter.id])
    return series(position, plane, spotter)


def judge_flight_home(position: Pos, planes: Sequence[Unit]) -> Ruling[bool]:
    reasons: list[Reason] = []
    for plane in planes:
        if not plane.is_plane or plane.side != UN or plane.box or not plane.active:
            reasons.append(fault("3.6", f"{plane.id} is not an Active UN plane on the map.", units=[plane.id]))
            continue
        way = from_japan(position, plane.hex)
        reasons += [*filter(None, [plane_fault(position, plane, "transfer", plane.hex)]), *way.reasons]
        if way.value is not None and way.value > (most := plane.range * ONE_WAY):
            reasons.append(fault("1.1d", f"Japan is {way.value} away, and {plane.id} can fly {most} one way."))
    return verdict(reasons)


def judge_flight(position: Pos, plane: Unit, mission: Mission, target: Hex) -> Ruling[bool]:
    """Do the weather, the booklet and its range let a plane fly there?"""
    route = from_japan(position, target).reasons if plane.box == "japan" else ()
    if mission == "transfer":
        judged = judge_transfer(position, [plane], target)
    else:
        judged = list(mission_faults(position, [plane], mission, target))
    if not sound(judged):
        return verdict([*judged, *route])
    text = f"That is {air_distance(position, plane, target)} for {plane.id}, whose range is {plane.range}."
    in_range = Reason("1.1d", text, (target,), caveat=plane.caveat("range"))
    reasons = [Reason("1.2", f"The weather lets {plane.id} fly."), *route, in_range]
    if plane.side == COMMUNIST and air_sanctuary(position) and not in_china(position, plane.hex):
        reasons.append(Reason("2.7b", f"{plane.id} is free of the sanctuary for as long as it stays out of China."))
    return verdict(reasons)
