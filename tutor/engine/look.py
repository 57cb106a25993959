"""What a game tells the interface to draw, in words that belong to no game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from tutor.engine.board import Board
from tutor.engine.grid import Hex
from tutor.engine.position import AnyPosition

Tint = Literal[
    "zone-1",  # a zone of the blue side, which as a rule is the game's first
    "zone-2",  # a zone of the red side
    "held-1",  # held by the blue side
    "held-2",  # held by the red side
    "reach",  # somewhere the picked counter can go
    "stop",  # likewise, but the move ends there
    "range",  # within range
    "source",  # a supply source
    "road-source",  # a road hex that serves as one
    "picked",  # chosen by the reader
    "target",  # under attack
    "lit",  # named by a reason
    "fault",  # named by a reason that forbids something
    "right",  # part of the right answer
    "wrong",  # picked, but no part of the right answer
    "missed",  # part of the right answer, but not picked
]
Stroke = Literal["move", "supply", "cut", "fire", "attack"]
Halo = Literal["picked", "ready", "lit", "fault", "spent"]


@dataclass(frozen=True)
class Line:
    hexes: tuple[Hex, ...]
    stroke: Stroke
    label: str = ""


@dataclass(frozen=True)
class Marks:
    """Highlights over a position. One hex may carry several tints."""

    tints: tuple[tuple[Hex, Tint], ...] = ()
    notes: Mapping[Hex, str] = field(default_factory=dict)
    """A few characters in a hex, such as the cost of getting there."""
    lines: tuple[Line, ...] = ()
    halos: Mapping[str, Halo] = field(default_factory=dict)
    tags: Mapping[str, str] = field(default_factory=dict)
    """A word or two under a counter, such as "cut off"."""

    def __or__(self, other: "Marks") -> "Marks":
        return Marks(
            tuple(dict.fromkeys(self.tints + other.tints)),
            {**self.notes, **other.notes},
            tuple(dict.fromkeys(self.lines + other.lines)),
            {**self.halos, **other.halos},
            {**self.tags, **other.tags},
        )


@dataclass(frozen=True)
class Face:
    """How one counter looks."""

    paper: str
    ink: str
    symbol: str
    """A NATO symbol by plain name (infantry, marine, armor, ...), or "ship"; "" for a hidden counter."""
    size: str
    """The mark over the symbol: I, II, III, X, XX; or a ship's class."""
    label: str
    factors: str
    """The bottom line, such as 7-5-10."""
    description: str
    """All of it in words, for screen readers and the side panel."""
    raised: str = ""
    """A small figure above and right of the first factor: a gun's range."""
    badges: tuple[str, ...] = ()
    """Markers on the counter, such as "OOS 2" or "Shock"."""
    reduced: bool = False
    toward: str = ""
    """On a board of towns: the counter is drawn on the road to this one."""


@dataclass(frozen=True)
class Feature:
    """How to draw and name one kind of terrain, hexside, route, place or marker."""

    title: str
    look: str


@dataclass(frozen=True)
class MapLayer:
    """A map overlay that the reader can switch on. It gets the picked counters."""

    title: str
    marks: Callable[[AnyPosition, tuple[str, ...]], Marks]
    places: tuple[str, ...] = ()
    """If any are given, it is offered only on a map that has one of them."""


@dataclass(frozen=True)
class Legend:
    """A game's map words, as files spell them, with their looks. The first terrain is the plainest."""

    terrain: Mapping[str, Feature]
    hexsides: Mapping[str, Feature]
    routes: Mapping[str, Feature]
    places: Mapping[str, Feature]
    markers: Mapping[str, Feature]
    hexside_markers: Mapping[str, Feature]
    face: Callable[[AnyPosition, Any], Face]
    red_first: bool = False
    """The game's first side is the red one, so tints and looks numbered 1 belong to its second."""
    void_at: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For an edition on another's map: a kind of place, and the named places where it is not shown."""
    lies_beneath: Callable[[Any], bool] = lambda unit: False
    """Whether a counter is drawn under the others in its stack, as a craft is under troops."""

    def places_on(self, board: Board) -> dict[str, frozenset[Hex]]:
        """The hexes that show each kind of place."""
        return {
            kind: board.place(kind).difference(*map(board.place, self.void_at.get(kind, ()))) for kind in self.places
        }
