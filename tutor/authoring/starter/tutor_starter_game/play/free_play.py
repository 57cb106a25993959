"""Either side's companies, moved in any order and as often as one likes."""

from tutor.engine.procedure import Steps
from tutor.kit.free_play import free_choice

from ..model.state import Pos
from .movement import move


def free_play(position: Pos) -> Steps[Pos]:
    return free_choice(position, "1.1", move(position, lambda position, unit: ()))
