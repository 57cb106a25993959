"""The game, as the practice opponent and the coach see it."""

from tutor.engine.advice import Advice

from .opponent.objectives import objectives

# Every company is worth the same, and there are no attacks to gain by.
ADVICE = Advice(objectives=objectives, worth=lambda position, unit: 1, gain=lambda position, sheet: 0)
