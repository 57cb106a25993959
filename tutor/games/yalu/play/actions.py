"""What several of Yalu's actions have in common."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias, TypeVarTuple

from tutor.engine.ruling import Reason, fault
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos
from tutor.kit.actions import Judgement, units_action
from tutor.kit.menu import Action, Result

Permit: TypeAlias = Callable[[Pos, Sequence[Unit]], list[Reason]]
"""Gives the faults that keep these units from acting now."""
Rest = TypeVarTuple("Rest")


def permitted(
    permit: Permit, judge: Callable[[Pos, Sequence[Unit], *Rest], Judgement]
) -> Callable[[Pos, Sequence[Unit], *Rest], Judgement]:
    return lambda position, units, *rest: permit(position, units) or judge(position, units, *rest)


def in_place(
    position: Pos,
    verb: str,
    label: str,
    rule: str,
    among: Iterable[Unit],
    judge: Callable[[Pos, Sequence[Unit]], Judgement],
    perform: Callable[[Pos, Sequence[Unit]], Result],
) -> Action:
    """Something done to picked counters where they stand."""
    how, nobody = "Click the counters, then the button.", fault(rule, "Pick a counter first.")
    return units_action(position, verb, label, how, among, judge, perform, if_none=nobody)
