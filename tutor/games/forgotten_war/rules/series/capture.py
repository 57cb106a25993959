"""OCS 9.14: what is captured when a hex changes hands."""

from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.map import is_land, within
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.control import closed, prizes
from tutor.games.forgotten_war.rules.series.rounding import rounded

CAPTURE_SHARES = {
    "supply": (0, 25, 25, 50, 50, 75),
    "trucks": (0, 0, 25, 50, 50, 75),
    "wagons": (0, 0, 25, 50, 75, 100),
}
DISPLACEMENT = {"trucks": 10, "wagons": 5}


@part
def captured_share(position: Pos, kind: str, amount: int, die: int) -> int:
    """How many of so many tokens, or Transport Points, are captured."""
    return rounded(Fraction(amount * CAPTURE_SHARES[kind][die - 1], 100))


def capture_category(unit: Unit) -> str:
    if unit.is_dump:
        return "supply"
    return "trucks" if unit.face_ma > 10 else "wagons"


def refuges(position: Pos, transport: Unit, most: int) -> list[Hex]:
    """Where displaced transport may be put down. It is lifted over whatever lies between."""
    barred = prizes(position, transport.side) | closed(position, transport.side) | {transport.hex}
    return sorted(h for h in within(position, transport.hex, most) - barred if is_land(position, h))


@part
def keep_fault(position: Pos, side: Side, transport: Unit) -> Reason | None:
    """Why a side cannot keep transport that it has captured."""
    return None


@part
def spill_kept(position: Pos, tokens: int) -> int:
    """Of the tokens that displaced transport cannot carry, how many are put down beside it."""
    return tokens
