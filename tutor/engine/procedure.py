"""An action is a short generator that stops at choices, rolls and notes, and returns the position after it."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from typing import Literal, TypeAlias, TypeVar

from tutor.engine.dice import ONE_DIE
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import AnyPosition, Side
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed
from tutor.engine.worksheet import Worksheet


@dataclass(frozen=True)
class Pick:
    """An answer, as a named record: what is done, by which counters, where, and how much."""

    verb: str
    units: tuple[str, ...] = ()
    hexes: tuple[Hex, ...] = ()
    number: int = 0


NEXT = Pick("next")


def rolled(number: int) -> Pick:
    return Pick("roll", number=number)


@dataclass(frozen=True, kw_only=True)
class Offer:
    """One kind of thing that a side may do now, and how to build it from clicks. With no shape it is a button."""

    verb: str
    label: str
    check: Callable[[Pick], Ruling[bool]] = lambda _: Ruling(True)
    candidates: Callable[[], Iterable[Pick]] | None = None
    """Picks worth checking, among them a legal one if any exists. None for a plain button."""
    how: str = ""
    """A sentence on what to click."""
    units: tuple[str, ...] = ()
    """The counters that can take part. Others may be tried, and are refused with the reason."""
    group: Literal["none", "fixed", "one", "stack", "any"] = "none"
    """How counters are picked: not at all, already (`picked`), singly, several in one hex, or several anywhere."""
    picked: tuple[str, ...] = ()
    shape: Literal["none", "path", "hex", "hexes", "hexside"] = "none"
    """What is picked on the map. A path or a hexside is sent when complete; the others wait for the button."""
    length: int = 0
    """A path that must have this many hexes is built up a click at a time."""
    route: Callable[[Pick, Hex], tuple[Hex, ...]] | None = None
    """The path meant by a click on a hex, legal if there is one. By default, straight on from the path so far."""
    aim: Callable[[str], Hex | None] = lambda _: None
    """The only hex that a counter can act on, if it is bound to one. Picking the counter picks the hex."""
    guide: Callable[[Pick], Marks] = lambda _: Marks()
    """What to highlight for an unfinished pick."""
    most: int = 0
    """The largest number that may go with the pick."""
    number_label: str = ""
    preview: Callable[[Pick], Worksheet | None] = lambda _: None
    barred: str = ""
    """What a button says while the rules forbid it, if there are better words than "not allowed"."""

    @property
    def is_button(self) -> bool:
        return self.group in ("none", "fixed") and self.shape == "none" and not self.most

    def options(self) -> Iterator[Pick]:
        tries = self.candidates() if self.candidates else [Pick(self.verb)]
        return (pick for pick in tries if self.check(pick).value)


@dataclass(frozen=True)
class Choice:
    position: AnyPosition
    side: Side
    prompt: str
    offers: tuple[Offer, ...]
    rule: str
    """The rule that asks for this choice."""
    marks: Marks = field(default_factory=Marks)
    sheet: Worksheet | None = None

    def offer(self, verb: str) -> Offer | None:
        return next((offer for offer in self.offers if offer.verb == verb), None)

    def options(self) -> Iterator[Pick]:
        return (pick for offer in self.offers for pick in offer.options())

    def first_option(self, verb: str) -> Pick | None:
        offer = self.offer(verb)
        return next(offer.options(), None) if offer else None

    def check(self, pick: Pick) -> Ruling[bool]:
        offer, misfits = self.offer(pick.verb), self.misfits(pick)
        return offer.check(pick) if offer and not misfits else verdict(fault(self.rule, text) for text in misfits)

    def misfits(self, pick: Pick) -> list[str]:
        """What keeps the pick from having the shape of any offer. The game's rules judge only a pick with none."""
        offer = self.offer(pick.verb)
        if offer is None:
            verbs = listed((offer.verb for offer in self.offers), "or")
            return [f"This is not the moment for '{pick.verb}': {self.side} may {verbs}."]
        faults = [f"{id_} is not on the map." for id_ in pick.units if id_ not in self.position.units]
        faults += [f"{hex_} is off the map." for hex_ in pick.hexes if hex_ not in self.position.board]
        if pick.number < 0:
            faults.append("The number cannot be below 0.")
        if len(set(pick.units)) < len(pick.units):
            faults.append("A counter is named twice.")
        if offer.group == "one" and len(pick.units) != 1:
            faults.append("Pick one counter.")
        if offer.group == "stack" and not pick.units:
            faults.append("Pick a counter first.")
        if offer.shape in ("path", "hexes") and not pick.hexes:
            faults.append("Pick a hex on the map.")
        if offer.shape == "hex" and len(pick.hexes) != 1:
            faults.append("Pick one hex on the map.")
        if offer.shape == "hexside" and len(pick.hexes) != 2:
            faults.append("Pick the two hexes that share the hexside.")
        return faults


@dataclass(frozen=True)
class Roll:
    position: AnyPosition
    side: Side
    prompt: str
    rule: str
    units: tuple[str, ...] = ()
    """Whom the roll is for."""
    outcomes: Mapping[int, Fraction] = field(default_factory=lambda: ONE_DIE)
    marks: Marks = field(default_factory=Marks)
    sheet: Worksheet | None = None
    label: str = "Roll"
    """What the button says: a card is drawn, not rolled."""
    names: Mapping[int, str] = field(default_factory=dict)
    """What to call outcomes that are not the numbers they stand for."""

    def options(self) -> Iterator[Pick]:
        return (Pick("roll", self.units, number=number) for number in self.outcomes)

    def throw(self, random: Random) -> Pick:
        return random.choices(list(self.options()), [float(chance) for chance in self.outcomes.values()])[0]

    def check(self, pick: Pick) -> Ruling[bool]:
        if pick.verb != "roll" or pick.number not in self.outcomes:
            return verdict([fault(self.rule, f"A roll from {min(self.outcomes)} to {max(self.outcomes)} comes next.")])
        if pick.units and pick.units != self.units:
            return verdict([fault(self.rule, f"This roll is not for {listed(pick.units)}.")])
        return Ruling(True)


@dataclass(frozen=True)
class Fought:
    """How a battle came out, beside what might have been."""

    side: Side
    """Who attacked or fired."""
    chances: Mapping[str, Fraction]
    """Before any die was thrown."""
    result: str
    """One of those."""


@dataclass(frozen=True)
class Note:
    """Something that happened. It goes in the log, and waits to be read only if `pause` is set."""

    position: AnyPosition
    reasons: tuple[Reason, ...]
    pause: bool = False
    sheet: Worksheet | None = None
    fought: Fought | None = None
    """For the review of a game, on a note that pauses."""

    def options(self) -> Iterator[Pick]:
        return iter([NEXT])

    def check(self, pick: Pick) -> Ruling[bool]:
        return (
            Ruling(True) if pick == NEXT else verdict([fault(self.reasons[0].rule, "There is nothing to choose yet.")])
        )


Stop: TypeAlias = Choice | Roll | Note

T = TypeVar("T")
Steps: TypeAlias = Generator[Stop, Pick, T]
Procedure: TypeAlias = Callable[[AnyPosition], Steps[AnyPosition] | None]
"""Gives the next action in a position, or None when the game is over."""
