"""Section 4, the choices offered in 1.6, 1.8 and 3.8b, and OCS 4.9. Each is an overlay, with a module of its own."""

from tutor.games.forgotten_war.variants.options.air_war import AIR_WAR
from tutor.games.forgotten_war.variants.options.armor_rebuild import ARMOR_REBUILD
from tutor.games.forgotten_war.variants.options.dedicated_air_support import DEDICATED
from tutor.games.forgotten_war.variants.options.division_105 import NO_TRUCK
from tutor.games.forgotten_war.variants.options.ending_in_1950 import ENDING_IN_1950
from tutor.games.forgotten_war.variants.options.enhanced_transport import TRANSPORT
from tutor.games.forgotten_war.variants.options.hidden_sea_box import HIDDEN_SEA_BOX
from tutor.games.forgotten_war.variants.options.hidden_stacks import HIDDEN_STACKS
from tutor.games.forgotten_war.variants.options.high_ground import HIGH_GROUND
from tutor.games.forgotten_war.variants.options.historical_intervention import HISTORICAL
from tutor.games.forgotten_war.variants.options.interdiction import INTERDICTION
from tutor.games.forgotten_war.variants.options.limited_flight import LIMITED_FLIGHT
from tutor.games.forgotten_war.variants.options.no_breakout import NO_BREAKOUT
from tutor.games.forgotten_war.variants.options.no_sanctuary import NO_SANCTUARY
from tutor.games.forgotten_war.variants.options.nuclear import NUCLEAR
from tutor.games.forgotten_war.variants.options.secret_intervention import SECRET_ROLL
from tutor.games.forgotten_war.variants.options.soviet_support import SOVIET_SUPPORT
from tutor.games.forgotten_war.variants.options.sweep_the_streets import SWEEP_THE_STREETS
from tutor.games.forgotten_war.variants.options.two_maps import TWO_MAPS
from tutor.games.forgotten_war.variants.options.us_navy import US_NAVY
from tutor.games.forgotten_war.variants.options.us_prepared import PREPARED
from tutor.games.forgotten_war.variants.options.variable_fleet import VARIABLE_FLEET
from tutor.games.forgotten_war.variants.options.variable_intervention import VARIABLE
from tutor.games.forgotten_war.variants.options.victory_points import VICTORY_POINTS

_OPTIONS = (
    ENDING_IN_1950,
    TWO_MAPS,
    VARIABLE_FLEET,
    HIDDEN_SEA_BOX,
    INTERDICTION,
    HISTORICAL,
    VARIABLE,
    SECRET_ROLL,
    NO_SANCTUARY,
    DEDICATED,
    ARMOR_REBUILD,
    US_NAVY,
    NUCLEAR,
    SOVIET_SUPPORT,
    PREPARED,
    AIR_WAR,
    SWEEP_THE_STREETS,
    VICTORY_POINTS,
    NO_TRUCK,
    TRANSPORT,
    HIGH_GROUND,
    LIMITED_FLIGHT,
    NO_BREAKOUT,
    HIDDEN_STACKS,
)
OPTIONS = {overlay.name: overlay for overlay in _OPTIONS}
