"""A move by any kind of unit: on the ground (4), by helicopter (9) or by the naval unit (11.6)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, as_remarks, fault, sound, verdict
from tutor.engine.words import figure, listed
from tutor.games.korea95.model.charts import SLOW
from tutor.games.korea95.model.counters import Party, Unit
from tutor.games.korea95.model.stacks import party_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import Path
from tutor.games.korea95.rules.helicopters import (
    boarding_faults,
    cannot_set_down,
    flight_points_left,
    flight_reach,
    flight_route,
    judge_flight,
)
from tutor.games.korea95.rules.movement import Move, immobile_faults, judge_march, march_reach, march_route, points_left
from tutor.games.korea95.rules.naval import SAIL
from tutor.games.korea95.rules.supply import is_supplied


def judge_move(position: Pos, unit: Unit, path: Sequence[Hex]) -> Ruling[Move]:
    if unit.is_naval:
        sailed = SAIL.ruling(position, unit, path[-1] if path else unit.hex)
        return Ruling(Move(sailed.value, Fraction(0)), sailed.reasons)
    if unit.is_helicopter:
        return judge_flight(position, unit, path)
    return judge_march(position, party_of(position, unit), path)


def reach(position: Pos, unit: Unit) -> Mapping[Hex, int]:
    """Each hex that it could end in, with the cost in `PARTS`."""
    if unit.is_naval:
        return {h: 0 for h in SAIL.hexes(position, unit) if h != unit.hex}
    return flight_reach(position, unit) if unit.is_helicopter else march_reach(position, party_of(position, unit))


def route(position: Pos, unit: Unit, to: Hex) -> Path:
    if unit.is_naval:
        return (to,)
    if unit.is_helicopter:
        return flight_route(position, unit, to)
    return march_route(position, party_of(position, unit), to)


def phase_faults(position: Pos, unit: Unit) -> Iterable[Reason]:
    if position.phase == "reaction":
        if not unit.is_helicopter:
            yield fault("3", "Only the South's helicopters move in the Reaction Phase.", units=[unit.id])
    elif unit.side != position.side:
        yield fault("3", f"This is the {position.side} Movement Phase, so {unit.id} stays put.", units=[unit.id])


@part
def judge_lift(position: Pos, helicopter: Unit, passenger: Unit, path: Sequence[Hex]) -> Ruling[bool]:
    if not helicopter.is_helicopter:
        return verdict([fault("9.3", f"{helicopter.id} is not a helicopter.", units=[helicopter.id])])
    text = f"{passenger.id} is carried, and spends no MP of its own in this phase. It may still fight."
    carried = [*judge_flight(position, helicopter, path).reasons, Reason("9.3", text, units=(passenger.id,))]
    if position.phase == "reaction":
        carried.append(Reason("9.3", "It may move as usual in its own Movement Phase.", caveat="our reading"))
    carried += [reason for end in path[-1:] for reason in cannot_set_down(position, passenger, end)]
    return verdict(list(boarding_faults(position, helicopter, passenger)) or carried)


def _on_short_rations(position: Pos, unit: Unit) -> Iterator[Reason]:
    if unit.ma <= SLOW and not is_supplied(position, unit):
        yield Reason("6.3", f"{unit.id} is unsupplied, but that never slows an allowance of {SLOW}.", units=(unit.id,))


def points_to_spend(position: Pos, unit: Unit) -> Ruling[Fraction | None]:
    """None for the naval unit, which has no allowance."""
    if unit.is_naval:
        return Ruling(None, (Reason("11.61", f"{unit.id} moves any distance, and spends no MP."),))
    party = party_of(position, unit)
    left, stuck = points_left(position, party), as_remarks(immobile_faults(position, party))
    if stuck:
        points = Fraction(0)
    elif unit.is_helicopter:
        points = flight_points_left(position, unit)
    else:
        points = left.value
    total = Reason(
        "9.1" if unit.is_helicopter else "4", f"{unit.id} has {figure(points)} MP to spend.", units=(unit.id,)
    )
    return Ruling(points, (*stuck, *left.reasons, *_on_short_rations(position, unit), total))


def movers(position: Pos, picked: Party) -> list[Unit]:
    """A corps takes its box along; a component picked without it leaves."""
    return [unit for unit in picked if unit.corps not in ids(picked)]


def apart_faults(position: Pos, stack: Party) -> Iterator[Reason]:
    if len({(unit.hex, unit.side) for unit in stack}) > 1:
        yield fault("4", f"{listed(ids(stack))} do not start together, so they move one at a time.")


def judge_stack_move(position: Pos, stack: Party, path: Path) -> Iterator[Reason]:
    for unit in stack:
        yield from judge_move(position, unit, path).reasons


def stack_reach(position: Pos, stack: Party) -> Mapping[Hex, int]:
    """The hexes that all can reach, each at the highest cost to any."""
    shared, *others = (reach(position, unit) for unit in stack)
    for other in others:
        shared = {h: max(cost, other[h]) for h, cost in shared.items() if h in other}
    return shared


def stack_route(position: Pos, stack: Party, to: Hex) -> Path:
    """The first of their own routes that suits them all."""
    tries = [route(position, unit, to) for unit in stack]
    return next((path for path in tries if not tries[1:] or sound(judge_stack_move(position, stack, path))), tries[0])
