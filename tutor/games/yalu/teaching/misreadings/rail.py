"""Misreadings of rail movement."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.ruling import Reason, Ruling
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit, enemy_of
from tutor.games.yalu.model.state import Pos, guerrilla_hexes, held_by
from tutor.games.yalu.rules.rail import RAIL_HEXES, UN_BOARDING_MP, boarding, rail_allowance, track_cut, unsafe
from tutor.games.yalu.rules.weather import effect
from tutor.games.yalu.rules.zones import zone

_TOPICS = ("rail",)
Length = Callable[[Pos, Side], Ruling[int]]


def _in_any_weather(usual: Length, position: Pos, side: Side) -> Ruling[int]:
    found = usual(position, side)
    return replace(found, value=found.value + effect(position, f"{side.lower()}-rail-lost").value)


def _no_further_for_the_un(usual: Length, position: Pos, side: Side) -> Ruling[int]:
    found = usual(position, side)
    return replace(found, value=max(found.value - RAIL_HEXES[side] + RAIL_HEXES[COMMUNIST], 0))


def _guerrillas_too(usual: Callable[[Pos, Side], frozenset[Hex]], position: Pos, side: Side) -> frozenset[Hex]:
    bands = guerrilla_hexes(position) if side == UN else ()
    return usual(position, side) | {h for hex_ in bands for h in position.board.neighbours[hex_]}


def _after_a_march(usual: Callable[[Pos, Unit], Reason], position: Pos, unit: Unit) -> Reason:
    found = usual(position, unit)
    unmoved = usual(position, replace(unit, moved=False, spent=Fraction(0)))
    return unmoved if unit.side == COMMUNIST and not unit.halted else found


MISREADINGS = (
    Misreading(
        "trains-ignore-weather",
        "Trains run as far in any weather",
        "4.2",
        ("rail", "weather"),
        "You gave the train its whole run in weather that shortens it.",
        "Bad weather takes hexes off a ride. Each side's Weather Effects Chart says how many.",
        rail_allowance.amended(_in_any_weather),
    ),
    Misreading(
        "un-trains-run-twelve",
        "UN trains run no further than Communist ones",
        "9.3.2.1",
        _TOPICS,
        f"You started a UN train from {RAIL_HEXES[COMMUNIST]} hexes.",
        f"A UN train runs {RAIL_HEXES[UN]} hexes in good weather. Only the Communists stop at {RAIL_HEXES[COMMUNIST]}.",
        rail_allowance.amended(_no_further_for_the_un),
    ),
    Misreading(
        "trains-pass-the-enemy",
        "A train may pass beside the enemy",
        "9.2.2.3",
        _TOPICS,
        "You ran a train past an enemy unit that has a zone.",
        "The enemy need not be on the line to close it. The ride ends before the hex beside such a unit.",
        unsafe.amended(lambda usual, p, side: held_by(p, enemy_of(side))),
    ),
    Misreading(
        "only-zones-stop-trains",
        "Only a zone stops a train",
        "9.2.2.3",
        _TOPICS,
        "You ran a train past an enemy because it has no zone.",
        "A train may not come next to enemy troops, with a zone or without. Only guerrillas are excepted.",
        unsafe.amended(lambda usual, p, side: zone(p, enemy_of(side)) | held_by(p, enemy_of(side))),
    ),
    Misreading(
        "guerrillas-stop-trains",
        "A guerrilla beside the line stops a train",
        "9.3.2.2",
        _TOPICS,
        "You stopped a train for a guerrilla beside the line.",
        "A UN train may pass next to a guerrilla. Only one on the line itself can hinder it.",
        unsafe.amended(_guerrillas_too),
    ),
    Misreading(
        "trains-cross-breaks",
        "A Rail Break does not stop a train",
        "13.7.3",
        _TOPICS,
        "You ran a train through a Rail Break.",
        "No train enters a hex with a Rail Break. It is only supply that still gets through.",
        track_cut.amended(lambda usual, p, a, b: None),
    ),
    Misreading(
        "communists-march-to-trains",
        "A Communist unit may march to the line and ride",
        "9.2.2.1",
        _TOPICS,
        "You let a Communist unit ride after it had marched.",
        f"A Communist unit must begin the phase on the line. Only the UN may march there, and board for {UN_BOARDING_MP} MP.",
        boarding.amended(_after_a_march),
    ),
)
