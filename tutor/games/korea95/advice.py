"""Korea '95's hints for the practice opponent and the coach."""

from tutor.engine.advice import Advice, Verbs
from tutor.games.korea95.opponent.choices import special
from tutor.games.korea95.opponent.coach import at_stake
from tutor.games.korea95.opponent.journeys import journeys
from tutor.games.korea95.opponent.judgement import (
    backed,
    cover,
    foreseen,
    gain_of,
    gun_range,
    has_room,
    march,
    supplied,
    worth,
)
from tutor.games.korea95.opponent.objectives import objectives

ADVICE = Advice(
    objectives=objectives,
    worth=worth,
    gain=lambda _, sheet: gain_of(sheet),
    verbs=Verbs(lose=("eliminate",), shift=("retreat", "airlift", "displace", "advance")),
    cover=cover,
    gun_range=gun_range,
    march=march,
    has_room=has_room,
    supplied=supplied,
    backed=backed,
    foreseen=foreseen,
    special=special,
    tactics=journeys,
    at_stake=at_stake,
)
