"""The sea, the coast and the Han."""

from tutor.engine.grid import Hex
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.model.state import Pos

SEA = frozenset({"deep-sea", "shallow-sea"})
FERRY = {UN: "un-ferry", NKPA: "nkpa-ferry"}


FERRY_MARKERS = 2

BUILT, BEGUN = "ip", "ip-building"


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
