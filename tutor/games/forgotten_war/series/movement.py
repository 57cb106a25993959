"""OCS 6: judging a move, and finding where a stack can go."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.search import Edges, Tree, explore
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.components import Pos, Unit, combat_units, enemy_of, held_by, troops
from tutor.games.forgotten_war.counters import Mobility
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.charts import TWELFTHS
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.control import closed_to, closures_for, prizes
from tutor.games.forgotten_war.series.rail import busted_zone
from tutor.games.forgotten_war.series.ships import judge_voyage, voyages
from tutor.games.forgotten_war.series.strength import allowance
from tutor.games.forgotten_war.series.supply import trace_area
from tutor.games.forgotten_war.series.terrain import (
    ALL,
    crossing,
    edges,
    points,
    price,
    roads,
    spelled,
    step_cost,
    why_impassable,
)
from tutor.games.forgotten_war.series.zones import attack_capable, enemy_zone, exerting, unnegated


class Move(NamedTuple):
    legal: bool
    cost: Fraction | None


@remembered
def slowed(position: Pos, side: Side, mobility: Mobility) -> frozenset[Hex]:
    """Where Trainbusting adds 1 MP."""
    return hooks.trainbusted(position, side) if mobility == "leg" else busted_zone(position, side)


@remembered
def _bridges(position: Pos, side: Side, moving: tuple[str, ...]) -> frozenset[Hex]:
    hqs = (unit for unit in combat_units(position, side) if unit.is_hq and unit.id not in moving)
    return frozenset(hq.hex for hq in hqs if not hooks.engineer_fault(position, hq))


def cost_of(position: Pos, unit: Unit, a: Hex, b: Hex, moving: tuple[str, ...]) -> int | None:
    bridges, mobility = _bridges(position, unit.side, moving), unit.face_mobility
    cost = step_cost(position, a, b, mobility, a in bridges or b in bridges)
    return None if cost is None else min(cost + TWELFTHS * (b in slowed(position, unit.side, mobility)), ALL)


class _Today(dict[Hex, tuple[tuple[Hex, int], ...]]):
    """The printed costs, but for the few hexes that engineers and Trainbusting touch."""

    def __init__(self, position: Pos, unit: Unit, moving: tuple[str, ...]) -> None:
        self.position, self.unit, self.moving = position, unit, moving
        self.printed = edges(position, unit.face_mobility)
        odd = _bridges(position, unit.side, moving) | slowed(position, unit.side, unit.face_mobility)
        self.touched = odd.union(*(position.board.neighbours[h] for h in odd))

    def __missing__(self, hex_: Hex) -> tuple[tuple[Hex, int], ...]:
        if hex_ not in self.touched:
            return self.printed[hex_]
        costs = (
            (h, cost_of(self.position, self.unit, hex_, h, self.moving)) for h in self.position.board.neighbours[hex_]
        )
        exits = self[hex_] = tuple((h, cost) for h, cost in costs if cost is not None)
        return exits


@part
def stops(position: Pos, unit: Unit, moving: tuple[str, ...]) -> frozenset[Hex]:
    """Where the unit's move must end."""
    return unnegated(position, unit.side, moving) if unit.face_mobility == "truck" else frozenset()


@part
def gets_one_hex(position: Pos, unit: Unit) -> bool:
    return unit.face_ma > 0 and not unit.spent


def _is_stopped(position: Pos, unit: Unit, moving: tuple[str, ...]) -> bool:
    return bool(unit.spent) and unit.hex != unit.start and unit.hex in stops(position, unit, moving)


def _escorted(position: Pos, moving: Sequence[str]) -> bool:
    return any(attack_capable(position, unit) for unit in position.named(moving))


def entry_faults(position: Pos, unit: Unit, hex_: Hex, moving: tuple[str, ...]) -> Iterator[Reason]:
    for closure in closures_for(position, unit):
        if hex_ in closure.hexes:
            yield fault(closure.rule, closure.text, [hex_], [unit.id])
    if enemies := ids(troops(position, hex_, enemy_of(unit.side))):
        yield bars("4.8c", f"{hex_} holds {listed(enemies)}, so {unit.id} cannot enter.", [hex_], enemies)
    elif hex_ in prizes(position, unit.side) and not _escorted(position, moving):
        yield bars("4.8c", f"Only an attack-capable unit can take what the enemy has in {hex_}.", [hex_], [unit.id])


