"""4.15 Hills count as steeper than the map shows."""

from collections.abc import Callable

from tutor.engine.grid import Hex
from tutor.engine.procedure import Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.series.booklet_steps import Step, phase_begins
from tutor.games.forgotten_war.rules.booklet.set_up import once
from tutor.games.forgotten_war.rules.series.terrain import ground_of
from tutor.kit.menu import told

HIGH_GROUND = Overlay("4.15", "Take the high ground", "option")


@HIGH_GROUND.amends(ground_of)
def _steeper(before: Callable[[Pos, Hex], str], position: Pos, hex_: Hex) -> str:
    ground = before(position, hex_)
    return {"low-hills": "hills", "hills": "rough"}.get(ground, ground)


@HIGH_GROUND.amends(phase_begins)
def _a_word_on_the_map(before: Step, position: Pos) -> Steps[Pos]:
    if noted := once(position, "4.15"):
        position = noted
        yield from told(
            position, Reason("4.15", "What the map shows as low hills counts as hills, and hills count as rough.")
        )
    return (yield from before(position))
