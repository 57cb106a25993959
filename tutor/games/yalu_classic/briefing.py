"""The Deluxe briefing, citing the Classic rules."""

from dataclasses import replace

from tutor.games.yalu.briefing import BRIEFING as DELUXE
from tutor.games.yalu_classic.display.citations import reasons, verdict_of

BRIEFING = replace(
    DELUXE,
    conditions=lambda position: reasons(DELUXE.conditions(position), position.side),
    standing=verdict_of(DELUXE.standing),
)
