"""Inchon's hints for the practice opponent and the coach."""

from tutor.engine.advice import Advice, Verbs
from tutor.games.inchon.opponent.choices import last, prepare, special
from tutor.games.inchon.opponent.coach import at_stake
from tutor.games.inchon.opponent.estimates import backed, cover, gain, gun_range, march, room_for, supplied, worth
from tutor.games.inchon.opponent.objectives import objectives_of
from tutor.games.inchon.rules.barriers import ferries

ADVICE = Advice(
    objectives=objectives_of,
    worth=worth,
    gain=gain,
    verbs=Verbs(lose=("lose", "eliminate"), shift=("retreat", "split", "advance"), end=("done", "hold")),
    cover=cover,
    encircling=4,
    gun_range=gun_range,
    march=march,
    ground=ferries,
    has_room=room_for,
    supplied=supplied,
    backed=backed,
    special=special,
    prepare=prepare,
    last=last,
    at_stake=at_stake,
)
