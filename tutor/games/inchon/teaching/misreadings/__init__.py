"""The ways in which players get Inchon wrong, a module for each group of rules."""

from dataclasses import replace

from tutor.games.inchon.teaching.misreadings import (
    air,
    arrivals,
    fire,
    ground,
    landing,
    movement,
    odds,
    options,
    positions,
    retreats,
    sequence,
    stacking,
    supply,
    zones,
)
from tutor.games.inchon.teaching.misreadings.borrowed_rules import BORROWED_RULES

_CORE = (zones, supply, stacking, movement, odds, retreats, fire, air, sequence)
_CAMPAIGN = (ground, arrivals, positions, landing, options)

MISREADINGS = {
    misreading.name: replace(misreading, habits=BORROWED_RULES.get(misreading.name, ()))
    for module in _CORE + _CAMPAIGN
    for misreading in module.MISREADINGS
}
