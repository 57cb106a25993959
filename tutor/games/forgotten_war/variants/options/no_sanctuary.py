"""4.3 The Communists may break the air sanctuary."""

from collections.abc import Callable
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.procedure import Steps
from tutor.engine.rules import Changes, Overlay
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.counters import COMMUNIST
from tutor.games.forgotten_war.model.phases import WEATHER
from tutor.games.forgotten_war.model.state import Pos, level_of
from tutor.games.forgotten_war.play.series.booklet_steps import Actions, Step, further_actions, phase_ends
from tutor.games.forgotten_war.rules.booklet.sanctuary import air_sanctuary
from tutor.games.forgotten_war.rules.booklet.schedule import AIR_WAR, receive, take_due
from tutor.games.forgotten_war.rules.series.construction import builds_unaided
from tutor.kit.actions import button
from tutor.kit.menu import Action, Menu, act, told

NO_SANCTUARY = Overlay("4.3", "No sanctuary", "option")
_ASKED_AFTER = ("refit", "reinforcement", "movement", "combat", "exploitation")
"""The phases after which the same side acts again."""


def _reinforcements_have_come(position: Pos) -> bool:
    """The Communists' of this turn."""
    if position.phase == WEATHER.name:
        return False
    if position.side != COMMUNIST:
        return position.state.first == COMMUNIST
    return position.phase != "refit" and (position.phase != "reinforcement" or position.state.opened)


def break_sanctuary(position: Pos, rule: str) -> Steps[Pos]:
    position = position.under(NO_SANCTUARY).with_state(sanctuary_broken=True)
    text = "The air sanctuary is over: both sides' planes may fly and be based anywhere. China's ground stays closed to the UN."
    yield from told(position, Reason(rule, text), pause=True)
    if not _reinforcements_have_come(position):
        return position
    position, due = take_due(position, COMMUNIST, only=AIR_WAR)
    position, reasons = receive(position, due)
    if due:
        reasons.append(Reason("4.3A", "All the Communist planes still due in 1951 enter at once."))
    return (yield from told(position, *reasons))


def _breaker(position: Pos, rule: str) -> Action:
    return button("break-sanctuary", "Break the air sanctuary", partial(break_sanctuary, position, rule))


def right_to_break(holder: str, rule: str, granted: Callable[[Pos], bool]) -> Changes:
    """In any phase: by a button while the side acts, and by a question between the phases of the enemy's turn."""

    def may(position: Pos) -> bool:
        return air_sanctuary(position) and granted(position)

    def offered(before: Actions, position: Pos, side: str) -> Menu:
        return before(position, side), _breaker(position, rule) if side == holder and may(position) else None

    def asked(before: Step, position: Pos) -> Steps[Pos]:
        position = yield from before(position)
        kept = position.state.sanctuary_kept
        if (
            position.side == holder
            or position.phase not in _ASKED_AFTER
            or kept.get(holder) == position.turn
            or not may(position)
        ):
            return position
        keep = partial(position.with_state, sanctuary_kept={**kept, holder: position.turn})
        menu = button("default", "Keep it for this turn", keep), button("delay", "Ask after the next phase")
        prompt = f"The enemy's {position.phase.title()} Phase is ending. The air sanctuary may be broken in any phase."
        return (yield from act(position, holder, prompt, rule, menu, _breaker(position, rule)))

    return further_actions.amended(offered) | phase_ends.amended(asked)


NO_SANCTUARY.add(right_to_break(COMMUNIST, "4.3", lambda position: True))


@NO_SANCTUARY.amends(builds_unaided)
def _no_engineer_needed(before: Callable[[Pos, Hex], bool], position: Pos, base: Hex) -> bool:
    return before(position, base) or (not air_sanctuary(position) and level_of(position, "air-base", base) > 0)
