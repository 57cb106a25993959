"""OCS 13.2: loading, unloading and splitting trucks, wagons and porters."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import MOST_POINTS, TOKENS, Unit, sp_words
from tutor.games.forgotten_war.model.state import Pos, air_bases, spare_id, troops
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.dumps import add_supply, fresh_tokens, spend, take_fresh
from tutor.games.forgotten_war.rules.series.movers import begin_move, turn_faults
from tutor.games.forgotten_war.rules.series.ports import all_ports
from tutor.games.forgotten_war.rules.series.rounding import rounded
from tutor.games.forgotten_war.rules.series.strength import allowance


@part
def handling_cost(position: Pos, unit: Unit) -> int:
    return rounded(Fraction(unit.face_ma, 10))


def _ground_dumps(position: Pos, unit: Unit) -> list[Unit]:
    return [u for u in position.at(unit.hex) if u.is_dump and u.is_ashore and u.side == unit.side]


def loadable(position: Pos, unit: Unit) -> int:
    return min(unit.points * TOKENS - unit.tokens, sum(map(fresh_tokens, _ground_dumps(position, unit))))


def _handling_faults(position: Pos, unit: Unit) -> Iterator[Reason]:
    yield from turn_faults(position, [unit])
    if not unit.is_transport:
        yield bars("13.2", f"{unit.id} is not a Transport Point.", units=[unit.id])
    elif unit.spent + handling_cost(position, unit) > allowance(position, unit).value:
        yield bars(
            "13.2", f"That costs {handling_cost(position, unit)} MP, which {unit.id} no longer has.", units=[unit.id]
        )


def judge_load(position: Pos, unit: Unit, tokens: int) -> Iterator[Reason]:
    most = loadable(position, unit)
    if faults := list(_handling_faults(position, unit)):
        yield from faults
    elif (tokens or 1) <= most:
        text = f"{unit.id} loads {sp_words(tokens or most)} for {handling_cost(position, unit)} MP."
        yield says("13.2", text, units=[unit.id], caveat=unit.caveat("ma"))
    elif any(dump.carried for dump in _ground_dumps(position, unit)):
        yield bars("12.2a", f"Supply that has been carried in this phase is not loaded again: {sp_words(most)} can be.")
    else:
        yield bars(
            "13.2", f"A point holds 1 SP, loaded in the dump's own hex: {unit.id} can take {sp_words(most)} here."
        )


def load_supply(position: Pos, unit: Unit, tokens: int) -> Ruling[Pos]:
    tokens = left = tokens or loadable(position, unit)
    position = begin_move(position, [unit.id])
    for dump in _ground_dumps(position, unit):
        taken = min(left, fresh_tokens(dump))
        position, left = take_fresh(position, dump.id, taken), left - taken
    spent = unit.spent + handling_cost(position, unit)
    return Ruling(position.updating([unit.id], sp=unit.sp + Fraction(tokens, TOKENS), spent=spent))


def judge_unload(position: Pos, unit: Unit, tokens: int) -> Iterator[Reason]:
    yield from _handling_faults(position, unit)
    works = unit.hex in all_ports(position) or unit.hex in air_bases(position)
    if unit.is_organic:
        yield bars("13.2g", f"{unit.id} is an Organic Truck, and never unloads.", units=[unit.id])
    elif (tokens or 1) > unit.tokens:
        yield bars("13.2", f"{unit.id} carries {sp_words(unit.tokens)}.", units=[unit.id])
    elif not (works or troops(position, unit.hex, unit.side) or _ground_dumps(position, unit)):
        yield bars("13.2", f"{unit.hex} has no friendly combat unit, port, air base or dump to unload at.", [unit.hex])
    else:
        yield says(
            "13.2", f"{unit.id} unloads {sp_words(tokens or unit.tokens)} for {handling_cost(position, unit)} MP."
        )


def unload_supply(position: Pos, unit: Unit, tokens: int) -> Ruling[Pos]:
    tokens = tokens or unit.tokens
    position = spend(begin_move(position, [unit.id]), unit.id, tokens)
    position = position.updating([unit.id], spent=unit.spent + handling_cost(position, unit))
    return Ruling(add_supply(position, unit.side, unit.hex, tokens, carried=True))


def judge_split(position: Pos, unit: Unit) -> Iterator[Reason]:
    yield from turn_faults(position, [unit])
    if not unit.is_transport or unit.points < 2:
        yield bars("13.2", f"{unit.id} is not a counter of several Transport Points.", units=[unit.id])


def split_point(position: Pos, unit: Unit) -> Ruling[Pos]:
    point = replace(unit, id=spare_id(position, unit.id.split(" (")[0][:50]), points=1, sp=min(unit.sp, Fraction(1)))
    position = position.with_units([replace(unit, points=unit.points - 1, sp=unit.sp - point.sp), point])
    moving = position.state.moving
    note = says("13.2", f"One point of {unit.id} goes its own way as {point.id}.", units=[point.id])
    return Ruling(position.with_state(moving=(*moving, point.id) if unit.id in moving else moving), (note,))


def are_alike(convoys: Sequence[Unit]) -> bool:
    kinds = {(unit.hex, unit.type, unit.face_ma) for unit in convoys}
    return len(kinds) == 1 and all(unit.is_transport and not unit.is_organic for unit in convoys)


def judge_combining(position: Pos, convoys: Sequence[Unit]) -> Iterator[Reason]:
    for unit in convoys:
        yield from turn_faults(position, [unit])
    if len(convoys) < 2 or not are_alike(convoys):
        yield bars("13.2c", "Pick two or more counters of one kind of transport, in one hex, and no Organic Truck.")
    elif sum(unit.points for unit in convoys) > MOST_POINTS:
        yield bars("13.2c", f"A counter holds at most {MOST_POINTS} points.")


def combine_points(position: Pos, convoys: Sequence[Unit]) -> Ruling[Pos]:
    """They go on as the one that has travelled farthest."""
    first, *others = sorted(convoys, key=lambda unit: -unit.spent)
    points, load = sum(unit.points for unit in convoys), sum(unit.sp for unit in convoys)
    position = position.without(ids(others)).updating([first.id], points=points, sp=load)
    moving = tuple(id_ for id_ in position.state.moving if id_ in position.units)
    note = says("13.2c", f"{first.id} takes in {listed(ids(others))}, for no MP.", units=[first.id])
    return Ruling(position.with_state(moving=moving), (note,))


def judge_sparing(position: Pos, truck: Unit) -> Iterator[Reason]:
    if not truck.is_organic:
        yield bars("12.10a", "Supply in reach is used before internal stocks, unless it is on an Organic Truck.")
    elif truck.spared:
        yield says("13.2g", f"{truck.id} pays for its division's combats again.", units=[truck.id])
    else:
        yield says("13.2g", f"{truck.id} keeps its load back from any unit that has internal stocks.", units=[truck.id])


def toggle_spared(position: Pos, truck: Unit) -> Pos:
    return position.updating([truck.id], spared=not truck.spared)
