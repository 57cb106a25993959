"""The Classic rules, as overlays on the Deluxe ones. Their reasons cite the Classic rules by number."""

from tutor.games.yalu_classic.variants.edition.combat import COMBAT
from tutor.games.yalu_classic.variants.edition.movement import MOVEMENT
from tutor.games.yalu_classic.variants.edition.sequence import SEQUENCE

CLASSIC = (MOVEMENT, COMBAT, SEQUENCE)
