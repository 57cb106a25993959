"""The markers that a counter can bear."""

from collections.abc import Iterable
from fractions import Fraction

from tutor.engine.rules import part
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos


def fresh(unit: Unit, hex_: str = "", lost: int = 0) -> Unit:
    """The bare counter, with no markers on it."""
    printed = {key: getattr(unit, key) for key in ("id", "side", "nation", "type", "size", "army", "cf", "ma")}
    return Unit(**printed, hex=hex_ or unit.hex, stand_in=unit.stand_in, worth=unit.worth, lost=lost)


def rest_units(position: Pos, units: Iterable[Unit]) -> Pos:
    """Forgets what these units have done in this phase."""
    busy = [u.id for u in units if u.moved or u.spent or u.halted or u.entered or u.fired or u.targeted or u.used]
    position = position.updating(
        busy, moved=False, spent=Fraction(0), halted=False, halted_by=None, infiltrated=False, entered=False
    )
    return position.updating(busy, fired=False, fired_at=(), targeted=False, used=0, aimed=())


@part
def can_be_neutralized(position: Pos, unit: Unit) -> bool:
    return not unit.is_support
