"""All that a scenario file, an exercise or `tutor ask` may ask."""

from tutor.games.forgotten_war.questions.booklet.rules import RULE_QUESTIONS
from tutor.games.forgotten_war.questions.booklet.tables import TABLE_QUESTIONS
from tutor.games.forgotten_war.questions.series.air import AIR_QUESTIONS
from tutor.games.forgotten_war.questions.series.combat import COMBAT_QUESTIONS
from tutor.games.forgotten_war.questions.series.counters import COUNTER_QUESTIONS
from tutor.games.forgotten_war.questions.series.movement import MOVEMENT_QUESTIONS
from tutor.games.forgotten_war.questions.series.ships import SHIP_QUESTIONS
from tutor.games.forgotten_war.questions.series.supply import SUPPLY_QUESTIONS
from tutor.games.forgotten_war.questions.series.transport import TRANSPORT_QUESTIONS

QUESTIONS = (
    MOVEMENT_QUESTIONS
    | SUPPLY_QUESTIONS
    | TRANSPORT_QUESTIONS
    | AIR_QUESTIONS
    | COUNTER_QUESTIONS
    | COMBAT_QUESTIONS
    | SHIP_QUESTIONS
    | TABLE_QUESTIONS
    | RULE_QUESTIONS
)
