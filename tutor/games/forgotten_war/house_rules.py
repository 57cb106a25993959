"""The parts that a house rule may change."""

from tutor.engine.house_rules import Changeable, unless_lifted
from tutor.games.forgotten_war.rules.series import (
    action_ratings,
    combat_supply,
    fuel,
    movement,
    stacking,
    supply_paths,
    zones,
)

CHANGEABLE = (
    Changeable(
        "action-rating", "OCS 3.1", "a unit's action rating, in any mode", action_ratings.action_rating, range(6)
    ),
    Changeable("has-zone", "OCS 4.5", "a unit has a zone of control", zones.has_zone),
    Changeable("stacking-limit", "OCS 4.8", "the RE that a hex holds", stacking.stacking_limit, range(1, 41)),
    Changeable(
        "one-hex-always", "OCS 6.1", "a unit may always move one hex", movement.gets_one_hex, answer=unless_lifted
    ),
    Changeable("draw-range", "OCS 12.3", "the MP over which supply is drawn", supply_paths.draw_range, range(31)),
    Changeable(
        "attack-price", "OCS 12.4", "the tokens that a unit pays to attack", combat_supply.attack_price, range(9)
    ),
    Changeable("burns-fuel", "OCS 12.5", "a Track or Truck unit needs fuel", fuel.burns_fuel, answer=unless_lifted),
)
