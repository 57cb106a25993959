"""The game's one optional rule. The rules of a breakout are with those of a retreat."""

from tutor.engine.rules import Overlay
from tutor.games.macarthur.rules.retreating import may_break_out

BREAKOUT = Overlay("breakout", "A beaten defender may fight a way out", "option")


BREAKOUT.replaces(may_break_out)(lambda position: True)
