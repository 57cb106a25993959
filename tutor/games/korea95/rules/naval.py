"""11.2, 11.4 and 11.6: raids, the evacuation of UW units, and the naval unit."""

from collections.abc import Iterable
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import figure, listed
from tutor.games.korea95.model.counters import SOUTH, Unit
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import coast, navigable
from tutor.games.korea95.rules.control import controller
from tutor.games.korea95.rules.militia import enemy_occupied, occupied_faults
from tutor.games.korea95.rules.movement import immobile_faults
from tutor.games.korea95.rules.transfers import Transfer, going_nowhere, not_begun_at, not_on_turn_one

MP_ASHORE = Fraction(2)
"""The MP that a unit may spend after coming ashore."""


def port_faults(position: Pos, side: str, hex_: Hex, rule: str) -> list[Reason]:
    if hex_ not in position.board.place("port"):
        return [fault(rule, f"{hex_} is not a port.", [hex_])]
    if controller(position, hex_) != side:
        return [fault("11.1", f"The port in {hex_} is not friendly to the {side}.", [hex_])]
    return occupied_faults(position, side, hex_, rule)


def shore_faults(position: Pos, unit: Unit, to: Hex, rule: str) -> Iterable[Reason]:
    yield from going_nowhere(unit, to, rule)
    if to not in coast(position):
        yield fault(rule, f"{to} is not a coastal hex: it needs land, and an all-sea hexside.", [to])
    yield from occupied_faults(position, unit.side, to, rule)
    yield Reason(rule, f"Once ashore it may spend {MP_ASHORE} MP, and attack at full strength.")


def shipping_busy(position: Pos) -> Iterable[Reason]:
    if "sea-transport" in position.state.used:
        yield fault("11.5", "There is no landing or raid in a turn with sea transport.")


def _cannot_raid(position: Pos, unit: Unit) -> Iterable[Reason]:
    yield from (*not_on_turn_one(position, "raiding"), *shipping_busy(position), *immobile_faults(position, (unit,)))
    yield from not_begun_at(position, unit, "port", "11.2")
    if "raid" in position.state.used:
        yield fault("11.2", "The South has made its one raid of this turn.")
    if "uw-evacuation" in position.state.used:
        yield fault("11.42", "There is no raid in the turn that a UW unit is evacuated.")


@part
def second_journey_faults(position: Pos, unit: Unit) -> list[Reason]:
    text = f"{unit.id} has already made a journey by air or sea in this turn."
    return [] if unit.limit is None else [fault("11.41", text, units=[unit.id], caveat="our reading")]


def evacuee_movement_faults(position: Pos, unit: Unit) -> Iterable[Reason]:
    yield from immobile_faults(position, (unit,))
    if unit.spent > Fraction(unit.ma, 2):
        text = f"{unit.id} has spent {figure(unit.spent)} MP; an evacuee may spend only half its {unit.ma}."
        yield fault("11.41", text, units=[unit.id])
    else:
        yield from second_journey_faults(position, unit)


def evacuation_faults(position: Pos, unit: Unit) -> Iterable[Reason]:
    yield from evacuee_movement_faults(position, unit)
    if unit.hex not in coast(position):
        yield fault("11.4", f"{unit.id} can be evacuated only from a coastal hex.", [unit.hex], [unit.id])


def _cannot_leave(position: Pos, unit: Unit) -> Iterable[Reason]:
    yield from evacuation_faults(position, unit)
    if {"raid", "uw-evacuation"}.intersection(position.state.used):
        yield fault("11.42", "Each turn allows one raid or one evacuation of a UW unit, and that has been used.")


def anchorage_faults(position: Pos, ship: Unit, to: Hex) -> Iterable[Reason]:
    if to not in navigable(position):
        yield fault("11.6", f"{ship.id} needs an all-sea or coastal hex that is not shallow water.", [to])
    yield from occupied_faults(position, SOUTH, to, "11.61")


def _at_anchor(position: Pos, ship: Unit) -> Iterable[Reason]:
    if position.state.beach:
        yield fault("11.351", f"{ship.id} stays with this turn's landing at {position.state.beach}.", units=[ship.id])


def nearest_open_water(position: Pos, ship: Unit) -> list[Hex]:
    """Where the naval unit may go when the enemy enters its hex."""
    waters = navigable(position) - enemy_occupied(position, SOUTH) - {ship.hex}
    nearest = min((position.board.distance(ship.hex, h) for h in waters), default=0)
    return sorted(h for h in waters if position.board.distance(ship.hex, h) == nearest)


def judge_stand_off(position: Pos, ship: Unit, to: Hex) -> Ruling[bool]:
    near = nearest_open_water(position, ship)
    if to not in near:
        return verdict([fault("11.61", f"{ship.id} must go to the nearest open water: {listed(near, 'or')}.", near)])
    return verdict([Reason("11.61", f"{ship.id} stands off to {to}, unharmed.", units=(ship.id,))])


RAID = Transfer(
    verb="raid",
    label="Raid",
    rule="11.2",
    side=SOUTH,
    suits=lambda unit: unit.is_uw,
    who="the South's UW units",
    hindered=_cannot_raid,
    targets=lambda position, _: coast(position),
    judge=lambda position, unit, to: shore_faults(position, unit, to, "11.2"),
)
EVACUATE = Transfer(
    verb="evacuate",
    label="Evacuation to a port",
    rule="11.41",
    side=SOUTH,
    suits=lambda unit: unit.is_uw,
    who="the South's UW units",
    hindered=_cannot_leave,
    targets=lambda position, _: position.board.place("port"),
    judge=lambda position, unit, to: going_nowhere(unit, to, "11.41") or port_faults(position, SOUTH, to, "11.41"),
)
SAIL = Transfer(
    verb="sail",
    label="Sailing",
    rule="11.61",
    side=SOUTH,
    suits=lambda unit: unit.is_naval,
    who="the naval unit",
    hindered=_at_anchor,
    targets=lambda position, _: navigable(position),
    judge=anchorage_faults,
)
