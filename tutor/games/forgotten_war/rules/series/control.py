"""OCS 4.8c: who holds a hex, and which hexes a side may not enter."""

from collections.abc import Iterable
from dataclasses import dataclass

from tutor.engine.grid import Hex
from tutor.engine.position import Side, remembered
from tutor.engine.rules import part
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit
from tutor.games.forgotten_war.model.map import PORTS
from tutor.games.forgotten_war.model.state import Pos


@dataclass(frozen=True)
class Closure:
    """Hexes that a side's ground units may not enter. One that retreats there is destroyed."""

    hexes: frozenset[Hex]
    rule: str
    text: str
    to_fire: bool = True
    """Attacks and barrages are barred too."""


@part
def home_side(position: Pos, hex_: Hex) -> Side:
    """Who controls a hex that has not changed hands."""
    board = position.board
    northern = any(hex_ in board.place(name) for name in ("china", "north-korea", "communist-source"))
    return COMMUNIST if northern else UN


@part
def closures(position: Pos, side: Side) -> tuple[Closure, ...]:
    return ()


@part
def confinement(position: Pos, unit: Unit) -> Closure | None:
    """Further hexes that this one unit may not enter."""
    return None


def controller(position: Pos, hex_: Hex) -> Side:
    for unit in position.at(hex_):
        if unit.is_combat and unit.is_ashore:
            return unit.side
    return position.control.get(hex_) or home_side(position, hex_)


def take(position: Pos, side: Side, hexes: Iterable[Hex]) -> Pos:
    gained = {h: side for h in hexes if (position.control.get(h) or home_side(position, h)) != side}
    return position.but(control={**position.control, **gained}) if gained else position


@remembered
def prizes(position: Pos, side: Side) -> frozenset[Hex]:
    """The hexes with enemy pieces, which only a side's attack-capable units may enter."""
    works = [
        h for kind, hexes in position.markers.items() if kind.startswith(("hedge", "air-base", "lst")) for h in hexes
    ]
    works += [h for kind in PORTS for h in position.board.place(kind)]
    pieces = (u.hex for u in position.units.values() if u.side != side and not u.box)
    return frozenset((*pieces, *(h for h in works if controller(position, h) != side)))


def closed(position: Pos, side: Side) -> frozenset[Hex]:
    hexes = [closure.hexes for closure in closures(position, side)]
    return hexes[0] if len(hexes) == 1 else frozenset().union(*hexes)


def closures_for(position: Pos, unit: Unit) -> tuple[Closure, ...]:
    return tuple(filter(None, (*closures(position, unit.side), confinement(position, unit))))


def closed_to(position: Pos, unit: Unit) -> frozenset[Hex]:
    own = confinement(position, unit)
    return closed(position, unit.side) | own.hexes if own else closed(position, unit.side)
