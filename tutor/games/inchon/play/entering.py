"""Taking counters into hexes, with all that follows from it."""

from collections.abc import Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Steps
from tutor.engine.rules import part
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.schedule import placed
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.control import take_control
from tutor.games.inchon.rules.improved_positions import interrupt_digging


@part
def after_entering(position: Pos, names: Sequence[str], path: Sequence[Hex]) -> Steps[Pos]:
    """What lay in wait along the path."""
    yield from ()
    return position


def go_along(position: Pos, names: Sequence[str], path: Sequence[Hex]) -> Steps[Pos]:
    """Takes counters along a path, whether moving, retreating or advancing."""
    position = position.updating(names, hex=path[-1])
    if ground := [unit for unit in position.named(names) if not unit.is_ship]:
        taken = take_control(position, ground[0].side, path)
        if taken.reasons:
            yield Note(taken.value, taken.reasons)
        disturbed = interrupt_digging(taken.value, ground, path)
        position = disturbed.value
        if disturbed.reasons:
            yield Note(position, disturbed.reasons)
        position = yield from after_entering(position, names, path)
    return position


def enter(position: Pos, units: Sequence[Unit], hex_: Hex) -> Steps[Pos]:
    """Waiting units enter a hex, with all that follows from that."""
    return (yield from go_along(placed(position, units), ids(units), [hex_]))
