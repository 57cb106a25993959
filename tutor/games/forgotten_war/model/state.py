"""The table: the counters, and all that is kept track of beside the map."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Literal, TypeAlias

from tutor.engine.grid import Hex
from tutor.engine.position import Between, Position, Side, remembered
from tutor.games.forgotten_war.model.booklet.state import Booklet
from tutor.games.forgotten_war.model.counters import Factor, Name, Unit

LAST_TURN = 109
HEDGEHOG_LEVELS, AIR_BASE_LEVELS = (1, 2, 3, 4), (1, 2, 3)
MOST_PORT_HITS = 4


@dataclass(frozen=True, kw_only=True)
class Returning:
    """A unit that has broken out (OCS 12.8e)."""

    turn: Factor
    unit: Unit


@dataclass(frozen=True, kw_only=True)
class DropPlan:
    """Where and when paratroops are to jump (OCS 14.10b)."""

    unit: Name
    hex: Hex
    turn: Factor
    made: bool = False


@dataclass(frozen=True, kw_only=True)
class Homing:
    """A plane that is back from a mission over `hex`, and may yet pick any base within `range` of it (OCS 14.1c)."""

    plane: Name
    hex: Hex
    range: Factor


@dataclass(frozen=True, kw_only=True)
class Tracks(Booklet):
    first: Side | None = None
    """Who has the first player-turn of this turn. Left out, the side that is playing."""
    reserve_markers: Mapping[Side, Factor] = field(default_factory=dict)
    """A side left out has no limit."""
    dead: tuple[Unit, ...] = ()
    breakdowns: tuple[Unit, ...] = ()
    """Breakdown regiments that are not in play."""
    own_counters: tuple[Unit, ...] = ()
    """Counters that may yet arrive, with an owner's values. Each one's id is its row on the owner's sheet."""
    returning: tuple[Returning, ...] = ()
    drops: tuple[DropPlan, ...] = ()
    port_hits: Mapping[Hex, Annotated[int, Between(0, MOST_PORT_HITS)]] = field(default_factory=dict)
    over: bool = False
    """The last turn has been played."""

    # How far this phase has gone.
    opened: bool = False
    segment: Literal["breakout", "barrage", "combat"] | None = None
    moving: tuple[Name, ...] = ()
    """The stack whose move is under way."""
    attacked: tuple[Hex, ...] = ()
    barraged: tuple[Hex, ...] = ()
    targeted: tuple[Name, ...] = ()
    """Ships that have been barraged."""
    built: tuple[Hex, ...] = ()
    """Where a hedgehog has been worked on."""
    improved: tuple[Hex, ...] = ()
    """Where an air base has."""
    repaired: tuple[Hex, ...] = ()
    """Where a port has."""
    refitted: tuple[Hex, ...] = ()
    rail_used: Fraction = Fraction(0)
    port_used: Mapping[Hex, Fraction] = field(default_factory=dict)
    airlifted: Mapping[Hex, Fraction] = field(default_factory=dict)
    homing: tuple[Homing, ...] = ()
    occupied_at_start: tuple[Hex, ...] = ()
    """The acting side's hexes as the phase began, for air drops. Left out, those that it has now."""
    fuel_posts: Mapping[Name, Hex] = field(default_factory=dict)
    """The hex that each fuelled HQ has served from."""


Pos: TypeAlias = Position[Unit, Tracks]


def troops(position: Pos, hex_: Hex, side: Side) -> tuple[Unit, ...]:
    """One side's combat units on the ground in a hex."""
    return tuple(unit for unit in position.at(hex_) if unit.side == side and unit.is_combat and unit.is_ashore)


@remembered
def combat_units(position: Pos, side: Side) -> tuple[Unit, ...]:
    """One side's combat units on the ground, on the map."""
    return tuple(unit for unit in position.units.values() if unit.side == side and unit.is_combat and unit.is_ashore)


@remembered
def held_by(position: Pos, side: Side) -> frozenset[Hex]:
    return frozenset(unit.hex for unit in combat_units(position, side))


def level_of(position: Pos, kind: Literal["hedgehog", "air-base"], hex_: Hex) -> int:
    return next((level for level in reversed(HEDGEHOG_LEVELS) if hex_ in position.marked(f"{kind}-{level}")), 0)


def with_level(position: Pos, kind: Literal["hedgehog", "air-base"], hex_: Hex, level: int) -> Pos:
    for old in HEDGEHOG_LEVELS:
        if hex_ in position.marked(name := f"{kind}-{old}"):
            position = position.with_markers(name, set(position.marked(name)) - {hex_})
    return position.with_markers(f"{kind}-{level}", (*position.marked(f"{kind}-{level}"), hex_)) if level else position


def air_bases(position: Pos) -> dict[Hex, int]:
    """Every air base, whoever holds it, with its level."""
    return {hex_: level for level in AIR_BASE_LEVELS for hex_ in position.marked(f"air-base-{level}")}


def spare_id(position: Pos, name: str) -> str:
    """An id that no counter on the map or in the dead pile has."""
    taken = {id_.casefold() for id_ in (*position.units, *(unit.id for unit in position.state.dead))}
    names = (name, *(f"{name} ({number})" for number in range(2, len(taken) + 3)))
    return next(id_ for id_ in names if id_.casefold() not in taken)
