"""Section 9: what a step costs, and whether a path is legal."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from tutor.engine.chart import Cell
from tutor.engine.grid import Hex, hexside
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted, figure, listed
from tutor.games.inchon.model.counters import UN, Unit, enemy_of
from tutor.games.inchon.model.occupancy import enemy_in
from tutor.games.inchon.model.state import Pos, troops
from tutor.games.inchon.model.terrain import FERRY, han_between
from tutor.games.inchon.rules.barriers import barrier, han_reminders, ship_barrier
from tutor.games.inchon.rules.factors import allowance
from tutor.games.inchon.rules.zones import enemies_covering, zone, zone_of, zones_against_moving

# For each row of the terrain chart: what one of them is called, and the rule that charges it on foot and mechanized.
_COST_ROWS = {
    "road": ("road hex", "9.6A", "9.6A"),
    "rural": ("rural hex", "9.4A", "9.4C"),
    "hill": ("hill hex", "9.4A", "9.4C"),
    "urban": ("urban hex", "9.4A", "9.4C"),
    "minor-river": ("minor river crossing", "9.4A", "9.4C"),
    "nkpa-ferry": ("ferry crossing", "9.7A", "9.7A"),
    "un-ferry": ("ferry crossing", "9.8A", "9.8A"),
}


class Move(NamedTuple):
    legal: bool
    cost: Fraction | None
    """None when the path cannot be walked at any price."""


@part
def by_road(position: Pos, a: Hex, b: Hex) -> bool:
    return b in position.board.links("road").get(a, ())


@part
def cost_rows(position: Pos, unit: Unit, a: Hex, b: Hex) -> tuple[str, ...]:
    """The rows of the terrain chart that a step is charged by."""
    road = by_road(position, a, b)
    rows: tuple[str, ...] = ("road" if road else position.board.terrain[b],)
    if han_between(position, a, b):
        return (*rows, FERRY[unit.side])
    return (*rows, "minor-river") if "minor-river" in position.board.between(a, b) and not road else rows


@part
def row_cost(position: Pos, unit: Unit, row: str) -> Cell:
    return position.charts["terrain"].rows[row]["mech" if unit.is_mechanized else "non-mech"]


def step_cost(position: Pos, unit: Unit, a: Hex, b: Hex) -> Fraction:
    rows = () if unit.is_ship else cost_rows(position, unit, a, b)
    return sum((row_cost(position, unit, row).value for row in rows), Fraction(0))


@part
def ferry_takes(position: Pos, unit: Unit, a: Hex, b: Hex, escorted: bool) -> bool:
    """UN vehicles need an engineer on either bank (9.8C); one that travels with them will do."""
    on_bank = has_engineer((*troops(position, a, UN), *troops(position, b, UN)))
    return unit.side != UN or not unit.is_mechanized or escorted or on_bank


def has_engineer(units: Iterable[Unit]) -> bool:
    return any(unit.type == "engineer" for unit in units)


def step_barrier(position: Pos, unit: Unit, a: Hex, b: Hex, escorted: bool = False) -> Reason | None:
    """Why the ground itself forbids a step, in a move, a retreat or an advance."""
    if b not in position.board.neighbours[a]:
        return fault("9.1B", f"{b} does not touch {a}: units go from a hex to the one beside it.", [a, b], [unit.id])
    if unit.is_ship:
        return ship_barrier(position, unit, a, b)
    if reason := barrier(position, unit.side, a, b):
        return reason
    if han_between(position, a, b) and not ferry_takes(position, unit, a, b, escorted):
        text = f"{unit.id} is mechanized, so it can use the ferry {hexside(a, b)} only with an engineer on a bank."
        return fault("9.8C", text, [a, b], [unit.id])
    return None


@part
def stops(position: Pos, unit: Unit) -> frozenset[Hex]:
    """Hexes that end the unit's move when it enters them (5.3A)."""
    return zones_against_moving(position, unit)


@part
def closed_at_first(position: Pos, unit: Unit) -> frozenset[Hex]:
    """Hexes that cannot be the first of the unit's move: zone to zone (5.3B)."""
    zones = zones_against_moving(position, unit)
    return zones if unit.hex in zones else frozenset()


@part
def sure_of_one_hex(position: Pos, unit: Unit) -> bool:
    """No unit is: the first hex must be paid for like any other (9.1C)."""
    return False


@part
def kept_still(position: Pos, unit: Unit) -> Reason | None:
    """Why a unit cannot move at all this turn."""
    if unit.is_ship and position.turn == 1:
        return fault("14.9G", f"{unit.id} is a ship, and no ship moves on the Invasion Turn.", units=[unit.id])
    return None


@part
def zone_remarks(position: Pos, unit: Unit, path: Sequence[Hex]) -> tuple[Reason, ...]:
    """Why the enemy zones along a path do not hinder the unit."""
    return ()


def points_left(position: Pos, unit: Unit) -> Fraction:
    return allowance(position, unit).value - unit.spent


def halted(position: Pos, unit: Unit) -> bool:
    return unit.moved and unit.hex in stops(position, unit)


