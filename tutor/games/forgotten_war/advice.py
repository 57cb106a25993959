"""The Forgotten War, as the practice opponent and the coach see it."""

from tutor.engine.advice import Advice, Decision, Verbs
from tutor.engine.procedure import Choice
from tutor.games.forgotten_war.opponent.air import air_decision
from tutor.games.forgotten_war.opponent.booklet import booklet_decision, trainbusting_decision
from tutor.games.forgotten_war.opponent.coach import at_stake
from tutor.games.forgotten_war.opponent.judgement import (
    cover,
    gain,
    has_room,
    march,
    stand_off,
    supplied,
    worth,
)
from tutor.games.forgotten_war.opponent.objectives import objectives
from tutor.games.forgotten_war.opponent.series import first_decision, last_decision, option_decision
from tutor.games.forgotten_war.rules.series.terrain import is_frozen


def _special(choice: Choice) -> Decision | None:
    return option_decision(choice) or booklet_decision(choice) or first_decision(choice)


def _last(choice: Choice) -> Decision | None:
    return last_decision(choice) or air_decision(choice) or trainbusting_decision(choice)


ADVICE = Advice(
    objectives=objectives,
    worth=worth,
    gain=gain,
    verbs=Verbs(attack=("attack",), support=(), lose=("lose",), shift=("retreat", "advance")),
    cover=cover,
    gun_range=stand_off,
    march=march,
    ground=is_frozen,
    has_room=has_room,
    supplied_for=supplied,
    hunger=40,
    special=_special,
    last=_last,
    at_stake=at_stake,
)
