"""Rules 9.5 and 9.7-9.9: where the sea and the Han stop ground units, supply lines and ships."""

from collections.abc import Iterable
from typing import Literal

from tutor.engine.grid import Hex, hexside
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.games.inchon.model.counters import NKPA, UN, Unit
from tutor.games.inchon.model.occupancy import aground
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.model.terrain import FERRY, han_between, is_sea, sea_between


@part
def ferry_between(position: Pos, side: Side, a: Hex, b: Hex) -> bool:
    return hexside(a, b) in position.marked(FERRY[side])


def ferries(position: Pos) -> tuple[tuple[str, ...], ...]:
    """All that can differ between two positions' barriers, as a key for search tables."""
    return tuple(position.marked(kind) for kind in FERRY.values())


HanBlock = Literal["no-ferry", "nkpa-ferry", "un-ferry", "lost-ferry"]


def han_block(position: Pos, side: Side, a: Hex, b: Hex) -> HanBlock | None:
    """What a side finds where it cannot cross the Han. None where it can, or where there is only the sea to cross."""
    if not han_between(position, a, b) or sea_between(position, a, b) or ferry_between(position, side, a, b):
        return None
    if hexside(a, b) in position.marked(FERRY[NKPA]):
        return "nkpa-ferry"
    if hexside(a, b) in position.marked(FERRY[UN]):
        return "un-ferry"
    if side == NKPA and hexside(a, b) in position.state.ferries_lost:
        return "lost-ferry"
    return "no-ferry"


@part
def barrier(position: Pos, side: Side, a: Hex, b: Hex) -> Reason | None:
    """Why a side's ground units cannot step from one hex to its neighbour."""
    if is_sea(position, b):
        return fault("9.5", f"{b} is open sea, where ground units cannot go.", [b])
    if sea_between(position, a, b):
        return fault("9.5", f"Only water joins {a} to {b}, and ground units cannot cross it.", [a, b])
    match han_block(position, side, a, b):
        case "nkpa-ferry":
            return fault("9.7B", f"The ferry between {a} and {b} carries NKPA units only.", [a, b])
        case "un-ferry":
            return fault("9.8A", f"The ferry between {a} and {b} carries UN units only.", [a, b])
        case "lost-ferry":
            return fault("9.7B", f"The ferry between {a} and {b} was lost for good when UN troops reached it.", [a, b])
        case "no-ferry":
            return fault("9.7A", f"The Han runs between {a} and {b}, and the {side} has no ferry there.", [a, b])
    return None


def ship_barrier(position: Pos, ship: Unit, a: Hex, b: Hex) -> Reason | None:
    if not position.board.between(a, b).isdisjoint({"land", "causeway"}):
        return fault("9.5", f"Dry land lies between {a} and {b}, and {ship.id} cannot cross it.", [a, b], [ship.id])
    return aground(position, ship, b)


def han_reminders(position: Pos, side: Side, steps: Iterable[tuple[Hex, Hex]]) -> Iterable[Reason]:
    """The general rules behind any refusal to let these steps cross the Han."""
    found = {han_block(position, side, a, b) for a, b in steps}
    if side == UN and "no-ferry" in found:
        yield fault("9.8A", "The UN crosses the Han only where it has placed one of its own ferry markers.")
    if "nkpa-ferry" in found or "lost-ferry" in found:
        yield fault("9.7A", "The Han is crossed only by a ferry of one's own.")
