"""The parts that a house rule may change."""

from tutor.engine.house_rules import Changeable, unless_lifted, where_it_applies
from tutor.games.korea95.rules import air_points, infiltration, militia, movement, supply

CHANGEABLE = (
    Changeable(
        "one-hex-always", "4.1", "a unit may always move one hex", movement.may_always_step, answer=unless_lifted
    ),
    Changeable("hexes-to-road", "6.1", "the hexes that supply runs to a road", supply.first_segment, range(21)),
    Changeable("needs-supply", "6.1", "a unit needs supply", supply.needs_supply, answer=unless_lifted),
    Changeable("air-limit", "8.21", "the air points for one battle or hex", air_points.air_limit, range(21)),
    Changeable("infiltration-roll", "12", "the highest roll that infiltrates", infiltration.highest_success, range(7)),
    Changeable(
        "militia",
        "13",
        "the strength of a town's militia",
        militia.militia,
        range(21),
        where_it_applies,
    ),
)
