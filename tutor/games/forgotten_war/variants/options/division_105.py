"""4.13 The 105th Division has a dump in place of its truck."""

from collections.abc import Callable

from tutor.engine.procedure import Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.counters import COMMUNIST, TOKENS, Unit, sp_words
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.series.booklet_steps import Step, phase_begins
from tutor.games.forgotten_war.rules.booklet.set_up import adjusted, once
from tutor.games.forgotten_war.rules.series.dumps import add_supply
from tutor.kit.menu import told

NO_TRUCK = Overlay("4.13", "The 105th Division", "option")
DUMP_TOKENS = TOKENS


def trucks_of_105th(position: Pos) -> list[Unit]:
    return [unit for unit in position.of(COMMUNIST) if unit.is_organic and "105" in unit.formation]


@NO_TRUCK.amends(adjusted)
def _dump_for_truck(before: Callable[[Pos], Pos], position: Pos) -> Pos:
    position = before(position)
    for truck in trucks_of_105th(position):
        position = add_supply(position.without([truck.id]), COMMUNIST, truck.hex, DUMP_TOKENS)
    return position


@NO_TRUCK.amends(phase_begins)
def _say_so(before: Step, position: Pos) -> Steps[Pos]:
    if position.state.scenario in ("5.1", "5.2", "5.4") and (noted := once(position, "4.13")):
        position = noted
        yield from told(
            position, Reason("4.13", f"The 105th has a dump of {sp_words(DUMP_TOKENS)} in place of its Organic Truck.")
        )
    return (yield from before(position))
