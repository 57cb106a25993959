"""Hints for the practice opponent and the coach."""

from tutor.engine.advice import Advice, Verbs
from tutor.games.macarthur.opponent.choices import gain, special, worth
from tutor.games.macarthur.opponent.coach import cautions
from tutor.games.macarthur.opponent.objectives import objectives

ADVICE = Advice(
    objectives=objectives,
    worth=worth,
    gain=gain,
    verbs=Verbs(attack=(), lose=("lose",), end=("done", "stand")),
    special=special,
    cautions=cautions,
)
