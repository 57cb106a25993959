"""The ways in which players get Inchon wrong, a module for each group of rules."""

from dataclasses import replace

from tutor.games.inchon.misreadings import (
    air,
    arrivals,
    extra_rules,
    fire,
    ground,
    habits,
    landing,
    movement,
    odds,
    positions,
    retreats,
    sequence,
    stacking,
    supply,
    zones,
)

_CORE = (zones, supply, stacking, movement, odds, retreats, fire, air, sequence)
_CAMPAIGN = (ground, arrivals, positions, landing, extra_rules)

MISREADINGS = {
    misreading.name: replace(misreading, habits=habits.HABITS.get(misreading.name, ()))
    for module in _CORE + _CAMPAIGN
    for misreading in module.MISREADINGS
}
