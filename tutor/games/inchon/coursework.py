"""Inchon, as the teaching layer sees it."""

from tutor.engine.coursework import Coursework
from tutor.games.inchon.drills import zones
from tutor.games.inchon.misreadings.zones import MISREADINGS

COURSEWORK = Coursework(
    misreadings={m.name: m for m in MISREADINGS},
    topics={"zones": zones.TOPIC},
    shortcuts={},
    play_turn=lambda _: (),
    umpired=(),
    candidate_fixes=lambda *_: (),
    question_for=lambda *_: None,
)
