"""Drills on section 1."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief
from tutor.engine.drafting import Draft, Layout, maker, route_words

from ...model.counters import BLUE, Company


@maker("move", "cost", "rough-is-easy", "Look at the ground in each hex entered.")
def path_cost(brief: Brief) -> Iterator[Draft]:
    table = Layout[Company](brief)
    unit = table.add(Company(id="Scouts", side=BLUE, hex=table.spot((2, 4)), ma=9))
    path = table.walk(unit.hex, 1 + brief.level)
    table.patch("rough", table.pick(path), 3)
    yield table.laid(1, BLUE, "movement"), {"unit": unit.id, "path": path}, f"What does {route_words(path)} cost?"
