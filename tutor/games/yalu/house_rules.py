"""The parts that a house rule may change."""

from tutor.engine.house_rules import Changeable, unless_lifted
from tutor.games.yalu.rules import movement, rail, roll_modifiers, supply, zones

CHANGEABLE = (
    Changeable("supply-line", "5.1.1", "the longest supply line, in hexes", supply.line_length, range(31)),
    Changeable("has-zone", "8.1", "a unit has a zone of control", zones.has_zone),
    Changeable(
        "stopped-by-zones",
        "8.3.1",
        "enemy zones hinder a unit's move",
        zones.zones_against_moving,
        answer=unless_lifted,
    ),
    Changeable(
        "zones-cut-supply",
        "8.3.2",
        "enemy zones cut a side's supply lines",
        zones.zones_against_supply,
        answer=unless_lifted,
    ),
    Changeable("allowance", "9.1.2", "a unit's movement points, in any weather", movement.allowance, range(1, 31)),
    Changeable(
        "one-hex-always", "9.1.3", "a unit may always move one hex", movement.sure_of_one_hex, answer=unless_lifted
    ),
    Changeable("rail-hexes", "9.2.2.2", "the hexes that a train runs, in any weather", rail.rail_allowance, range(61)),
    Changeable(
        "most-support", "12.1.4", "the support factors that count in one fire", roll_modifiers.most_support, range(11)
    ),
)
