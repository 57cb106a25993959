"""OCS 14.3 and 14.4c: air combat, and patrol zones."""

from collections.abc import Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Ruling
from tutor.engine.words import listed, signed
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.air import flight_fault
from tutor.games.forgotten_war.rules.series.citing import says

PATROL_RANGE = 10
BOTH_ABORT = 7
"""On a lower total only the attacker aborts, and on a higher one only the defender."""
STEP_LOSS_ROLLS = (5, 6)
"""Of the one die that a round throws for all who abort."""


@part
def patrol_range(position: Pos, base: Hex) -> int:
    return PATROL_RANGE


def is_fighter(plane: Unit) -> bool:
    return plane.role == "fighter" and not plane.defence_only


def patrolling(position: Pos, side: Side, target: Hex) -> list[Unit]:
    """A side's Active fighters whose patrol zones cover a hex."""
    if target in position.board.place("japan-box"):
        return []
    fighters = (u for u in position.of(side) if u.is_plane and u.active and is_fighter(u) and not u.box)
    near = (u for u in fighters if position.board.distance(u.hex, target) <= patrol_range(position, u.hex))
    return [plane for plane in near if not flight_fault(position, plane, "interception", target)]


def can_fight(ours: Sequence[Unit], theirs: Sequence[Unit]) -> bool:
    """Both sides have planes up, and one of those may attack."""
    return bool(ours and theirs) and not all(plane.defence_only for plane in (*ours, *theirs))


@part
def aborts(position: Pos, total: int) -> tuple[bool, bool]:
    """Whether the attacker does, and whether the defender does."""
    return total <= BOTH_ABORT, total >= BOTH_ABORT


@part
def air_edge(position: Pos, attacker: Unit, defender: Unit) -> int:
    return attacker.air - defender.air


def air_round(position: Pos, attacker: Unit, defender: Unit, roll: int) -> Ruling[tuple[str, ...]]:
    """The planes that abort."""
    edge = air_edge(position, attacker, defender)
    gone = aborts(position, roll + edge)
    leaving = ids(plane for plane, aborted in zip((attacker, defender), gone, strict=True) if aborted)
    text = f"With {signed(edge)} for their ratings that is {roll + edge}. Aborted: {listed(leaving)}."
    return Ruling(leaving, (says("14.3e", text, units=leaving),))
