from tests.ford.components import Company
from tests.ford.movement import cost
from tutor.engine.coursework import Coursework, Misreading, Topic
from tutor.engine.drafting import Layout, maker, route_words

EASY = Misreading(
    "rough-is-easy",
    "Every hex costs 1",
    "1.1",
    ("movement",),
    "You paid 1 for rough ground.",
    "A clear hex costs 1. A rough hex costs 2.",
    {cost: lambda usual, position, hex_: 1},
)


@maker("move", "cost", "rough-is-easy", "Look at the ground in each hex entered.")
def path_cost(brief):
    table = Layout(brief)
    unit = table.add(Company(id="A", side="Blue", hex=table.spot((2, 4)), ma=9))
    path = table.walk(unit.hex, 1 + brief.level)
    table.patch("rough", table.pick(path), 3)
    yield table.laid(1, "Blue", "movement"), {"unit": "A", "path": path}, f"What does {route_words(path)} cost?"


COURSEWORK = Coursework(misreadings={EASY.name: EASY}, topics={"movement": Topic("movement", "Movement", (path_cost,))})
