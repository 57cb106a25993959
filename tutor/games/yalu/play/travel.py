"""Taking units along a path, with all that happens on the way."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.procedure import Steps
from tutor.games.yalu.model.control import take, takes_cities
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.guerrilla_rolls import ambush
from tutor.games.yalu.rules.guerrillas import absorbed, ambushers
from tutor.kit.menu import logged


def go(position: Pos, units: Sequence[str], path: Sequence[Hex]) -> Steps[Pos]:
    """Puts units at the end of a path, taking the cities and absorbing the guerrillas on the way."""
    position = position.updating(units, hex=path[-1])
    for unit in position.named(units):
        if takes_cities(position, unit):
            position = yield from logged(take(position, unit.side, path))
        position = yield from logged(absorbed(position, unit, path))
    return position


def travel(position: Pos, unit: Unit, path: Sequence[Hex]) -> Steps[Pos]:
    """Goes along a path as far as guerrillas allow. A unit that they stop is halted."""
    for length, hex_ in enumerate(path, 1):
        if ambushers(position, unit, hex_):
            stopped = yield from ambush(position.with_units([replace(unit, hex=hex_)]), unit, hex_)
            if stopped:
                position = position.updating([unit.id], halted=True, halted_by="ambush")
                return (yield from go(position, [unit.id], path[:length]))
    return (yield from go(position, [unit.id], path))
