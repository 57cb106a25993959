"""OCS 18.1: ships' movement on the map."""

from collections.abc import Sequence
from typing import cast

from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.search import EdgeTable, Tree, explore
from tutor.engine.words import counted, figure
from tutor.games.forgotten_war.model.counters import CRAFT, Unit, enemy_of
from tutor.games.forgotten_war.model.map import is_coastal
from tutor.games.forgotten_war.model.state import Pos, held_by
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.control import closed


def _waters(position: Pos, craft: bool) -> EdgeTable:
    if (key := ("waters", craft)) not in position.tables:
        board, bare = position.board, position.but(units={})

        def cost(a: Hex, b: Hex) -> int | None:
            if board.terrain[b] == "sea":
                return 1
            shared = (h for h in board.neighbours[b] if h == a or h in board.neighbours[a])
            by_sea = "sea" in board.between(a, b) or any(board.terrain[h] == "sea" for h in shared)
            return 1 if craft and by_sea and is_coastal(bare, b) else None

        position.tables[key] = EdgeTable(board, cost)
    return cast(EdgeTable, position.tables[key])


def _barred(position: Pos, ship: Unit) -> frozenset[Hex]:
    return held_by(position, enemy_of(ship.side)) | closed(position, ship.side)


def voyages(position: Pos, ship: Unit) -> Tree:
    left = int(ship.face_ma - ship.spent)
    return explore(_waters(position, ship.type in CRAFT), [ship.hex], limit=left, barred=_barred(position, ship))


def judge_voyage(position: Pos, ship: Unit, path: Sequence[Hex]) -> Ruling[bool]:
    table, barred, here = _waters(position, ship.type in CRAFT), _barred(position, ship), ship.hex
    for hex_ in path:
        if (hex_, 1) not in table[here]:
            waters = "sea and coastal hexes" if ship.type in CRAFT else "all-sea hexes"
            return verdict(
                [bars("18.1c", f"{ship.id} sails hex by hex through {waters}, so not from {here} to {hex_}.", [hex_])]
            )
        if hex_ in barred:
            return verdict([bars("4.8c", f"{hex_} is closed to {ship.id}.", [hex_], [ship.id])])
        here = hex_
    left = ship.face_ma - ship.spent
    text = f"{ship.id} sails {counted(len(path), 'hex')}, of the {figure(left)} that it has left."
    reasons = [(bars if len(path) > left else says)("18.1", text, units=[ship.id])]
    if lane := [h for h in path if h[0] == "C" and h.endswith(".01") and 17 <= int(h[1:3]) <= 39]:
        reasons.append(Reason("1.1h", "The Transit Lane is open sea, and joins the two coasts.", tuple(lane)))
    return verdict(reasons)
