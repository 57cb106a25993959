"""Yalu's hints for the practice opponent and the coach. They serve both editions."""

from tutor.engine.advice import Advice, Verbs
from tutor.games.yalu.opponent.choices import last, special
from tutor.games.yalu.opponent.coach import at_stake, cautions
from tutor.games.yalu.opponent.estimates import (
    backed,
    cover_in,
    foreseen,
    gain,
    has_room,
    keeps_back,
    march,
    supplied,
    worth,
)
from tutor.games.yalu.opponent.infiltrating import infiltrations
from tutor.games.yalu.opponent.objectives import objectives

ADVICE = Advice(
    objectives=objectives,
    worth=worth,
    gain=gain,
    verbs=Verbs(attack=("attack", "unsupplied"), support=(), shift=("retreat", "advance")),
    good_ratio=3.5,
    cover=cover_in,
    encircling=10,
    gun_range=keeps_back,
    march=march,
    has_room=has_room,
    supplied=supplied,
    backed=backed,
    foreseen=foreseen,
    special=special,
    tactics=infiltrations,
    last=last,
    at_stake=at_stake,
    cautions=cautions,
)
