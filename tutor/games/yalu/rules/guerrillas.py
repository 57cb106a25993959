"""Section 16: guerrillas."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit, names
from tutor.games.yalu.model.editions import classic_doubt
from tutor.games.yalu.model.geography import on_route
from tutor.games.yalu.model.state import Pos, troops

GUERRILLA_PACE = 2
"""In hexes."""
AMBUSH_ROLL = 6
"""The roll that stops a UN unit."""
HUNT_ROLLS = (5, 6)
"""The rolls that destroy a guerrilla."""


def bands(position: Pos, hex_: Hex) -> tuple[Unit, ...]:
    return tuple(unit for unit in position.at(hex_) if unit.is_guerrilla)


def out_of_harm(position: Pos, hex_: Hex) -> Reason:
    there = bands(position, hex_)
    text = f"{names(there)} cannot be fired at: guerrillas are only hunted, by units that end their move with them."
    return fault("16.1", text, [hex_], ids(there), classic_doubt(position))


@part
def absorbed(position: Pos, mover: Unit, path: Iterable[Hex]) -> Ruling[Pos]:
    """A guerrilla that is ever in a hex with Communist combat units is gone."""
    gone: Sequence[Unit] = ()
    if mover.is_guerrilla:
        gone = [mover] if any(troops(position, h, COMMUNIST) for h in path) else []
    elif mover.side == COMMUNIST:
        gone = [band for h in path for band in bands(position, h)]
    reason = Reason("16.1", f"Communist troops absorb any guerrilla in their hex: {names(gone)}.")
    return Ruling(position.without(ids(gone)), (reason,)) if gone else Ruling(position)


@part
def ambushers(position: Pos, unit: Unit, hex_: Hex) -> tuple[Unit, ...]:
    """The guerrillas that roll against a unit as it enters a hex."""
    return bands(position, hex_) if unit.side == UN and on_route(position, hex_) else ()


@part
def hunters(position: Pos, hex_: Hex) -> tuple[Unit, ...]:
    return tuple(unit for unit in troops(position, hex_, UN) if not unit.regrouping)
