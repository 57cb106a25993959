"""OCS 4.4 and 4.5: zones of control, and their negation."""

from collections.abc import Iterable

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.state import Pos, combat_units, troops
from tutor.games.forgotten_war.rules.series.citing import says


@part
def attack_capable(position: Pos, unit: Unit) -> bool:
    return unit.is_attack_type and unit.marker not in ("strat", "reserve")


@part
def has_zone(position: Pos, unit: Unit) -> bool:
    """DG is a mode of its own, so it has no zone. An Exploit marker leaves the unit the zone that it had."""
    return attack_capable(position, unit) and not (unit.in_move_mode or unit.oos or unit.marker == "dg")


@part
def covered(position: Pos, hex_: Hex) -> tuple[Hex, ...]:
    return position.board.neighbours[hex_]


@remembered
def zone(position: Pos, side: Side) -> frozenset[Hex]:
    posts = {unit.hex for unit in combat_units(position, side) if has_zone(position, unit)}
    return frozenset(h for post in posts for h in covered(position, post))


def enemy_zone(position: Pos, side: Side) -> frozenset[Hex]:
    return zone(position, enemy_of(side))


def exerting(position: Pos, side: Side, hex_: Hex) -> tuple[str, ...]:
    """The enemies of a side whose zones cover a hex."""
    near = (unit for h in position.board.neighbours[hex_] for unit in troops(position, h, enemy_of(side)))
    return ids(unit for unit in near if has_zone(position, unit))


@part
@remembered
def unnegated(position: Pos, side: Side, moving: tuple[str, ...]) -> frozenset[Hex]:
    """The enemy zones that no friend cancels. Units that are `moving` cancel none."""
    return enemy_zone(position, side) - {unit.hex for unit in combat_units(position, side) if unit.id not in moving}


def pin(position: Pos, side: Side, hexes: Iterable[Hex], moving: tuple[str, ...]) -> Ruling[Pos]:
    """A unit that has negated a zone for others spends no more MP in this phase."""
    reasons, zoned = [], enemy_zone(position, side)
    for hex_ in dict.fromkeys(h for h in hexes if h in zoned):
        friends = [unit for unit in troops(position, hex_, side) if unit.id not in moving]
        if friends and not any(unit.halted or unit.moved for unit in friends):
            keeper = min(friends, key=lambda unit: unit.face_ma)
            position = position.updating([keeper.id], halted=True)
            text = f"{keeper.id} holds {hex_} open against the enemy zone, so it stays there for this phase."
            reasons.append(says("4.5b", text, [hex_], [keeper.id]))
    return Ruling(position, tuple(reasons))


def _why_no_zone(unit: Unit) -> str:
    if unit.oos:
        return "out of supply"
    return "disorganized" if unit.marker == "dg" else "in Move Mode"


def _zone_reasons(position: Pos, side: Side) -> Iterable[Reason]:
    units = combat_units(position, side)
    if having := ids(unit for unit in units if has_zone(position, unit)):
        yield says("4.5", f"A zone covers all six hexes round {listed(having)}, whatever the terrain.", units=having)
    for unit in units:
        if unit.id in having:
            continue
        if not attack_capable(position, unit):
            yield says("4.4", f"{unit.id} is not attack-capable, so it has no zone.", units=[unit.id])
        else:
            yield says("4.5", f"{unit.id} is {_why_no_zone(unit)}, so it has no zone.", units=[unit.id])
    if not units:
        yield says("4.5", f"The {side} side has no combat unit on the map.")


def explain_zones(position: Pos, side: Side) -> Ruling[frozenset[Hex]]:
    return Ruling(zone(position, side), tuple(_zone_reasons(position, side)))
