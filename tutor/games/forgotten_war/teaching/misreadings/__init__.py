"""The ways in which players get the Forgotten War wrong, a module for each topic."""

from tutor.games.forgotten_war.teaching.misreadings import (
    barrage,
    modes,
    movement,
    odds,
    supply,
    surprise,
    trace,
    zones,
)

_MODULES = (modes, movement, zones, supply, trace, odds, surprise, barrage)

MISREADINGS = {misreading.name: misreading for module in _MODULES for misreading in module.MISREADINGS}
