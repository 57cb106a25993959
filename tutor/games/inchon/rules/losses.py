"""Rules 10.6-10.9: taking a combat result as lost steps or as a retreat."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted
from tutor.games.inchon.model.charts import Loss
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.retreat import (
    Stack,
    can_retreat,
    open_paths,
    retreat_faults,
    stopped_by_zone,
    unable_to_retreat,
)


def stacks_of(units: Iterable[Unit]) -> list[Stack]:
    return [tuple(stack) for _, stack in groupby(sorted(units, key=lambda u: u.hex), key=lambda u: u.hex)]


@part
def without_other_stacks(position: Pos, units: Sequence[Unit], stack: Stack) -> Pos:
    """All the stacks go at once, so none holds a hex open for another."""
    return position.without(unit.id for unit in units if unit not in stack)


def lose_step(position: Pos, unit: Unit) -> Ruling[Pos]:
    if unit.steps_left == 1:
        return Ruling(
            position.without([unit.id]),
            (Reason("2.12C", f"{unit.id} loses its last step and is eliminated.", (unit.hex,)),),
        )
    weaker = unit.flipped()
    text = f"{unit.id} flips to its weaker side, with a combat factor of {weaker.cf}."
    reason = Reason("2.12B", text, units=(unit.id,), caveat="stand-in" if unit.back_cf is None else weaker.caveat("cf"))
    return Ruling(position.with_units([weaker]), (reason,))


@part
def step_comes_first(position: Pos, loss: Loss, steps_lost: int) -> bool:
    return loss.starred and not steps_lost


def _no_way_out(position: Pos, stack: Stack, length: int) -> Iterable[Reason]:
    """Names all that shuts a stack in, from the dead end of every path that it could begin."""
    here = stack[0].hex
    starts = [path for steps in range(length) for path in open_paths(position, stack, (here,), steps)]
    tries = [(*path, h) for path in starts for h in position.board.neighbours[path[-1]] if h not in path]
    shut = [reason for path in tries for reason in retreat_faults(position, stack, path[1:]) if reason.hexes]
    hexes = dict.fromkeys(h for reason in shut for h in reason.hexes)
    culprits = dict.fromkeys(id_ for reason in shut for id_ in reason.units)
    text = f"No open path of {counted(length, 'hex')} leads out of {here}, so a step must be lost."
    yield fault("10.10B", text, hexes, culprits)
    if any(stopped_by_zone(position, stack, path[-2], path[-1]) for path in tries):
        yield fault("5.6B", "Units hemmed in by enemy zones pay in steps.")


class Debt(NamedTuple):
    """One side's result, with what the kind of battle adds to it."""

    loss: Loss
    further: Ruling[int]
    """Hexes that a retreat must go beyond those that pay the result (16.2C)."""
    rooted: Mapping[str, Reason]
    """Units that may not retreat, each with why (10.15)."""

    def retreat_length(self, steps_lost: int) -> int:
        return self.loss.number - steps_lost + self.further.value


def judge_retreating(position: Pos, units: Sequence[Unit], debt: Debt, steps_lost: int) -> Ruling[bool]:
    """May the rest of a result be taken as a retreat?"""
    loss = debt.loss
    if step_comes_first(position, loss, steps_lost):
        text = f"The star on {loss} means that at least one step must be lost."
        return verdict([fault("10.8A", text, units=ids(units))])
    faults = list(filter(None, (unable_to_retreat(position, unit) or debt.rooted.get(unit.id) for unit in units)))
    if faults:
        text = "Either every unit in the battle retreats or none does, so steps must be lost."
        return verdict([*faults, fault("10.7B", text)])
    length = debt.retreat_length(steps_lost)
    for stack in stacks_of(units):
        ground = without_other_stacks(position, units, stack)
        if not can_retreat(ground, stack, length):
            faults += _no_way_out(ground, stack, length)
    share = f"The remaining {loss.number - steps_lost}" if steps_lost else "The whole result"
    allowed = Reason("10.7B", f"{share} is taken as a retreat, by every unit in the battle.", units=ids(units))
    return verdict([*(faults or [allowed]), *debt.further.reasons])
