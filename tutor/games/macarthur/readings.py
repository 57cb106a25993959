"""MacArthur's other readings, for a table that plays a contested rule the other way."""

from tutor.games.macarthur.variants.readings import campaigns, general

READINGS = (
    general.EACH_TRIP,
    general.NO_DICE,
    general.LARGE_INSTEAD,
    general.FIVE_IN_ALL,
    general.DEFENDER_FIRST,
    general.SEVEN_DICE,
    general.BREAKOUT_TOTAL,
    general.WIPE_OUT,
    general.HELPERS_LOST,
    campaigns.BEFORE_LIMIT,
    campaigns.ONE_LINE,
    campaigns.FREE_DROPS,
    campaigns.DROP_AND_MOVE,
    campaigns.EXACT_GARRISON,
    campaigns.NO_LONE_AIR,
    campaigns.LATE_GATE,
    campaigns.RED_RETURNS,
    campaigns.TURN_24,
)
