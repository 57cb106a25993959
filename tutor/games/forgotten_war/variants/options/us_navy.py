"""4.6 More of the US Navy arrives."""

from tutor.engine.rules import Overlay
from tutor.games.forgotten_war.variants.options.listing import list_under

US_NAVY = Overlay("4.6", "US Navy!", "option")

list_under(US_NAVY, "4.6")
