"""What a reader can switch on over the map."""

from tutor.engine.look import MapLayer, Marks
from tutor.engine.sketches import reach_marks

from ..model.state import Pos
from ..rules.movement import reach


def reaches(position: Pos, picked: tuple[str, ...]) -> Marks:
    """Where the picked companies could go, or else those of the side to move."""
    marks = Marks()
    for unit in position.named(picked) or position.of(position.side):
        marks |= reach_marks(reach(position, unit))
    return marks


LAYERS = {"reach": MapLayer("Reach", reaches)}
