"""Yalu, as the teaching layer sees it."""

from collections.abc import Mapping

from tutor.engine.coursework import Coursework, Misreading
from tutor.games.yalu.teaching.drills import topics_for
from tutor.games.yalu.teaching.fixes import candidate_fixes, question_for
from tutor.games.yalu.teaching.misreadings import MISREADINGS
from tutor.games.yalu.teaching.shortcuts import SHORTCUTS
from tutor.games.yalu.teaching.umpire import UMPIRED, Turn


def coursework_of(misreadings: Mapping[str, Misreading]) -> Coursework:
    """An edition's coursework: the drills and turns that its own misreadings call for."""
    return Coursework(
        misreadings=misreadings,
        topics=topics_for(misreadings),
        first_topics="supply stacking zones movement combat retreats support morale",
        shortcuts=SHORTCUTS,
        play_turn=Turn.play_turn,
        umpired=tuple(name for name in UMPIRED if name in misreadings),
        candidate_fixes=candidate_fixes,
        question_for=question_for,
    )


COURSEWORK = coursework_of(MISREADINGS)
