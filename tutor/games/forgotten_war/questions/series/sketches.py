"""Shows on the map which counters and hexes a question names."""

from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.question import Units
from tutor.engine.sketches import haloed, tinted
from tutor.games.forgotten_war.model.state import Pos


def named_sketch(position: Pos, unit: str = "", units: Units = (), hex: str = "", to: str = "", **_: object) -> Marks:
    named = position.named((unit, *units))
    return tinted(filter(None, (hex, to)), "picked") | haloed(ids(named), "picked")
