"""The ways in which players get Deluxe Yalu wrong, a module for each topic."""

from tutor.games.yalu.teaching.misreadings import (
    combat,
    morale,
    movement,
    rail,
    retreats,
    sea,
    stacking,
    supply,
    support,
    victory,
    weather,
    zones,
)

_MODULES = (supply, stacking, zones, movement, combat, retreats, support, morale, weather, rail, sea, victory)

MISREADINGS = {misreading.name: misreading for module in _MODULES for misreading in module.MISREADINGS}
