"""Misreadings of section 5."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason, fault
from tutor.engine.words import figure, spelled
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.stacking import (
    BOX_DIVISIONS,
    BOX_UNITS,
    DIVISION_WEIGHT,
    NORTH_DIVISIONS,
    SOUTH_STACK,
    STACKING_LIMIT,
    box_faults,
    brigades,
    division_weight,
    stack_faults,
    taking_room,
)

_TOPICS = ("stacking",)


def _with_helicopters(
    usual: Callable[[Pos, Iterable[Unit]], list[Unit]], position: Pos, units: Iterable[Unit]
) -> list[Unit]:
    units = list(units)
    return [*usual(position, units), *(unit for unit in units if unit.is_helicopter)]


def _apart(
    usual: Callable[[Pos, Hex, Sequence[Unit]], list[Reason]], position: Pos, hex_: Hex, units: Sequence[Unit]
) -> list[Reason]:
    boxed = [unit for unit in units if unit.is_corps or unit.corps]
    return usual(position, hex_, boxed) + usual(position, hex_, [unit for unit in units if unit not in boxed])


def _like_a_hex(
    usual: Callable[[Pos, Unit, Sequence[Unit]], list[Reason]], position: Pos, corps: Unit, box: Sequence[Unit]
) -> list[Reason]:
    faults = usual(position, corps, box)
    if brigades(position, [replace(unit, corps=None) for unit in box]) > STACKING_LIMIT:
        return [*faults, fault("5.2", f"{corps.id} holds more than a hex would.")]
    return faults


MISREADINGS = (
    Misreading(
        "three-of-any-size",
        "A hex holds any three units",
        "5",
        _TOPICS,
        "You counted a division as one unit, like a brigade.",
        f"The limit is {spelled(STACKING_LIMIT)} brigades. "
        f"By our reading a North division takes the room of {figure(DIVISION_WEIGHT[NORTH])}, "
        f"and a South division of {figure(DIVISION_WEIGHT[SOUTH])}.",
        division_weight.amended(lambda usual, p, side: Fraction(1)),
    ),
    Misreading(
        "south-stacks-two-divisions",
        "The South may stack two divisions",
        "5.3",
        _TOPICS,
        "You gave the South the North's limit.",
        f"Two South divisions never stack. A hex holds {SOUTH_STACK}.",
        division_weight.amended(lambda usual, p, side: usual(p, NORTH)),
    ),
    Misreading(
        "north-stacks-one-division",
        "The North may stack only one division",
        "5.1",
        _TOPICS,
        "You gave the North the South's limit.",
        f"The North may stack {spelled(NORTH_DIVISIONS)} divisions. "
        f"They take the same room as {spelled(STACKING_LIMIT)} brigades.",
        division_weight.amended(lambda usual, p, side: usual(p, SOUTH)),
    ),
    Misreading(
        "helicopter-takes-room",
        "A helicopter counts as a brigade",
        "5.3",
        _TOPICS,
        "You counted the helicopter against the limit.",
        "One helicopter may join any South stack. It comes on top of the usual limit.",
        taking_room.amended(_with_helicopters),
    ),
    Misreading(
        "artillery-stacks-free",
        "Artillery takes no room",
        "5",
        _TOPICS,
        "You left the artillery out of the count.",
        "An artillery brigade takes the room of any other brigade. Only one helicopter and the naval unit come free.",
        taking_room.amended(lambda usual, p, units: [unit for unit in usual(p, units) if not unit.is_artillery]),
        (("Yalu", "7.2.4"),),
    ),
    Misreading(
        "corps-shares-its-hex",
        "Other units may stack with a corps",
        "5.1",
        _TOPICS,
        "You let a unit stand beside a corps, outside its box.",
        "A corps stacks with nothing. Every other unit in its hex must be in its holding box.",
        stack_faults.amended(_apart),
    ),
    Misreading(
        "box-takes-any-five",
        "A corps holds any five units",
        "5.2",
        _TOPICS,
        "You put a third division in the corps.",
        f"A holding box takes {spelled(BOX_UNITS)} units. "
        f"No more than {spelled(BOX_DIVISIONS)} of them may be divisions.",
        box_faults.amended(lambda usual, p, corps, box: usual(p, corps, [replace(u, size="brigade") for u in box])),
    ),
    Misreading(
        "box-is-like-a-hex",
        "A corps holds no more than a hex",
        "5.2",
        _TOPICS,
        "You held the corps' box to the limit for a hex.",
        f"A holding box has its own limit: {spelled(BOX_UNITS)} units, {spelled(BOX_DIVISIONS)} of them divisions. "
        "That is how the North masses its strength.",
        box_faults.amended(_like_a_hex),
    ),
)
