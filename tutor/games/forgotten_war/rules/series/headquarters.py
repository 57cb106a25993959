"""OCS 13.1 and 13.8: whom an HQ serves, and when it is an engineer."""

from tutor.engine.grid import Hex
from tutor.engine.position import Side, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.rules.series.citing import bars


@part
def serve_fault(position: Pos, hq: Unit, unit: Unit) -> Reason | None:
    """Why an HQ may not supply or rebuild a friend. It may depend only on what is printed on the two counters."""
    if (
        hq.formation
        and unit.formation != hq.formation
        and not (unit.is_independent and unit.nationality == hq.nationality)
    ):
        text = f"{hq.id} serves only its own division, and independent units of its nation."
        return bars("13.1d", text, units=[hq.id, unit.id])
    return None


@part
def engineer_fault(position: Pos, unit: Unit) -> Reason | None:
    """Why a unit is not engineer-capable just now."""
    if unit.is_hq and unit.mode == "combat" and unit.marker in (None, "dg"):
        return None
    return bars(
        "13.8", f"{unit.id} is not an HQ on its Combat side, unmarked or DG, so it is no engineer.", units=[unit.id]
    )


def is_engineer(position: Pos, unit: Unit) -> bool:
    return unit.is_hq and not engineer_fault(position, unit)


@remembered
def bridges_of(position: Pos, side: Side, moving: tuple[str, ...]) -> frozenset[Hex]:
    """OCS 13.8b: the hexes into and out of which a side crosses rivers for nothing."""
    return frozenset(u.hex for u in combat_units(position, side) if is_engineer(position, u) and u.id not in moving)


def has_own_works(position: Pos, unit: Unit) -> bool:
    """OCS 13.8b and 13.8c: an engineer may leave its hex by its own bridge or siding, even once it has turned over."""
    return not unit.spent and (unit.packed_up or is_engineer(position, unit))
