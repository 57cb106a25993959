"""The ways in which players get MacArthur wrong, a module for each topic."""

from tutor.games.macarthur.teaching.misreadings import battles, campaigns, casualties, movement, retreating

_MODULES = (movement, battles, casualties, retreating, campaigns)

MISREADINGS = {misreading.name: misreading for module in _MODULES for misreading in module.MISREADINGS}
