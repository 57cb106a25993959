"""4.3 The Communists may break the air sanctuary."""

from collections.abc import Callable
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.procedure import Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.counters import COMMUNIST
from tutor.games.forgotten_war.model.state import Pos, level_of
from tutor.games.forgotten_war.play.series.booklet_steps import Actions, further_actions
from tutor.games.forgotten_war.rules.booklet.sanctuary import air_sanctuary
from tutor.games.forgotten_war.rules.series.construction import builds_unaided
from tutor.kit.actions import button
from tutor.kit.menu import Action, Menu, told

NO_SANCTUARY = Overlay("4.3", "No sanctuary", "option")


def break_sanctuary(position: Pos, rule: str) -> Steps[Pos]:
    position = position.under(NO_SANCTUARY).with_state(sanctuary_broken=True)
    text = "The air sanctuary is over: both sides' planes may fly and be based anywhere. China's ground stays closed to the UN."
    return told(position, Reason(rule, text), pause=True)


def sanctuary_breaker(position: Pos, rule: str) -> Action:
    perform = partial(break_sanctuary, position, rule)
    return button("break-sanctuary", "Break the air sanctuary", perform, when=air_sanctuary(position))


@NO_SANCTUARY.amends(further_actions)
def _may_break(before: Actions, position: Pos, side: str) -> Menu:
    return before(position, side), sanctuary_breaker(position, "4.3") if side == COMMUNIST else None


@NO_SANCTUARY.amends(builds_unaided)
def _no_engineer_needed(before: Callable[[Pos, Hex], bool], position: Pos, base: Hex) -> bool:
    return before(position, base) or (not air_sanctuary(position) and level_of(position, "air-base", base) > 0)
