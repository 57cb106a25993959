"""Questions on capture, trains, cargo and ports."""

from fractions import Fraction

from tutor.engine.dice import Die
from tutor.engine.grid import Hex
from tutor.engine.position import Side, UnitId
from tutor.engine.question import Answer, QuestionKind, Units
from tutor.engine.words import counted, figure
from tutor.games.forgotten_war.model.counters import Factor, sp_words
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.questions.series.sketches import named_sketch
from tutor.games.forgotten_war.rules.series.capture import capture_category, captured_share
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.ports import port_capacity
from tutor.games.forgotten_war.rules.series.rail_transport import judge_rail
from tutor.games.forgotten_war.rules.series.sizes import cargo_size
from tutor.kit.questions import answer


def ask_capture(position: Pos, unit: UnitId, roll: Die) -> Answer:
    piece = position.units[unit]
    if not (piece.is_dump or piece.is_transport):
        return Answer({"tokens": 0, "points": 0}, (says("9.14", f"{unit} is neither supply nor transport."),))
    kind = capture_category(piece)
    tokens = captured_share(position, kind, piece.tokens, roll)
    if piece.is_transport:
        points = captured_share(position, kind, piece.points, roll)
        text = f"A {roll} captures {sp_words(tokens)} and {counted(points, 'point')}; the rest is displaced."
    else:
        points, text = 0, f"A {roll} captures {sp_words(tokens)}; the rest is destroyed."
    return Answer(
        {"tokens": tokens, "points": points, "left": piece.tokens - tokens},
        (says("9.14b" if piece.is_dump else "9.14c", text, units=[unit]),),
    )


def ask_rail(position: Pos, units: Units, to: Hex, tokens: Factor = 0) -> Answer:
    if not units:
        return Answer({"legal": False}, (bars("13.3e", "Name the cargo."),))
    ruling = judge_rail(
        position.but(side=position.units[units[0]].side, phase="movement"), position.named(units), to, tokens
    )
    return Answer({"legal": not ruling.faults, "cost": ruling.value}, ruling.reasons)


def ask_cargo(position: Pos, units: Units) -> Answer:
    each = [cargo_size(position, unit) for unit in position.named(units)]
    total = sum((ruling.value for ruling in each), Fraction(0))
    return Answer(
        {"sp": total}, (*(r for ruling in each for r in ruling.reasons), says("4.7", f"In all, {figure(total)} SP."))
    )


def ask_port(position: Pos, hex: Hex, side: Side) -> Answer:
    return answer(sp=port_capacity(position, hex, side))


TRANSPORT_QUESTIONS = {
    "capture": QuestionKind(ask_capture, {"tokens": int, "points": int, "left": int}, named_sketch),
    "rail": QuestionKind(ask_rail, {"legal": bool, "cost": Fraction}, named_sketch),
    "cargo": QuestionKind(ask_cargo, {"sp": Fraction}, named_sketch),
    "port": QuestionKind(ask_port, {"sp": Fraction}, named_sketch),
}
