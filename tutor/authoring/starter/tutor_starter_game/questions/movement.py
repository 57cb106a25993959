"""Questions on movement."""

from tutor.engine.position import UnitId
from tutor.engine.question import Answer, QuestionKind
from tutor.engine.ruling import Reason
from tutor.engine.sketches import reach_marks, unit_sketch
from tutor.kit.questions import HEXES, move_questions

from ..model.state import Pos
from ..rules.movement import allowance, best_way, judge_move, reach


def where_to(position: Pos, unit: UnitId) -> Answer:
    """The arguments after the position are the question's keys in a file."""
    company = position.units[unit]
    costs = reach(position, company)
    reason = Reason("1.1", f"{unit} has {allowance(position, company)} to spend.", units=(unit,))
    return Answer({"hexes": frozenset(costs)}, (reason,), reach_marks(costs))


QUESTIONS = {**move_questions(judge_move, best_way), "reach": QuestionKind(where_to, HEXES, unit_sketch)}
