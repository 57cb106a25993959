"""The tracks beside the map, in a few words each."""

from typing import TypeAlias

from tutor.engine.rules import part
from tutor.games.inchon.model.counters import UN
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.air_power import air_left
from tutor.games.inchon.rules.victory import objectives, seoul_points, victory_points

Status: TypeAlias = tuple[tuple[str, str], ...]


@part
def status(position: Pos) -> Status:
    state, found = position.state, [("Air points", str(air_left(position, UN)))]
    if state.replacements is not None:
        found.append(("UN replacements", str(state.replacements)))
    if state.delay:
        found.append(("Inchon arrivals", f"{state.delay} late"))
    if objectives(position) or position.board.place("capitol"):
        found.append(("UN VPs", str(victory_points(position).value)))
    if position.board.place("capitol"):
        seoul = seoul_points(position)
        mark = " (stand-in)" if any(reason.caveat for reason in seoul.reasons) else ""
        found.append(("Seoul now", f"{seoul.value} VPs{mark}"))
    return tuple(found)
