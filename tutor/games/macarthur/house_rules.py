"""The parts that a house rule may change."""

from tutor.engine.house_rules import Changeable, unless_lifted
from tutor.games.macarthur.rules import battles, korea, movement, retreating

CHANGEABLE = (
    Changeable(
        "road-limit", "movement", "the units that may use one road in a turn", movement.road_limit, range(1, 41)
    ),
    Changeable("breakout-dice", "breakout", "the extra dice for breaking out", battles.breakout_bonus, range(4)),
    Changeable("takes-part", "battles", "a unit counts in a battle", battles.takes_part, answer=unless_lifted),
    Changeable(
        "retreat-limit", "retreating", "the units that may retreat by one road", retreating.retreat_limit, range(1, 41)
    ),
    Changeable(
        "needs-supply",
        "korea.supplies",
        "a Red unit in Korea needs a supply line",
        korea.needs_supply,
        answer=unless_lifted,
    ),
)
