"""Which options can make a difference to a scenario."""

from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import COMMUNIST
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.schedule import AIR_WAR_BEGINS, FORCE_FROM
from tutor.games.forgotten_war.variants.options.dedicated_air_support import NEW_YEAR
from tutor.games.forgotten_war.variants.options.division_105 import trucks_of_105th
from tutor.games.forgotten_war.variants.options.ending_in_1950 import YEAR_END
from tutor.games.forgotten_war.variants.options.sweep_the_streets import CITIES
from tutor.games.forgotten_war.variants.options.two_maps import SCENARIOS
from tutor.games.forgotten_war.variants.options.us_navy import LEYTE_ARRIVES
from tutor.games.forgotten_war.variants.options.variable_fleet import FIRST_ROLL


def can_use(position: Pos, option: str) -> bool:
    own, board = terms(position), position.board
    china_may_fight = own.last >= FORCE_FROM
    china_may_enter = china_may_fight and position.state.china != "intervened"
    needs = {
        "1.6": own.first <= YEAR_END < own.last,
        "1.8": position.state.scenario in SCENARIOS,
        "3.8b": own.scheduled and own.first < FIRST_ROLL <= own.last,
        "3.8b-hidden": bool(board.place("sea-box")),
        "4.1": COMMUNIST not in own.supply,
        "4.2a": china_may_enter,
        "4.2b": china_may_enter,
        "4.2b-secret": china_may_enter,
        "4.3": bool(board.place("china")),
        "4.4": own.last >= NEW_YEAR,
        "4.6": own.scheduled and own.last >= LEYTE_ARRIVES,
        "4.7": china_may_fight,
        "4.9": own.scheduled or any(unit.fec for unit in position.units.values()),
        "4.10": own.last >= AIR_WAR_BEGINS,
        "4.11": any(map(board.place, CITIES)),
        "4.12": not own.aims,
        "4.13": bool(trucks_of_105th(position)),
    }
    return needs.get(option, True)
