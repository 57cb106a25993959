"""The other reading of each contested Classic rule, for a table that plays it the other way."""

from tutor.engine.components import Reading
from tutor.engine.words import spelled
from tutor.games.yalu_classic.model.figures import MOST_CONSCRIPTS
from tutor.games.yalu_classic.variants.readings import END_CLEAR, TWO_A_TURN

READINGS = (
    Reading(END_CLEAR, "10", "In the UN player-turn they may also end the retreat in a UN zone."),
    Reading(
        TWO_A_TURN,
        "18",
        f"While they hold Pyongyang, the Communists may field any number up to the limit of {spelled(MOST_CONSCRIPTS)}.",
    ),
)
