"""How the practice opponent weighs counters, ground and attacks."""

from collections.abc import Container
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import Side, remembered
from tutor.engine.procedure import Pick
from tutor.engine.ruling import sound
from tutor.engine.search import explore
from tutor.engine.worksheet import Worksheet
from tutor.games.korea95.model.counters import SOUTH, Unit
from tutor.games.korea95.model.stacks import party_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import route_between, sea_between
from tutor.games.korea95.rules.attack import Battle
from tutor.games.korea95.rules.declaring import with_full_support
from tutor.games.korea95.rules.odds import assess, terrain_line
from tutor.games.korea95.rules.stacking import arrival_stack_faults
from tutor.games.korea95.rules.supply import blocked_hexes, first_segment, network
from tutor.games.korea95.rules.support import side_support_faults, supporters

_COVER = {"broken": 1.3, "rugged": 1.5, "mountain": 2, "urban": 2}
_GAINS = {"AE": -1, "AR": -0.2, "EX": 0.1, "AX": -0.1, "DE": 1}
_RETREAT, _CANCELLED = 0.5, -0.5
_GOING = {"open": 3, "broken": 4, "rugged": 6, "mountain": 8}


@remembered
def _worths(position: Pos) -> dict[str, float]:
    found: dict[str, float] = {}
    for unit in position.units.values():
        found[unit.corps or unit.id] = found.get(unit.corps or unit.id, 0) + (0 if unit.is_naval else max(unit.cf, 1))
    return found


def worth(position: Pos, unit: Unit) -> float:
    """A corps is worth its whole box, and is moved with it."""
    if unit.is_corps:
        return _worths(position).get(unit.id, 0)
    return 0 if unit.corps or unit.is_naval else max(unit.cf, 1)


def march(position: Pos, side: Side, a: Hex, b: Hex) -> int | None:
    if route_between(position, a, b):
        return 2
    if sea_between(position, a, b):
        return None
    river = 2 if "river" in position.board.between(a, b) else 0
    return _GOING[position.board.terrain[b]] + river


def supplied(position: Pos, side: Side) -> Container[Hex]:
    around, closed = position.board.neighbours, blocked_hexes(position, side)
    steps = {h: tuple((n, 1) for n in around[h]) for h in around}
    return explore(steps, network(position, side).costs, limit=first_segment(position), barred=closed).costs


def backed(position: Pos, pick: Pick) -> Worksheet:
    return assess(position, with_full_support(position, Battle(pick.units, pick.hexes[0]))).sheet


def foreseen(position: Pos, pick: Pick) -> Worksheet | None:
    """The South reckons with the North's corps artillery, which is named after its own (7.61)."""
    if position.side != SOUTH:
        return None
    battle = with_full_support(position, Battle(pick.units, pick.hexes[0]))
    guns = supporters(position, battle, True)
    answers = (replace(battle, defence_support=group) for group in (guns, guns[:1]))
    answered = next((each for each in answers if sound(side_support_faults(position, each, True))), battle)
    return assess(position, answered).sheet


def gain_of(sheet: Worksheet) -> float:
    if not sheet.chances:
        return _CANCELLED
    return sum(_GAINS.get(name, _RETREAT) * float(chance) for name, chance in sheet.chances.items())


def cover(position: Pos, hex_: Hex) -> float:
    return _COVER.get(terrain_line(position, hex_), 1)


def gun_range(position: Pos, unit: Unit) -> int:
    """Artillery and empty corps keep behind the line."""
    return 2 if unit.is_artillery and len(party_of(position, unit)) == 1 else 0


def has_room(position: Pos, hex_: Hex, unit: Unit) -> bool:
    return not arrival_stack_faults(position, hex_, party_of(position, unit))
