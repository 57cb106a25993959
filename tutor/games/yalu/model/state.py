"""Section 2: the tracks and boxes beside the map, and who stands where on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from tutor.engine.dice import Die
from tutor.engine.grid import Hex
from tutor.engine.position import Position, Side, remembered
from tutor.games.yalu.model.counters import Card, Factor, Name, Turn, Unit

Weather = Literal[
    "sunny", "overcast", "rain", "flood", "subfreezing-clear", "subfreezing-overcast", "subfreezing-snow", "blizzard"
]
AttackKind = Literal["supplied", "unsupplied", "human-wave", "unsupplied-wave"]
WAVES = ("human-wave", "unsupplied-wave")
UNPAID = ("unsupplied", "unsupplied-wave")
Claim = Literal["pva", "nkpa", "nkpa-pyongyang", "conscript", "rok", "rok-seoul", "rok-division", "us", "usmc", "uk"]
Way = Literal["schedule", "capture", "city", "sea", "evacuation", "pusan", "road", Claim]


FIRST_WEATHER: Weather = "subfreezing-overcast"
FIRST_WEATHER_ROLL = 3
"""4.3 and 19.3: nobody rolls on the first turn."""


@dataclass(frozen=True, kw_only=True)
class Arrival:
    """Units that are off the map. Each one's `hex` is near where it usually comes on."""

    by: Way = "schedule"
    turn: Turn = 0
    city: Literal["pyongyang", "hungnam", "wonsan"] | None = None
    """The city whose capture brings them."""
    asp: Factor = 0
    units: tuple[Unit, ...] = ()
    rebuilt: bool = False
    """They are replacements, which are forfeit if they cannot be placed."""


@dataclass(frozen=True, kw_only=True)
class Attack:
    """An attack as it was designated."""

    hexes: tuple[Hex, ...]
    units: tuple[Name, ...]
    kind: AttackKind = "supplied"
    artillery: Literal[0, 2, 4] = 0
    """The ASP spent on it."""
    support: tuple[Name, ...] = ()
    """Each unit is named once for each factor that it gives."""
    air: Factor = 0
    paid: Factor = 0
    """The ASP spent on supplying it."""
    prize: Factor = 0
    """ASP to be had by advancing."""


@dataclass(frozen=True, kw_only=True)
class Tracks:
    weather: Weather = FIRST_WEATHER
    weather_roll: Die = FIRST_WEATHER_ROLL
    sortie: bool = False
    """The Chinese Air Force is up this turn."""
    asp: Factor | None = None
    """Left out, what the first turn brings."""
    air: Factor | None = None
    """Left in this player-turn. Left out, the whole allowance."""
    ridgway: Literal["waiting", "in-command", "inspiring"] = "waiting"
    conscripts: Factor = 0
    """Drafted, and waiting in the box on the map."""
    schedule: tuple[Arrival, ...] = ()
    breakdown: tuple[Card, ...] = ()
    dead: tuple[Unit, ...] = ()
    replaced: tuple[Literal["usmc", "uk"], ...] = ()
    garrison_battalions: tuple[Turn, ...] = ()
    """The turn on which each battalion raised from a garrison is due."""
    damage: tuple[Name, ...] = ()
    """Classic: rail hexes and bridges that will be out next turn."""
    over: bool = False

    # Within a player-turn.
    attacks: tuple[Attack, ...] = ()
    port_use: tuple[Hex, ...] = ()
    """A small port, once for each battalion shipped through it."""

    # Within a phase.
    begun: bool = False
    claims: tuple[Claim, ...] = ()
    moving: tuple[Name, ...] = ()
    railed: Factor = 0
    """In battalions."""
    shelled: tuple[Hex, ...] = ()
    """The hexes whose troops have been bombarded."""
    bug_outs: Mapping[Hex, tuple[Hex, ...]] = field(default_factory=dict)
    """The longest path taken from each hex."""


Pos: TypeAlias = Position[Unit, Tracks]


def troops(position: Pos, hex_: Hex, side: Side) -> tuple[Unit, ...]:
    """A side's units in a hex, leaving out ships and guerrillas."""
    return tuple(u for u in position.at(hex_) if u.side == side and not (u.is_ship or u.is_guerrilla))


@remembered
def forces(position: Pos, side: Side) -> tuple[Unit, ...]:
    """All of a side's units but its ships and guerrillas."""
    return tuple(u for u in position.of(side) if not (u.is_ship or u.is_guerrilla))


@remembered
def held_by(position: Pos, side: Side) -> frozenset[Hex]:
    return frozenset(unit.hex for unit in forces(position, side))


@remembered
def guerrilla_hexes(position: Pos) -> frozenset[Hex]:
    return frozenset(unit.hex for unit in position.units.values() if unit.is_guerrilla)