def judge_move(position: Pos, unit: Unit, path: Sequence[Hex], escorted: bool = False) -> Ruling[Move]:
    """Every fault of a path, or what it costs."""
    if still := kept_still(position, unit):
        return Ruling(Move(False, None), (still,))
    steps = list(pairwise((unit.hex, *path)))
    walls = list(filter(None, (step_barrier(position, unit, a, b, escorted) for a, b in steps)))
    if walls and not unit.is_ship:
        walls += han_reminders(position, unit.side, steps)
    reasons = [*walls, *filter(None, (enemy_in(position, unit, hex_) for hex_ in path))]
    reasons += [*_zone_reasons(position, unit, path), *zone_remarks(position, unit, path)]
    cost = None if walls else sum((step_cost(position, unit, a, b) for a, b in steps), Fraction(0))
    if unit.is_ship and not walls:
        reasons.append(Reason("9.9A", f"{unit.id} sails to {path[-1] if path else unit.hex}, and ships count no MP."))
        if any(h in zone(position, enemy_of(unit.side)) for h in path):
            reasons.append(Reason("5.1D", "Zones of control do not stop ships.", units=(unit.id,)))
        if shared := [h for h in path if troops(position, h, enemy_of(unit.side))]:
            reasons.append(Reason("9.3B", f"A ship may share {listed(shared)} with NKPA troops.", tuple(shared)))
    elif cost is not None:
        bill = list(_cost_reasons(position, unit, steps, cost))
        if bill[0].fault or verdict(reasons).value:
            reasons = [*bill, *reasons]
    ruling = verdict(reasons)
    return Ruling(Move(ruling.value, cost), ruling.reasons)


def _cost_reasons(position: Pos, unit: Unit, steps: Sequence[tuple[Hex, Hex]], cost: Fraction) -> Iterable[Reason]:
    full, left, me = allowance(position, unit), points_left(position, unit), (unit.id,)
    drawn = (unit.hex, *(b for _, b in steps))
    if cost <= left or (len(steps) == 1 and not unit.moved and sure_of_one_hex(position, unit)):
        after = figure(max(left - cost, Fraction(0)))
        text = f"{unit.id} pays {figure(cost)} MP to reach {drawn[-1]}, leaving {after} of {full.value}."
        yield Reason("9.1A", text, units=me, caveat=unit.caveat("ma"), path=drawn)
    else:
        text = f"The way to {drawn[-1]} costs {figure(cost)} MP, and {unit.id} has only {figure(left)}."
        if len(steps) == 1 and not unit.moved:
            text += " Even a first hex must be paid for in full."
        yield Reason("9.1C", text, units=me, fault=True, caveat=unit.caveat("ma"), path=drawn)
    yield from full.reasons
    for row, times in Counter(row for a, b in steps for row in cost_rows(position, unit, a, b)).items():
        (noun, foot_rule, mech_rule), cell = _COST_ROWS[row], row_cost(position, unit, row)
        text = f"{counted(times, noun)} at {figure(cell.value)} MP"
        if unit.is_mechanized:
            yield Reason(mech_rule, f"{text} for a mechanized unit.", caveat=cell.caveat)
        else:
            yield Reason(foot_rule, f"{text}.", caveat=cell.caveat)
    for a, b in steps:
        uncharged = "minor-river" in position.board.between(a, b) and "minor-river" not in cost_rows(
            position, unit, a, b
        )
        if by_road(position, a, b) and uncharged:
            yield Reason("9.6A", f"The road bridges the river into {b} at no extra cost.", caveat="our reading")
        elif not by_road(position, a, b) and b in position.board.links("rail").get(a, ()):
            yield Reason("9.6B", "A railroad is no help to movement.")
        elif not by_road(position, a, b) and b in position.board.links("road"):
            yield Reason("9.6A", f"{b} has a road, but the step from {a} does not follow it.")


def _zone_reasons(position: Pos, unit: Unit, path: Sequence[Hex]) -> Iterable[Reason]:
    if not path:
        return
    stopping, no_slipping, me = stops(position, unit), closed_at_first(position, unit), (unit.id,)

    def friends_note(hex_: Hex) -> Iterable[Reason]:
        if friends := tuple(id_ for id_ in ids(troops(position, hex_, unit.side)) if id_ != unit.id):
            yield Reason(
                "5.4B", f"Having {listed(friends)} in {hex_} does not cancel the zone for moving.", units=friends
            )
        elif hex_ in zone(position, unit.side) and any(
            id_ != unit.id for id_ in enemies_covering(position, enemy_of(unit.side), hex_)
        ):
            yield Reason("5.1C", f"A friendly zone also covers {hex_}, but it does not cancel the enemy's.")

    passed = [unit.hex] if halted(position, unit) else [h for h in path[:-1] if h in stopping]
    if not unit.moved and path[0] in no_slipping:
        culprits = tuple(
            dict.fromkeys(
                enemies_covering(position, unit.side, unit.hex) + enemies_covering(position, unit.side, path[0])
            )
        )
        text = f"{unit.id} cannot step straight from one enemy zone hex ({unit.hex}) to another ({path[0]})."
        yield fault("5.3B", f"{text} It has to step out into a free hex first.", [unit.hex, path[0]], culprits)
        yield from friends_note(path[0])
    elif not unit.moved and no_slipping:
        text = f"{unit.id} starts in an enemy zone, and leaves it for {path[0]} at no extra cost."
        if path[-1] in no_slipping and path[-1] in position.board.neighbours[unit.hex]:
            text = f"{unit.id} cannot step straight from zone to zone, so it goes round by {path[0]}."
        yield Reason("5.3B", text, units=me)
    if passed:
        culprits = enemies_covering(position, unit.side, passed[0])
        yield fault("5.3A", f"{unit.id} must stop in {passed[0]}, in {zone_of(culprits)}.", [passed[0]], culprits)
        yield Reason("9.3C", "Entering an enemy zone ends a move, whatever MP are left.")
        yield from friends_note(passed[0])
    elif path[-1] in stopping and (unit.moved or path[0] not in no_slipping):
        culprits = enemies_covering(position, unit.side, path[-1])
        yield Reason("5.3A", f"{path[-1]} is in {zone_of(culprits)}, so the move ends there.", (path[-1],), culprits)
