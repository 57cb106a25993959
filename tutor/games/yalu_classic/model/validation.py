"""What cannot be on a Classic table."""

from collections.abc import Iterable

from tutor.engine.game import Flaw
from tutor.games.yalu.model import validation as deluxe
from tutor.games.yalu.model.counters import COMMUNIST
from tutor.games.yalu.model.state import Pos


def flaws(position: Pos) -> Iterable[Flaw]:
    yield from deluxe.flaws(position)
    if (position.side, position.phase) == (COMMUNIST, "morale"):
        yield Flaw("the Classic game has no Communist Morale Phase", key="phase")
    if position.state.ridgway != "waiting":
        yield Flaw("the Classic game has no rule for Ridgway", key="ridgway")
    if any(attack.artillery for attack in position.state.attacks):
        yield Flaw("the Classic game has no Communist artillery", key="attacks")
    for unit in position.units.values():
        if unit.regrouping:
            yield Flaw(f"{unit.id} cannot be marked as regrouping: in the Classic game it regroups at once", unit.id)
