"""7, 7.1, 7.4, 7.6, 11.62 and 14.4: who may attack, defend and support."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted, listed
from tutor.games.korea95.model.counters import Unit, enemy_of
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import is_sea, long_bridge
from tutor.games.korea95.rules.air_points import air_support_faults
from tutor.games.korea95.rules.costs import movement_class, price
from tutor.games.korea95.rules.militia import militia
from tutor.games.korea95.rules.movement import reserve_faults


@dataclass(frozen=True)
class Battle:
    attackers: tuple[str, ...]
    target: Hex
    support: tuple[str, ...] = ()
    air: int = 0
    defence_support: tuple[str, ...] = ()
    defence_air: int = 0
    chemical: str | None = None
    """The corps that launches a chemical attack."""
    lead: str | None = None
    """The top unit chosen for the unit type modifier. Left out, the best one."""

    def side(self, position: Pos) -> Side:
        return position.units[self.attackers[0]].side


@part
def defenders(position: Pos, target: Hex, side: Side) -> tuple[Unit, ...]:
    """Those in the hex that have not been attacked in this phase. Any others add nothing, but share their fate."""
    return tuple(unit for unit in troops(position, target, side) if not unit.defended)


@part
def defending_militia(position: Pos, target: Hex, side: Side) -> int:
    return 0 if target in position.state.fought_for else militia(position, target, side)


def target_faults(position: Pos, target: Hex, side: Side) -> list[Reason]:
    """`side` is the defender's."""
    if is_sea(position, target) or not (troops(position, target, side) or militia(position, target, side)):
        if ships := ids(unit for unit in position.at(target) if unit.is_naval):
            return [fault("11.62", "The naval unit can never be attacked.", [target], ships)]
        return [fault("7", f"The {side} has no unit or militia in {target} to attack.", [target])]
    if not defenders(position, target, side) and not defending_militia(position, target, side):
        return [fault("7", f"All that is in {target} has been attacked once in this phase already.", [target])]
    return []


@part
def attacker_faults(position: Pos, unit: Unit, target: Hex) -> list[Reason]:
    def no(rule: str, text: str) -> list[Reason]:
        return [fault(rule, f"{unit.id} {text}.", units=[unit.id])]

    if unit.is_naval:
        return no("11.62", "can only support an attack")
    if unit.attacked:
        return no("7", "has already attacked in this phase")
    if unit.advanced:
        return no("7.82", "advanced in the second echelon, and may not attack afterwards")
    if unit.supported:
        return no("7.64", "has given support in this phase, so it may not also attack")
    if unit.idle:
        return no("11.41", "is just back from an evacuation, and does no more")
    if held := reserve_faults(position, unit, "attack"):
        return held
    if unit.infiltrating:
        return no("12.13", "may attack only the hex that it infiltrated") * (unit.hex != target)
    if unit.landing:
        return no("11.352", f"must attack its landing area, {unit.landing}") * (unit.landing != target)
    if target not in position.board.neighbours[unit.hex]:
        return no("7", f"is not next to {target}")
    if long_bridge(position, unit.hex, target):
        return no("7.1", "may not attack across a long bridge")
    paid = price(position, movement_class(position, (unit,)), unit.hex, target)
    return no("7.1", f"may not attack where it could not move: {paid.what}") if paid.cost is None else []


def naval_value(position: Pos, ship: Unit, target: Hex) -> int:
    """The better of its two sides that has the range."""
    distance = position.board.distance(ship.hex, target)
    return max(
        (cf for cf, reach in ((ship.cf, ship.range), (ship.far_cf, ship.far_range)) if distance <= reach), default=0
    )


@part
def supporter_faults(position: Pos, gun: Unit, battle: Battle, defending: bool) -> list[Reason]:
    def no(rule: str, text: str) -> list[Reason]:
        return [fault(rule, f"{gun.id} {text}.", units=[gun.id])]

    target, side = battle.target, battle.side(position)
    distance = position.board.distance(gun.hex, target)
    if (gun.side == side) == defending:
        return no("7.6", "is on the other side")
    if gun.is_naval:
        if gun.supported:
            return no("11.62", "has supported its one combat of this phase")
        far = f"is {counted(distance, 'hex')} from {target}, and reaches {max(gun.range, gun.far_range)}"
        return no("11.62", far) * (not naval_value(position, gun, target))
    if not gun.is_artillery:
        return no("7.6", "is not artillery or a corps, so it cannot support")
    if distance == 0 or (distance == 1 and not defending):
        return no("7.62", "is at the battle itself: it fights in it and shares the result, and cannot just support")
    if defending:
        if gun.defended:
            return no("7.64", "has been attacked in this phase, so it cannot support")
        return no("7.6", f"is not next to the defenders in {target}") * (distance > 1)
    if gun.attacked:
        return no("7.64", "has attacked in this phase, so it may not also support")
    near = any(position.board.distance(gun.hex, unit.hex) <= 1 for unit in position.named(battle.attackers))
    return no("7.6", "is not next to any of the attackers") * (not near)


