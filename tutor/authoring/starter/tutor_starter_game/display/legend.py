"""The map's words as files spell them, with their looks, and the counters' faces."""

from tutor.engine.look import Face, Feature, Legend

from ..model.counters import BLUE, RED, Company
from ..model.state import Pos

_PAPER = {BLUE: "#35649b", RED: "#b23f30"}


def face(position: Pos, unit: Company) -> Face:
    return Face(
        _PAPER[unit.side], "#fff", "infantry", "I", unit.id, str(unit.ma), f"{unit.side} {unit.id} in {unit.hex}"
    )


LEGEND = Legend(
    terrain={"clear": Feature("Clear", "clear"), "rough": Feature("Rough", "rough")},
    hexsides={},
    routes={},
    places={"ford": Feature("Ford", "flag")},
    markers={},
    hexside_markers={},
    face=face,
)
