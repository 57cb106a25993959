"""The other reading of each contested Classic rule, for a table that plays it the other way."""

from dataclasses import replace
from string import ascii_uppercase

from tutor.engine.components import Reading
from tutor.games.yalu.model.counters import COMMUNIST
from tutor.games.yalu.variants.readings import shared
from tutor.games.yalu_classic.model.numbering import number
from tutor.games.yalu_classic.variants import readings


def _place_in_rulebook(reading: Reading) -> tuple[int, str]:
    return int(reading.rule.rstrip(ascii_uppercase)), reading.rule


_SHARED = [replace(reading, rule=number(reading.rule, COMMUNIST)) for reading in shared.READINGS]
READINGS = sorted([*_SHARED, *readings.READINGS], key=_place_in_rulebook)
