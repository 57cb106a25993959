"""Rule 9.8 in play: the UN places and lifts its ferries."""

from tutor.engine.grid import banks, hexside
from tutor.engine.look import Marks
from tutor.engine.procedure import Offer, Pick
from tutor.games.inchon.model.counters import UN
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.model.terrain import FERRY
from tutor.games.inchon.rules.ferries import (
    judge_lifting_ferry,
    judge_placing_ferry,
    lift_ferry,
    liftable_ferries,
    place_ferry,
)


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
        check=lambda pick: judge_placing_ferry(position, *pick.hexes),
        candidates=lambda: (Pick("ferry", hexes=banks(side)) for side in han),
    )
    lift = Offer(
        verb="lift",
        label="Lift a ferry",
        how="Click the hexes on both sides of the ferry.",
        shape="hexside",
        guide=lambda _: Marks(tints=tuple((h, "reach") for side in liftable_ferries(position) for h in banks(side))),
        check=lambda pick: judge_lifting_ferry(position, *pick.hexes),
        candidates=lambda: (Pick("lift", hexes=banks(side)) for side in dict.fromkeys(on_map)),
    )
    return [place] * bool(han) + [lift] * bool(on_map)


def shift_ferry(position: Pos, pick: Pick) -> Pos:
    return (lift_ferry if pick.verb == "lift" else place_ferry)(position, hexside(*pick.hexes))
