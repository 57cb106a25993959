"""OCS 9.12: retreats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.words import counted, listed
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.state import Pos, held_by
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.movement import entry_faults
from tutor.games.forgotten_war.rules.series.terrain import passable, why_impassable
from tutor.games.forgotten_war.rules.series.zones import enemy_zone, exerting

Path = tuple[Hex, ...]
SHAKING_HEX = 2
"""A retreat's second hex disorganizes."""


@dataclass(frozen=True)
class Rout:
    length: int
    foes: frozenset[Hex]
    """Where the other side's units stood when the combat began."""


class Toll(NamedTuple):
    """What a retreat does to a unit."""

    dg: bool
    steps: int


def rout_from_neighbours(position: Pos, unit: Unit, length: int) -> Rout:
    """A retreat from all the enemy units next to it."""
    return Rout(length, held_by(position, enemy_of(unit.side)).intersection(position.board.neighbours[unit.hex]))


def on_the_run(unit: Unit) -> Unit:
    """An HQ, or a unit with no MP, turns to its Move side."""
    return replace(unit, mode="move") if unit.is_hq or not unit.face_ma else unit


@part
def step_faults(position: Pos, stack: Sequence[Unit], a: Hex, b: Hex, rout: Rout) -> Iterator[Reason]:
    for unit in map(on_the_run, stack):
        if not unit.face_ma:
            yield bars("9.12b", f"{unit.id} cannot move on either side, so it cannot retreat.", units=[unit.id])
        elif not passable(position, a, b, unit.face_mobility):
            yield bars("9.12", f"A retreat into {b} would destroy {unit.id}, which cannot move there.", [b], [unit.id])
            yield from why_impassable(position, a, b, unit.face_mobility, unit.id)
        yield from entry_faults(position, unit, b, ids(stack))
    if b in rout.foes and b not in held_by(position, enemy_of(stack[0].side)):
        yield bars("9.12f", f"The enemy held {b} when the combat began, so it stays closed.", [b])


def path_faults(position: Pos, stack: Sequence[Unit], path: Sequence[Hex], rout: Rout) -> Iterator[Reason]:
    start, distance, faults = stack[0].hex, position.board.distance, list[Reason]()
    for here, hex_ in pairwise((start, *path)):
        if hex_ not in position.board.neighbours[here]:
            yield bars("9.12", f"{hex_} is not next to {here}.", [hex_])
            return
        faults += step_faults(position, stack, here, hex_, rout)
    yield from faults
    end, length = (start, *path)[-1], counted(rout.length, "hex")
    if distance(start, end) != rout.length:
        yield bars("9.12", f"This retreat must end {length} from {start}, counted straight.", [end])
    elif len(path) > rout.length and not faults and tuple(path) not in open_paths(position, stack, rout):
        text = (
            f"{end} is {length} from {start}. A retreat winds only as far as it must, to get round what bars its way."
        )
        yield bars("9.12", text, [end])


@part
def open_paths(position: Pos, stack: Sequence[Unit], rout: Rout) -> list[Path]:
    """The shortest ways to each hex at the full distance. Most go straight."""
    board, start = position.board, stack[0].hex
    paths, seen, found = list[Path]([(start,)]), {start}, list[Path]()
    while paths:
        steps = {(path[-1], h) for path in paths for h in board.neighbours[path[-1]] if h not in seen}
        steps = {(a, b) for a, b in steps if not any(step_faults(position, stack, a, b, rout))}
        seen.update(b for _, b in steps)
        longer = [(*path, h) for path in paths for h in board.neighbours[path[-1]] if (path[-1], h) in steps]
        found += [path[1:] for path in longer if board.distance(start, path[-1]) == rout.length]
        paths = [path for path in longer if board.distance(start, path[-1]) < rout.length]
    return found


@part
def is_away(position: Pos, start: Hex, end: Hex, rout: Rout) -> bool:
    return any(position.board.distance(end, foe) > position.board.distance(start, foe) for foe in rout.foes)


