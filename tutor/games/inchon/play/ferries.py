"""Rule 9.8 in play: the UN places and lifts its ferries."""

from tutor.engine.grid import banks, hexside
from tutor.engine.look import Marks
from tutor.engine.procedure import Pick
from tutor.engine.sketches import tinted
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
from tutor.kit.menu import Action, Menu


def ferry_actions(position: Pos) -> Menu:
    han, on_map = position.board.hexsides.get("han", ()), position.marked(FERRY[UN])

    def across(pick: Pick) -> Marks:
        others = (h for side in han for h in banks(side) if pick.hexes and pick.hexes[0] in banks(side))
        return tinted(h for h in others if h not in pick.hexes)

    place = Action(
        verb="ferry",
        label="Place a ferry",
        how="Click a hex on one bank of the Han, then the hex across from it.",
        shape="hexside",
        guide=across,
        check=lambda pick: judge_placing_ferry(position, *pick.hexes),
        candidates=lambda: (Pick("ferry", hexes=banks(side)) for side in han),
        perform=lambda pick: place_ferry(position, hexside(*pick.hexes)),
    )
    lift = Action(
        verb="lift",
        label="Lift a ferry",
        how="Click the hexes on both sides of the ferry.",
        shape="hexside",
        guide=lambda _: tinted(h for side in liftable_ferries(position) for h in banks(side)),
        check=lambda pick: judge_lifting_ferry(position, *pick.hexes),
        candidates=lambda: (Pick("lift", hexes=banks(side)) for side in dict.fromkeys(on_map)),
        perform=lambda pick: lift_ferry(position, hexside(*pick.hexes)),
    )
    return place if han else None, lift if on_map else None
