"""What to draw for a supply line and for the urban hexes, in an answer or as a map layer."""

from tutor.engine.look import Line, Marks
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


def victory_marks(position: Pos, picked: Picked = ()) -> Marks:
    hexes = sorted(urban_hexes(position))
    theirs = {h for h in hexes if in_north_hands(position, h)}
    cut = {h: "cut off" for h in hexes if h not in theirs and not counts_for_the_south(position, h).value}
    return Marks(tuple((h, "held-2" if h in theirs else "fault" if h in cut else "held-1") for h in hexes), cut)
