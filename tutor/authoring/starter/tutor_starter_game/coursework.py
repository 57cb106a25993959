"""The game, as drills and diagnosis see it."""

from tutor.engine.coursework import Coursework, Topic

from .teaching.drills.movement import path_cost
from .teaching.misreadings.movement import MISREADINGS

COURSEWORK = Coursework(
    misreadings={misreading.name: misreading for misreading in MISREADINGS},
    topics={"movement": Topic("movement", "Movement", (path_cost,))},
)
