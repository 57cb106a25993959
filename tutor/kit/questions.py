"""The questions that most games answer alike, given their own rules."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from tutor.engine.game import Outcome
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import AnyPosition, Counter, Pos, Position, S, Side, U, UnitId
from tutor.engine.question import Answer, Hexes, QuestionKind
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.sketches import goal_sketch, hex_sketch, path_sketch, unit_sketch
from tutor.engine.worksheet import Worksheet
from tutor.kit.actions import Judgement, judged
from tutor.kit.layers import zone_marks

LEGAL = {"legal": bool}
HEXES = {"hexes": frozenset[Hex]}
MOVE = {"legal": bool, "cost": Fraction}
RETREAT = {"open": bool, "legal": bool}
CHANCES = Mapping[str, Fraction]


def answer(marks: Marks | None = None, sheet: Worksheet | None = None, **rulings: Ruling[object]) -> Answer:
    """Each ruling's value under its name, spelled with hyphens, and all their reasons."""
    values = {name.replace("_", "-"): ruling.value for name, ruling in rulings.items()}
    reasons = tuple(reason for ruling in rulings.values() for reason in ruling.reasons)
    return Answer(values, reasons, marks or Marks(), sheet)


def legality(judgement: Judgement, marks: Marks | None = None, **values: object) -> Answer:
    ruling = judged(judgement)
    return Answer({"legal": ruling.value, **values}, ruling.reasons, marks or Marks())


def ruling_question(key: str, kind: object, rule: Callable[[Pos], Ruling[object]], *choices: str) -> QuestionKind:
    """A question with no arguments, which one rule answers."""

    def ask(position: Pos) -> Answer:
        ruling = rule(position)
        return Answer({key: ruling.value}, ruling.reasons)

    return QuestionKind(ask, {key: kind}, choices={key: choices} if choices else {})


def may_question(
    judge: Callable[[Position[U, S], U], Judgement], sketch: Callable[..., Marks] = unit_sketch
) -> QuestionKind:
    """May this unit do something, where it stands?"""

    def ask(position: Position[U, S], unit: UnitId) -> Answer:
        return legality(judge(position, position.units[unit]))

    return QuestionKind(ask, LEGAL, sketch)


def zone_question(explain: Callable[[Pos, Side], Ruling[frozenset[Hex]]]) -> QuestionKind:
    def ask(position: Pos, side: Side) -> Answer:
        ruling = explain(position, side)
        return answer(zone_marks(position, side, ruling.value), hexes=ruling)

    return QuestionKind(ask, HEXES)


def path_question(judge: Callable[[Position[U, S], U, Hexes], Ruling[Any]], keys: Mapping[str, object]) -> QuestionKind:
    """May this unit take this path? The ruling's value has an attribute for each key."""

    def ask(position: Position[U, S], unit: UnitId, path: Hexes) -> Answer:
        ruling = judge(position, position.units[unit], path)
        values = {key: getattr(ruling.value, key) for key in keys}
        return Answer(values, ruling.reasons, path_sketch(position, unit, path))

    return QuestionKind(ask, keys, path_sketch)


def move_questions(
    judge: Callable[[Position[U, S], U, Hexes], Ruling[Any]],
    way: Callable[[Position[U, S], U, Hex], Hexes],
    sketch: Callable[..., Marks] = goal_sketch,
) -> dict[str, QuestionKind]:
    """`move` judges a path, and `get-to` the best way to a hex, or the best try at one."""
    move = path_question(judge, MOVE)

    def get_to(position: Position[U, S], unit: UnitId, hex: Hex) -> Answer:
        return move.answer(position, unit, way(position, position.units[unit], hex))

    return {"move": move, "get-to": QuestionKind(get_to, MOVE, sketch)}


def rim(position: AnyPosition, unit: Counter, reach: Iterable[Hex]) -> list[Hex]:
    """The hexes just beyond a unit's reach, in order."""
    within = {unit.hex, *reach}
    return sorted({hex_ for near in within for hex_ in position.board.neighbours[near]} - within)


