"""What to draw for a supply line and for the urban hexes, in an answer or as a map layer."""

from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks, Tint
from tutor.engine.ruling import Ruling
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import urban_hexes
from tutor.games.korea95.rules.victory import counts_for_the_south, in_north_hands
from tutor.kit.layers import Picked


def line_marks(traced: Ruling[bool]) -> Marks:
    paths = [reason.path for reason in traced.reasons if reason.path[1:]]
    if traced.value:
        return Marks(lines=tuple(Line(path, "supply") for path in paths))
    return Marks(tuple((path[-1], "fault") for path in paths), lines=tuple(Line(path, "cut", "cut") for path in paths))


def _urban_tint(position: Pos, hex_: Hex) -> Tint:
    if in_north_hands(position, hex_):
        return "held-2"
    return "held-1" if counts_for_the_south(position, hex_).value else "fault"


def victory_marks(position: Pos, picked: Picked = ()) -> Marks:
    tints = tuple((h, _urban_tint(position, h)) for h in sorted(urban_hexes(position)))
    return Marks(tints, {h: "cut off" for h, tint in tints if tint == "fault"})
