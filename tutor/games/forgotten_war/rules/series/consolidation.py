"""OCS 13.9: making one sound unit, or formation, out of two worn ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.engine.position import ids
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.losses import condition_of, eliminate


def _print_of(unit: Unit) -> tuple[object, ...]:
    """All that both sides of a counter show, but for its name and its formation."""
    if unit.is_transport:
        return unit.side, unit.type, unit.combat_side_ma, unit.points
    kind = unit.nationality, unit.type, unit.size, unit.combat_class, unit.defence_only, unit.no_rebuild, unit.fec
    front = unit.strength, unit.ar, unit.combat_side_ma, unit.mobility, unit.range, unit.throw, unit.steps, unit.re
    back = unit.move_strength, unit.move_side_ma, unit.move_mobility, unit.move_throw
    return kind, front, back


def _fitness_faults(unit: Unit) -> Iterator[Reason]:
    if unit.stocks != "full" or unit.marker == "dg":
        state = "DG" if unit.marker == "dg" else unit.stocks.title()
        yield bars("13.9", f"{unit.id} is {state}, so it cannot consolidate.", units=[unit.id])
    elif unit.aboard or unit.box == "intervention":
        yield bars("13.9", f"{unit.id} is in no place to consolidate.", units=[unit.id])


def judge_merger(position: Pos, pair: Sequence[Unit]) -> list[Reason]:
    """The first takes in the second."""
    if len(pair) != 2 or any(unit.steps == 1 or not unit.is_combat for unit in pair):
        return [bars("13.9", "Pick two units of several steps: the first stays, and takes in the second.")]
    kept, given = pair
    faults = [*_fitness_faults(kept), *_fitness_faults(given)]
    if (kept.hex, kept.box) != (given.hex, given.box):
        faults.append(bars("13.9", f"{kept.id} and {given.id} are not in one hex.", units=ids(pair)))
    if _print_of(kept) != _print_of(given):
        faults.append(bars("13.9", f"{kept.id} and {given.id} are not the same on both sides.", units=ids(pair)))
    if not kept.lost:
        faults.append(bars("13.9", f"{kept.id} has lost no step.", units=[kept.id]))
    gained = counted(min(kept.lost, given.steps_left), "step")
    text = f"{kept.id} regains {gained}, and {given.id} goes to the dead pile with any that are over."
    return faults or [says("13.9", text, units=ids(pair))]


def _plane_print_of(plane: Unit) -> tuple[object, ...]:
    return plane.nationality, plane.model, plane.role, plane.air, plane.strength, plane.range, plane.capacity


def judge_plane_merger(position: Pos, pair: Sequence[Unit]) -> list[Reason]:
    if len(pair) != 2 or not all(unit.is_plane and unit.lost for unit in pair):
        return [bars("13.9", "Pick two reduced planes: the first stays, and takes in the second.")]
    kept, given = pair
    if _plane_print_of(kept) != _plane_print_of(given):
        return [bars("13.9", f"{kept.id} and {given.id} differ in type or values.", units=ids(pair))]
    if (kept.hex, kept.box, kept.active) != (given.hex, given.box, given.active):
        return [bars("13.9", "The two must share a base, and be both Active or both Inactive.", units=ids(pair))]
    return [says("13.9", f"{kept.id} is whole again, and {given.id} goes to the dead pile.", units=ids(pair))]


def merge_planes(position: Pos, pair: Sequence[Unit]) -> Pos:
    return merge(position, pair).updating([pair[0].id], flown=any(plane.flown for plane in pair))


def merge(position: Pos, pair: Sequence[Unit]) -> Pos:
    kept, given = pair
    return eliminate(position, [given.id]).updating([kept.id], lost=max(kept.lost - given.steps_left, 0))


def vacancies(position: Pos, unit: Unit) -> list[Unit]:
    """The dead counters of other formations whose place it could take."""
    dead = (u for u in position.state.dead if u.formation not in ("", unit.formation) and not u.no_rebuild)
    return [other for other in dead if other.type == unit.type and _print_of(other) == _print_of(unit)]


def judge_reassignment(position: Pos, unit: Unit) -> Iterator[Reason]:
    yield from _fitness_faults(unit)
    if not vacancies(position, unit):
        text = f"No other formation has a counter in the dead pile that is the same as {unit.id} on both sides."
        yield bars("13.9", text, units=[unit.id])


def reassign(position: Pos, unit: Unit, vacancy: Unit) -> Ruling[Pos]:
    position = position.with_state(dead=tuple(dead for dead in position.state.dead if dead is not vacancy))
    successor = replace(vacancy, **condition_of(unit))
    text = f"{unit.id} leaves play, and {vacancy.id} stands in its place just as it was."
    return Ruling(eliminate(position, [unit.id]).with_units([successor]), (says("13.9", text, units=[vacancy.id]),))
