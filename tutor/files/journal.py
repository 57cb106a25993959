"""What a save keeps for the page, beside the game itself: the way back, and what the review tells."""

from dataclasses import dataclass
from typing import Literal

from tutor.engine.playthrough import Playthrough, Record
from tutor.engine.procedure import Pick
from tutor.engine.ruling import Reason
from tutor.files.faults import BadInput
from tutor.files.logs import Damage, unpack
from tutor.files.reading import parse_scenario


@dataclass(frozen=True)
class Checkpoint:
    """An earlier stop."""

    position: str
    """A scenario file for the start of its action, packed as a page of the log is."""
    action: tuple[Record, ...]

    def reopened(self) -> Playthrough | None:
        """Play at that stop, with no log. None if the rules as they now stand cannot reach it."""
        try:
            run = Playthrough(parse_scenario("".join(unpack([self.position], str, "an earlier position"))).position)
        except (BadInput, Damage):
            return None
        return None if run.resume(self.action, ()) else run


@dataclass(frozen=True)
class Click:
    """A person's decision, which Back can reach."""

    picks_before: int
    turn: int
    button: bool = False
    """It was made with a plain button, as one ends a phase."""


@dataclass(frozen=True)
class Trail:
    """The picks that led from a checkpoint to where the game was saved, and the clicks among them."""

    start: Checkpoint
    log_length: int
    """At the checkpoint."""
    picks: tuple[Pick, ...]
    clicks: tuple[Click, ...]


@dataclass(frozen=True)
class Slip:
    """A try that the rules refused, or that the coach doubted."""

    kind: Literal["refused", "doubted"]
    turn: int
    side: str
    phase: str
    action: str
    """The label of what was tried."""
    pick: Pick
    reasons: tuple[Reason, ...]
    where: Checkpoint | None = None


@dataclass(frozen=True)
class Tally:
    """How things stood as a turn began."""

    log_length: int
    turn: int
    strengths: tuple[int, ...]
    """In the game's order of sides."""
    score: int | None = None


@dataclass(frozen=True)
class Throw:
    """An attack, in hundredths of a rout: what its odds were worth, and what it got."""

    log_length: int
    turn: int
    side: str
    expected: int
    got: int


@dataclass(frozen=True)
class Journal:
    slips: tuple[Slip, ...] = ()
    tallies: tuple[Tally, ...] = ()
    throws: tuple[Throw, ...] = ()
