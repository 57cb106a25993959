"""Section 10: carrying out air transport and airborne assault."""

from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.procedure import Steps
from tutor.games.korea95.model.counters import Unit
from tutor.games.korea95.model.state import Pos, using
from tutor.games.korea95.play.entering import relocate


def transport(position: Pos, unit: Unit, to: Hex) -> Steps[Pos]:
    position = using(position, "air-transport")
    return relocate(
        position,
        [unit],
        [to],
        moved=True,
        limit=Fraction(unit.ma, 2),
        journey="air-transport",
        supplied_by="air-transport",
    )


def jump(position: Pos, unit: Unit, to: Hex) -> Steps[Pos]:
    return relocate(
        using(position, "assault"),
        [unit],
        [to],
        moved=True,
        limit=Fraction(0),
        journey="assault",
        supplied_by="assault",
        jumped=True,
    )
