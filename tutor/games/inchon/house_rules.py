"""The parts that a house rule may change."""

from tutor.engine.house_rules import Changeable, unless_lifted, where_it_applies
from tutor.games.inchon.rules import air_power, improved_positions, movement, stacking, strength, supply, zones

CHANGEABLE = (
    Changeable("has-zone", "5.1", "a unit has a zone of control", zones.has_zone),
    Changeable(
        "stopped-by-zones", "5.3", "enemy zones hinder a unit's move", zones.zones_against_moving, answer=unless_lifted
    ),
    Changeable(
        "zones-cut-supply",
        "6.2",
        "enemy zones cut a side's supply lines",
        zones.zones_against_supply,
        answer=unless_lifted,
    ),
    Changeable("supply-line", "6.2", "the longest supply line, in hexes", supply.longest_line, range(31)),
    Changeable("stacking-limit", "8.1", "the battalions that a hex holds", stacking.stacking_limit, range(1, 21)),
    Changeable("one-hex-always", "9.1", "a unit may always move one hex", movement.sure_of_one_hex),
    Changeable("air-points", "12.3", "the UN's air points for a turn", air_power.air_allowance, range(100)),
    Changeable(
        "turns-to-dig",
        "13.1",
        "the turns that an improved position takes",
        improved_positions.turns_to_build,
        range(1, 7),
    ),
    Changeable(
        "position-bonus",
        "13.2",
        "what an improved position adds",
        strength.position_bonus,
        range(21),
        where_it_applies,
    ),
)
