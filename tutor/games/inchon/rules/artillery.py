"""Section 11: which guns may fire, and at what."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex, hexside
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.words import counted, listed
from tutor.games.inchon.model.counters import NKPA, UN, Unit, enemy_of
from tutor.games.inchon.model.state import Pos, troops
from tutor.games.inchon.model.terrain import FERRY, water_between
from tutor.games.inchon.rules.air_power import spend_air
from tutor.games.inchon.rules.factors import supply_level


@part
def silenced(position: Pos, gun: Unit) -> Reason | None:
    """Why a gun cannot fire at all just now."""
    me = [gun.id]
    if gun.fired:
        text = f"{gun.id} has had its one shot for this game turn."
        if gun.is_ship:
            return fault("11.8A", text, units=me)
        return fault("11.1", text, units=me, caveat="our reading" if position.side == NKPA else "")
    if gun.shocked:
        return fault("11.7B", f"{gun.id} is shocked, so it cannot fire.", units=me)
    if supply_level(position, gun) and not gun.is_ship:
        return fault("11.9", f"{gun.id} is out of supply, so it cannot fire.", units=me)
    return None


@part
def in_range(position: Pos, gun: Unit, hex_: Hex) -> bool:
    """Count the target's hex but not the gun's (11.2D); nothing blocks the way (11.3F)."""
    return position.board.distance(gun.hex, hex_) <= gun.range


@part
def shields_gun(position: Pos, a: Hex, b: Hex) -> bool:
    """Is the hexside impassable: the sea, or the Han with no UN ferry on it (11.3B)?"""
    return water_between(position, a, b) and hexside(a, b) not in position.marked(FERRY[UN])


@part
def engaged_with(position: Pos, gun: Unit) -> tuple[str, ...]:
    """The enemies next to a land gun, leaving out those beyond an impassable hexside."""
    near = () if gun.is_ship else position.board.neighbours[gun.hex]
    enemies = (unit for h in near for unit in troops(position, h, enemy_of(gun.side)))
    return ids(unit for unit in enemies if not shields_gun(position, gun.hex, unit.hex))


@part
def shares_result(position: Pos, gun: Unit) -> bool:
    """Does the result of an attack fall on a gun that supports it?"""
    return bool(engaged_with(position, gun))


def _not_our_gun(side: Side, gun: Unit) -> Reason | None:
    if gun.side != side:
        return fault("11.1", f"{gun.id} is not on the {side} side.", units=[gun.id])
    if not gun.is_gun:
        return fault("11.1", f"{gun.id} is neither artillery nor a ship, so it cannot fire from afar.", units=[gun.id])
    return None


def _range_faults(position: Pos, gun: Unit, targets: Sequence[Hex], rule: str) -> Iterable[Reason]:
    if not any(in_range(position, gun, h) for h in targets):
        nearest = min(targets, key=lambda h: position.board.distance(gun.hex, h))
        far = counted(position.board.distance(gun.hex, nearest), "hex")
        text = f"{nearest} is {far} from {gun.id}, whose range is {gun.range}."
        yield Reason(rule, text, (nearest,), (gun.id,), True, gun.caveat("range"), path=(gun.hex, nearest))
        yield Reason("11.2D", "Count the target's hex, but not the gun's.")


def _firing_faults(position: Pos, side: Side, gun: Unit, targets: Sequence[Hex], range_rule: str) -> Iterable[Reason]:
    """Why a gun cannot fire at any of the targets. One that is out of range is so under `range_rule`."""
    if reason := _not_our_gun(side, gun) or silenced(position, gun):
        yield reason
    else:
        yield from _range_faults(position, gun, targets, range_rule)


@part
def pinned_down(position: Pos, gun: Unit, target: Hex) -> Reason | None:
    """Why a gun with the enemy beside it cannot bombard a hex further off."""
    enemies = engaged_with(position, gun)
    if not enemies or position.board.distance(gun.hex, target) <= 1:
        return None
    text = f"{gun.id} is next to {listed(enemies)}, so it can bombard only the hexes beside it."
    return fault("10.1A", text, [gun.hex], [gun.id, *enemies], "our reading")


def bombarding_faults(position: Pos, side: Side, gun: Unit, target: Hex, range_rule: str = "11.4D") -> Iterable[Reason]:
    """Why a gun cannot join in the bombardment of a hex, or of a ship in it."""
    if reason := _not_our_gun(side, gun):
        yield reason
    elif reason := silenced(position, gun):
        yield reason
        if gun.fired:
            yield fault("11.4J", "One shot serves for support or for bombardment, never both.")
    elif reason := pinned_down(position, gun, target):
        yield reason
    else:
        yield from _range_faults(position, gun, [target], range_rule)


def support_faults(
    position: Pos, gun: Unit, friends: Sequence[Unit], targets: Sequence[Hex], defending: bool
) -> Iterable[Reason]:
    """Why a gun cannot support these friends in a battle for `targets`."""
    faults = list(_firing_faults(position, friends[0].side, gun, targets, "11.2B" if defending else "11.2A"))
    if gun.type == "lsmr" and defending and position.turn == 1:
        faults.append(fault("14.9C", f"{gun.id} fires in the Landing Phases, but not in defence.", units=[gun.id]))
    yield from faults
    if not faults and (enemies := engaged_with(position, gun)) and all(unit.hex != gun.hex for unit in friends):
        text = f"{gun.id} is next to {listed(enemies)}, so it can support only the units in its own hex."
        by_ferry = all(water_between(position, gun.hex, enemy.hex) for enemy in position.named(enemies))
        yield fault("11.3B", text, [gun.hex], [gun.id, *enemies], "our reading" if by_ferry else "")
        if by_ferry:
            yield Reason("9.8A", "The UN ferry makes the Han passable there.", (gun.hex,))


def guns_of(position: Pos, side: Side) -> tuple[Unit, ...]:
    return tuple(unit for unit in position.of(side) if unit.is_gun)


def fire_named(guns: Iterable[str], air: int, air_point: str = "air point") -> str:
    """Guns and air points in words. Empty if there are none."""
    return listed([*guns, counted(air, air_point)] if air else guns)


def mark_fired(position: Pos, guns: Iterable[str], air: int) -> Pos:
    return spend_air(position.updating(guns, fired=True), air)
