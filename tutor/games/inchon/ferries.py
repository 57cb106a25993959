"""Rule 9.8: placing and lifting the UN's two ferry markers."""

from tutor.engine.grid import banks, hexside
from tutor.engine.look import Marks
from tutor.engine.procedure import Offer, Pick
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.games.inchon.components import UN, Pos
from tutor.games.inchon.terrain import FERRY, han_between

MARKERS = 2


def judge_placing(position: Pos, pick: Pick) -> Ruling[bool]:
    a, b = pick.hexes
    if not han_between(position, a, b):
        return verdict(
            [fault("9.8A", f"A ferry goes on a Han hexside, and there is none between {a} and {b}.", [a, b])]
        )
    if len(position.state.ferries_placed) >= MARKERS:
        return verdict([fault("9.8F", "Each ferry marker can be placed once a Movement Phase, and both have been.")])
    if len(position.marked(FERRY[UN])) >= MARKERS:
        return verdict([fault("9.8A", "The UN has two ferry markers and both are on the map. Lift one first.")])
    placed = Reason("9.8A", f"A UN ferry now joins {a} and {b}.", (a, b))
    return verdict([placed, Reason("9.8B", "Placing it takes neither an engineer nor supply.")])


def _liftable(position: Pos) -> list[str]:
    ferries = list(position.marked(FERRY[UN]))
    for placed in position.state.ferries_placed:
        if placed in ferries:
            ferries.remove(placed)
    return ferries


def judge_lifting(position: Pos, pick: Pick) -> Ruling[bool]:
    ferry = hexside(*pick.hexes)
    if ferry in _liftable(position):
        return verdict([Reason("9.8F", f"The ferry at {ferry} is lifted, and can be placed elsewhere.", pick.hexes)])
    if ferry in position.marked(FERRY[UN]):
        return verdict([fault("9.8F", f"The ferry at {ferry} was placed in this phase, so it stays.", pick.hexes)])
    return verdict([fault("9.8F", f"There is no UN ferry at {ferry}.", pick.hexes)])


def ferry_offers(position: Pos) -> list[Offer]:
    han, on_map = position.board.hexsides.get("han", ()), position.marked(FERRY[UN])

    def across(pick: Pick) -> Marks:
        others = (h for side in han for h in banks(side) if pick.hexes and pick.hexes[0] in banks(side))
        return Marks(tints=tuple((h, "reach") for h in others if h not in pick.hexes))

    place = Offer(
        verb="ferry",
        label="Place a ferry",
        how="Click a hex on one bank of the Han, then the hex across from it.",
        shape="hexside",
        guide=across,
        check=lambda pick: judge_placing(position, pick),
        candidates=lambda: (Pick("ferry", hexes=banks(side)) for side in han),
    )
    lift = Offer(
        verb="lift",
        label="Lift a ferry",
        how="Click the hexes on both sides of the ferry.",
        shape="hexside",
        guide=lambda _: Marks(tints=tuple((h, "reach") for side in _liftable(position) for h in banks(side))),
        check=lambda pick: judge_lifting(position, pick),
        candidates=lambda: (Pick("lift", hexes=banks(side)) for side in dict.fromkeys(on_map)),
    )
    return [place] * bool(han) + [lift] * bool(on_map)


def shift_ferry(position: Pos, pick: Pick) -> Pos:
    ferry, on_map = hexside(*pick.hexes), list(position.marked(FERRY[UN]))
    if pick.verb == "lift":
        on_map.remove(ferry)
        return position.with_markers(FERRY[UN], on_map)
    position = position.with_state(ferries_placed=(*position.state.ferries_placed, ferry))
    return position.with_markers(FERRY[UN], [*on_map, ferry])
