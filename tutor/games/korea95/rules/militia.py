"""Section 13: militia, and with it the hexes that count as enemy-occupied (4.5)."""

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import enemy_of
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import named, towns, urban_hexes
from tutor.games.korea95.rules.refusals import Explanation

CITY_MILITIA, URBAN_MILITIA = 1, 2
NO_MILITIA = "no-militia"
"""The marker on a town that has lost its militia."""


@remembered
def held_by(position: Pos, side: Side) -> frozenset[Hex]:
    return frozenset(unit.hex for unit in position.units.values() if unit.side == side and unit.type != "naval")


@part
def militia(position: Pos, hex_: Hex, side: Side) -> int:
    if towns(position).get(hex_) != side or hex_ in position.marked(NO_MILITIA):
        return 0
    return URBAN_MILITIA if hex_ in urban_hexes(position) else CITY_MILITIA


@remembered
def _garrisons(position: Pos, side: Side) -> frozenset[Hex]:
    return held_by(position, side).union(h for h in towns(position) if militia(position, h, side))


@part
def enemy_occupied(position: Pos, side: Side) -> frozenset[Hex]:
    """The hexes that hold this side's enemies or their militia."""
    return _garrisons(position, enemy_of(side))


def occupants(position: Pos, hex_: Hex, side: Side) -> str:
    """Who makes a hex enemy-occupied for this side, in words."""
    return listed(ids(troops(position, hex_, enemy_of(side)))) or f"the {enemy_of(side)}'s militia"


def occupied_faults(position: Pos, side: Side, hex_: Hex, rule: str) -> list[Reason]:
    if hex_ not in enemy_occupied(position, side):
        return []
    enemies = ids(troops(position, hex_, enemy_of(side)))
    found = [fault(rule, f"{hex_} is held by {occupants(position, hex_, side)}, so it is closed.", [hex_], enemies)]
    if not enemies:
        found.append(
            Explanation("13.1", f"Militia holds {named(position, hex_)} like a unit, until combat removes it.")
        )
    return found


def remove_militia(position: Pos, hex_: Hex) -> Pos:
    return position.with_markers(NO_MILITIA, {*position.marked(NO_MILITIA), hex_})


@part
def restore_militia(position: Pos, mover: Side) -> Ruling[Pos]:
    """As a side's Movement Phase ends, the enemy towns that it does not stand in regain their militia."""
    owner = enemy_of(mover)
    back = [
        h for h in position.marked(NO_MILITIA) if towns(position).get(h) == owner and h not in held_by(position, mover)
    ]
    if not back:
        return Ruling(position)
    text = f"No {mover} unit stands in {listed(named(position, h) for h in back)}, so the militia there is back."
    control = {h: side for h, side in position.control.items() if h not in back}
    after = position.with_markers(NO_MILITIA, set(position.marked(NO_MILITIA)) - set(back)).but(control=control)
    return Ruling(after, (Reason("13.1", text, tuple(back)),))
