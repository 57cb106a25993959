"""The highlights that actions, questions and map layers share."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.ruling import Ruling
from tutor.engine.sketches import tinted
from tutor.engine.words import counted
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos


def attack_marks(position: Pos) -> Marks:
    marks = Marks()
    for attack in position.state.attacks:
        if ready := [unit for unit in position.named(attack.units) if not (unit.fired or unit.neutralized)]:
            marks |= fire_marks(ready, attack.hexes)
    return marks


def fire_marks(firers: Iterable[Unit], hexes: Sequence[Hex]) -> Marks:
    lines = (Line((start, to), "attack") for start in dict.fromkeys(unit.hex for unit in firers) for to in hexes)
    return tinted(hexes, "target") | Marks(lines=tuple(lines))


def line_marks(traced: Ruling[bool]) -> Marks:
    """A traced line, a link at a time, or what cuts it."""
    paths = [reason for reason in traced.reasons if len(reason.path) > 1]
    lines = (Line(r.path, "supply", "road" if r.hexes else counted(len(r.path) - 1, "hex")) for r in paths)
    return Marks(tuple((h, "fault") for reason in traced.faults for h in reason.hexes), lines=tuple(lines))
