"""Misreadings of what each mode does, and of when it may be changed."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from math import floor
from typing import TypeVar

from tutor.engine.coursework import Misreading
from tutor.engine.rules import Changes, Part
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.counters import Marker, Unit
from tutor.games.forgotten_war.model.figures import times
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import bars
from tutor.games.forgotten_war.rules.series.modes import mode_faults, too_late_to_change, zone_bars_mode
from tutor.games.forgotten_war.rules.series.strength import PACES, allowance, condition_factors
from tutor.games.forgotten_war.rules.series.zones import enemy_zone

_TOPICS, _CHANGES = ("modes",), ("mode-changes",)
_Faults = Callable[[Pos, Unit, str], Iterator[Reason]]


T = TypeVar("T")


def _without(marker: Marker, unit: Unit) -> Unit:
    return replace(unit, marker=None) if unit.marker == marker else unit


def ignoring(marker: Marker, target: Part[Pos, [Unit], T]) -> Changes:
    """A part that takes a unit, played as if this marker were not on it."""
    return target.amended(lambda usual, position, unit: usual(position, _without(marker, unit)))


def _defending_without(marker: Marker) -> Changes:
    return condition_factors.amended(lambda usual, position, unit, paid: usual(position, _without(marker, unit), paid))


def _from_combat_side(usual: Callable[[Pos, Unit], Ruling[Fraction]], position: Pos, unit: Unit) -> Ruling[Fraction]:
    return usual(position, replace(unit, move_ma=unit.combat_side_ma) if unit.marker == "strat" else unit)


def _whole(usual: Callable[[Pos, Unit], Ruling[Fraction]], position: Pos, unit: Unit) -> Ruling[Fraction]:
    ruling = usual(position, unit)
    return replace(ruling, value=Fraction(floor(ruling.value)))


def _frozen_by_zones(usual: _Faults, position: Pos, unit: Unit, mode: str) -> Iterator[Reason]:
    yield from usual(position, unit, mode)
    if unit.hex in enemy_zone(position, unit.side):
        yield bars("4.5a", f"{unit.id} is in an enemy zone.")


def _frozen_by_dg(usual: _Faults, position: Pos, unit: Unit, mode: str) -> Iterator[Reason]:
    yield from usual(position, unit, mode)
    if unit.marker == "dg":
        yield bars("5.10", f"{unit.id} is disorganized.")


MISREADINGS = (
    Misreading(
        "reserve-moves-in-full",
        "A unit in Reserve has all its MP",
        "OCS 5.7",
        _TOPICS,
        "You gave a unit under a Reserve marker all its MP.",
        f"While the marker is on, it has {times(PACES['reserve'])} of the MP on the side that shows. "
        "The rest is the price of acting later.",
        ignoring("reserve", allowance),
    ),
    Misreading(
        "reaction-in-full",
        "Reserves react with all their MP",
        "OCS 5.7b",
        _TOPICS,
        "You gave all its MP to a reserve released in the Reaction Phase.",
        f"Released to react, a reserve has {times(PACES['reacting'])} its MP. It has them all only in its own Exploitation Phase.",
        allowance.amended(lambda usual, p, unit: usual(p, replace(unit, released=False))),
    ),
    Misreading(
        "exploit-moves-in-full",
        "An Exploit marker gives a whole move",
        "OCS 5.9",
        _TOPICS,
        "You gave all its MP to a unit with an Exploit marker.",
        f"An Exploit marker is worth {times(PACES['exploit'])} a move. Only released reserves have all their MP in the Exploitation Phase.",
        ignoring("exploit", allowance),
    ),
    Misreading(
        "strat-doubles-combat-side",
        "Strat Mode doubles the Combat side's MP",
        "OCS 5.8",
        _TOPICS,
        "You doubled the MP on the Combat side.",
        "A unit in Strat Mode always shows its Move side. It is that side's MP that are doubled.",
        allowance.amended(_from_combat_side),
    ),
    Misreading(
        "allowance-rounds-down",
        "Fractions of an MP are dropped",
        "OCS 4.2",
        _TOPICS,
        "You dropped the fraction from a halved or quartered allowance.",
        "Allowances and strengths keep their fractions. Half an MP still pays for a hex of road.",
        allowance.amended(_whole),
    ),
    Misreading(
        "reserves-defend-in-full",
        "Reserves defend at full strength",
        "OCS 5.7",
        _TOPICS,
        "You let a unit in Reserve defend at full strength.",
        "Caught under its marker, a reserve defends at half strength. Keep reserves behind the line.",
        _defending_without("reserve"),
    ),
    Misreading(
        "strat-still-fights",
        "A unit in Strat Mode defends with its Move side",
        "OCS 5.8",
        _TOPICS,
        "You gave a unit in Strat Mode the strength on its Move side.",
        "In Strat Mode a unit has a strength of 0. Its action rating is 0 too.",
        _defending_without("strat"),
    ),
    Misreading(
        "reserve-in-a-zone",
        "Any mode may be taken in an enemy zone",
        "OCS 4.5a",
        _CHANGES,
        "You let a unit in an enemy zone go into Reserve or Strat Mode.",
        "Neither marker can be put on a unit in an enemy zone. Friends in the hex make no difference.",
        zone_bars_mode.amended(lambda usual, p, unit, mode: False),
    ),
    Misreading(
        "mode-changes-midway",
        "A unit may change mode part-way through its move",
        "OCS 5.4",
        _CHANGES,
        "You let a unit change mode after it had spent MP.",
        "A unit picks its mode as it starts to move. It cannot drive up in Move Mode and then turn over to fight.",
        too_late_to_change.amended(lambda usual, p, unit: False),
    ),
    Misreading(
        "zone-freezes-mode",
        "No mode may be changed in an enemy zone",
        "OCS 4.5a",
        _CHANGES,
        "You kept a unit from turning over because it is in an enemy zone.",
        "An enemy zone bars only Reserve and Strat Mode. A unit there may still turn to its Combat or Move side.",
        mode_faults.amended(_frozen_by_zones),
    ),
    Misreading(
        "dg-cannot-turn-over",
        "A DG unit cannot turn over",
        "OCS 5.10",
        _CHANGES,
        "You kept a disorganized unit from turning over.",
        "It keeps its DG marker until Clean Up. Under the marker it may still turn to its other side as it starts to move.",
        mode_faults.amended(_frozen_by_dg),
    ),
)
