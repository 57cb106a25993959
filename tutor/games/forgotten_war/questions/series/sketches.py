"""What the series' questions share: the usual answer keys, and a sketch of what a question names."""

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.question import Units
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.model.state import Pos

HEXES: dict[str, object] = {"hexes": frozenset[Hex]}
LEGAL: dict[str, object] = {"legal": bool}


def named_sketch(position: Pos, unit: str = "", units: Units = (), hex: str = "", to: str = "", **_: object) -> Marks:
    named = position.named((unit, *units))
    return tinted(filter(None, (hex, to)), "picked") | Marks(halos=dict.fromkeys(ids(named), "picked"))
