"""The booklet's tracks and notes. Each field is a top-level key of a scenario file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Literal, TypeAlias

from tutor.engine.grid import Hex
from tutor.engine.position import Between, Side
from tutor.games.forgotten_war.model.booklet.calendar import TurnDate
from tutor.games.forgotten_war.model.counters import Factor, Few, Name, Unit

Weather: TypeAlias = Literal["flight", "no-flight", "limited-flight"]
Number: TypeAlias = Literal[
    "none", "5.1", "5.2", "5.3", "5.4", "5.5", "5.6", "5.7", "5.8", "5.9", "5.10", "5.11", "5.12", "5.13"
]
Freedom: TypeAlias = Literal["with-north-koreans", "with-friends", "at-sea", "any-base", "base-in-china", "in-japan"]


@dataclass(frozen=True, kw_only=True)
class Wave:
    """Craft in one hex that land on one roll (OCS 18.5f)."""

    craft: tuple[Name, ...]
    as_port: bool = False
    """It is an LST that is to become a port."""


@dataclass(frozen=True, kw_only=True)
class Booklet:
    date: TurnDate | None = None
    """Another way to write `turn`. It is cleared once read."""
    scenario: Number = "none"
    """Whose special rules, arrivals and victory conditions apply. With none, nothing is scheduled to arrive."""
    rolls: bool = True
    """Supply and Repls are rolled for, where the scenario has them."""
    weather: Weather = "flight"
    conqueror: Side | None = None
    """The side found holding all eight victory lines (1.5a)."""
    ppz: Literal["unchecked", "occupied", "abandoned"] = "unchecked"
    """The Pusan Perimeter Zone at its last check (1.10)."""
    abandoned_early: bool = False
    """Before 8 Sept 1950."""
    china: Literal["waiting", "limited", "intervened"] = "waiting"
    shipped: Fraction = Fraction(0)
    """Shipping points spent in this phase (3.7b)."""
    shipped_from_japan: Fraction = Fraction(0)
    """Of those, on SP from Japan."""
    sailed: tuple[Name, ...] = ()
    """Craft that have left the Sea Box in this phase."""
    new_ports: tuple[Hex, ...] = ()
    """LST ports opened in this phase, which work from the next."""
    waves: tuple[Wave, ...] = ()
    """Landings that wait for their rolls."""
    landings_rolled: bool = False
    """This phase's are made, so no craft moves or lands again in it."""
    landed: tuple[Name, ...] = ()
    """Troops that came ashore on those rolls."""
    cleared_beaches: tuple[Hex, ...] = ()
    """Coastal hexes whose last defenders a barrage has destroyed, until the UN's Combat Phase ends."""

    older_save: bool = False
    """The action under way was saved by release 0.1, and finishes by that release's steps."""

    # Setting up.
    front: bool = False
    """Work out from the counters who controls the towns. It is cleared once read."""
    setting_up: bool = False
    """Play has not begun, so options may still change the set-up."""
    free_to_set_up: Mapping[Freedom, tuple[Name, ...]] = field(default_factory=dict)
    """Counters whose owner may still choose where they start."""
    ready: tuple[Side, ...] = ()
    """The sides that have finished setting up."""
    applied: tuple[Name, ...] = ()
    """Options whose one-off changes have been made."""

    # Arrivals.
    arriving: tuple[Unit, ...] = ()
    """Counters to be placed now."""
    infiltrating: tuple[Unit, ...] = ()
    """The Intervention Force, as it is being deployed."""
    infiltration: Few = 0
    """How far from China it may be."""
    held_up: tuple[Unit, ...] = ()
    """Arrivals that found no place, and try again next turn."""
    arrived_through: Mapping[Name, Factor] = field(default_factory=dict)
    """For the parts of the schedule that can come early or late, the last turn taken from each."""

    # Options.
    ignored: Factor | None = 0
    """Intervention results passed up (4.2b). None as the UN sees it, while the rolls are secret."""
    sanctuary_kept: Mapping[Side, Factor] = field(default_factory=dict)
    """The turn for which a side has said that it keeps the air sanctuary through the enemy's phases."""
    sanctuary_broken: bool = False
    dedicated: Mapping[Hex, Name] = field(default_factory=dict)
    """Air bases, with the division that each supports (4.4)."""
    soviet_response: Literal["none", "support", "nukes"] | None = None
    """Given once the UN has turned to nuclear weapons (4.7b)."""
    bombs: Mapping[Side, Few] = field(default_factory=dict)
    clouds: Mapping[Hex, Few] = field(default_factory=dict)
    """How often each mushroom cloud has been turned."""
    support_is_free: bool = False
    """4.8 came in with another option, and shifts no victory level of its own."""
    base_levels: Mapping[Side, Few] = field(default_factory=dict)
    """Air base levels still to be set up (4.10)."""
    points: Annotated[int, Between(-999, 999)] = 0
    """Victory points under 4.12: above 0 for the UN, below for the Communists."""