def _priced(position: Pos, unit: Unit, a: Hex, b: Hex, cost: int) -> Iterator[Reason]:
    mobility, side = unit.face_mobility, crossing(position, a, b)
    busted = b in slowed(position, unit.side, mobility)
    road = next((r for r in roads(position, a, b) if price(position, r, mobility) == cost - TWELFTHS * busted), None)
    amount = "its whole move" if cost == ALL else figure(points(cost))
    if road:
        yield says("6.2a", f"{b}, along the {road}: {amount}.", [b], amount=amount)
    else:
        what = spelled(hooks.ground(position, b)) + (f" across a {spelled(side)}" if side else "")
        yield says("6.2", f"{b}, {what}: {amount}.", [b], amount=amount)
        if side and (step_cost(position, a, b, mobility) or 0) > cost - TWELFTHS * busted and cost != ALL:
            yield says("13.8b", "An engineer HQ bridges the river, so it adds nothing.", [a, b])
    if busted:
        yield says("14.8", f"That includes 1 MP for Trainbusting in {b}.", [b])


def judge_move(position: Pos, unit: Unit, path: Sequence[Hex], moving: tuple[str, ...] = ()) -> Ruling[Move]:
    """With fuel taken as paid. `moving` is the whole stack."""
    if unit.box or unit.aboard or unit.is_dump or unit.is_plane:
        return Ruling(
            Move(False, None), (bars("6.1", f"{unit.id} does not move over the map by itself.", units=[unit.id]),)
        )
    if unit.is_ship:
        voyage = judge_voyage(position, unit, path)
        return Ruling(Move(voyage.value, Fraction(len(path))), voyage.reasons)
    moving, allowed = moving or (unit.id,), allowance(position, unit)
    reasons, left = list(allowed.reasons), allowed.value - unit.spent
    here, total, stopping = unit.hex, Fraction(0), stops(position, unit, moving)
    for count, hex_ in enumerate(path):
        if hex_ not in position.board.neighbours[here]:
            return Ruling(Move(False, None), (bars("6.1", f"{hex_} is not next to {here}.", [here, hex_]),))
        if (here in stopping) if count else _is_stopped(position, unit, moving):
            text = f"{unit.id} moves by truck, so it must stop in the enemy zone in {here}."
            reasons.append(bars("4.5a", text, [here], exerting(position, unit.side, here)))
        if (cost := cost_of(position, unit, here, hex_, moving)) is None:
            return Ruling(Move(False, None), tuple(why_impassable(position, here, hex_, unit.face_mobility, unit.id)))
        reasons += [*entry_faults(position, unit, hex_, moving), *_priced(position, unit, here, hex_, cost)]
        reasons += _zone_remarks(position, unit, hex_, stopping)
        total, here = total + (allowed.value if cost == ALL else points(cost)), hex_
    if total <= left and (unit.face_ma or not path):
        reasons.append(
            replace(
                says("6.1", f"{unit.id} spends {figure(total)} of {figure(left)} MP.", units=[unit.id]),
                path=(unit.hex, *path),
            )
        )
    elif len(path) == 1 and gets_one_hex(position, unit):
        reasons.append(
            says("6.1c", f"That is more than {unit.id} has, but it may always move one hex.", units=[unit.id])
        )
    else:
        text = f"That costs {figure(total)} MP, and {unit.id} has {figure(max(left, Fraction(0)))}."
        reasons.append(
            bars("6.1", text if unit.face_ma else f"{unit.id} has no MP on this side.", path[-1:], [unit.id])
        )
    if unit.marker == "strat" and path:
        reasons += strat_ending(position, unit, path[-1])
    return Ruling(Move(not any(reason.fault for reason in reasons), total), tuple(reasons))