def _joint_support_faults(
    position: Pos, guns: Sequence[Unit], fighters: Sequence[Unit], militia_hex: Sequence[Hex]
) -> list[Reason]:
    line = [*(unit.hex for unit in fighters if not unit.is_artillery), *militia_hex]
    guns = [gun for gun in guns if gun.is_artillery]
    strays = ids(gun for gun in guns if all(position.board.distance(gun.hex, h) > 1 for h in line))
    text = f"For several to support, each must be next to a unit in the battle that is not artillery: not so {listed(strays)}."
    return [fault("7.64", text, units=strays)] if guns[1:] and strays else []


@part
def support_barred(position: Pos, battle: Battle) -> list[Reason]:
    """Displaced defenders get none."""
    shaken = ids(u for u in defenders(position, battle.target, enemy_of(battle.side(position))) if u.displaced)
    text = f"After the displacement of {listed(shaken)}, no artillery, air or naval support reaches {battle.target}."
    return [fault("7.72", text, units=shaken)] * bool(shaken)


def side_support_faults(position: Pos, battle: Battle, defending: bool) -> Iterable[Reason]:
    side = enemy_of(battle.side(position)) if defending else battle.side(position)
    guns = position.named(battle.defence_support if defending else battle.support)
    air = battle.defence_air if defending else battle.air
    yield from air_support_faults(position, side, air)
    if faults := [reason for gun in guns for reason in supporter_faults(position, gun, battle, defending)]:
        yield from faults
    elif not defending:
        yield from _joint_support_faults(position, guns, position.named(battle.attackers), ())
    elif guns or air:
        town = [battle.target] * bool(defending_militia(position, battle.target, side))
        yield from _joint_support_faults(position, guns, defenders(position, battle.target, side), town)
        yield from support_barred(position, battle)


def supporters(position: Pos, battle: Battle, defending: bool) -> tuple[str, ...]:
    """Each unit that could support, strongest first."""
    side = enemy_of(battle.side(position)) if defending else battle.side(position)
    guns = (u for u in position.units.values() if u.side == side and (u.is_artillery or u.is_naval))
    near = (gun for gun in guns if gun.is_naval or position.board.distance(gun.hex, battle.target) <= 2)
    able = (gun for gun in near if not supporter_faults(position, gun, battle, defending))
    return ids(sorted(able, key=lambda gun: -gun.cf))


@part
def chemical_faults(position: Pos, corps: Unit, battle: Battle) -> list[Reason]:
    if corps.type not in ("mechanized-corps", "armored-corps") or corps.side != battle.side(position):
        why = "is not an attacking mechanized or armored corps, so it has no chemical attack"
    elif corps.gassed:
        why = "has made its one chemical attack of this turn"
    elif all(position.board.distance(corps.hex, unit.hex) > 1 for unit in position.named(battle.attackers)):
        why = "is neither in the attack nor next to a unit that is"
    else:
        return []
    return [fault("14.4", f"{corps.id} {why}.", units=[corps.id])]


def chemical_corps(position: Pos, battle: Battle) -> tuple[str, ...]:
    corps = (unit for unit in position.units.values() if unit.type in ("mechanized-corps", "armored-corps"))
    return ids(unit for unit in corps if not unit.gassed and not chemical_faults(position, unit, battle))


def judge_attack(position: Pos, battle: Battle) -> Ruling[bool]:
    """All but the odds."""
    units, target = position.named(battle.attackers), battle.target
    if not units:
        return verdict([fault("7.2", "Pick the units that attack.")])
    if len({unit.side for unit in units}) > 1:
        return verdict([fault("7", "The attackers must all be on one side.", units=ids(units))])
    reasons = target_faults(position, target, enemy_of(units[0].side))
    reasons += [reason for unit in units for reason in attacker_faults(position, unit, target)]
    if all(unit.is_artillery for unit in units):
        reasons.append(
            fault("7.4", "Artillery and corps, with values in parentheses, never attack alone.", units=ids(units))
        )
    if offshore := ids(u for u in position.units.values() if u.landing == target and not u.attacked and u not in units):
        reasons.append(fault("11.352", f"The attack on {target} must include {listed(offshore)}.", units=offshore))
    reasons += [*side_support_faults(position, battle, False), *side_support_faults(position, battle, True)]
    if battle.chemical:
        reasons += chemical_faults(position, position.units[battle.chemical], battle)
    return verdict(reasons or [Reason("7", f"{target} is attacked by {listed(ids(units))}.", (target,), ids(units))])
