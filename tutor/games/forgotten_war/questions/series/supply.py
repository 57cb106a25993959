"""Questions on supply, fuel, attrition and breakout."""

from collections.abc import Iterator

from tutor.engine.dice import Dice
from tutor.engine.grid import Hex
from tutor.engine.position import Side, UnitId
from tutor.engine.question import Answer, QuestionKind, Units
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.model.counters import sp_words
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.play.marks import line_marks
from tutor.games.forgotten_war.questions.series.sketches import named_sketch
from tutor.games.forgotten_war.rules.series.attrition import attrition_loss, attrition_sheet
from tutor.games.forgotten_war.rules.series.breakout import judge_breakout
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.eating import could_eat, eating_price
from tutor.games.forgotten_war.rules.series.fuel import burns_fuel, fuel_up
from tutor.games.forgotten_war.rules.series.paying import on_hand, taps
from tutor.games.forgotten_war.rules.series.railways import detrainable
from tutor.games.forgotten_war.rules.series.sources import open_sources, supply_sources
from tutor.games.forgotten_war.rules.series.supply_paths import Leg, draw_range
from tutor.games.forgotten_war.rules.series.trace import trace
from tutor.kit.questions import CHANCES, HEXES, legality, may_question, supply_questions


def _nobody_ashore(side: Side) -> Reason:
    return says("12.6", f"The {side} side has no combat unit ashore.")


def ask_sources(position: Pos, side: Side) -> Answer:
    found, every = open_sources(position, side), supply_sources(position, side)
    reasons = [
        every[h] if h in found else says("12.6", f"The enemy, or its zone, closes {h}.", [h]) for h in sorted(every)
    ]
    none = [says("12.6", f"The {side} side has no supply source.")]
    return Answer({"hexes": found}, tuple(reasons or none), tinted(found, "source"))


def ask_detrainable(position: Pos, side: Side) -> Answer:
    text = "A detrainable hex is a friendly rail hex with a village, city, port or engineer HQ, on clear rails to a source."
    found = detrainable(position, side)
    return Answer({"hexes": found}, (says("13.3c", text, sorted(found)),), tinted(found, "road-source"))


def _over_a_cliff(position: Pos, leg: Leg) -> Iterator[Reason]:
    last = leg.hexes[-1]
    if last != leg.end and "impassable" in position.board.between(last, leg.end):
        yield Reason("1.1i", "Next door is near enough, even across an impassable hexside.", (last, leg.end))


def ask_draw(position: Pos, unit: UnitId) -> Answer:
    found = taps(position, position.units[unit], ())
    first = {tap.store: tap for tap in reversed(found)}
    reasons = [reason for tap in first.values() for reason in tap.link.reasons(unit)]
    reasons += (reason for tap in first.values() for reason in _over_a_cliff(position, tap.link.draw))
    tokens = on_hand(position, found)
    text = f"Within {draw_range(position)} MP, or by an HQ's throw, {unit} reaches {sp_words(tokens)}."
    values = {"reaches": bool(found), "tokens": tokens, "hexes": {tap.link.draw.end for tap in found}}
    return Answer(values, (*reasons, says("12.3", text, units=[unit])), line_marks(Ruling(found, tuple(reasons))))


def ask_fuel(position: Pos, units: Units) -> Answer:
    stack = position.named(units)
    ruling = fuel_up(position, stack)
    spent = sum(u.tokens for u in position.units.values()) - sum(u.tokens for u in ruling.value.units.values())
    free = (
        says("12.5", f"{u.id} needs no fuel: only combat units on tracks or trucks do.")
        for u in stack
        if not burns_fuel(position, u)
    )
    ready = (says("12.5c", f"{u.id} is fuelled already.") for u in stack if u.fuelled or u.has_fuel)
    return Answer({"legal": not ruling.faults, "tokens": spent}, (*ruling.reasons, *free, *ready), line_marks(ruling))


def ask_eat(position: Pos, units: Units) -> Answer:
    stack = position.named(units)
    return legality(could_eat(position, stack), tokens=eating_price(position, stack))


def ask_attrition(position: Pos, hex: Hex, roll: Dice | None = None) -> Answer:
    """For those marked out of supply; if none is, for all."""
    units = [unit for unit in position.at(hex) if unit.is_combat and unit.is_ashore]
    if not (stack := [unit for unit in units if unit.oos] or units):
        return Answer({"steps": 0}, (says("12.8a", f"There is no combat unit in {hex}.", [hex]),))
    sheet = attrition_sheet(position, stack)
    values: dict[str, object] = {"column": sheet.column, "chances": sheet.chances}
    if roll is not None:
        values["steps"] = attrition_loss(position, stack, roll)
    return Answer(values, sheet.reasons, sheet=sheet)


SUPPLY_QUESTIONS = {
    **supply_questions(trace, combat_units, line_marks, if_nobody=_nobody_ashore, sketch=named_sketch),
    "sources": QuestionKind(ask_sources, HEXES),
    "detrainable": QuestionKind(ask_detrainable, HEXES),
    "draw": QuestionKind(ask_draw, {"reaches": bool, "tokens": int, **HEXES}, named_sketch),
    "fuel": QuestionKind(ask_fuel, {"legal": bool, "tokens": int}, named_sketch),
    "eat": QuestionKind(ask_eat, {"legal": bool, "tokens": int}, named_sketch),
    "attrition": QuestionKind(ask_attrition, {"column": str, "chances": CHANCES, "steps": int}, named_sketch),
    "breakout": may_question(judge_breakout, named_sketch),
}
