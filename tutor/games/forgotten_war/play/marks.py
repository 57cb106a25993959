"""What to draw on the map for a combat, a barrage, a zone or a supply path."""

from collections.abc import Sequence

from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.ruling import Ruling
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.attack import Battle


def battle_marks(position: Pos, battle: Battle) -> Marks:
    hexes = dict.fromkeys(unit.hex for unit in position.named(battle.attackers))
    return Marks(
        ((battle.target, "target"),),
        lines=tuple(Line((h, battle.target), "attack") for h in hexes if h != battle.target),
    )


def barrage_marks(position: Pos, units: Sequence[str], target: Hex) -> Marks:
    return Marks(
        ((target, "target"),),
        lines=tuple(Line((u.hex, target), "fire") for u in position.named(units) if u.hex != target),
    )


def line_marks(ruling: Ruling[object]) -> Marks:
    drawn = (reason for reason in ruling.reasons if reason.stroke == "supply" and reason.path[1:])
    return Marks(lines=tuple(Line(r.path, "cut" if r.fault else "supply", r.label) for r in drawn))
