"""Korea '95's other readings, in the order that an owner sees them."""

from tutor.engine.components import Readings
from tutor.games.korea95.variants.readings import (
    FULL_SUPPORT,
    GASSED_HELICOPTERS,
    LAST_HEX,
    MIXED_STACK,
    RIVER_AND_MDL,
    SPARED_MILITIA,
    URBAN_CITY,
)

READINGS = Readings(
    [MIXED_STACK, RIVER_AND_MDL, FULL_SUPPORT, GASSED_HELICOPTERS, SPARED_MILITIA, URBAN_CITY, LAST_HEX]
)
