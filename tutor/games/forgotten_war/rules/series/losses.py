"""OCS 9.11: losing steps, and disorganization."""

from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos, troops

_DEFAULTS: dict[str, Any] = {field.name: field.default for field in fields(Unit)}
UNMOVED: dict[str, Any] = {
    name: _DEFAULTS[name]
    for name in (
        "moved",
        "spent",
        "start",
        "halted",
        "has_fuel",
        "packed_up",
        "released",
        "fought",
        "carried",
        "blown",
        "flown",
    )
}
"""A counter that has done nothing in this phase."""
_CONDITION = (
    "hex",
    "mode",
    "marker",
    "lost",
    "oos",
    "stocks",
    "untraced",
    "fuelled",
    "spared",
    "box",
    "aboard",
    "sp",
    "active",
    "entrained",
)


def unmarked(unit: Unit) -> Unit:
    """The counter as printed, off the table."""
    return replace(unit, **UNMOVED, **{name: _DEFAULTS[name] for name in _CONDITION})


def condition_of(unit: Unit) -> dict[str, Any]:
    """Where a counter is, and all its markers."""
    return {name: getattr(unit, name) for name in _CONDITION}


def eliminate(position: Pos, gone: Iterable[str]) -> Pos:
    """With all aboard them. Breakdowns return to their pool, and what might be rebuilt goes to the dead pile."""
    names = set(gone)
    units = [unit for unit in position.units.values() if unit.id in names or unit.aboard in names]
    spare = [unmarked(unit) for unit in units if unit.breakdown]
    mortal = (u for u in units if not (u.breakdown or u.is_repl) and (u.is_combat or u.is_plane or u.type == "truck"))
    state = position.state
    return position.without(ids(units)).with_state(
        dead=(*state.dead, *map(unmarked, mortal)),
        breakdowns=(*state.breakdowns, *spare),
        moving=tuple(id_ for id_ in state.moving if id_ not in names),
    )


def lose_step(position: Pos, id_: str) -> Pos:
    unit = position.units[id_]
    return eliminate(position, [id_]) if unit.steps_left <= 1 else position.updating([id_], lost=unit.lost + 1)


def steps_of(position: Pos, units: Iterable[str]) -> int:
    return sum(unit.steps_left for unit in position.named(units))


def disorganize(position: Pos, hex_: Hex, side: Side) -> Pos:
    """OCS 5.10a: it spreads to every combat unit in the hex. One that was in Strat Mode is left on its Move side."""
    units = troops(position, hex_, side)
    trucks = ids(u for u in position.at(hex_) if u.is_organic and u.side == side and u.marker == "reserve")
    position = position.updating(trucks, marker=None)
    return position.with_units(replace(u, marker="dg", mode="move" if u.marker == "strat" else u.mode) for u in units)
