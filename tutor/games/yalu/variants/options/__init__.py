"""Section 22: the optional rules."""

from tutor.games.yalu.variants.options.set_up_options import LOOSE_SET_UP, MARINE_REGIMENTS, US_REGIMENTS
from tutor.games.yalu.variants.options.sorties import SORTIES

OPTIONS = (LOOSE_SET_UP, US_REGIMENTS, MARINE_REGIMENTS, SORTIES)
