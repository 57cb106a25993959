"""Section 8: zones of control."""

from collections.abc import Iterable, Mapping, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import Side, by_hex, ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import listed
from tutor.engine.zones import covering
from tutor.games.yalu.model.counters import UN, Unit, enemy_of, names
from tutor.games.yalu.model.editions import deluxe_doubt
from tutor.games.yalu.model.geography import is_sea, water_between
from tutor.games.yalu.model.state import Pos, held_by, troops

STEADY = ("US", "UK")
"""The nations that 8.2.4 and 8.2.5 favour."""


@part
def never_has_zone(position: Pos, unit: Unit) -> Reason | None:
    if unit.is_guerrilla:
        return Reason("8.3.5", f"{unit.id} is a guerrilla, and has no zone.", units=(unit.id,))
    if unit.neutralized:
        return Reason("14.2", f"{unit.id} is neutralized, so it has no zone.", units=(unit.id,))
    if unit.is_support:
        return Reason("12.1.10", f"{unit.id} is a support unit: it has no zone and lends none.", units=(unit.id,))
    return None


@part
def too_small(position: Pos, unit: Unit) -> bool:
    """Does it need a second small unit in its hex to have a zone?"""
    if unit.is_garrison and unit.nation in ("US", "ROK"):
        return False
    if unit.nation == "US":
        return unit.size == "battalion"
    if unit.nation == "ROK":
        return unit.size != "division"
    return unit.side == UN and unit.nation not in ("UK", "Canada", "Turkey")


@part
def has_zone(position: Pos, unit: Unit) -> bool:
    if never_has_zone(position, unit):
        return False
    mates = (u for u in position.at(unit.hex) if u.side == unit.side and u.id != unit.id)
    return not too_small(position, unit) or any(
        too_small(position, u) and not never_has_zone(position, u) for u in mates
    )


@part
def zone_crosses(position: Pos, a: Hex, b: Hex) -> bool:
    return not (is_sea(position, b) or water_between(position, a, b))


@remembered
def casters(position: Pos, side: Side) -> Mapping[Hex, tuple[str, ...]]:
    """Each hex that a side's zones cover, with the units responsible."""
    return covering(
        position,
        (unit for unit in position.of(side) if has_zone(position, unit)),
        lambda a, b: zone_crosses(position, a, b),
    )


@remembered
def zone(position: Pos, side: Side) -> frozenset[Hex]:
    return frozenset(casters(position, side))


def enemy_casters(position: Pos, side: Side, hex_: Hex) -> tuple[str, ...]:
    return casters(position, enemy_of(side)).get(hex_, ())


def whose(position: Pos, side: Side, hex_: Hex) -> str:
    culprits = enemy_casters(position, side, hex_)
    return f"the zone of {listed(culprits)}" if culprits else "an enemy zone"


@part
def zones_against_moving(position: Pos, unit: Unit) -> frozenset[Hex]:
    return frozenset() if unit.is_ship or unit.is_guerrilla else zone(position, enemy_of(unit.side))


@part
def zones_against_supply(position: Pos, side: Side) -> frozenset[Hex]:
    return zone(position, enemy_of(side)) - held_by(position, side)


@part
def zone_against_retreat(position: Pos, stack: Sequence[Unit], hex_: Hex) -> Reason | None:
    """A fault if a zone closes the hex, and a plain reason if friends hold it open."""
    side = stack[0].side
    if not (culprits := enemy_casters(position, side, hex_)):
        return None
    friends = [u for u in troops(position, hex_, side) if u.id not in ids(stack)]
    where = f"{hex_} is in {whose(position, side, hex_)}"
    if not friends:
        return fault("8.3.3", f"{where}, and a retreat into it is fatal.", [hex_], culprits)
    if side == UN:
        if steady := [u for u in friends if u.nation in STEADY]:
            return Reason("8.2.4", f"{where}, but is held open for a retreat by {names(steady)}.", (hex_,), ids(steady))
        return fault(
            "8.2.4", f"{where}. Only US or UK troops hold a hex open; {names(friends)} cannot.", [hex_], culprits
        )
    if steady := [u for u in position.named(culprits) if u.nation in STEADY]:
        text = f"{hex_} is in the US or UK zone of {names(steady)}, which bars a retreat even with friends there."
        return fault("8.2.5", text, [hex_], ids(steady))
    return Reason("8.2.5", f"{where}, but is held open by {names(friends)}: the zone is not US or UK.", (hex_,))


def stacked_for_a_zone(position: Pos, zoned: Sequence[Unit]) -> Iterable[Reason]:
    """Names those of these units that would have no zone alone."""
    if small := [unit for unit in zoned if too_small(position, unit)]:
        yield Reason("8.1.3", f"{names(small)} have a zone only because they are stacked.", units=ids(small))


def zones_lapsed(position: Pos, mover: Unit, path: Sequence[Hex]) -> Iterable[Reason]:
    """Names the neutralized enemies that a move goes past."""
    if mover.is_ship or mover.is_guerrilla:
        return
    beside = dict.fromkeys(h for hex_ in path[:-1] for h in position.board.neighbours[hex_])
    for unit in (u for h in beside for u in troops(position, h, enemy_of(mover.side)) if u.neutralized):
        if why := never_has_zone(position, unit):
            yield why


def _explain_stack(position: Pos, hex_: Hex, stack: Sequence[Unit]) -> Iterable[Reason]:
    zoned = [unit for unit in stack if has_zone(position, unit)]
    for unit in stack:
        if unit not in zoned:
            text = f"{unit.id} is one of the small units that have no zone by themselves."
            yield never_has_zone(position, unit) or Reason("8.1.2", text, units=(unit.id,))
    if not zoned:
        return
    yield from stacked_for_a_zone(position, zoned)
    for garrison in (u for u in zoned if u.is_garrison and u.size == "battalion" and not too_small(position, u)):
        text = f"{garrison.id} is a garrison, and garrisons are not among the units that lack a zone."
        yield Reason("8.1.2", text, units=(garrison.id,), caveat=deluxe_doubt(position))
    around = position.board.neighbours[hex_]
    covered = sorted(h for h in around if zone_crosses(position, hex_, h))
    yield Reason("8.1.1", f"The zone of {names(zoned)} covers {listed(covered) or 'no hex'}.", units=ids(zoned))
    for beyond in around:
        water = water_between(position, hex_, beyond)
        if water and beyond not in covered:
            yield Reason("8.2.1", f"The zone from {hex_} stops at the {water}, so it misses {beyond}.", (beyond,))


def explain_zones(position: Pos, side: Side) -> Ruling[frozenset[Hex]]:
    reasons: list[Reason] = []
    for hex_, stack in sorted(by_hex(position.of(side)).items()):
        reasons += _explain_stack(position, hex_, stack)
    if shared := sorted(zone(position, side) & zone(position, enemy_of(side))):
        reasons.append(Reason("8.2.6", f"Both sides cover {listed(shared)}, and neither zone cancels the other."))
    return Ruling(zone(position, side), tuple(reasons) or (Reason("8.1.1", f"The {side} side has no unit here."),))
