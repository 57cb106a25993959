"""10.3.5 and 10.3.6: retreats."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, as_remarks, fault, sound, verdict
from tutor.engine.words import listed
from tutor.games.yalu.model.counters import UN, Unit, names
from tutor.games.yalu.model.editions import classic_doubt
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.model.words import in_words
from tutor.games.yalu.rules.movement import barred, closed, step_faults, why_barred
from tutor.games.yalu.rules.stacking import crowding
from tutor.games.yalu.rules.supply import in_supply, network
from tutor.games.yalu.rules.zones import zone_against_retreat

Path = tuple[Hex, ...]


RETREAT_LENGTH = 2
RETREAT_HEXES = in_words(RETREAT_LENGTH, "hex")
"""The same, for sentences."""


class Retreat(NamedTuple):
    open: bool
    legal: bool


@part
def room_faults(position: Pos, stack: Sequence[Unit], hex_: Hex) -> list[Reason]:
    if not (full := crowding(position, hex_, stack)):
        return []
    rule = "7.2.7" if stack[0].side == UN else "10.3.3"
    text = f"A retreat may not overstack {hex_}, even in passing."
    return [*full, fault(rule, text, [hex_], caveat=classic_doubt(position))]


def _never_retreats(stack: Sequence[Unit]) -> Reason | None:
    if fixed := [unit for unit in stack if unit.is_garrison or unit.is_ship or unit.is_guerrilla]:
        return fault("10.3.3", f"{fixed[0].id} is of a kind that never retreats.", units=ids(fixed))
    return None


def _zones_and_room(position: Pos, stack: Sequence[Unit], hex_: Hex) -> Iterable[Reason]:
    if zoned := zone_against_retreat(position, stack, hex_):
        yield zoned
    yield from room_faults(position, stack, hex_)


def limits(position: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> Iterable[Reason]:
    start = stack[0].hex
    if fixed := _never_retreats(stack):
        yield fixed
        return
    for a, b in zip((start, *path), path, strict=False):
        if faults := step_faults(position, stack[0], a, b):
            yield from (*faults, fault("10.3.5", f"No retreat can go from {a} to {b}.", [b]))
            return
        yield from _zones_and_room(position, stack, b)
    if len(path) != RETREAT_LENGTH or position.board.distance(start, path[-1]) != RETREAT_LENGTH:
        yield fault("10.3.5", f"A retreat is {RETREAT_HEXES} long, and ends {RETREAT_HEXES} from {start}.", path[-1:])
    else:
        yield Reason(
            "10.3.5", f"{names(stack)} would end in {path[-1]}, {RETREAT_HEXES} from {start}.", path=(start, *path)
        )


def two_hex_paths(position: Pos, start: Hex) -> list[Path]:
    """Every path of a retreat's length on which each hex is further from the start, whatever is in the way."""
    around = position.board.neighbours
    paths: list[Path] = [(start,)]
    nearer = {start}
    for _ in range(RETREAT_LENGTH):
        paths = [(*path, h) for path in paths for h in around[path[-1]] if h not in nearer]
        nearer |= {path[-1] for path in paths}
    return [path[1:] for path in paths]


@remembered
def open_paths(position: Pos, stack: tuple[Unit, ...]) -> tuple[Path, ...]:
    return tuple(p for p in two_hex_paths(position, stack[0].hex) if sound(limits(position, stack, p)))


@remembered
def _vacated(position: Pos, units: tuple[str, ...]) -> Pos:
    return position.without(units)


@remembered
def _supplied_in(position: Pos, stack: tuple[Unit, ...], hex_: Hex) -> bool:
    if hex_ in network(_vacated(position, ids(stack)), stack[0].side).lengths:
        return True
    after = position.updating(ids(stack), hex=hex_)
    return in_supply(after, after.units[stack[0].id])


@part
def preferred(position: Pos, stack: tuple[Unit, ...], path: Path) -> Reason | None:
    """Whether an open retreat must give way to a better one."""
    if _supplied_in(position, stack, path[-1]):
        return None
    if better := sorted({p[-1] for p in open_paths(position, stack) if _supplied_in(position, stack, p[-1])}):
        return fault(
            "10.3.6", f"In {path[-1]} it would be isolated, and in {listed(better, 'or')} it would not.", better
        )
    return Reason("10.3.6", f"It will be isolated in {path[-1]}, but no open retreat does better.", path[-1:])


def judge_retreat(position: Pos, stack: Sequence[Unit], path: Sequence[Hex]) -> Ruling[Retreat]:
    absolute = verdict(limits(position, stack, path))
    choice = preferred(position, tuple(stack), tuple(path)) if absolute.value else None
    whole = verdict([*absolute.reasons, *([choice] if choice else [])])
    return Ruling(Retreat(absolute.value, whole.value), whole.reasons)


def _gives_way(position: Pos, stack: tuple[Unit, ...], path: Path) -> bool:
    why = preferred(position, stack, path)
    return why is not None and why.fault


def legal_paths(position: Pos, stack: tuple[Unit, ...]) -> list[Path]:
    return [path for path in open_paths(position, stack) if not _gives_way(position, stack, path)]


def _counters_met(position: Pos, unit: Unit, path: Path) -> Iterable[Reason]:
    """What other counters do to a retreat, as far along the path as the map lets it go."""
    for a, b in pairwise((unit.hex, *path)):
        if closed(position, unit, a, b):
            return
        if b in barred(position, unit):
            yield why_barred(position, unit, b)
            return
        yield from _zones_and_room(position, [unit], b)


def why_trapped(position: Pos, unit: Unit) -> list[Reason]:
    """What closes the ways out, the map aside. Each rule is told of once."""
    if fixed := _never_retreats([unit]):
        return list(as_remarks([fixed]))
    first: dict[str, Reason] = {}
    for path in two_hex_paths(position, unit.hex):
        for reason in _counters_met(position, unit, path):
            if reason.fault:
                first.setdefault(reason.rule, reason)
    return list(as_remarks(first.values()))


def judge_forced_retreat(
    position: Pos, stack: Sequence[Unit], path: Path, fleeing: Sequence[Unit], guns: Sequence[Unit]
) -> Iterable[Reason]:
    """Only the `fleeing` retreat, and `guns` may go along with any of them."""
    if others := [unit for unit in stack if unit not in (*fleeing, *guns)]:
        return [fault("10.3.3", f"{others[0].id} has not been made to retreat.", units=ids(others))]
    if all(unit in guns for unit in stack):
        return [fault("12.1.7", "A support unit retreats only along with a combat unit.", units=ids(stack))]
    return judge_retreat(position, stack, path).reasons


def why_open(position: Pos, unit: Unit) -> Iterable[Reason]:
    """For each way out: the friends that hold it open, and whether it must give way to a better one."""
    for path in open_paths(position, (unit,)):
        yield from _counters_met(position, unit, path)
        if choice := preferred(position, (unit,), path):
            yield choice
