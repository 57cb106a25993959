"""What to draw on the map for a combat, a barrage, a zone or a supply path."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks, Tint
from tutor.engine.position import Side
from tutor.engine.ruling import Reason
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.model.counters import UN
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.attack import Battle
from tutor.games.forgotten_war.rules.series.zones import zone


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


def zone_marks(side: Side, position: Pos, picked: tuple[str, ...] = ()) -> Marks:
    tint: Tint = "zone-1" if side == UN else "zone-2"
    return tinted(sorted(zone(position, side)), tint)


def line_marks(reasons: Iterable[Reason]) -> Marks:
    drawn = (reason for reason in reasons if reason.stroke == "supply" and reason.path[1:])
    return Marks(lines=tuple(Line(r.path, "cut" if r.fault else "supply", r.label) for r in drawn))
