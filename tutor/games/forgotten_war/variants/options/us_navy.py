"""4.6 More of the US Navy arrives."""

from datetime import date

from tutor.engine.rules import Overlay
from tutor.games.forgotten_war.variants.options.listing import list_under

US_NAVY = Overlay("4.6", "US Navy!", "option")

LEYTE_ARRIVES = date(1950, 9, 29)

list_under(US_NAVY, "4.6")
