"""Using Movement Points: three kinds of road, five units to a road, and a halt outside an enemy town."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from tutor.engine.grid import Hex, Hexside, hexside
from tutor.engine.position import Side, ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.search import EdgeTable, Tree, explore
from tutor.engine.words import counted, listed, spelled
from tutor.games.macarthur.model.counters import Force, Unit, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import garrison, held_by, is_sea
from tutor.games.macarthur.rules import bataan
from tutor.games.macarthur.rules.deck import allowance

COSTS = {"solid": 1, "dashed": 2, "dotted": 3}
MOST_ON_ROAD = 5


class Cost(NamedTuple):
    main: int = 0
    bataan: int = 0
    """What is paid from the second allowance."""


@part
def road_cost(position: Pos, kind: str) -> int:
    return COSTS[kind]


def road_between(position: Pos, a: Hex, b: Hex) -> str | None:
    """The best kind of road that joins two towns."""
    if is_sea(position, a) or is_sea(position, b):
        return None
    return min(
        (kind for kind in position.board.routes_between(a, b) if kind in COSTS), key=COSTS.__getitem__, default=None
    )


@part
def group_cost(position: Pos, stack: Sequence[Unit], each: int) -> int:
    """Every unit pays, whatever its size."""
    return each * len(stack)


@part
def pays_for(position: Pos, unit: Unit, town: Hex) -> bool:
    """The road to a town is paid for in full, even by a unit that halts outside it."""
    return True


@part
def road_limit(position: Pos) -> int:
    return MOST_ON_ROAD


@part
def must_halt(position: Pos, unit: Unit, town: Hex) -> bool:
    return town in held_by(position, enemy(unit.side))


@part
def stays_put(position: Pos, unit: Unit) -> Reason | None:
    if unit.landed:
        return fault(
            "landings", f"{unit.id} arrived this turn, so it cannot take a road until the next.", (), [unit.id]
        )
    if unit.attacking:
        text = f"{unit.id} has halted outside {unit.attacking}, and must fight for it."
        return fault("battles", text, [unit.attacking], [unit.id])
    return None


@remembered
def traffic(position: Pos) -> Counter[Hexside]:
    return Counter(road for unit in position.units.values() for road in unit.used)


@part
def load(position: Pos, stack: Sequence[Unit], road: Hexside) -> int:
    """How many units will have used the road. One that takes it twice counts once."""
    return traffic(position)[road] + sum(road not in unit.used for unit in stack)


@part
def roads_used(position: Pos, unit: Unit, trip: Sequence[Hexside]) -> tuple[Hexside, ...]:
    """The roads whose traffic the unit counts in, once it has also taken these."""
    return tuple(sorted({*unit.used, *trip}))


@part
def second_trip(position: Pos, a: Hex, b: Hex) -> Reason:
    text = f"A unit that takes a road again pays again, but counts only once among its {spelled(MOST_ON_ROAD)}."
    return Reason("movement", text, (a, b), caveat="our reading")


def _having_taken(position: Pos, stack: Sequence[Unit], trip: Sequence[Hexside]) -> Pos:
    return position.with_units(replace(unit, used=roads_used(position, unit, trip)) for unit in stack)


def roads(position: Pos, side: Side) -> EdgeTable:
    def cost(a: Hex, b: Hex) -> int | None:
        kind = road_between(position, a, b)
        return road_cost(position, kind) if kind and not bataan.no_way_back(position, side, a, b) else None

    key = ("roads", position.state.campaign, side)
    if key not in position.tables:
        position.tables[key] = EdgeTable(position.board, cost)
    table: EdgeTable = position.tables[key]
    return table


def price(position: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> Cost:
    main, second, twice = 0, 0, bataan.second_allowance(position).value
    for a, b in pairwise((stack[0].hex, *path)):
        if (kind := road_between(position, a, b)) and pays_for(position, stack[0], b):
            cost = group_cost(position, stack, road_cost(position, kind))
            if twice and bataan.on_bataan(position, b):
                second += cost
            else:
                main += cost
    return Cost(main, second)


def points_left(position: Pos) -> Cost | None:
    """None when there is no limit."""
    if (points := allowance(position)) is None:
        return None
    second = points - position.state.spent_on_bataan if bataan.second_allowance(position).value else 0
    return Cost(max(points - position.state.spent, 0), max(second, 0))


def overspent(position: Pos, cost: Cost) -> Iterable[Reason]:
    if (left := points_left(position)) is None:
        return
    if cost.main > left.main:
        yield fault(
            "movement", f"That takes {counted(cost.main, 'Movement Point')}, and {position.side} has {left.main} left."
        )
        yield from bataan.second_allowance(position).reasons
    if cost.bataan > left.bataan:
        yield fault(
            "bataan.peninsula", f"That takes {cost.bataan} from Bataan's own allowance, which has {left.bataan} left."
        )


def pay(position: Pos, cost: Cost) -> Pos:
    state, twice = position.state, bataan.second_allowance(position)
    return position.with_state(
        spent=state.spent + cost.main,
        spent_on_bataan=state.spent_on_bataan + cost.bataan,
        second_allowance=twice.value if twice.reasons else None,
    )


def _steps(position: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> Iterable[Reason]:
    leader, who, trip = stack[0], ids(stack), list[Hexside]()
    for step, (a, b) in enumerate(pairwise((leader.hex, *path)), 1):
        if is_sea(position, b):
            yield fault("landings", f"{b} is a landing area: units come ashore from it, and never go back.", [b], who)
            return
        if not (kind := road_between(position, a, b)):
            yield fault("movement", f"No road runs straight from {a} to {b}.", (a, b), who)
            return
        each = road_cost(position, kind)
        text = f"{a} to {b} is a {kind} road: {counted(each, 'point')}"
        text += f" a unit, or {group_cost(position, stack, each)} for these {len(stack)}." if stack[1:] else "."
        yield Reason("movement", text, units=who, path=(a, b))
        road = hexside(a, b)
        if road in trip or any(road in unit.used for unit in stack):
            yield second_trip(position, a, b)
        so_far = _having_taken(position, stack, trip) if road in trip else position
        trip.append(road)
        if (users := load(so_far, so_far.named(who), road)) > road_limit(position):
            text = f"That makes {users} units on the road from {a} to {b} this turn, and it carries only {road_limit(position)}."
            yield fault("movement", text, (a, b), who)
        if barred := bataan.no_way_back(position, leader.side, a, b):
            yield barred
        if must_halt(position, leader, b):
            foes = ids(garrison(position, b))
            if step < len(path):
                yield fault(
                    "battles", f"{enemy(leader.side)} holds {b}: the move stops outside it, to fight.", [b], foes
                )
                return
            text = f"{enemy(leader.side)} holds {b}, so the move pays for the whole road but halts outside, to attack."
            yield bataan.spared(position, leader.side, b) or Reason("battles", text, (b,), foes)


def judge_way(position: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> Ruling[bool]:
    """A move, whatever the cards allow."""
    if not stack:
        return verdict([fault("movement", "A move needs a unit.")])
    if held := list(filter(None, (stays_put(position, unit) for unit in stack))):
        return verdict(held)
    if len({(unit.hex, unit.side) for unit in stack}) > 1:
        text = f"{listed(ids(stack))} are not in one town, so they move separately."
        return verdict([fault("movement", text, units=ids(stack))])
    return verdict(_steps(position, stack, path) if path else [Reason("movement", "No unit has to move.")])


def judge_move(position: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> Ruling[bool]:
    ruling = judge_way(position, stack, path)
    return verdict([*ruling.reasons, *overspent(position, price(position, stack, path))]) if ruling.value else ruling


def moved(position: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> Pos:
    if not path:
        return position
    way = (stack[0].hex, *path)
    taken = [hexside(a, b) for a, b in pairwise(way) if road_between(position, a, b)]
    end, target = (way[-2], way[-1]) if way[-1] in held_by(position, enemy(stack[0].side)) else (way[-1], None)
    after = (replace(u, hex=end, attacking=target, used=roads_used(position, u, taken)) for u in stack)
    return pay(position, price(position, stack, path)).with_units(after)


def ways(position: Pos, stack: Sequence[Unit]) -> Tree:
    """The cheapest way for a stack to each town, by roads that still have room for it."""
    leader, table, limit = stack[0], roads(position, stack[0].side), road_limit(position)
    full = [road for road in traffic(position) if load(position, stack, road) > limit]
    edges = {
        a: tuple((b, cost) for b, cost in table[a] if hexside(a, b) not in full) if full else table[a]
        for a in position.board.terrain
    }
    halts = {town for town in held_by(position, enemy(leader.side)) if must_halt(position, leader, town)}
    barred = position.board if len(stack) > limit else {t for t in halts if bataan.spared(position, leader.side, t)}
    return explore(edges, [leader.hex], stops=halts, barred=barred)


def reach(position: Pos, stack: Sequence[Unit]) -> dict[Hex, int]:
    """Where a stack can afford to go or attack, with the whole cost."""
    if any(stays_put(position, unit) for unit in stack):
        return {}
    tree, left = ways(position, stack), points_left(position)
    costs = {town: group_cost(position, stack, each) for town, each in tree.costs.items() if town != stack[0].hex}
    if left is None:
        return costs

    def affordable(town: Hex) -> bool:
        if not bataan.on_bataan(position, town):
            return costs[town] <= left.main
        return not any(overspent(position, price(position, stack, tree.path(town)[1:])))

    return {town: cost for town, cost in costs.items() if cost <= sum(left) and affordable(town)}


def route(position: Pos, stack: Sequence[Unit], to: Hex) -> tuple[Hex, ...]:
    """The cheapest open way; failing that, the most direct, so that a refusal can say what is wrong with it."""
    tree = ways(position, stack)
    return tree.path(to)[1:] if to in tree.costs else position.board.line(stack[0].hex, to)


def summary(position: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> Reason:
    cost = counted(sum(price(position, stack, path)), "point")
    text = f"{stack[0].side} sends {Force.of(stack)} from {stack[0].hex} to {path[-1]}, for {cost}."
    return Reason("movement", text, units=ids(stack), path=(stack[0].hex, *path))


def reset_movement(position: Pos) -> Pos:
    """Forgets what was done in this turn."""
    busy = (unit.id for unit in position.units.values() if unit.used or unit.landed or unit.sheltering)
    position = position.updating(busy, used=(), landed=False, late=False, sheltering=False)
    return position.with_state(spent=0, spent_on_bataan=0, second_allowance=None, arrivals={})


def turn_of(position: Pos, side: Side) -> Pos:
    """The position as that side would move in it: what the other has spent and used this turn is not counted against it."""
    if side == position.side:
        return position
    return reset_movement(position).with_units(position.of(side)).but(side=side)
