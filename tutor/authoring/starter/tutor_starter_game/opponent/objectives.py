"""Where each side wants to be."""

from tutor.engine.advice import Objective
from tutor.engine.position import Side

from ..model.state import Pos


def objectives(position: Pos, side: Side) -> list[Objective]:
    """Each ford that the other side does not stand on."""
    blocked = {unit.hex for unit in position.units.values() if unit.side != side}
    return [Objective(hex_, "a ford") for hex_ in sorted(position.board.place("ford") - blocked)]
