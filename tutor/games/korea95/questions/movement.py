"""What a scenario file may ask about movement, stacking and supply."""

from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import Side, UnitId
from tutor.engine.question import Answer, Hexes, QuestionKind
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.sketches import hex_sketch, path_sketch, tinted
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import NORTH, SOUTH, enemy_of
from tutor.games.korea95.model.stacks import ground_units
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import named
from tutor.games.korea95.play.marks import cost_marks
from tutor.games.korea95.questions.marks import line_marks
from tutor.games.korea95.rules.movement import stopping_hexes
from tutor.games.korea95.rules.moves import judge_lift, judge_move, points_to_spend, reach, route
from tutor.games.korea95.rules.stacking import brigades, judge_stack, top_unit
from tutor.games.korea95.rules.supply import sources, trace
from tutor.kit.questions import (
    HEXES,
    LEGAL,
    answer,
    legality,
    limits,
    move_questions,
    rim,
    supply_questions,
    zone_question,
)

_RIM_TRIED = 60
"""How many hexes just out of reach are tried, to say why the reach ends."""


def _no_zones(position: Pos, side: Side) -> Ruling[frozenset[Hex]]:
    text = "This game has no zones of control: an adjacent enemy does not affect movement."
    return Ruling(stopping_hexes(position, enemy_of(side)), (Reason("4.5", text),))


def ask_reach(position: Pos, unit: UnitId) -> Answer:
    mover = position.units[unit]
    costs = reach(position, mover)
    beyond = (judge_move(position, mover, route(position, mover, h)) for h in rim(position, mover, costs)[:_RIM_TRIED])
    reasons = (*points_to_spend(position, mover).reasons, *limits(beyond).values())
    return Answer({"hexes": frozenset(costs)}, tuple(dict.fromkeys(reasons)), cost_marks(costs))


def ask_allowance(position: Pos, unit: UnitId) -> Answer:
    return answer(mp=points_to_spend(position, position.units[unit]))


def ask_lift(position: Pos, unit: UnitId, passenger: UnitId, path: Hexes) -> Answer:
    ruling = judge_lift(position, position.units[unit], position.units[passenger], path)
    return legality(ruling, path_sketch(position, unit, path))


def ask_sources(position: Pos, side: Side) -> Answer:
    found = sorted(sources(position, side))
    text = f"The {side}'s supply sources: {listed(named(position, h) for h in found) or 'none'}."
    reasons = (
        Reason("6.21" if side == NORTH else "6.22", text, tuple(found)),
        Reason("6.2", "An enemy-held hex is no source."),
    )
    return Answer({"hexes": found}, reasons, tinted(found, "source"))


def ask_stack(position: Pos, hex: Hex) -> Answer:
    ruling = judge_stack(position, hex)
    top = top_unit(position, hex, SOUTH) or top_unit(position, hex, NORTH)
    values = {"legal": ruling.value, "brigades": brigades(position, position.at(hex)), "top": top and top.id}
    on_top = [Reason("5.4", f"{top.id} gives the stack its unit type.", units=(top.id,))] if top else []
    return Answer(values, (*ruling.reasons, *on_top))


MOVEMENT_QUESTIONS = {
    "zoc": zone_question(_no_zones),
    **move_questions(judge_move, route),
    "reach": QuestionKind(ask_reach, HEXES, path_sketch),
    "allowance": QuestionKind(ask_allowance, {"mp": Fraction}, path_sketch),
    "lift": QuestionKind(ask_lift, LEGAL, path_sketch),
    **supply_questions(trace, ground_units, line_marks),
    "sources": QuestionKind(ask_sources, HEXES),
    "stack": QuestionKind(ask_stack, {**LEGAL, "brigades": Fraction, "top": UnitId}, hex_sketch),
}
