"""Rules 10.1-10.4: who may attack whom."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from tutor.engine.grid import Hex, Hexside, banks, hexside
from tutor.engine.position import Side, by_hex, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed
from tutor.games.inchon.model.counters import INFANTRY, NKPA, UN, Unit, enemy_of
from tutor.games.inchon.model.landmarks import storming
from tutor.games.inchon.model.phases import LANDING_PHASES
from tutor.games.inchon.model.state import Pos, troops
from tutor.games.inchon.model.terrain import FERRY, han_between, sea_between
from tutor.games.inchon.rules.air_power import air_faults
from tutor.games.inchon.rules.artillery import support_faults


@dataclass(frozen=True)
class Battle:
    """An attack as declared. Guns named among the attackers count as their support."""

    attackers: tuple[str, ...]
    targets: tuple[Hex, ...]
    support: tuple[str, ...] = ()
    air: int = 0
    defence_support: tuple[str, ...] = ()
    defence_air: int = 0

    def side(self, position: Pos) -> Side:
        return position.units[self.attackers[0]].side

    def assault(self, position: Pos) -> tuple[Unit, ...]:
        return assault_troops(position, position.named(self.attackers))

    def guns(self, position: Pos) -> tuple[Unit, ...]:
        named = position.named((*ids(u for u in position.named(self.attackers) if u.is_gun), *self.support))
        return tuple(unit for unit in named if not (unit.is_gun and unit in self.assault(position)))

    def occupants(self, position: Pos) -> tuple[Unit, ...]:
        """All who share in the defender's result."""
        enemy = enemy_of(self.side(position))
        return tuple(unit for h in dict.fromkeys(self.targets) for unit in troops(position, h, enemy))

    def defenders(self, position: Pos) -> tuple[Unit, ...]:
        return tuple(unit for unit in self.occupants(position) if defends(position, unit))

    def ferry_of(self, position: Pos, unit: Unit) -> Hexside | None:
        """The Han hexside that an attacker has to cross, if any."""
        return next((hexside(unit.hex, h) for h in self.targets if han_between(position, unit.hex, h)), None)


@part
def assault_troops(position: Pos, attackers: tuple[Unit, ...]) -> tuple[Unit, ...]:
    """Those who attack in person: guns and ships only support (11.1)."""
    return tuple(unit for unit in attackers if not unit.is_gun)


@part
def attacks_by_ferry(position: Pos, unit: Unit) -> bool:
    """9.8D says any US battalion, and 10.19.8 an infantry one."""
    return unit.nationality != "rok" and unit.type in INFANTRY and unit.size == "battalion"


@part
def defends(position: Pos, unit: Unit) -> bool:
    """A unit that has been attacked in this phase adds nothing to a later battle (10.13)."""
    return not unit.fought


@part
def must_touch(position: Pos, unit: Unit, targets: tuple[Hex, ...]) -> tuple[Hex, ...]:
    """Every attacker must be next to every hex attacked (10.4D)."""
    return targets


def judge_attack(position: Pos, battle: Battle) -> Ruling[bool]:
    if not battle.attackers or not battle.targets:
        return verdict([fault("10.1A", "An attack needs at least one unit, and an enemy hex next to it.")])
    reasons = list(_troop_faults(position, battle)) or list(_left_at_sea(position, battle))
    if reasons:
        return verdict(reasons)
    side, assault, defenders = battle.side(position), battle.assault(position), battle.defenders(position)
    for gun in battle.guns(position):
        reasons += support_faults(position, gun, assault, battle.targets, defending=False)
    for gun in position.named(battle.defence_support):
        reasons += support_faults(position, gun, defenders, battle.targets, defending=True)
        if gun in battle.occupants(position) and gun not in defenders:
            reasons.append(
                fault("10.13", f"{gun.id} has retreated into this hex, and can add nothing.", units=[gun.id])
            )
    reasons += [*air_faults(position, side, battle.air), *air_faults(position, enemy_of(side), battle.defence_air)]
    if reasons:
        return verdict(reasons)
    if len(set(battle.targets)) > 1:
        rule = "10.4D"
    elif len(by_hex(assault)) > 1:
        rule = "10.4C"
    else:
        rule = "10.1A"
    verb = "attacks" if len(assault) == 1 else "attack"
    reasons = [Reason(rule, f"{listed(ids(assault))} {verb} {listed(battle.targets)}.", battle.targets, ids(assault))]
    if landing := ids(unit for unit in assault if storming(position, unit)):
        reasons.append(Reason("14.6A", "An opposed landing is fought like any other attack.", units=landing))
        if len(landing) < len(assault):
            reasons.append(Reason("14.7", "Units already ashore may join in a landing's attack."))
    return verdict(reasons)