def _zone_remarks(position: Pos, unit: Unit, hex_: Hex, stopping: frozenset[Hex]) -> Iterator[Reason]:
    if hex_ not in enemy_zone(position, unit.side):
        return
    enemies = exerting(position, unit.side, hex_)
    if unit.marker == "strat":
        yield bars("4.5a", f"In Strat Mode {unit.id} may not enter the enemy zone in {hex_}.", [hex_], enemies)
    elif hex_ in stopping:
        yield says("4.5a", f"Truck movement ends in the enemy zone in {hex_}.", [hex_], enemies)
    elif unit.face_mobility == "truck":
        yield says("4.5b", f"A friend in {hex_} negates the enemy zone there.", [hex_])
    else:
        yield says("4.5", f"{unit.face_mobility.title()} movement ignores the enemy zone in {hex_}.", [hex_], enemies)


@remembered
def _strat_area(position: Pos, id_: str) -> frozenset[Hex]:
    return trace_area(position, position.units[id_].side, position.units[id_])


def strat_ending(position: Pos, unit: Unit, hex_: Hex) -> Iterator[Reason]:
    if hex_ not in _strat_area(position, unit.id):
        yield bars(
            "5.8a",
            f"In Strat Mode {unit.id} must finish where it can trace supply, and in {hex_} it cannot.",
            [hex_],
            [unit.id],
        )
    else:
        yield from hooks.strat_faults(position, replace(unit, hex=hex_))


@remembered
def _search(position: Pos, id_: str, moving: tuple[str, ...]) -> Tree:
    unit = position.units[id_]
    if unit.is_ship and not unit.box:
        return voyages(position, unit)
    if not unit.is_ashore or unit.is_dump or unit.is_plane or not unit.face_ma or _is_stopped(position, unit, moving):
        return Tree({unit.hex: 0}, {})
    side, whole = unit.side, allowance(position, unit).value
    barred = closed_to(position, unit) | (
        held_by(position, enemy_of(side)) if _escorted(position, moving) else prizes(position, side)
    )
    if unit.marker == "strat":
        barred |= enemy_zone(position, side)
    table: Edges = _Today(position, unit, moving)
    limit = int((whole - unit.spent) * TWELFTHS)
    tree = explore(table, [unit.hex], limit=limit, barred=barred, stops=stops(position, unit, moving))
    free = (h for h, cost in table[unit.hex] if gets_one_hex(position, unit) or (cost == ALL and not unit.spent))
    first = {h: limit for h in free if h not in barred and h not in tree.costs}
    return Tree({**tree.costs, **first}, {**tree.previous, **dict.fromkeys(first, unit.hex)})


def reach(position: Pos, stack: Sequence[Unit]) -> dict[Hex, Fraction]:
    """Where a stack can go, with what it costs the first of them."""
    moving, first = ids(stack), stack[0]
    costs = _search(position, first.id, moving).costs
    hexes = [h for h in costs if h != first.hex and all(h in _search(position, u.id, moving).costs for u in stack[1:])]
    for unit in (unit for unit in stack if unit.marker == "strat"):
        hexes = [
            h
            for h in hexes
            if h in _strat_area(position, unit.id) and not any(r.fault for r in strat_ending(position, unit, h))
        ]
    if len({unit.face_mobility for unit in stack}) > 1:
        hexes = [h for h in hexes if _is_legal(position, stack, route(position, stack, h))]
    return {h: Fraction(costs[h]) if first.is_ship else points(costs[h]) for h in hexes}


def _is_legal(position: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> bool:
    return all(judge_move(position, unit, path, ids(stack)).value.legal for unit in stack)


def route(position: Pos, stack: Sequence[Unit], to: Hex) -> tuple[Hex, ...]:
    """The cheapest legal path; failing that, the one that shows best why there is none."""
    trees = (_search(position, unit.id, ids(stack)) for unit in stack)
    paths = list(dict.fromkeys(tree.path(to)[1:] for tree in trees if to in tree.costs))
    if paths:
        return next((path for path in paths if len(paths) > 1 and _is_legal(position, stack, path)), paths[0])
    first = stack[0]
    if not first.is_ship and position.board.distance(first.hex, to) > 1:
        tree = explore(edges(position, first.face_mobility), [first.hex], limit=(2 * first.face_ma + 6) * TWELFTHS)
        if to in tree.costs:
            return tree.path(to)[1:]
    return position.board.line(first.hex, to)