def legal_paths(position: Pos, stack: Sequence[Unit], rout: Rout) -> list[Path]:
    """Those that lead away from the enemy, and any other that costs fewer steps than they. The safest come first."""
    paths, zoned = open_paths(position, stack, rout), enemy_zone(position, stack[0].side)

    def cost(path: Path) -> int:
        return 0 if zoned.isdisjoint(path) else max(retreat_toll(position, unit, path).value.steps for unit in stack)

    if away := [path for path in paths if is_away(position, stack[0].hex, path[-1], rout)]:
        least = min(map(cost, away))
        paths = away + [path for path in paths if least and cost(path) < least]
    return sorted(paths, key=lambda path: (cost(path), sum(h in zoned for h in path)))


def joining_faults(stack: Sequence[Unit], side: Side) -> Iterator[Reason]:
    if others := ids(u for u in stack if u.side != side or not (u.is_ashore and (u.is_combat or u.is_organic))):
        yield bars("9.12d", "Only friendly combat units and Organic Trucks can join a retreat.", units=others)


def judge_retreat(position: Pos, stack: Sequence[Unit], path: Path, rout: Rout) -> Ruling[bool]:
    if faults := list(path_faults(position, stack, path, rout)):
        return verdict(faults)
    if path not in legal_paths(position, stack, rout):
        return verdict(
            [
                bars(
                    "9.12c",
                    f"A retreat leads away from the enemy unless that costs more steps, and {path[-1]} is no farther off.",
                    path[-1:],
                )
            ]
        )
    reason = says("9.12", f"Retreat to {path[-1]} by {listed(ids(stack))}, for no MP or fuel.", units=ids(stack))
    reasons = [replace(reason, path=(stack[0].hex, *path))]
    if len(path) > rout.length:
        text = f"No straight way is open, so it takes {len(path)} hexes to get {rout.length} away."
        reasons.append(says("9.12", text))
    return verdict(reasons)


@part
def shaken_by(position: Pos, unit: Unit, hex_: Hex, count: int) -> Reason | None:
    """Why entering the retreat's `count`th hex disorganizes."""
    if hex_ in enemy_zone(position, unit.side):
        text = f"{hex_} is in an enemy zone, friends or no friends, so every unit there is disorganized."
        return says("9.12e", text, [hex_], exerting(position, unit.side, hex_))
    return (
        says("9.12a", f"A retreat's second hex disorganizes every unit in {hex_}.", [hex_])
        if count == SHAKING_HEX
        else None
    )


@part
def pays_in_zone(position: Pos, unit: Unit, count: int) -> bool:
    """Would an enemy zone in the retreat's `count`th hex cost a step? The unit is as it was before entering."""
    return unit.marker == "dg"


def lost_on_the_march(units: Sequence[str], hex_: Hex) -> Reason:
    return says("5.8a", f"Lost, for retreating into an enemy zone in Strat Mode: {listed(units)}.", [hex_])


def retreat_toll(position: Pos, unit: Unit, path: Path) -> Ruling[Toll]:
    """For a unit that retreats alone."""
    dg, steps, reasons = unit.marker == "dg", 0, []
    for count, hex_ in enumerate(path, 1):
        now = replace(unit, marker="dg") if dg else unit
        zoned = hex_ in enemy_zone(position, unit.side)
        if zoned and now.marker == "strat":
            return Ruling(Toll(False, unit.steps_left), (lost_on_the_march([unit.id], hex_),))
        if zoned and pays_in_zone(position, now, count):
            dg, steps = True, steps + 1
            text = f"{unit.id} is already DG as it enters the enemy zone in {hex_}: it loses a step."
            reasons.append(says("9.12e", text, [hex_]))
        elif shaken := shaken_by(position, unit, hex_, count):
            dg = True
            reasons.append(shaken)
    return Ruling(Toll(dg, min(steps, unit.steps_left)), tuple(reasons))
