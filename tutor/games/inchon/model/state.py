"""The tracks beside the map, the units still to come, and who stands where."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from tutor.engine.grid import Hex, Hexside
from tutor.engine.position import Position, Side
from tutor.games.inchon.model.counters import Factor, Turns, Unit

Ending = Literal["last-turn", "driven-out", "no-foothold", "south-cleared"]
Marker = Literal["un-ip", "nkpa-ip", "un-ferry", "oos", "shock", "turn", "air-points"]


@dataclass(frozen=True, kw_only=True)
class Arrival:
    """Units that are not on the map yet, and come on together. Each one's `hex` is where it is due."""

    name: str
    by: Literal["set-up", "landing", "repulsed", "inchon", "airfield", "sea", "coast", "edge", "roll"]
    """Ships of 3.3; 14.2; 14.6D; 7.3; the 187th; the Missouri; the commandos of 17.3; 7.6; the 105th."""
    turn: Turns = 0
    """The turn that they are due, or the first on which they may come."""
    after: Turns = 0
    """By Inchon: the turns after its capture."""
    delayed: bool = False
    """Their entry hex was blocked (7.7)."""
    units: tuple[Unit, ...]


@dataclass(frozen=True, kw_only=True)
class Tracks:
    air_points: Factor | None = None
    """Left this turn. Left out, the turn's whole allowance."""
    station_lost: bool = False
    """The UN has held Seoul station at some time."""
    moving: tuple[str, ...] = ()
    """The stack whose move is under way."""
    ferries_placed: tuple[Hexside, ...] = ()
    """In this Movement Phase."""
    ferry_attacks: tuple[Hexside, ...] = ()
    """In this Combat Phase, once for each battalion."""
    ferries_lost: tuple[Hexside, ...] = ()
    """NKPA ferries that the UN has reached."""
    airfields_flying: tuple[Hex, ...] | None = None
    """Those that added to this turn's air points. Left out, all that the UN controls."""
    schedule: tuple[Arrival, ...] = ()
    inchon_taken: Turns = 0
    """The turn on which the UN first controlled Inchon."""
    delay: Turns = 0
    """Turns lost by everything due at Inchon."""
    replacements: Factor | None = None
    """The UN's points. Left out of a scenario with no schedule, neither side is offered any."""
    marker_mix: Mapping[Marker, Factor] = field(default_factory=dict)
    """The markers in the box. A side is offered building only if its improved positions are listed."""
    landings: tuple[Hex, ...] = ()
    """In this Landing Phase, a beach for each battalion sent."""
    held: tuple[str, ...] = ()
    """Railroad troops who have unloaded a train, and so stay where they are in this player-turn (17.6B)."""
    dropped: tuple[str, ...] = ()
    """Paratroops whose drop was their move for this player-turn (16.2E)."""
    newly_shocked: tuple[str, ...] = ()
    """Units shocked in their own player-turn, who recover only in the next (11.7E)."""
    seen: tuple[str, ...] = ()
    """Units shown to the enemy in this phase (16.8)."""
    weather: Literal["good", "bad"] = "good"
    road_air: Factor = 0
    """Air points sent against the Suwon road this turn (16.6)."""
    ended: Ending | None = None


Pos: TypeAlias = Position[Unit, Tracks]


def troops(position: Pos, hex_: Hex, side: Side) -> tuple[Unit, ...]:
    """One side's ground units in a hex."""
    return tuple(unit for unit in position.at(hex_) if unit.side == side and not unit.is_ship)


def ground_units(position: Pos, side: Side) -> tuple[Unit, ...]:
    return tuple(unit for unit in position.of(side) if not unit.is_ship)


def held_by(position: Pos, side: Side) -> frozenset[Hex]:
    """The hexes that a side's ground units stand in."""
    return frozenset(unit.hex for unit in ground_units(position, side))
