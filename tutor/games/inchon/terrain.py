"""Where ground units and supply lines cannot go: the sea, and the Han away from a ferry (9.5, 9.7, 9.8)."""

from tutor.engine.grid import Hex, hexside
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.games.inchon.components import NKPA, UN, Pos

SEA = frozenset({"deep-sea", "shallow-sea"})
FERRY = {UN: "un-ferry", NKPA: "nkpa-ferry"}


def is_sea(position: Pos, hex_: Hex) -> bool:
    return position.board.terrain[hex_] in SEA


def is_coast(position: Pos, hex_: Hex) -> bool:
    return hex_ in position.board.place("deep-coast") or hex_ in position.board.place("shallow-coast")


def sea_between(position: Pos, a: Hex, b: Hex) -> bool:
    features = position.board.between(a, b)
    return is_sea(position, a) or is_sea(position, b) or ("sea" in features and "causeway" not in features)


def han_between(position: Pos, a: Hex, b: Hex) -> bool:
    return "han" in position.board.between(a, b)


def water_between(position: Pos, a: Hex, b: Hex) -> bool:
    """The Han, with or without a ferry, or the sea."""
    return han_between(position, a, b) or sea_between(position, a, b)


@part
def ferry_between(position: Pos, side: Side, a: Hex, b: Hex) -> bool:
    return hexside(a, b) in position.marked(FERRY[side])


def ferries(position: Pos) -> tuple[tuple[str, ...], ...]:
    """All that can differ between two positions' barriers, as a key for search tables."""
    return tuple(position.marked(kind) for kind in FERRY.values())


@part
def barrier(position: Pos, side: Side, a: Hex, b: Hex) -> Reason | None:
    """Why a side's ground units cannot step from one hex to its neighbour."""
    if is_sea(position, b):
        return fault("9.5", f"{b} is open sea, where ground units cannot go.", [b])
    if sea_between(position, a, b):
        return fault("9.5", f"Only water joins {a} to {b}, and ground units cannot cross it.", [a, b])
    if han_between(position, a, b) and not ferry_between(position, side, a, b):
        if hexside(a, b) in position.marked(FERRY[NKPA]):
            return fault("9.7B", f"The ferry between {a} and {b} carries NKPA units only.", [a, b])
        if hexside(a, b) in position.marked(FERRY[UN]):
            return fault("9.8A", f"The ferry between {a} and {b} carries UN units only.", [a, b])
        if side == NKPA and hexside(a, b) in position.state.ferries_lost:
            return fault("9.7B", f"The ferry between {a} and {b} was lost for good when UN troops reached it.", [a, b])
        return fault("9.7A", f"The Han runs between {a} and {b}, and the {side} has no ferry there.", [a, b])
    return None
