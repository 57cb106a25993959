"""Marking the units that have no supply line."""

from tutor.engine.position import Side, ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.games.yalu.model.counters import COMMUNIST, names
from tutor.games.yalu.model.state import Pos, forces
from tutor.games.yalu.rules.supply import in_supply
from tutor.kit.menu import told


def mark_isolated(position: Pos, side: Side) -> Steps[Pos]:
    units, rule = forces(position, side), "5.2.1" if side == COMMUNIST else "5.3.1"
    cut = [unit for unit in units if not in_supply(position, unit)]
    back = [unit for unit in units if unit.isolated and unit not in cut]
    reasons = []
    if cut:
        reasons.append(Reason(rule, f"Marked Isolated, with no supply line: {names(cut)}.", units=ids(cut)))
    if back:
        reasons.append(Reason(rule, f"Back in supply: {names(back)}.", units=ids(back)))
    if not reasons:
        return told(position, Reason(rule, f"Every {side} unit is in supply."))
    position = position.updating(ids(cut), isolated=True).updating(ids(back), isolated=False)
    return told(position, *reasons, pause=True)
