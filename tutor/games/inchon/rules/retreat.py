"""Rules 10.10-10.12: where a beaten stack may retreat."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.search import EdgeTable, explore
from tutor.engine.words import counted, listed
from tutor.games.inchon.model.counters import UN, Unit, enemy_of
from tutor.games.inchon.model.occupancy import enemy_in
from tutor.games.inchon.model.state import Pos, troops
from tutor.games.inchon.model.terrain import is_sea
from tutor.games.inchon.rules.barriers import barrier, ferries
from tutor.games.inchon.rules.movement import has_engineer, step_barrier, zone_remarks
from tutor.games.inchon.rules.stacking import has_room
from tutor.games.inchon.rules.supply import sources
from tutor.games.inchon.rules.zones import enemies_covering, zone, zone_of, zones_against_retreat

LONGEST_RETREAT = 5
"""No rule sets this: it is the longest that a question or a fix will search for."""

Path = tuple[Hex, ...]
Stack = tuple[Unit, ...]


class Retreat(NamedTuple):
    open: bool
    """Nothing absolute forbids the path."""
    legal: bool
    """It is open, and also heads for supply."""


@part
def unable_to_retreat(position: Pos, unit: Unit) -> Reason | None:
    if unit.is_ship:
        return fault("11.8C", f"{unit.id} is a ship, and ships take no combat results.", units=[unit.id])
    if unit.type == "coastal-artillery" or unit.ma == 0:
        return fault("10.8B", f"{unit.id} cannot move, so it never retreats.", units=[unit.id])
    return None


@remembered
def _zones(position: Pos, unit: Unit) -> frozenset[Hex]:
    return zones_against_retreat(position, unit)


def _wall(position: Pos, unit: Unit, stack: Stack, a: Hex, b: Hex) -> Reason | None:
    return step_barrier(position, unit, a, b, has_engineer(stack)) or enemy_in(position, unit, b)


def stopped_by_zone(position: Pos, stack: Stack, a: Hex, b: Hex) -> bool:
    """Does an enemy zone, and nothing more solid, keep one of the stack from this step?"""
    return any(b in _zones(position, unit) and not _wall(position, unit, stack, a, b) for unit in stack)


def _step_faults(position: Pos, stack: Stack, so_far: Path, to: Hex) -> Iterator[Reason]:
    """`so_far` includes the hex of the battle."""
    if to in so_far:
        yield fault("10.11C", f"A retreat cannot come back to {to}.", [to])
    for unit in stack:
        if wall := _wall(position, unit, stack, so_far[-1], to):
            yield wall
            yield fault("10.10B", "A retreat cannot go where a move could not.")
            if position.turn == 1 and unit.side == UN and is_sea(position, to):
                yield fault("14.8B", "Once ashore, a unit cannot go back out to sea.")
        elif to in _zones(position, unit):
            culprits = enemies_covering(position, unit.side, to)
            yield fault("10.10B", f"{to} is in {zone_of(culprits)}, so the retreat cannot enter it.", [to], culprits)
            yield fault("5.6A", "Only a friendly unit standing in an enemy zone opens it to a retreat.")


def _exits(position: Pos, stack: Stack, so_far: Path) -> list[Hex]:
    return [h for h in position.board.neighbours[so_far[-1]] if not any(_step_faults(position, stack, so_far, h))]


def open_paths(position: Pos, stack: Stack, so_far: Path, length: int) -> Iterator[Path]:
    """Every way to go on for `length` more hexes, whatever the direction."""
    if not length:
        yield so_far
        return
    for hex_ in _exits(position, stack, so_far):
        yield from open_paths(position, stack, (*so_far, hex_), length - 1)


def can_retreat(position: Pos, stack: Stack, length: int) -> bool:
    free = not any(unable_to_retreat(position, unit) for unit in stack)
    return free and any(open_paths(position, stack, (stack[0].hex,), length))


@remembered
def _sources(position: Pos, side: Side) -> tuple[Hex, ...]:
    return tuple(sorted(sources(position, side)))


@remembered
def _steps_from(position: Pos, side: Side, goal: Hex) -> Mapping[Hex, int]:
    key = ("retreat", side, ferries(position))
    if key not in position.tables:
        position.tables[key] = EdgeTable(position.board, lambda a, b: None if barrier(position, side, a, b) else 1)
    return explore(position.tables[key], [goal]).costs


@part
def way_to_go(position: Pos, side: Side, hex_: Hex, goal: Hex) -> int:
    """Hexes to go, round the sea and the Han. Any goal that can be walked to is nearer than one that cannot."""
    return _steps_from(position, side, goal).get(
        hex_, len(position.board.terrain) + position.board.distance(hex_, goal)
    )


@part
def heading_for(position: Pos, side: Side, so_far: Path) -> tuple[Hex, ...]:
    """The nearest sources under 6.3 that the retreat has not yet passed."""
    away = {h: way_to_go(position, side, h, so_far[-1]) for h in _sources(position, side) if h not in so_far}
    return tuple(h for h in away if away[h] == min(away.values()))


def best_steps(position: Pos, stack: Stack, so_far: Path, length: int) -> list[Hex]:
    """The legal next hexes when `length` are still to go: of those that lead on far enough, the nearest to supply."""
    exits = [h for h in _exits(position, stack, so_far) if any(open_paths(position, stack, (*so_far, h), length - 1))]
    goals = heading_for(position, stack[0].side, so_far)
    away = {h: min((way_to_go(position, stack[0].side, h, goal) for goal in goals), default=0) for h in exits}
    return [h for h in exits if away[h] == min(away.values())]


def legal_paths(position: Pos, stack: Stack, so_far: Path, length: int) -> Iterator[Path]:
    if not length:
        yield so_far[1:]
        return
    for hex_ in best_steps(position, stack, so_far, length):
        yield from legal_paths(position, stack, (*so_far, hex_), length - 1)


def retreat_faults(position: Pos, stack: Stack, path: Sequence[Hex]) -> list[Reason]:
    whole = (stack[0].hex, *path)
    reasons = list(filter(None, (unable_to_retreat(position, unit) for unit in stack)))
    return reasons + [r for n, to in enumerate(path, 1) for r in _step_faults(position, stack, whole[:n], to)]


def judge_retreat(position: Pos, stack: Stack, path: Sequence[Hex]) -> Ruling[Retreat]:
    if faults := retreat_faults(position, stack, path):
        return Ruling(Retreat(False, False), tuple(dict.fromkeys(faults)))
    side, whole = stack[0].side, (stack[0].hex, *path)
    for n, to in enumerate(path, 1):
        if to not in (best := best_steps(position, stack, whole[:n], len(path) - n + 1)):
            goals = heading_for(position, side, whole[:n])
            text = f"A retreat heads for the nearest supply source, {listed(goals, 'or')}."
            text += f" From {whole[n - 1]} that means {listed(sorted(best), 'or')}, not {to}."
            return Ruling(Retreat(True, False), (fault("10.11B", text, [to], ids(stack), "our reading"),))
    return Ruling(Retreat(True, True), tuple(dict.fromkeys(_describe(position, stack, whole))))


def _describe(position: Pos, stack: Stack, whole: Path) -> Iterable[Reason]:
    side, distance = stack[0].side, position.board.distance
    verb = "falls" if len(stack) == 1 else "fall"
    text = f"{listed(ids(stack))} {verb} back {counted(len(whole) - 1, 'hex')} to {whole[-1]}."
    yield Reason("10.10A", f"{text} A retreat counts hexes, not MP.", units=ids(stack), path=whole)
    if len(stack) > 1:
        yield Reason("10.12", "A stack keeps together, unless its last hex has no room for it.", units=ids(stack))
    yield from (reason for unit in stack for reason in zone_remarks(position, unit, whole[1:]))
    if goals := heading_for(position, side, whole[:1]):
        yield Reason("10.11B", f"The nearest supply source is {listed(goals, 'or')}.", goals)
    else:
        yield Reason("10.11B", "With no supply source to head for, any open path will do.", caveat="our reading")
    for n, (a, b) in enumerate(pairwise(whole), 1):
        goals = heading_for(position, side, whole[:n])
        if goals and all(distance(b, goal) >= distance(a, goal) for goal in goals):
            yield Reason("10.11D", f"The straight way from {a} is blocked, so the retreat veers to {b}.", (b,))
        if b in zone(position, enemy_of(side)) and (friends := ids(troops(position, b, side))):
            yield Reason("5.4A", f"{b} is in an enemy zone, but is held open by {listed(friends)}.", (b,), friends)


def split_paths(position: Pos, ground: Pos, unit: Unit, path: Path) -> list[Path]:
    """Full-length paths to the hexes with room that are nearest the stack's last hex; failing those, one hex more."""
    same_length = open_paths(ground, (unit,), (unit.hex,), len(path))
    for tries in (same_length, open_paths(ground, (unit,), (unit.hex, *path), 1)):
        roomy = [p[1:] for p in tries if p[-1] != path[-1] and has_room(position, p[-1], [unit.id])]
        if roomy:
            nearest = min(position.board.distance(p[-1], path[-1]) for p in roomy)
            return [p for p in roomy if position.board.distance(p[-1], path[-1]) == nearest]
    return []
