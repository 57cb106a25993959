"""Questions on zones, moves, modes and stacking."""

from fractions import Fraction
from typing import Literal

from tutor.engine.grid import Hex
from tutor.engine.position import UnitId
from tutor.engine.question import Answer, QuestionKind
from tutor.engine.ruling import as_remarks
from tutor.engine.sketches import reach_marks
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.questions.series.sketches import named_sketch
from tutor.games.forgotten_war.rules.series.modes import judge_modes
from tutor.games.forgotten_war.rules.series.movement import judge_move, stops
from tutor.games.forgotten_war.rules.series.reach import reach, route
from tutor.games.forgotten_war.rules.series.stacking import judge_stack, stacked
from tutor.games.forgotten_war.rules.series.strength import allowance
from tutor.games.forgotten_war.rules.series.zones import explain_zones
from tutor.kit.questions import HEXES, LEGAL, legality, move_questions, rim, zone_question


def ask_reach(position: Pos, unit: UnitId) -> Answer:
    mover = position.units[unit]
    costs, stopping = reach(position, [mover]), stops(position, mover, (unit,))
    beyond = [judge_move(position, mover, route(position, [mover], h)) for h in rim(position, mover, costs)[:40]]
    # Each rule is told once, by the last of its faults.
    told_once = {reason.rule: reason for ruling in beyond for reason in as_remarks(ruling.faults)}
    reasons = (*allowance(position, mover).reasons, *told_once.values())
    return Answer({"hexes": frozenset(costs)}, reasons, reach_marks(costs, stopping))


def ask_mode(position: Pos, unit: UnitId, mode: Literal["combat", "move", "reserve", "strat"]) -> Answer:
    verb = f"{mode}-mode" if mode in ("combat", "move") else mode
    return legality(judge_modes(position, [position.units[unit]], verb))


def ask_stack(position: Pos, hex: Hex) -> Answer:
    return legality(judge_stack(position, hex), re=max(stacked(position, hex, side) for side in position.game.sides))


MOVEMENT_QUESTIONS = {
    "zoc": zone_question(explain_zones),
    **move_questions(judge_move, lambda position, unit, to: route(position, [unit], to), named_sketch),
    "reach": QuestionKind(ask_reach, HEXES, named_sketch),
    "mode": QuestionKind(ask_mode, LEGAL, named_sketch),
    "stack": QuestionKind(ask_stack, {"legal": bool, "re": Fraction}, named_sketch),
}
