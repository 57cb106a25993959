"""Classic Yalu, as the teaching layer sees it."""

from tutor.games.yalu.coursework import coursework_of
from tutor.games.yalu_classic.teaching.misreadings import MISREADINGS

COURSEWORK = coursework_of(MISREADINGS)
