"""Korea '95, as the teaching layer sees it."""

from tutor.engine.coursework import Coursework
from tutor.games.korea95.model.stacks import ground_units
from tutor.games.korea95.rules.moves import reach
from tutor.games.korea95.rules.supply import is_supplied
from tutor.games.korea95.teaching.drills import air, movement, odds, results, retreats, stacking, supply
from tutor.games.korea95.teaching.fixes import candidate_fixes, question_for
from tutor.games.korea95.teaching.misreadings import MISREADINGS
from tutor.games.korea95.teaching.umpire import UMPIRED, NorthTurn
from tutor.kit.questions import supply_shortcuts

_TOPICS = (*(module.TOPIC for module in (movement, stacking, supply, odds, results, retreats, air)), air.HELICOPTERS)

COURSEWORK = Coursework(
    misreadings=MISREADINGS,
    topics={topic.name: topic for topic in _TOPICS},
    first_topics="movement stacking supply odds results retreats air",
    shortcuts={
        ("reach", "hexes"): lambda position, unit: set(reach(position, position.units[unit])),
        **supply_shortcuts(is_supplied, ground_units),
    },
    play_turn=NorthTurn.play_turn,
    umpired=UMPIRED,
    candidate_fixes=candidate_fixes,
    question_for=question_for,
)
