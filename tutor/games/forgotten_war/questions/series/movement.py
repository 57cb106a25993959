"""Questions on zones, moves, modes and stacking."""

from dataclasses import replace
from fractions import Fraction
from typing import Literal

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import Side, UnitId
from tutor.engine.question import Answer, Hexes, QuestionKind
from tutor.engine.ruling import verdict
from tutor.engine.sketches import path_sketch
from tutor.engine.words import figure
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.marks import zone_marks
from tutor.games.forgotten_war.questions.series.sketches import HEXES, LEGAL, named_sketch
from tutor.games.forgotten_war.rules.series.modes import judge_modes
from tutor.games.forgotten_war.rules.series.movement import judge_move, stops
from tutor.games.forgotten_war.rules.series.reach import reach, route
from tutor.games.forgotten_war.rules.series.stacking import judge_stack, stacked
from tutor.games.forgotten_war.rules.series.strength import allowance
from tutor.games.forgotten_war.rules.series.zones import explain_zones, zone


def ask_zoc(position: Pos, side: Side) -> Answer:
    return Answer({"hexes": zone(position, side)}, tuple(explain_zones(position, side)), zone_marks(side, position))


def ask_move(position: Pos, unit: UnitId, path: Hexes) -> Answer:
    ruling = judge_move(position, position.units[unit], path)
    return Answer(ruling.value._asdict(), ruling.reasons, path_sketch(position, unit, path))


def ask_get_to(position: Pos, unit: UnitId, hex: Hex) -> Answer:
    return ask_move(position, unit, route(position, [position.units[unit]], hex))


def ask_reach(position: Pos, unit: UnitId) -> Answer:
    mover = position.units[unit]
    costs, stopping = reach(position, [mover]), stops(position, mover, (unit,))
    rim = {h for near in (mover.hex, *costs) for h in position.board.neighbours[near]} - {mover.hex, *costs}
    faults = (r for h in sorted(rim)[:40] for r in judge_move(position, mover, route(position, [mover], h)).faults)
    limits = {reason.rule: replace(reason, fault=False) for reason in faults}
    marks = Marks(
        tuple((h, "stop" if h in stopping else "reach") for h in costs), {h: figure(c) for h, c in costs.items()}
    )
    return Answer({"hexes": frozenset(costs)}, (*allowance(position, mover).reasons, *limits.values()), marks)


def ask_mode(position: Pos, unit: UnitId, mode: Literal["combat", "move", "reserve", "strat"]) -> Answer:
    ruling = verdict(
        judge_modes(position, [position.units[unit]], f"{mode}-mode" if mode in ("combat", "move") else mode)
    )
    return Answer({"legal": ruling.value}, ruling.reasons)


def ask_stack(position: Pos, hex: Hex) -> Answer:
    ruling = judge_stack(position, hex)
    return Answer(
        {"legal": ruling.value, "re": max(stacked(position, hex, s) for s in position.game.sides)}, ruling.reasons
    )


MOVEMENT_QUESTIONS = {
    "zoc": QuestionKind(ask_zoc, HEXES),
    "move": QuestionKind(ask_move, {"legal": bool, "cost": Fraction}, path_sketch),
    "get-to": QuestionKind(ask_get_to, {"legal": bool, "cost": Fraction}, named_sketch),
    "reach": QuestionKind(ask_reach, HEXES, named_sketch),
    "mode": QuestionKind(ask_mode, LEGAL, named_sketch),
    "stack": QuestionKind(ask_stack, {"legal": bool, "re": Fraction}, named_sketch),
}
