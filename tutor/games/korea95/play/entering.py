"""Putting counters in hexes: taking what is there, and driving off the naval unit (11.61)."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.model.stacks import naval_unit, stacked
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.play.actions import LIT_HEX
from tutor.games.korea95.rules.control import take
from tutor.games.korea95.rules.naval import judge_stand_off, nearest_open_water
from tutor.kit.actions import hex_action
from tutor.kit.menu import ask, logged, told


def relocate(
    position: Pos, units: Sequence[Unit], path: Sequence[Hex], *, on_top: bool = True, **changes: Any
) -> Steps[Pos]:
    """Takes units through the hexes of a path. One that goes without its corps leaves the box."""
    names = ids(units)
    going = (replace(u, hex=path[-1], corps=u.corps if u.corps in names else None, **changes) for u in units)
    position = stacked(position, going, on_top=on_top)
    if units[0].is_naval:
        return position
    return (yield from enter(position, units[0].side, path))


def enter(position: Pos, side: Side, hexes: Sequence[Hex]) -> Steps[Pos]:
    position = yield from logged(take(position, side, hexes))
    if side == NORTH and (ship := naval_unit(position)) and ship.hex in hexes:
        position = yield from _stand_off(position, ship)
    return position


def _stand_off(position: Pos, ship: Unit) -> Steps[Pos]:
    if not (near := nearest_open_water(position, ship)):
        yield from told(position, Reason("11.61", f"{ship.id} has no water left, and leaves.", caveat="our reading"))
        return position.without([ship.id])
    away = hex_action(position, "stand-off", "Stand off", LIT_HEX, near, lambda p, to: judge_stand_off(p, ship, to))
    pick = yield from ask(position, SOUTH, f"The enemy has entered {ship.hex}: move {ship.id} away.", "11.61", away)
    return position.updating([ship.id], hex=pick.hexes[0])
