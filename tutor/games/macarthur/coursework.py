"""MacArthur, as the teaching layer sees it."""

from tutor.engine.coursework import Coursework
from tutor.games.macarthur.teaching.drills import battles, campaigns, casualties, movement, retreating
from tutor.games.macarthur.teaching.fixes import candidate_fixes, question_for
from tutor.games.macarthur.teaching.misreadings import MISREADINGS
from tutor.games.macarthur.teaching.shortcuts import SHORTCUTS
from tutor.games.macarthur.teaching.umpire import UMPIRED, Turn

_TOPICS = (*movement.TOPICS, battles.TOPIC, casualties.TOPIC, retreating.TOPIC, *campaigns.TOPICS)

COURSEWORK = Coursework(
    misreadings=MISREADINGS,
    topics={topic.name: topic for topic in _TOPICS},
    first_topics="movement battles casualties retreating korea new-guinea bataan",
    shortcuts=SHORTCUTS,
    play_turn=Turn.play_turn,
    umpired=UMPIRED,
    candidate_fixes=candidate_fixes,
    question_for=question_for,
)
