"""OCS 14.9: air transport."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.words import figure
from tutor.games.forgotten_war.model.counters import TOKENS, Unit, sp_words
from tutor.games.forgotten_war.model.state import Pos, level_of
from tutor.games.forgotten_war.rules.series.air import air_distance, mission_faults
from tutor.games.forgotten_war.rules.series.airfields import Airfield, airfield_at, berth_faults
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.dumps import add_supply, fresh_tokens, take_fresh
from tutor.games.forgotten_war.rules.series.sizes import cargo_size, walks
from tutor.games.forgotten_war.rules.series.strength import allowance

MOST_FLOWN_MA = 10
UNLOADED_PER_LEVEL = Fraction(1, 2)
"""In SP, in a segment."""


class Freight(NamedTuple):
    riders: tuple[Unit, ...]
    dumps: tuple[Unit, ...]
    """One at most, in a legal load."""
    tokens: int

    @property
    def cargo(self) -> tuple[Unit, ...]:
        return (*self.riders, *self.dumps) if self.tokens else self.riders

    def size(self, position: Pos) -> Fraction:
        """In SP."""
        return sum((cargo_size(position, unit).value for unit in self.riders), Fraction(self.tokens, TOKENS))


def short_hauls(position: Pos, planes: Iterable[Unit], target: Hex) -> frozenset[str]:
    """Those that fly no more than half their range, and so lift double."""
    return frozenset(u.id for u in planes if 2 * (air_distance(position, u, target) or 0) <= u.range)


def lift(planes: Iterable[Unit], doubled: frozenset[str] = frozenset()) -> Fraction:
    """In SP."""
    total = Fraction(0)
    for plane in planes:
        load = plane.capacity / 2 if plane.lost else plane.capacity
        total += 2 * load if plane.id in doubled else load
    return total


def lift_after_flak(planes: Iterable[Unit], doubled: frozenset[str]) -> Fraction:
    """OCS 14.4g: part of a token counts as a whole one."""
    return Fraction(ceil(lift(planes, doubled) * TOKENS), TOKENS)


def must_give_way(position: Pos, load: Freight, room: Fraction) -> Sequence[Unit]:
    """The cargo from which the owner takes something off, while the planes have too little room for it."""
    return load.cargo if load.size(position) > room else ()


@part
def flak_forfeits(position: Pos, load: Freight, room: Fraction) -> Sequence[Unit]:
    """Likewise, where flak has taken the room."""
    return must_give_way(position, load, room)


def apron(position: Pos, base: Hex) -> Fraction:
    """The SP that a base can still unload in this segment, from planes that leave again."""
    return level_of(position, "air-base", base) * UNLOADED_PER_LEVEL - position.state.airlifted.get(base, 0)


def room_at(position: Pos, field: Airfield, lifted: Fraction, staying: bool) -> Fraction:
    return lifted if staying or field.box else min(lifted, apron(position, field.hex))


def freight(position: Pos, cargo: Sequence[Unit], tokens: int, room: Fraction) -> Freight:
    """With no `tokens` given, a dump fills the room that is left."""
    load = Freight(tuple(u for u in cargo if not u.is_dump), tuple(u for u in cargo if u.is_dump), 0)
    if not load.dumps:
        return load
    spare = int((room - load.size(position)) * TOKENS)
    return load._replace(tokens=tokens or max(min(spare, fresh_tokens(load.dumps[0])), 1))


def _rider_fault(position: Pos, unit: Unit) -> Reason | None:
    if not (unit.is_combat and walks(unit) and unit.move_side_ma <= MOST_FLOWN_MA):
        text = f"Only supply, and combat units with up to {MOST_FLOWN_MA} Leg MP on their Move side, can fly: not {unit.id}."
        return bars("14.9c", text, units=[unit.id])
    if unit.marker or not (unit.in_move_mode or unit.box):
        return bars("14.9c", f"{unit.id} must be in plain Move Mode to fly.", units=[unit.id])
    if unit.halted or unit.flown or unit.id in position.state.landed:
        return bars("14.9d", f"{unit.id} can be carried no farther in this phase.", units=[unit.id])
    if unit.spent > allowance(position, replace(unit, flown=True)).value:
        return bars("14.9d", f"{unit.id} has spent over half its MP, so it is too late to fly.", units=[unit.id])
    return None


def freight_faults(position: Pos, load: Freight) -> Iterator[Reason]:
    if len(load.dumps) > 1:
        yield bars("14.9", "A flight loads from one dump.")
    for dump in load.dumps:
        if load.tokens > (fresh := fresh_tokens(dump)):
            yield bars("12.2a", f"{dump.id} has {sp_words(fresh)} that may still be moved.", units=[dump.id])
    yield from filter(None, (_rider_fault(position, unit) for unit in load.riders))


def loading_faults(position: Pos, planes: Sequence[Unit], load: Freight, may_be_empty: bool) -> Iterator[Reason]:
    """Any other planes in the mission are escorts, from whatever base."""
    lifters = [plane for plane in planes if plane.capacity]
    aboard = (*lifters, *load.cargo)
    together = len({(u.side, u.box or u.hex) for u in aboard}) == 1 and not any(u.aboard for u in aboard)
    if not (lifters and together and (load.cargo or may_be_empty)):
        yield bars("14.9a", "Pick transport planes, with a dump or units that are at their base.")
    else:
        yield from freight_faults(position, load)


def deliver(position: Pos, load: Freight, field: Airfield, staying: bool) -> Pos:
    """The units may go on at once, with what is left of half their MP."""
    size, landed = load.size(position), position.state.airlifted
    for dump in load.dumps if load.tokens else ():
        position = take_fresh(position, dump.id, load.tokens)
        position = add_supply(position, dump.side, field.hex, load.tokens, field.box, carried=True)
    position = position.with_units(
        replace(unit, hex=field.hex, box=field.box, mode="move", moved=True, flown=True, start=field.hex)
        for unit in load.riders
    )
    if size and not (staying or field.box):
        position = position.with_state(airlifted={**landed, field.hex: landed.get(field.hex, 0) + size})
    return position.with_state(moving=() if field.box else ids(load.riders))


@part
def loads_for_home(position: Pos) -> bool:
    """May transports take cargo on the way back, and so have cause to fly out empty?"""
    return False


@part
def aborted_planes_unload(position: Pos) -> bool:
    """One that aborts over a friendly base lands there (OCS 14.1c). Does its load too?"""
    return False


class Airlift(NamedTuple):
    planes: list[Unit]
    load: Freight
    field: Airfield
    lifted: Fraction


def plan_airlift(position: Pos, picked: Sequence[Unit], target: Hex, tokens: int, staying: bool) -> Airlift:
    planes, cargo = [u for u in picked if u.is_plane], [u for u in picked if not u.is_plane]
    field = (airfield_at(position, planes[0], target) if planes else None) or Airfield(target)
    lifted = lift(planes, short_hauls(position, planes, target))
    return Airlift(planes, freight(position, cargo, tokens, room_at(position, field, lifted, staying)), field, lifted)


def _destination_faults(position: Pos, flight: Airlift) -> list[Reason]:
    target = flight.field.hex
    if flight.field.carrier or any(plane.hex == target for plane in flight.planes if plane.capacity):
        return [bars("14.9e", f"{target} has no other friendly air base to unload at.", [target])]
    return list(berth_faults(position, flight.planes, target))


def judge_load(position: Pos, load: Freight, lifted: Fraction) -> Reason:
    size = load.size(position)
    text = f"The load is {figure(size)} SP, and the planes lift {figure(lifted)} that far."
    return (bars if size > lifted else says)("14.9a", text)


def judge_airlift(
    position: Pos, picked: Sequence[Unit], target: Hex, tokens: int, staying: bool = False
) -> list[Reason]:
    """Planes that are `staying` end Inactive where they unload."""
    flight = plan_airlift(position, picked, target, tokens, staying)
    planes, load = flight.planes, flight.load
    faults = list(mission_faults(position, planes, "transport", target, staying))
    if faults and not any(mission_faults(position, planes, "transport", target, staying=True)):
        faults.append(bars("14.9e", "A transport may fly twice its range, but only if it stays where it unloads."))
    faults = faults or list(loading_faults(position, planes, load, loads_for_home(position) and not staying))
    if faults := faults or _destination_faults(position, flight):
        return faults
    reasons = [judge_load(position, load, flight.lifted)]
    if not reasons[0].fault and load.size(position) > room_at(position, flight.field, flight.lifted, staying):
        room = figure(apron(position, target))
        text = f"{target} can unload {room} SP more in this segment, or any amount from planes that stay there."
        reasons.append(bars("14.9f", text, [target]))
    return reasons
