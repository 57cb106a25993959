"""7.6, 11.62 and 14.4: who may support a battle, and which corps may use chemicals."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, fault
from tutor.engine.words import counted, listed
from tutor.games.korea95.model.counters import Unit, enemy_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.air_points import air_support_faults
from tutor.games.korea95.rules.attack import Battle, defenders, defending_militia

_CHEMICAL_CORPS = ("mechanized-corps", "armored-corps")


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
        return [] if naval_value(position, gun, target) else no("11.62", far)
    if not gun.is_artillery:
        return no("7.6", "is not artillery or a corps, so it cannot support")
    if distance == 0 or (distance == 1 and not defending):
        return no("7.62", "is at the battle itself: it fights in it and shares the result, and cannot just support")
    if defending:
        if gun.defended:
            return no("7.64", "has been attacked in this phase, so it cannot support")
        return no("7.6", f"is not next to the defenders in {target}") if distance > 1 else []
    if gun.attacked:
        return no("7.64", "has attacked in this phase, so it may not also support")
    near = any(position.board.distance(gun.hex, unit.hex) <= 1 for unit in position.named(battle.attackers))
    return [] if near else no("7.6", "is not next to any of the attackers")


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
    fighting = defenders(position, battle.target, enemy_of(battle.side(position)))
    shaken = ids(unit for unit in fighting if unit.displaced)
    caveat: Caveat = "our reading" if len(shaken) < len(fighting) else ""
    text = f"After the displacement of {listed(shaken)}, no artillery, air or naval support reaches {battle.target}."
    return [fault("7.72", text, units=shaken, caveat=caveat)] if shaken else []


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
        town = [battle.target] if defending_militia(position, battle.target, side) else []
        yield from _joint_support_faults(position, guns, defenders(position, battle.target, side), town)
        yield from support_barred(position, battle)


def judge_support(position: Pos, battle: Battle, defending: bool) -> list[Reason]:
    """One side's declaration of its support."""
    if faults := list(side_support_faults(position, battle, defending)):
        return faults
    if defending:
        side, guns, air = enemy_of(battle.side(position)), battle.defence_support, battle.defence_air
    else:
        side, guns, air = battle.side(position), battle.support, battle.air
    given = [*guns, counted(air, "air point")] if air else guns
    when = "after the attacker has declared" if defending else "and must declare first"
    return [Reason("7.61", f"The {side} commits {listed(given) or 'nothing'}, {when}.", units=guns)]


def supporters(position: Pos, battle: Battle, defending: bool) -> tuple[str, ...]:
    """Each unit that could support, strongest first."""
    side = enemy_of(battle.side(position)) if defending else battle.side(position)
    guns = (u for u in position.units.values() if u.side == side and (u.is_artillery or u.is_naval))
    near = (gun for gun in guns if gun.is_naval or position.board.distance(gun.hex, battle.target) <= 2)
    able = (gun for gun in near if not supporter_faults(position, gun, battle, defending))
    return ids(sorted(able, key=lambda gun: -gun.cf))


@part
def gasses_as_support(position: Pos, corps: Unit, battle: Battle) -> bool:
    """A corps that launches chemicals without attacking is a supporting unit (7.312), and bound by 7.64."""
    return corps.id not in battle.attackers


@part
def chemical_faults(position: Pos, corps: Unit, battle: Battle) -> list[Reason]:
    if corps.type not in _CHEMICAL_CORPS or corps.side != battle.side(position):
        why = "is not an attacking mechanized or armored corps, so it has no chemical attack"
    elif corps.gassed:
        why = "has made its one chemical attack of this turn"
    elif all(position.board.distance(corps.hex, unit.hex) > 1 for unit in position.named(battle.attackers)):
        why = "is neither in the attack nor next to a unit that is"
    elif corps.attacked and gasses_as_support(position, corps, battle):
        text = f"{corps.id} has attacked in this phase, so it may not also support another battle with chemicals."
        return [fault("7.64", text, units=[corps.id], caveat="our reading")]
    else:
        return []
    return [fault("14.4", f"{corps.id} {why}.", units=[corps.id])]


def chemical_corps(position: Pos, battle: Battle) -> tuple[str, ...]:
    corps = (unit for unit in position.units.values() if unit.type in _CHEMICAL_CORPS)
    return ids(unit for unit in corps if not unit.gassed and not chemical_faults(position, unit, battle))
