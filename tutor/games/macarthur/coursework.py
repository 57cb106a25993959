"""MacArthur, as the teaching layer sees it."""

from functools import partial
from typing import Any

from tutor.engine.coursework import Coursework
from tutor.games.macarthur.battle_questions import Dice, attack
from tutor.games.macarthur.components import Pos
from tutor.games.macarthur.drills import battles, campaigns, casualties, movement, retreating
from tutor.games.macarthur.drills.turn import UMPIRED, play_turn
from tutor.games.macarthur.fixes import candidate_fixes, question_for
from tutor.games.macarthur.misreadings import MISREADINGS


def _dice(key: str, position: Pos, **arguments: Any) -> object:
    """Given a throw, even an empty one, the question counts the dice without working out the odds."""
    arguments["dice"] = Dice()
    return attack(position, **arguments)[key]


_TOPICS = (movement.TOPIC, battles.TOPIC, casualties.TOPIC, retreating.TOPIC, *campaigns.TOPICS)

COURSEWORK = Coursework(
    misreadings=MISREADINGS,
    topics={topic.name: topic for topic in _TOPICS},
    shortcuts={("attack", key): partial(_dice, key) for key in ("attack", "defence")},
    play_turn=play_turn,
    umpired=UMPIRED,
    candidate_fixes=candidate_fixes,
    question_for=question_for,
)
