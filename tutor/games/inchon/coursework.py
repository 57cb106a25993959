"""Inchon, as the teaching layer sees it."""

from tutor.engine.coursework import Coursework
from tutor.games.inchon.teaching.drills import (
    air,
    artillery,
    invasion,
    movement,
    new_units,
    odds,
    options,
    positions,
    retreats,
    sequence,
    set_up,
    shock,
    stacking,
    supply,
    victory,
    zones,
)
from tutor.games.inchon.teaching.fixes import candidate_fixes, question_for
from tutor.games.inchon.teaching.misreadings import MISREADINGS
from tutor.games.inchon.teaching.shortcuts import SHORTCUTS
from tutor.games.inchon.teaching.umpire import UMPIRED, PlayerTurn

_TOPICS = (
    *(module.TOPIC for module in (set_up, sequence, zones, supply)),
    *new_units.TOPICS,
    *(module.TOPIC for module in (stacking, movement, odds, retreats, artillery, shock, air)),
    *(module.TOPIC for module in (positions, invasion, victory)),
    *options.TOPICS,
)

COURSEWORK = Coursework(
    misreadings=MISREADINGS,
    topics={topic.name: topic for topic in _TOPICS},
    first_topics=(
        "set-up sequence zones supply new-units stacking movement odds retreats artillery shock air positions invasion "
        "victory options variants"
    ),
    shortcuts=SHORTCUTS,
    play_turn=PlayerTurn.play_turn,
    umpired=UMPIRED,
    candidate_fixes=candidate_fixes,
    question_for=question_for,
)