def limits(refusals: Iterable[Ruling[object]]) -> dict[str, Reason]:
    """Why a reach ends where it does: for each rule, the first of its faults, as a remark."""
    found: dict[str, Reason] = {}
    for ruling in refusals:
        for reason in ruling.faults:
            found.setdefault(reason.rule, replace(reason, path=(), fault=False))
    return found


def supply_questions(
    trace: Callable[[Position[U, S], U], Ruling[bool]],
    tracers: Callable[[Position[U, S], Side], Iterable[U]],
    line_marks: Callable[[Ruling[bool]], Marks],
    *,
    remarks: Callable[[Position[U, S], U, bool], Iterable[Reason]] = lambda _position, _unit, _supplied: (),
    if_nobody: Callable[[Side], Reason] | None = None,
    sketch: Callable[..., Marks] = unit_sketch,
) -> dict[str, QuestionKind]:
    """`supply` traces one unit's line, and adds any `remarks`. `cut-off` gives the hexes of the `tracers` that have none."""

    def supply(position: Position[U, S], unit: UnitId) -> Answer:
        ruling = trace(position, position.units[unit])
        reasons = (*ruling.reasons, *remarks(position, position.units[unit], ruling.value))
        return Answer({"supplied": ruling.value}, reasons, line_marks(ruling))

    def cut_off(position: Position[U, S], side: Side) -> Answer:
        hexes, reasons, marks = set[Hex](), list[Reason](), Marks()
        for unit in tracers(position, side):
            ruling = trace(position, unit)
            reasons += ruling.reasons
            marks |= line_marks(ruling)
            if not ruling.value:
                hexes.add(unit.hex)
        if if_nobody and not reasons:
            reasons.append(if_nobody(side))
        return Answer({"hexes": hexes}, tuple(dict.fromkeys(reasons)), marks)

    return {"supply": QuestionKind(supply, {"supplied": bool}, sketch), "cut-off": QuestionKind(cut_off, HEXES)}


def supply_shortcuts(
    supplied: Callable[[Position[U, S], U], bool], tracers: Callable[[Position[U, S], Side], Iterable[U]]
) -> dict[tuple[str, str], Callable[..., object]]:
    """For `Coursework.shortcuts`: the values of `supply_questions`, without the cost of wording their reasons."""

    def cut_off(position: Position[U, S], side: Side) -> set[Hex]:
        return {unit.hex for unit in tracers(position, side) if not supplied(position, unit)}

    return {
        ("supply", "supplied"): lambda position, unit: supplied(position, position.units[unit]),
        ("cut-off", "hexes"): cut_off,
    }


def stack_question(
    judge: Callable[[Position[U, S], Hex], Ruling[bool]],
    key: str,
    size: Callable[[Position[U, S], tuple[U, ...]], Fraction],
) -> QuestionKind:
    """Is the hex within the limit? `key` names the game's measure of the counters in it."""

    def ask(position: Position[U, S], hex: Hex) -> Answer:
        ruling = judge(position, hex)
        return Answer({"legal": ruling.value, key: size(position, position.at(hex))}, ruling.reasons)

    return QuestionKind(ask, {"legal": bool, key: Fraction}, hex_sketch)


def victory_question(
    standing: Callable[[Pos], Ruling[Outcome]],
    marks: Callable[[Pos], Marks] = lambda _: Marks(),
    **choices: tuple[str, ...],
) -> QuestionKind:
    """How would the game end now?"""

    def ask(position: Pos) -> Answer:
        ruling = standing(position)
        values = {"level": ruling.value.level, "points": ruling.value.points, "winner": ruling.value.winner}
        return Answer(values, ruling.reasons, marks(position))

    return QuestionKind(ask, {"level": str, "points": int, "winner": Side}, choices=choices)
