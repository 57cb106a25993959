"""MacArthur, as the teaching layer sees it."""

from tutor.engine.coursework import Coursework
from tutor.games.macarthur.drills import battles, campaigns, casualties, movement, retreating
from tutor.games.macarthur.misreadings import MISREADINGS

_TOPICS = (module.TOPIC for module in (movement, battles, casualties, retreating, campaigns))

COURSEWORK = Coursework(
    misreadings=MISREADINGS,
    topics={topic.name: topic for topic in _TOPICS},
)
