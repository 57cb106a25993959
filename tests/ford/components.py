from dataclasses import dataclass

from tutor.engine.look import Face, Feature, Legend
from tutor.engine.position import Counter, UnitId

LAST_TURN = 4


@dataclass(frozen=True, kw_only=True)
class Company(Counter):
    ma: int = 2


@dataclass(frozen=True)
class State:
    moved: tuple[UnitId, ...] = ()


def face(position, unit):
    paper = {"Blue": "#5f8fc4", "Red": "#c8503f"}[unit.side]
    return Face(paper, "#fff", "infantry", "I", unit.id, str(unit.ma), f"{unit.side} {unit.id} in {unit.hex}")


LEGEND = Legend(
    terrain={"clear": Feature("Clear", "clear"), "rough": Feature("Rough", "rough")},
    hexsides={},
    routes={},
    places={"ford": Feature("Ford", "city")},
    markers={},
    hexside_markers={},
    face=face,
)
