"""Rules 6.1 and 6.6: the out-of-supply ladder, and survival rolls."""

from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.games.inchon.model.counters import WORST_OOS, Unit
from tutor.games.inchon.model.state import Pos, ground_units
from tutor.games.inchon.rules.supply import trace

SURVIVAL_ROLL_FROM = 3
"""The marker at which a unit that is still cut off must roll."""


@part
def in_supply(position: Pos, unit: Unit) -> Ruling[bool]:
    if unit.arrived == position.turn:
        return Ruling(True, (Reason("6.1C", f"{unit.id} arrived this turn, so it is in supply.", units=(unit.id,)),))
    return trace(position, unit)


@part
def marker_after(position: Pos, unit: Unit, supplied: bool) -> int:
    return 0 if supplied else min(unit.oos + 1, WORST_OOS)


@part
def must_roll_to_survive(position: Pos, unit: Unit) -> bool:
    return unit.oos >= SURVIVAL_ROLL_FROM


@part
def never_starves(position: Pos, unit: Unit) -> Reason | None:
    if unit.type == "airborne-infantry" or unit.formation.startswith("187"):
        return Reason("6.6B", f"{unit.id} is of the 187th Airborne, which never rolls to survive.", units=(unit.id,))
    return None


@part
def survives(position: Pos, unit: Unit, roll: int) -> bool:
    return roll <= unit.pr


def unchecked(position: Pos, side: Side) -> list[Unit]:
    """Those still to be checked, the worst off first (6.6A)."""
    return sorted((unit for unit in ground_units(position, side) if not unit.checked), key=lambda unit: -unit.oos)
