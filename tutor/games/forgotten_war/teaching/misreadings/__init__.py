"""The ways in which players get the Forgotten War wrong, a module for each topic."""

from tutor.games.forgotten_war.teaching.misreadings import (
    air,
    barrage,
    modes,
    movement,
    odds,
    retreats,
    supply,
    surprise,
    tables,
    trace,
    zones,
)

_MODULES = (modes, movement, zones, supply, trace, odds, surprise, retreats, barrage, air, tables)

MISREADINGS = {misreading.name: misreading for module in _MODULES for misreading in module.MISREADINGS}
