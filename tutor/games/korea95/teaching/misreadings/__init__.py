"""The ways in which players get Korea '95 wrong, a module for each topic."""

from tutor.games.korea95.teaching.misreadings import air, movement, odds, results, retreats, stacking, supply

_MODULES = (movement, stacking, supply, odds, results, retreats, air)

MISREADINGS = {misreading.name: misreading for module in _MODULES for misreading in module.MISREADINGS}
