"""The other reading of each contested rule, for a table that plays it the other way."""

from tutor.engine.components import Reading
from tutor.games.yalu.variants.readings import deluxe_combat, deluxe_movement, shared


def _place_in_rulebook(reading: Reading) -> list[int]:
    return [int(number) for number in reading.rule.split(".")]


READINGS = sorted([*shared.READINGS, *deluxe_movement.READINGS, *deluxe_combat.READINGS], key=_place_in_rulebook)
