"""Korea '95's other readings, in the order that an owner sees them."""

from tutor.engine.components import Readings
from tutor.games.korea95.variants.readings import combat, movement, operations, results

READINGS = Readings([*movement.READINGS, *combat.READINGS, *results.READINGS, *operations.READINGS])
