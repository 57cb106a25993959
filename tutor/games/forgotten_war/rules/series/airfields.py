"""OCS 14.1c, 14.2a and 9.14f: where a plane may be based, and how many may be Active there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted, listed, signed
from tutor.games.forgotten_war.model.counters import NAVAL_NATIONS, Box, Unit
from tutor.games.forgotten_war.model.state import Pos, air_bases, level_of
from tutor.games.forgotten_war.rules.series.air import ONE_WAY, air_distance, flight_fault
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.control import controller

ACTIVE_BESIDE_LEVEL = 4
"""A base keeps so many planes Active, and one more for each level."""
ESCAPE_ROLL, ESCAPE_BONUS = 7, 2
"""The least total that gets a plane away whole from a captured base, and what each advantage adds."""


class Airfield(NamedTuple):
    """An air base, a carrier or a box."""

    hex: Hex
    box: Box | None = None
    carrier: str = ""

    @property
    def name(self) -> str:
        return self.box.title() if self.box else self.carrier or self.hex


def home_of(plane: Unit) -> Airfield:
    return Airfield(plane.hex, plane.box, plane.aboard)


def based(plane: Unit, field: Airfield) -> Unit:
    return replace(plane, hex=field.hex, box=field.box, aboard=field.carrier)


def _has_berth(position: Pos, carrier: Unit, plane: Unit) -> bool:
    others = sum(unit.aboard == carrier.id and unit.id != plane.id for unit in position.at(carrier.hex))
    return plane.nationality in NAVAL_NATIONS and others < carrier.capacity


@part
def airfields(position: Pos, plane: Unit) -> list[Airfield]:
    """Every place that would take this plane, however far off."""
    bases = [Airfield(h) for h in sorted(air_bases(position)) if controller(position, h) == plane.side]
    carriers = (unit for unit in position.of(plane.side) if unit.type == "carrier" and not unit.box)
    return bases + [Airfield(ship.hex, carrier=ship.id) for ship in carriers if _has_berth(position, ship, plane)]


def airfield_at(position: Pos, plane: Unit, hex_: Hex) -> Airfield | None:
    return next((field for field in airfields(position, plane) if field.hex == hex_), None)


def airfields_within(position: Pos, plane: Unit, hex_: Hex, most: int) -> list[Airfield]:
    """The nearest first."""
    gaps = {field: air_distance(position, based(plane, field), hex_) for field in airfields(position, plane)}
    near = {field: gap for field, gap in gaps.items() if gap is not None and gap <= most}
    return sorted(near, key=near.__getitem__)


def most_active(position: Pos, base: Hex) -> int:
    return ACTIVE_BESIDE_LEVEL + level_of(position, "air-base", base)


def active_ashore(position: Pos, base: Hex) -> list[Unit]:
    return [unit for unit in position.at(base) if unit.is_plane and unit.active and unit.is_ashore]


def active_room(position: Pos, base: Hex) -> int:
    return most_active(position, base) - len(active_ashore(position, base))


@part
def must_stand_down(position: Pos, base: Hex) -> bool:
    """Must a base that has lost a level turn a plane Inactive?"""
    return active_room(position, base) < 0


def has_active_room(position: Pos, field: Airfield) -> bool:
    """A carrier counts its planes alike, Active or not, and a box has no limit."""
    return bool(field.box or field.carrier) or active_room(position, field.hex) > 0


def active_limit_words(position: Pos, base: Hex) -> str:
    most = counted(most_active(position, base), "plane")
    return f"{base} keeps at most {most} Active: {ACTIVE_BESIDE_LEVEL}, and one for each level."


def rebase(position: Pos, planes: Sequence[Unit], hex_: Hex) -> Pos:
    """Inactive, at an airfield that `berth_faults` has passed."""
    for plane in planes:
        if field := airfield_at(position, plane, hex_):
            position = position.with_units([replace(based(plane, field), active=False)])
    return position


@part
def basing_fault(position: Pos, plane: Unit, hex_: Hex) -> Reason:
    """Why a hex holds no airfield for a plane."""
    if any(unit.type == "carrier" and unit.side == plane.side and not unit.box for unit in position.at(hex_)):
        return bars("18.2a", "A carrier holds no more planes than its counter shows, Active or not.", [hex_])
    return bars("14.1c", f"{hex_} has no friendly air base.", [hex_])


def berth_faults(position: Pos, planes: Sequence[Unit], hex_: Hex) -> Iterator[Reason]:
    """Why these planes cannot all be based in a hex."""
    for plane in planes:
        if not airfield_at(position, plane, hex_):
            yield basing_fault(position, plane, hex_)
            return
        position = rebase(position, [plane], hex_)


def may_change_base(position: Pos, plane: Unit, hex_: Hex) -> bool:
    return bool(airfield_at(position, plane, hex_)) and not flight_fault(position, plane, "transfer", hex_)


def other_landings(position: Pos, plane: Unit) -> list[Hex]:
    """Where else a plane that is back from the latest mission could have come down."""
    flights = (flight for flight in position.state.homing if flight.plane == plane.id)
    fields = (field for flight in flights for field in airfields_within(position, plane, flight.hex, flight.range))
    hexes = dict.fromkeys(field.hex for field in fields if field.hex != plane.hex)
    return [h for h in hexes if not flight_fault(position, plane, "transfer", h)]


def judge_landing_elsewhere(position: Pos, planes: Sequence[Unit], hex_: Hex) -> Iterator[Reason]:
    flights = {flight.plane: flight for flight in position.state.homing}
    if strangers := ids(plane for plane in planes if plane.id not in flights):
        yield bars("14.1c", "Only planes back from the latest mission may pick another base.", units=strangers)
        return
    if faults := list(berth_faults(position, planes, hex_)):
        yield from faults
        return
    for plane in planes:
        flight = flights[plane.id]
        if refusal := flight_fault(position, plane, "transfer", hex_):
            yield refusal
        elif hex_ == plane.hex:
            yield bars("14.1c", f"{plane.id} is back in {hex_} already.", [hex_], [plane.id])
        elif hex_ not in other_landings(position, plane):
            text = f"{plane.id} can fly {counted(flight.range, 'hex')} back from {flight.hex}, and {hex_} is farther."
            yield bars("14.1c", text, [hex_], [plane.id])
    yield says("14.1c", f"After the mission, {hex_} is the new base of {listed(ids(planes))}.", [hex_], ids(planes))


def escape_roll(plane: Unit, advancing: bool) -> Ruling[int]:
    """The least roll of two dice on which a plane leaves a captured base with no loss."""
    advantages = {"is Active": plane.active, "had warning, as the base fell to an advance after combat": advancing}
    reasons = [
        says("9.14f", f"{plane.id} {cause}: {signed(ESCAPE_BONUS)}.", units=[plane.id], amount=signed(ESCAPE_BONUS))
        for cause, applies in advantages.items()
        if applies
    ]
    needed = ESCAPE_ROLL - ESCAPE_BONUS * len(reasons)
    text = f"{plane.id} needs {needed} or more on two dice, or it loses a step."
    return Ruling(needed, (*reasons, says("9.14f", text, [plane.hex], [plane.id])))


def refuges_for(position: Pos, plane: Unit) -> list[Airfield]:
    """Where a plane may flee from a captured base."""
    fields = airfields_within(position, plane, plane.hex, plane.range * ONE_WAY)
    return [field for field in fields if field.hex != plane.hex]


def parked_planes(position: Pos, side: Side, base: Hex) -> list[Unit]:
    """Active or not."""
    return [unit for unit in position.at(base) if unit.is_plane and unit.side == side and unit.is_ashore]
