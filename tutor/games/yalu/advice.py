"""Yalu's hints for the practice opponent and the coach. They serve both editions."""

from collections.abc import Iterator

from tutor.engine.advice import Advice, Decision, Outlook, Verbs
from tutor.engine.procedure import Choice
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
    price,
    supplied,
    worth,
)
from tutor.games.yalu.opponent.infiltrating import infiltrations
from tutor.games.yalu.opponent.objectives import objectives
from tutor.games.yalu.opponent.raiding import raids


def _tactics(choice: Choice, outlook: Outlook) -> Iterator[Decision]:
    yield from infiltrations(choice, outlook)
    yield from raids(choice)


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
    price=price,
    special=special,
    tactics=_tactics,
    last=last,
    at_stake=at_stake,
    cautions=cautions,
)
