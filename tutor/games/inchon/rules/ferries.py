"""Rule 9.8: placing and lifting the UN's two ferry markers."""

from tutor.engine.grid import Hex, Hexside, hexside
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import spelled
from tutor.games.inchon.model.counters import UN
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.model.terrain import FERRY, FERRY_MARKERS, han_between


def judge_placing_ferry(position: Pos, a: Hex, b: Hex) -> Ruling[bool]:
    if not han_between(position, a, b):
        return verdict(
            [fault("9.8A", f"A ferry goes on a Han hexside, and there is none between {a} and {b}.", [a, b])]
        )
    if len(position.state.ferries_placed) >= FERRY_MARKERS:
        return verdict([fault("9.8F", "Each ferry marker can be placed once a Movement Phase, and both have been.")])
    if len(position.marked(FERRY[UN])) >= FERRY_MARKERS:
        return verdict(
            [
                fault(
                    "9.8A",
                    f"The UN has {spelled(FERRY_MARKERS)} ferry markers and both are on the map. Lift one first.",
                )
            ]
        )
    placed = Reason("9.8A", f"A UN ferry now joins {a} and {b}.", (a, b))
    return verdict([placed, Reason("9.8B", "Placing it takes neither an engineer nor supply.")])


def liftable_ferries(position: Pos) -> list[str]:
    ferries = list(position.marked(FERRY[UN]))
    for placed in position.state.ferries_placed:
        if placed in ferries:
            ferries.remove(placed)
    return ferries


def judge_lifting_ferry(position: Pos, a: Hex, b: Hex) -> Ruling[bool]:
    ferry = hexside(a, b)
    if ferry in liftable_ferries(position):
        return verdict([Reason("9.8F", f"The ferry at {ferry} is lifted, and can be placed elsewhere.", (a, b))])
    if ferry in position.marked(FERRY[UN]):
        return verdict([fault("9.8F", f"The ferry at {ferry} was placed in this phase, so it stays.", (a, b))])
    return verdict([fault("9.8F", f"There is no UN ferry at {ferry}.", (a, b))])


def place_ferry(position: Pos, ferry: Hexside) -> Pos:
    position = position.with_state(ferries_placed=(*position.state.ferries_placed, ferry))
    return position.with_markers(FERRY[UN], [*position.marked(FERRY[UN]), ferry])


def lift_ferry(position: Pos, ferry: Hexside) -> Pos:
    on_map = list(position.marked(FERRY[UN]))
    on_map.remove(ferry)
    return position.with_markers(FERRY[UN], on_map)
