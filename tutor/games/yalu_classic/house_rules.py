"""The parts that a house rule may change: those of Deluxe that Classic has too, under Classic's numbers."""

from dataclasses import replace

from tutor.games.yalu import house_rules

_RULES = {"supply-line": "14", "has-zone": "8", "stopped-by-zones": "8", "zones-cut-supply": "14", "allowance": "6"}

CHANGEABLE = tuple(replace(part, rule=_RULES[part.name]) for part in house_rules.CHANGEABLE if part.name in _RULES)
