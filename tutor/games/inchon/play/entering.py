"""Taking counters into hexes, with all that follows from it."""

from collections.abc import Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.rules import part
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.schedule import placed
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.control import take_control
from tutor.games.inchon.rules.improved_positions import interrupt_digging
from tutor.kit.menu import logged, told

PICK_A_HEX = "Click one of the highlighted hexes."


@part
def after_entering(position: Pos, names: Sequence[str], path: Sequence[Hex]) -> Steps[Pos]:
    """What lay in wait along the path."""
    return told(position)


def go_along(position: Pos, names: Sequence[str], path: Sequence[Hex]) -> Steps[Pos]:
    """Takes counters along a path, whether moving, retreating or advancing."""
    position = position.updating(names, hex=path[-1])
    if ground := [unit for unit in position.named(names) if not unit.is_ship]:
        position = yield from logged(take_control(position, ground[0].side, path))
        position = yield from logged(interrupt_digging(position, ground, path))
        position = yield from after_entering(position, names, path)
    return position


def enter(position: Pos, units: Sequence[Unit], hex_: Hex) -> Steps[Pos]:
    """Waiting units enter a hex, with all that follows from that."""
    return go_along(placed(position, units), ids(units), [hex_])
