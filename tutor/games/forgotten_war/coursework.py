"""The Forgotten War, as the teaching layer sees it."""

from tutor.engine.coursework import Coursework
from tutor.games.forgotten_war.teaching.drills import (
    air,
    barrage,
    modes,
    movement,
    odds,
    retreats,
    supply,
    surprise,
    tables,
    trace,
    zones,
)
from tutor.games.forgotten_war.teaching.fixes import candidate_fixes, question_for
from tutor.games.forgotten_war.teaching.misreadings import MISREADINGS
from tutor.games.forgotten_war.teaching.umpire import UMPIRED, Turn

_TOPICS = (
    *(modes.TOPIC, modes.CHANGES, movement.TOPIC, zones.TOPIC, supply.TOPIC, supply.COSTS, trace.TOPIC),
    *(odds.TOPIC, surprise.TOPIC, retreats.TOPIC, barrage.TOPIC, air.TOPIC, tables.TOPIC),
)
COURSEWORK = Coursework(
    misreadings=MISREADINGS,
    topics={topic.name: topic for topic in _TOPICS},
    first_topics="modes movement zones supply trace odds surprise barrage",
    play_turn=Turn.play_turn,
    umpired=UMPIRED,
    candidate_fixes=candidate_fixes,
    question_for=question_for,
)
