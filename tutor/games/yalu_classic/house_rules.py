"""The parts that a house rule may change: those of Deluxe that Classic has too, under Classic's numbers."""

from dataclasses import replace

from tutor.games.yalu import house_rules
from tutor.games.yalu.model.counters import COMMUNIST
from tutor.games.yalu_classic.declaration import GAME

_SHARED = ("supply-line", "has-zone", "stopped-by-zones", "zones-cut-supply", "allowance")

CHANGEABLE = tuple(
    replace(part, rule=GAME.cited_as(part.rule, COMMUNIST)) for part in house_rules.CHANGEABLE if part.name in _SHARED
)
