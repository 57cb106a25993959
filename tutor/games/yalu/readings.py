"""The other reading of each contested rule, for a table that plays it the other way."""

from tutor.engine.components import Reading
from tutor.games.yalu.variants.readings import FULL_TARGETS, TWO_CONSCRIPTS, WHOLE_ODDS

READINGS = (
    Reading(
        WHOLE_ODDS,
        "10.2.1",
        "The highest column that is not above the true ratio is used, 3:2 among them.",
        ("forgets-three-to-two",),
    ),
    Reading(FULL_TARGETS, "11.4.3", "They are halved as the targets of defensive fire too."),
    Reading(TWO_CONSCRIPTS, "6.1.1.3", "Conscripts are drafted, fielded and limited as section 17 says."),
)
