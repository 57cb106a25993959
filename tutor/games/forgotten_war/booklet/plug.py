"""All that the booklet hands to the game's declaration."""

from tutor.games.forgotten_war.booklet import nations, turn  # noqa: F401 (each adds its rules to BOOKLET)
from tutor.games.forgotten_war.booklet.calendar import implied_turn
from tutor.games.forgotten_war.booklet.charts import CHARTS
from tutor.games.forgotten_war.booklet.habits import last, special
from tutor.games.forgotten_war.booklet.layers import LAYERS
from tutor.games.forgotten_war.booklet.options import (
    air_war,
    china,
    interdiction,
    nuclear,
    powers,
    small,
    table_top,
    transport,
)
from tutor.games.forgotten_war.booklet.overlay import BOOKLET
from tutor.games.forgotten_war.booklet.questions import RULE_QUESTIONS
from tutor.games.forgotten_war.booklet.table_questions import TABLE_QUESTIONS

__all__ = ["BOOKLET", "CHARTS", "LAYERS", "OPTIONS", "QUESTIONS", "implied_turn", "last", "special"]

_OPTIONS = (
    small.ENDING_IN_1950,
    table_top.TWO_MAPS,
    table_top.VARIABLE_FLEET,
    table_top.HIDDEN_SEA_BOX,
    interdiction.INTERDICTION,
    china.HISTORICAL,
    china.VARIABLE,
    air_war.NO_SANCTUARY,
    air_war.DEDICATED,
    small.ARMOR_REBUILD,
    small.US_NAVY,
    nuclear.NUCLEAR,
    powers.SOVIET_SUPPORT,
    powers.PREPARED,
    air_war.AIR_WAR,
    small.SWEEP_THE_STREETS,
    small.VICTORY_POINTS,
    small.NO_TRUCK,
    transport.TRANSPORT,
    small.HIGH_GROUND,
    small.LIMITED_FLIGHT,
    small.NO_BREAKOUT,
)
OPTIONS = {overlay.name: overlay for overlay in _OPTIONS}
QUESTIONS = TABLE_QUESTIONS | RULE_QUESTIONS
