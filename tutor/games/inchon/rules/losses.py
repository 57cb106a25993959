"""Rules 10.6-10.9: taking a combat result as lost steps or as a retreat."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted
from tutor.games.inchon.model.charts import Loss
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.retreat import Stack, can_retreat, open_paths, retreat_faults, unable_to_retreat


def stacks_of(units: Iterable[Unit]) -> list[Stack]:
    return [tuple(stack) for _, stack in groupby(sorted(units, key=lambda u: u.hex), key=lambda u: u.hex)]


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


def judge_retreating(position: Pos, units: Sequence[Unit], loss: Loss, steps_lost: int) -> Ruling[bool]:
    """May the rest of a result be taken as a retreat?"""
    length = loss.number - steps_lost
    if step_comes_first(position, loss, steps_lost):
        return verdict(
            [fault("10.8A", f"The star on {loss} means that at least one step must be lost.", units=ids(units))]
        )
    reasons = [reason for unit in units if (reason := unable_to_retreat(position, unit))]
    if reasons:
        reasons.append(fault("10.7B", "Either every unit in the battle retreats or none does, so steps must be lost."))
    for stack in [] if reasons else stacks_of(units):
        if not can_retreat(ground := without_other_stacks(position, units, stack), stack, length):
            here = stack[0].hex
            starts = (path for n in range(length) for path in open_paths(ground, stack, (here,), n))
            tries = ((*path[1:], h) for path in starts for h in position.board.neighbours[path[-1]] if h not in path)
            shut = [reason for path in tries for reason in retreat_faults(ground, stack, path) if reason.hexes]
            text = f"No open path of {counted(length, 'hex')} leads out of {here}, so a step must be lost."
            reasons.append(
                fault("10.10B", text, {h: 0 for r in shut for h in r.hexes}, {u: 0 for r in shut for u in r.units})
            )
            if any(reason.rule == "10.10B" for reason in shut):
                reasons.append(fault("5.6B", "Units hemmed in by enemy zones pay in steps."))
    text = f"The remaining {length} is taken as a retreat" if steps_lost else "The whole result is taken as a retreat"
    return verdict(reasons or [Reason("10.7B", f"{text}, by every unit in the battle.", units=ids(units))])
