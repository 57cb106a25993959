"""What the map prints: land and sea, ports, and the victory lines."""

from tutor.engine.grid import Hex
from tutor.games.forgotten_war.model.state import Pos

PORTS = {"port-1t": 1, "port-2t": 2, "port-1sp": 4, "port-2sp": 8, "port-4sp": 16}
"""Each kind of port, with its capacity in tokens."""
VICTORY_LINES = {
    "line-un-sudden-death": "UN Sudden Death",
    "line-neck": "The Neck",
    "line-waist": "The Waist",
    "line-kansas": "Kansas",
    "line-wonju": "Wonju",
    "line-taejon-andong": "Taejon-Andong",
    "line-final-pusan": "Final Pusan",
    "line-communist-sudden-death": "Communist Sudden Death",
}


def is_land(position: Pos, hex_: Hex) -> bool:
    return position.board.terrain[hex_] not in ("sea", "off-map")


def is_coastal(position: Pos, hex_: Hex) -> bool:
    board = position.board
    return is_land(position, hex_) and any(board.terrain[h] == "sea" for h in board.neighbours[hex_])


def within(position: Pos, centre: Hex, steps: int) -> set[Hex]:
    """The hexes no more than so many steps from one, itself included."""
    found = {centre}
    for _ in range(steps):
        found |= {h for here in found for h in position.board.neighbours[here]}
    return found
