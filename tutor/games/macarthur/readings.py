"""MacArthur's other readings, for a table that plays a contested rule the other way."""

from tutor.games.macarthur.variants import readings

READINGS = readings.READINGS
