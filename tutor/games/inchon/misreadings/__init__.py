"""The ways in which players get Inchon wrong, a module for each group of rules."""

from tutor.games.inchon.misreadings import air, fire, movement, odds, retreats, sequence, stacking, supply, zones

MISREADINGS = {
    misreading.name: misreading
    for module in (zones, supply, stacking, movement, odds, retreats, fire, air, sequence)
    for misreading in module.MISREADINGS
}
