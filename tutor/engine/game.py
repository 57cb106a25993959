"""All that a game declares. Nothing outside `tutor.games` knows more about one than this."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tutor.engine.chart import ChartSpec
from tutor.engine.grid import Grid
from tutor.engine.look import Legend, MapLayer
from tutor.engine.position import AnyPosition, Counter, Side
from tutor.engine.procedure import Procedure
from tutor.engine.question import QuestionKind
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Ruling


@dataclass(frozen=True)
class Phase:
    name: str
    title: str


@dataclass(frozen=True)
class Flaw:
    """Why a position cannot be on the table, and the counter or the file's key at fault."""

    text: str
    unit: str = ""
    key: str = ""


@dataclass(frozen=True)
class Outcome:
    winner: str
    """A side, or `draw`."""
    level: str
    points: int | None = None
    """Where the game counts them."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    name: str
    title: str
    sides: tuple[Side, ...]
    grid: Grid
    legend: Legend
    unit_type: type[Counter]
    """A dataclass whose fields are a unit's keys in a scenario file."""
    state_type: type
    """A dataclass, every field with a default, whose fields are further top-level keys of the file."""
    charts: Mapping[str, ChartSpec] = field(default_factory=dict)
    turns: range
    default_turn: int = 1
    phases: tuple[Phase, ...]
    """Every phase that a position can be in, an ordinary player-turn's first. `phases_of` gives those to show."""
    options: Mapping[str, Overlay] = field(default_factory=dict)
    questions: Mapping[str, QuestionKind] = field(default_factory=dict)
    layers: Mapping[str, MapLayer] = field(default_factory=dict)
    flaws: Callable[[AnyPosition], Iterable[Flaw]] = lambda _: ()
    """Checks a position as a file gives it."""
    prepare: Callable[[AnyPosition], AnyPosition] = lambda position: position
    """Fills in what a file leaves unsaid. Preparing twice changes nothing more."""
    as_first_released: Callable[[AnyPosition], AnyPosition] | None = None
    """For a saved action that today's rules cut short: its start, set to finish by the steps that it began with."""
    next_action: Procedure
    free_play: Procedure = lambda position: position.game.next_action(position)
    """Moves counters of either side about, outside the sequence of play. A game without it keeps to the sequence."""
    overlays: tuple[Overlay, ...] = ()
    """Always in force, under any options: what makes this an edition of another game."""
    base: str = ""
    """The game whose maps, charts and scenarios serve wherever this one has none of that name."""
    edition: str = ""
    """What to call these rules beside another edition's, where the title will not do."""
    cited_as: Callable[[str, Side], str] = lambda rule, _: rule
    """For an edition that renumbers its base game's rules: its own number for one, in a side's player-turn."""
    folder: Path | None = None
    """Where its `maps` and `charts` are, for a game that is not shipped."""
    implied_turn: Callable[[Any], int | None] = lambda _: None
    """From the state as a file gives it (a date, a scenario's number), the turn of a file that has no `turn`."""
    view: Callable[[AnyPosition, Side], AnyPosition] = lambda position, _: position
    """The position as one side may know it."""
    outcome: Callable[[AnyPosition], Ruling[Outcome] | None] = lambda _: None
    """How the game ended; None while it goes on."""
    phases_of: Callable[[AnyPosition], tuple[Phase, ...]] = lambda position: position.game.phases
    """The sequence that the position's phase belongs to."""
    tracks: Callable[[AnyPosition], tuple[tuple[str, str], ...]] = lambda _: ()
    """Short labels and values for a status strip. Both sides may read them."""

    @property
    def sides_by_colour(self) -> tuple[Side, ...]:
        """The blue side, then the red."""
        return self.sides[::-1] if self.legend.red_first else self.sides
