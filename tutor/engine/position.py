"""A position: everything on the table at one moment. Immutable; every change makes a new one."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Annotated, Any, Generic, Self, TypeAlias, TypeVar, TypeVarTuple, cast

from tutor.engine.board import Board
from tutor.engine.chart import Chart
from tutor.engine.grid import Hex
from tutor.engine.rules import Overlay, Rules

if TYPE_CHECKING:
    from tutor.engine.game import Game

UnitId: TypeAlias = Annotated[str, "unit"]
Side: TypeAlias = Annotated[str, "side"]


@dataclass(frozen=True)
class Between:
    """Marks a whole number in a file with its limits: `Annotated[int, Between(1, 6)]`."""

    low: int
    high: int


@dataclass(frozen=True, kw_only=True)
class Counter:
    """What every game's units have. A game adds its own fields, which become keys of the scenario file."""

    id: str
    side: Side
    hex: Hex


U = TypeVar("U", bound=Counter)
S = TypeVar("S")


@dataclass(frozen=True, kw_only=True)
class Position(Generic[U, S]):
    game: Game = field(repr=False)
    board: Board = field(repr=False)
    charts: Mapping[str, Chart] = field(repr=False)
    rules: Rules = field(default_factory=Rules, repr=False)
    units: Mapping[str, U]
    """The counters on the map, by id."""
    control: Mapping[Hex, Side] = field(default_factory=dict)
    """Hexes that have changed hands."""
    markers: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each kind of marker, the hexes or hexsides that have one."""
    turn: int
    side: Side
    phase: str
    state: S
    """The game's own tracks and notes."""
    remark: str = field(default="", compare=False, repr=False)
    """For a reader who has put in their own game's components: which of them are not in use here, and why."""
    tables: dict[Hashable, Any] = field(default_factory=dict, compare=False, repr=False)
    """Search tables, shared by all positions with the same rules, board and charts."""

    @cached_property
    def memo(self) -> dict[Hashable, Any]:
        return {}

    @cached_property
    def stacks(self) -> Mapping[Hex, tuple[U, ...]]:
        found: dict[Hex, tuple[U, ...]] = {}
        for unit in self.units.values():
            found[unit.hex] = (*found.get(unit.hex, ()), unit)
        return found

    def at(self, hex_: Hex) -> tuple[U, ...]:
        return self.stacks.get(hex_, ())

    def of(self, side: Side) -> tuple[U, ...]:
        return tuple(unit for unit in self.units.values() if unit.side == side)

    def named(self, ids: Iterable[str]) -> tuple[U, ...]:
        """These units, each once, leaving out any that have left the map."""
        return tuple(self.units[id_] for id_ in dict.fromkeys(ids) if id_ in self.units)

    def marked(self, kind: str) -> tuple[str, ...]:
        return self.markers.get(kind, ())

    def but(self, **changes: Any) -> Self:
        if changes.keys() & {"rules", "board", "charts"}:
            changes["tables"] = {}
        return replace(self, **changes)

    def under(self, *overlays: Overlay) -> Self:
        """The same position with more overlays in force."""
        return self.but(rules=Rules((*self.rules.overlays, *overlays)))

    def with_units(self, units: Iterable[U]) -> Self:
        return self.but(units={**self.units, **{unit.id: unit for unit in units}})

    def updating(self, ids: Iterable[str], **changes: Any) -> Self:
        return self.with_units(replace(unit, **changes) for unit in self.named(ids))

    def without(self, ids: Iterable[str]) -> Self:
        gone = set(ids)
        return self.but(units={id_: unit for id_, unit in self.units.items() if id_ not in gone})

    def with_markers(self, kind: str, where: Iterable[str]) -> Self:
        markers = {**self.markers, kind: tuple(sorted(where))}
        return self.but(markers={name: found for name, found in markers.items() if found})

    def with_state(self, **changes: Any) -> Self:
        return self.but(state=replace(cast(Any, self.state), **changes))


AnyPosition: TypeAlias = Position[Any, Any]

Pos = TypeVar("Pos", bound=AnyPosition)
Args = TypeVarTuple("Args")
R = TypeVar("R")


def remembered(function: Callable[[Pos, *Args], R]) -> Callable[[Pos, *Args], R]:
    """Caches a function's results on the position, so that they go when it goes."""

    @wraps(function)
    def recall(position: Pos, /, *args: *Args) -> R:
        key = (function, args)
        if key not in position.memo:
            position.memo[key] = function(position, *args)
        return cast(R, position.memo[key])

    return recall


def ids(units: Iterable[Counter]) -> tuple[str, ...]:
    return tuple(unit.id for unit in units)


def by_hex(units: Iterable[U]) -> dict[Hex, list[U]]:
    found: dict[Hex, list[U]] = {}
    for unit in units:
        found.setdefault(unit.hex, []).append(unit)
    return found
