"""Questions about supply lines."""

from tutor.engine.look import Marks
from tutor.engine.position import Side, UnitId
from tutor.engine.question import Answer
from tutor.engine.ruling import Reason
from tutor.engine.sketches import tinted
from tutor.engine.words import counted
from tutor.games.yalu.model.counters import COMMUNIST
from tutor.games.yalu.model.state import Pos, forces
from tutor.games.yalu.play.marks import line_marks
from tutor.games.yalu.rules.supply import sources, trace


def ask_supply(position: Pos, unit: UnitId) -> Answer:
    tracer = position.units[unit]
    ruling = trace(position, tracer)
    reasons = ruling.reasons
    if ruling.value == tracer.isolated:
        rule, when = ("5.2.1", "Communist Supply Phase") if tracer.side == COMMUNIST else ("5.3.1", "UN Morale Phase")
        reasons += (Reason(rule, f"The marker on {unit} changes only in the {when}.", units=(unit,)),)
    return Answer({"supplied": ruling.value}, reasons, line_marks(ruling))


def ask_cut_off(position: Pos, side: Side) -> Answer:
    traced = {unit: trace(position, unit) for unit in forces(position, side)}
    marks = Marks()
    for ruling in traced.values():
        marks |= line_marks(ruling)
    reasons = tuple(dict.fromkeys(reason for ruling in traced.values() for reason in ruling.reasons))
    return Answer({"hexes": {unit.hex for unit, ruling in traced.items() if not ruling.value}}, reasons, marks)


def ask_sources(position: Pos, side: Side) -> Answer:
    found = sources(position, side)
    reason = Reason(
        "5.1.1", f"The {side} side has {counted(len(found), 'hex')} open as supply sources.", tuple(sorted(found))
    )
    return Answer({"hexes": found}, (reason,), tinted(found, "source"))
