"""Misreadings of section 1."""

from tutor.engine.coursework import Misreading

from ...rules.movement import entry_cost

MISREADINGS = (
    Misreading(
        name="rough-is-easy",
        title="Every hex costs 1",
        rule="1.1",
        topics=("movement",),
        told="You paid 1 for rough ground.",
        correction="Each hex costs what the Terrain Chart says. Rough ground costs more than clear.",
        changes=entry_cost.amended(lambda usual, position, hex_: 1),
    ),
)
