"""The other reading of each contested rule, for a table that plays it the other way."""

import re

from tutor.games.inchon.readings import combat, extra_rules, fire, ground
from tutor.games.inchon.readings.listing import READINGS

__all__ = ["READINGS", "combat", "extra_rules", "fire", "ground"]

READINGS.sort(key=lambda reading: ([int(number) for number in re.findall(r"\d+", reading.rule)], reading.rule))
