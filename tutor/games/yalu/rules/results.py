"""12.1.7: what a result does to the support units in its hex."""

from collections.abc import Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.games.yalu.model.counters import UN, Unit
from tutor.games.yalu.model.state import Pos, troops


@part
def guns_must_follow(position: Pos) -> bool:
    return True


@part
def guns_leave_garrisons(position: Pos) -> bool:
    return True


def guns_in(position: Pos, hex_: Hex) -> list[Unit]:
    return [unit for unit in troops(position, hex_, UN) if unit.is_support]


def guns_are_lost(position: Pos, targets: Sequence[Unit]) -> bool:
    """Do support units perish, when a fire on these targets has left their hex with no combat unit?"""
    escorted = any(unit.is_combat for unit in targets)
    return escorted and (guns_must_follow(position) or not position.named(ids(targets)))
