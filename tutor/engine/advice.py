"""The hints that a game gives the computer players and the coach. Every position passed in is one side's view."""

from collections.abc import Callable, Container, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, Protocol

from tutor.engine.grid import Hex
from tutor.engine.position import AnyPosition, Side
from tutor.engine.procedure import Choice, Pick
from tutor.engine.ruling import Reason
from tutor.engine.worksheet import Worksheet


@dataclass(frozen=True)
class Decision:
    pick: Pick
    why: str
    """One line, for the other player to read."""


@dataclass(frozen=True)
class Objective:
    """A hex or town to take or to hold."""

    hex: Hex
    name: str
    units: int = 0
    """How many of the nearest counters to detach for it. With 0 it is a main effort: all others go to the nearest."""
    held: bool = False
    """The side has it, and means to keep it."""
    only: Container[str] | None = None
    """The counters that may be detached for it; by default, any but guns."""


class Outlook(Protocol):
    """The practice opponent's plan for a phase, as a game's own tactics consult it."""

    def score(self, position: AnyPosition, unit: Any, hex_: Hex) -> float:
        """How good the hex is for the counter, on the scale of `Advice.march`."""


@dataclass(frozen=True, kw_only=True)
class Verbs:
    """What a game's verbs mean. Any other verb is left to `Advice.special`."""

    move: tuple[str, ...] = ("move",)
    """Offers with `units`, a `guide` that tints where a counter can go, and a `route` to each such hex."""
    attack: tuple[str, ...] = ("attack",)
    """Offers whose `candidates` name attackers and targets, with a `preview`."""
    support: tuple[str, ...] = ("support",)
    """Offers of `units` and a number to add to either side of a battle, with a `preview`."""
    lose: tuple[str, ...] = ()
    """The pick's counters are lost or weakened."""
    shift: tuple[str, ...] = ()
    """The pick's counters end in its last hex, outside a move: retreats and advances."""
    usual: tuple[str, ...] = ("default",)
    """Buttons that do a chore in the usual way."""
    end: tuple[str, ...] = ("done",)
    """Buttons that end a phase, or decline."""


@dataclass(frozen=True, kw_only=True)
class Advice:
    objectives: Callable[[AnyPosition, Side], Iterable[Objective]]
    """Detachments are filled in this order."""
    worth: Callable[[AnyPosition, Any], float]
    """What a counter is worth in a fight. One worth 0, such as a ship, is moved only by `special`."""
    gain: Callable[[AnyPosition, Worksheet], float]
    """How good a previewed attack is for the attacker: -1 is a disaster, 0 not worth making, 1 a sure rout."""
    verbs: Verbs = Verbs()
    good_ratio: float = 3
    """The worth that attackers should have for each point of the defenders', after `cover`."""
    cover: Callable[[AnyPosition, Hex], float] = lambda _position, _hex: 1
    """How many times stronger a defender is there."""
    encircling: float = 0
    """What it is worth, on the scale of `march`, to close the last gap in the zones round an enemy."""
    gun_range: Callable[[AnyPosition, Any], int] = lambda _position, _unit: 0
    """Above 1 for a counter that should keep behind the line."""
    march: Callable[[AnyPosition, Side, Hex, Hex], int | None] = lambda _position, _side, _a, _b: 2
    """A rough cost of a step over many turns, 2 for open ground; None if it cannot be made."""
    ground: Callable[[AnyPosition], Hashable] = lambda _: None
    """All that `march` depends on beside the board, such as ferries or weather. Its costs are cached under this."""
    has_room: Callable[[AnyPosition, Hex, Any], bool] = lambda _position, _hex, _unit: True
    """May the counter end a phase there, with those already in it?"""
    supplied: Callable[[AnyPosition, Side], Container[Hex]] = lambda position, _side: position.board
    """Where a side's counters would be in supply."""
    supplied_for: Callable[[AnyPosition, Any], Container[Hex]] | None = None
    """The same for one counter, in a game where that depends on the counter. It is asked instead, once a phase."""
    hunger: float = 14
    """What it costs, on the scale of `march`, to stand anywhere else."""
    backed: Callable[[AnyPosition, Pick], Worksheet | None] = lambda _position, _pick: None
    """An attack's preview with the support that could be added later, where the offer's own leaves that out."""
    foreseen: Callable[[AnyPosition, Pick], Worksheet | None] = lambda _position, _pick: None
    """The same as the opponent expects it to turn out, where that differs: with the defender's support, say."""
    price: Callable[[AnyPosition, Pick], float] = lambda _position, _pick: 0
    """What an attack costs that its preview does not show, such as defensive fire, on the scale of `gain`."""
    special: Callable[[Choice], Decision | None] = lambda _: None
    """Asked first at every choice, for what is peculiar to the game. None, or an illegal pick, passes."""
    tactics: Callable[[Choice, Outlook], Iterable[Decision]] = lambda _choice, _outlook: ()
    """Other ways to travel, such as by air or sea. The first legal one is taken before each ordinary move."""
    prepare: Callable[[Choice, Pick], Decision | None] = lambda _choice, _attack: None
    """What to do before the attack that has been chosen, such as a bombardment. Attacks are then weighed afresh."""
    last: Callable[[Choice], Decision | None] = lambda _: None
    """Like `special`, but asked when no move or attack is left to make, before the phase is ended."""
    at_stake: Callable[[AnyPosition, Side], Iterable[Reason]] = lambda _position, _side: ()
    """For the coach: what it would cost to end the phase now."""
    cautions: Callable[[Choice, Pick], Iterable[Reason]] = lambda _choice, _pick: ()
    """For the coach: any other costly mistake in a legal pick."""
