"""What a scenario file may ask about movement, stacking and supply."""

from dataclasses import replace
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import Side, UnitId
from tutor.engine.question import Answer, Hexes, QuestionKind
from tutor.engine.ruling import Reason, verdict
from tutor.engine.sketches import hex_sketch, path_sketch
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import NORTH, SOUTH
from tutor.games.korea95.model.stacks import ground_units
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import named
from tutor.games.korea95.play.marks import cost_marks
from tutor.games.korea95.questions.marks import line_marks
from tutor.games.korea95.rules.movement import stopping_hexes
from tutor.games.korea95.rules.moves import judge_lift, judge_move, points_to_spend, reach, route
from tutor.games.korea95.rules.stacking import brigades, judge_stack, top_unit
from tutor.games.korea95.rules.supply import sources, trace


def ask_zoc(position: Pos, side: Side) -> Answer:
    text = "This game has no zones of control: an adjacent enemy does not affect movement."
    return Answer({"hexes": stopping_hexes(position, SOUTH if side == NORTH else NORTH)}, (Reason("4.5", text),))


def ask_move(position: Pos, unit: UnitId, path: Hexes) -> Answer:
    ruling = judge_move(position, position.units[unit], path)
    return Answer(ruling.value._asdict(), ruling.reasons, path_sketch(position, unit, path))


def ask_get_to(position: Pos, unit: UnitId, hex: Hex) -> Answer:
    return ask_move(position, unit, route(position, position.units[unit], hex))


def ask_reach(position: Pos, unit: UnitId) -> Answer:
    mover = position.units[unit]
    costs = reach(position, mover)
    rim = {h for near in (mover.hex, *costs) for h in position.board.neighbours[near]} - {mover.hex, *costs}
    limits: dict[str, Reason] = {}
    for hex_ in sorted(rim)[:60]:
        for reason in judge_move(position, mover, route(position, mover, hex_)).faults:
            limits.setdefault(reason.rule, replace(reason, path=(), fault=False))
    reasons = (*ask_allowance(position, unit).reasons, *limits.values())
    return Answer({"hexes": frozenset(costs)}, tuple(dict.fromkeys(reasons)), cost_marks(costs))


def ask_allowance(position: Pos, unit: UnitId) -> Answer:
    ruling = points_to_spend(position, position.units[unit])
    return Answer({"mp": ruling.value}, ruling.reasons)


def ask_lift(position: Pos, unit: UnitId, passenger: UnitId, path: Hexes) -> Answer:
    ruling = judge_lift(position, position.units[unit], position.units[passenger], path)
    return Answer({"legal": ruling.value}, ruling.reasons, path_sketch(position, unit, path))


def ask_supply(position: Pos, unit: UnitId) -> Answer:
    ruling = trace(position, position.units[unit])
    return Answer({"supplied": ruling.value}, ruling.reasons, line_marks(ruling))


def ask_cut_off(position: Pos, side: Side) -> Answer:
    traced, marks = {unit: trace(position, unit) for unit in ground_units(position, side)}, Marks()
    for ruling in traced.values():
        marks |= line_marks(ruling)
    reasons = verdict(reason for ruling in traced.values() for reason in ruling.reasons).reasons
    return Answer({"hexes": {unit.hex for unit, ruling in traced.items() if not ruling.value}}, reasons, marks)


def ask_sources(position: Pos, side: Side) -> Answer:
    found = sorted(sources(position, side))
    text = f"The {side}'s supply sources: {listed(named(position, h) for h in found) or 'none'}."
    reasons = (
        Reason("6.21" if side == NORTH else "6.22", text, tuple(found)),
        Reason("6.2", "An enemy-held hex is no source."),
    )
    return Answer({"hexes": found}, reasons, Marks(tuple((h, "source") for h in found)))


def ask_stack(position: Pos, hex: Hex) -> Answer:
    ruling = judge_stack(position, hex)
    top = top_unit(position, hex, SOUTH) or top_unit(position, hex, NORTH)
    values = {"legal": ruling.value, "brigades": brigades(position, position.at(hex)), "top": top and top.id}
    on_top = [Reason("5.4", f"{top.id} gives the stack its unit type.", units=(top.id,))] if top else []
    return Answer(values, (*ruling.reasons, *on_top))


HEXES = {"hexes": frozenset[Hex]}
_MOVE = {"legal": bool, "cost": Fraction}
MOVEMENT_QUESTIONS = {
    "zoc": QuestionKind(ask_zoc, HEXES),
    "move": QuestionKind(ask_move, _MOVE, path_sketch),
    "get-to": QuestionKind(ask_get_to, _MOVE, lambda p, unit, hex: path_sketch(p, unit) | hex_sketch(p, hex)),
    "reach": QuestionKind(ask_reach, HEXES, path_sketch),
    "allowance": QuestionKind(ask_allowance, {"mp": Fraction}, path_sketch),
    "lift": QuestionKind(ask_lift, {"legal": bool}, path_sketch),
    "supply": QuestionKind(ask_supply, {"supplied": bool}, path_sketch),
    "cut-off": QuestionKind(ask_cut_off, HEXES),
    "sources": QuestionKind(ask_sources, HEXES),
    "stack": QuestionKind(ask_stack, {"legal": bool, "brigades": Fraction, "top": UnitId}, hex_sketch),
}