def joining_faults(position: Pos, unit: Unit, target: Hex) -> tuple[Reason, ...]:
    """Why a unit could take no part in an attack on a hex, whoever else does."""
    return verdict(_troop_faults(position, Battle((unit.id,), (target,)))).faults


def _left_at_sea(position: Pos, battle: Battle) -> Iterable[Reason]:
    if position.phase not in LANDING_PHASES:
        return
    idle = (unit for unit in position.of(battle.side(position)) if unit.id not in battle.attackers)
    if left_out := ids(unit for unit in idle if storming(position, unit) in battle.targets):
        text = f"A beach is attacked only once, so the landing by {listed(left_out)} must be part of this attack."
        yield fault("14.6A", text, units=left_out)


def _troop_faults(position: Pos, battle: Battle) -> Iterable[Reason]:
    side = battle.side(position)
    if not battle.assault(position):
        text = "Guns and ships only support or bombard: an attack needs other troops."
        yield fault("11.1", text, units=battle.attackers, caveat="our reading")
    for target in battle.targets:
        enemies = troops(position, target, enemy_of(side))
        if not enemies and side == NKPA and any(unit.is_ship for unit in position.at(target)):
            yield fault("11.8C", "Land units can do nothing to ships.", [target])
        elif not enemies:
            yield fault("10.1A", f"{target} holds no enemy ground unit.", [target])
        elif not any(defends(position, unit) for unit in enemies):
            yield fault(
                "10.3B", f"Every unit in {target} has already been attacked in this phase.", [target], ids(enemies)
            )
    for unit in battle.assault(position):
        if unit.side != side:
            yield fault("10.1A", f"{unit.id} is not on the {side} side.", units=[unit.id])
            continue
        if unit.fought:
            yield fault("10.3A", f"{unit.id} has already attacked in this phase.", units=[unit.id])
        for target in must_touch(position, unit, battle.targets):
            yield from out_of_reach(position, unit, target, several=len(battle.targets) > 1)
    yield from _ferry_faults(position, battle)


@part
def out_of_reach(position: Pos, unit: Unit, target: Hex, several: bool) -> Iterable[Reason]:
    """Why a unit cannot attack a hex from where it stands. `several` hexes may be under attack together."""
    me = [unit.id]
    if target not in position.board.neighbours[unit.hex]:
        text = f"{unit.id} is not next to {target}."
        if several:
            yield fault("10.4D", f"{text} Every attacker must touch every hex attacked.", [target], me)
        else:
            yield fault("10.1A", text, [target], me)
    elif beach := storming(position, unit):
        if target != beach:
            yield fault("14.5C", f"{unit.id} attacks only its beach, {beach}.", [beach], me)
    elif sea_between(position, unit.hex, target):
        yield fault("9.5", f"{unit.id} cannot attack {target} across the sea.", [unit.hex, target], me, "our reading")
    elif han_between(position, unit.hex, target):
        yield from _han_faults(position, unit, target)


def _han_faults(position: Pos, unit: Unit, target: Hex) -> Iterable[Reason]:
    both, me, crossing = [unit.hex, target], [unit.id], hexside(unit.hex, target)
    if crossing in position.marked(FERRY[UN]):
        if unit.side == NKPA:
            yield fault("10.19.8", f"{unit.id} cannot attack through a UN ferry.", both, me)
        elif not attacks_by_ferry(position, unit):
            text = f"Only a US infantry or Marine battalion attacks by ferry, which {unit.id} is not."
            us_battalion = unit.nationality != "rok" and unit.size == "battalion"
            yield fault("10.19.8", text, both, me, "our reading" if us_battalion else "")
            yield fault("9.8D", "A ferry marker carries one US battalion into an attack.")
    elif crossing in position.state.ferries_lost:
        yield fault("10.19.7", f"No one attacks over the NKPA ferry to {target}: it went when the UN came.", both, me)
        yield fault("10.19.6", "That leaves an ordinary Han hexside, which no attack crosses.")
    else:
        yield fault(
            "10.19.6", f"{unit.id} cannot attack {target} across the Han. Only a UN ferry allows that.", both, me
        )


@part
def ferry_capacity(position: Pos, ferry: Hexside) -> int:
    """Battalions that may attack through a hexside in one phase: one for each marker (9.8D)."""
    return position.marked(FERRY[UN]).count(ferry)


def _ferry_faults(position: Pos, battle: Battle) -> Iterable[Reason]:
    crossing = {unit.id: battle.ferry_of(position, unit) for unit in battle.assault(position)}
    for ferry, count in Counter(ferry for ferry in crossing.values() if ferry).items():
        if 0 < ferry_capacity(position, ferry) < count + position.state.ferry_attacks.count(ferry):
            text = f"Each ferry marker at {ferry} carries just one attacking battalion in a Combat Phase."
            yield fault("9.8D", text, banks(ferry), (id_ for id_ in crossing if crossing[id_] == ferry))
