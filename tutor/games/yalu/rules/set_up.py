"""Section 21: where each unit may set up."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.games.yalu.model.counters import COMMUNIST, Unit, enemy_of, names
from tutor.games.yalu.model.geography import land, staging
from tutor.games.yalu.model.state import Pos, forces, held_by
from tutor.games.yalu.rules import breakdown
from tutor.games.yalu.rules.move_order import not_theirs
from tutor.games.yalu.rules.stacking import crowding


def around_home(position: Pos, unit: Unit) -> frozenset[Hex]:
    home = unit.home or unit.hex
    return land(position, (home, *position.board.neighbours[home]))


@part
def leeway(position: Pos, unit: Unit) -> Ruling[frozenset[Hex]]:
    """Where a unit may set up."""
    if unit.areas:
        text = f"{unit.id} sets up anywhere in staging area {' or '.join(map(str, unit.areas))}."
        return Ruling(staging(position, unit.areas), (Reason("21.2", text, caveat="stand-in"),))
    return Ruling(frozenset([unit.hex]), (Reason("21.2", f"{unit.id} must set up in {unit.hex}."),))


@part
def may_start_apart(position: Pos, unit: Unit) -> Reason:
    return fault("21.2", f"{unit.id} must start the game whole.", units=[unit.id])


def judge_shift(position: Pos, stack: Sequence[Unit], to: Hex) -> Iterable[Reason]:
    yield from not_theirs(position, stack)
    for unit in stack:
        allowed = leeway(position, unit)
        yield replace(allowed.reasons[0], fault=to not in allowed.value, hexes=(to,))
    if to in held_by(position, enemy_of(stack[0].side)):
        yield fault("21.2", f"The enemy holds {to}.", [to])
    yield from crowding(position, to, stack)


@part
def judge_armies(position: Pos) -> Iterable[Reason]:
    armies: dict[str, list[Unit]] = {}
    for unit in forces(position, position.side):
        if unit.army and unit.areas:
            armies.setdefault(unit.army, []).append(unit)
    for army, units in armies.items():
        if not any(all(u.hex in staging(position, [area]) for u in units) for area in units[0].areas):
            yield fault(
                "21.2", f"All of army {army} must set up in one staging area: {names(units)}.", units=ids(units)
            )


def judge_finishing(position: Pos) -> Iterable[Reason]:
    # A file may start an army astride two areas, with no way to mend it.
    shifted = any(unit.home for unit in forces(position, position.side))
    return judge_armies(position) if shifted and position.side == COMMUNIST else []


def shift(position: Pos, stack: Sequence[Unit], to: Hex) -> Pos:
    return position.with_units(replace(unit, hex=to, home=unit.home or unit.hex) for unit in stack)


def judge_starting_apart(position: Pos, units: Sequence[Unit]) -> list[Reason]:
    return not_theirs(position, units) or [may_start_apart(position, unit) for unit in units]


def start_apart(position: Pos, units: Sequence[Unit]) -> Pos:
    for unit in units:
        position = breakdown.break_down(position, unit, 0)
    return position
