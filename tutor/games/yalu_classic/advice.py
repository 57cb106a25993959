"""The Deluxe hints, with the coach citing the Classic rules."""

from dataclasses import replace

from tutor.games.yalu.advice import ADVICE as DELUXE
from tutor.games.yalu_classic.display.citations import reasons

ADVICE = replace(
    DELUXE,
    at_stake=lambda position, side: reasons(DELUXE.at_stake(position, side), position.side),
    cautions=lambda choice, pick: reasons(DELUXE.cautions(choice, pick), choice.position.side),
)
