"""The ways in which players get Deluxe Yalu wrong, a module for each topic."""

from tutor.games.yalu.teaching.misreadings import combat, morale, movement, retreats, stacking, supply, support, zones

_MODULES = (supply, stacking, zones, movement, combat, retreats, support, morale)

MISREADINGS = {misreading.name: misreading for module in _MODULES for misreading in module.MISREADINGS}
