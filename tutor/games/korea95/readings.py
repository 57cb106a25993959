"""Korea '95's other readings, in the rulebook's order."""

from decimal import Decimal

from tutor.engine.components import Readings
from tutor.games.korea95.variants.readings import combat, movement, operations, results

_ALL = (*movement.READINGS, *combat.READINGS, *results.READINGS, *operations.READINGS)
READINGS = Readings(sorted(_ALL, key=lambda reading: Decimal(reading.rule)))
