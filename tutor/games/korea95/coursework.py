"""Korea '95, as the teaching layer sees it."""

from tutor.engine.coursework import Coursework
from tutor.games.korea95.teaching.drills import air, movement, odds, results, retreats, stacking, supply
from tutor.games.korea95.teaching.fixes import candidate_fixes, question_for
from tutor.games.korea95.teaching.misreadings import MISREADINGS
from tutor.games.korea95.teaching.shortcuts import SHORTCUTS
from tutor.games.korea95.teaching.umpire import UMPIRED, play_turn

_TOPICS = (module.TOPIC for module in (movement, stacking, supply, odds, results, retreats, air))

COURSEWORK = Coursework(
    misreadings=MISREADINGS,
    topics={topic.name: topic for topic in _TOPICS},
    shortcuts=SHORTCUTS,
    play_turn=play_turn,
    umpired=UMPIRED,
    candidate_fixes=candidate_fixes,
    question_for=question_for,
)
