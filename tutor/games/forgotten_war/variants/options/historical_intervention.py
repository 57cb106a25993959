"""4.2a China enters on the historical dates."""

from dataclasses import replace

from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.booklet.calendar import today
from tutor.games.forgotten_war.model.counters import COMMUNIST
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.booklet.intervention import decide_entry
from tutor.games.forgotten_war.play.booklet.reinforcement import reinforce
from tutor.games.forgotten_war.play.series.booklet_steps import Step
from tutor.games.forgotten_war.rules.booklet.intervention import flexibility, is_delaying
from tutor.games.forgotten_war.rules.booklet.schedule import FORCE_FROM
from tutor.kit.menu import told

HISTORICAL = Overlay("4.2a", "Historical intervention", "option")


@HISTORICAL.replaces(is_delaying)
def _never_delays(position: Pos) -> bool:
    return False


@HISTORICAL.replaces(flexibility)
def _no_depth(position: Pos) -> Ruling[int]:
    return Ruling(0, (Reason("4.2a", "China's armies come on their historical dates, with no infiltration."),))


@HISTORICAL.replaces(decide_entry)
def _no_choice(position: Pos) -> Steps[Pos]:
    yield from ()
    return position


@HISTORICAL.amends(reinforce)
def _on_the_day(before: Step, position: Pos) -> Steps[Pos]:
    if position.side == COMMUNIST and position.state.china != "intervened" and today(position) >= FORCE_FROM:
        waiting = [unit for unit in position.of(COMMUNIST) if unit.box == "intervention"]
        back = (replace(unit, box=None, hex="") for unit in waiting)
        position = position.without(ids(waiting)).with_state(
            china="intervened", arriving=(*position.state.arriving, *back)
        )
        text = "China enters the war. Its armies come on their historical dates, with no infiltration."
        yield from told(position, Reason("4.2a", text), pause=True)
    return (yield from before(position))
