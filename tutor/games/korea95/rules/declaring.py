"""7, 7.2 and 7.4: the attacks that a side may declare, and those that it must."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed
from tutor.engine.worksheet import Worksheet
from tutor.games.korea95.model.counters import Unit, enemy_of
from tutor.games.korea95.model.stacks import ground_units
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.air_points import most_support, spend
from tutor.games.korea95.rules.attack import Battle, attacker_faults, target_faults
from tutor.games.korea95.rules.militia import enemy_occupied
from tutor.games.korea95.rules.odds import assess
from tutor.games.korea95.rules.support import (
    chemical_corps,
    chemical_faults,
    gasses_as_support,
    side_support_faults,
    supporters,
)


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


def sheet_for(position: Pos, battle: Battle) -> Worksheet | None:
    return assess(position, battle).sheet if judge_attack(position, battle).value else None


def with_full_support(position: Pos, battle: Battle) -> Battle:
    """With all the support that the attacker could add."""
    air = most_support(position, battle.side(position))
    guns = supporters(position, battle, False)
    strays = {name for r in side_support_faults(position, replace(battle, support=guns), False) for name in r.units}
    guns = tuple(name for name in guns if name not in strays) or guns[:1]
    return replace(battle, support=guns, air=air, chemical=next(iter(chemical_corps(position, battle)), None))


def judge_declaration(position: Pos, battle: Battle) -> Ruling[bool]:
    """Refuses an attack that no support could lift onto the table. Marines offshore must try regardless."""
    if theirs := ids(unit for unit in position.named(battle.attackers) if unit.side != position.side):
        return verdict([fault("7", f"Only the {position.side} attacks in its Combat Phase.", units=theirs)])
    ruling = judge_attack(position, battle)
    if not ruling.value or any(unit.landing for unit in position.named(battle.attackers)):
        return ruling
    best = assess(position, with_full_support(position, battle))
    if not best.column:
        return verdict(
            [*best.odds_reasons, fault("7.2", "That is with all the support in reach.", units=battle.attackers)]
        )
    return ruling


def used_up(position: Pos, battle: Battle) -> Pos:
    """Notes who has attacked and supported, and spends the air points and the chemicals."""
    ships = ids(gun for gun in position.named(battle.defence_support) if gun.is_naval)
    gassing = position.named(filter(None, [battle.chemical]))
    from_behind = ids(corps for corps in gassing if gasses_as_support(position, corps, battle))
    position = position.updating(battle.attackers, attacked=True).updating(ids(gassing), gassed=True)
    position = position.updating((*battle.support, *ships, *from_behind), supported=True)
    return spend(position, battle.air + battle.defence_air)


@part
def after_cancelling(position: Pos, battle: Battle) -> Ruling[Pos]:
    """For an attack that support has left off the table."""
    text = "The attack is cancelled, and no unit or support is used up."
    return Ruling(position, (Reason("7.2", text, caveat="our reading"),))


def possible_attacks(position: Pos, side: Side) -> dict[Hex, list[str]]:
    """Each hex that can be attacked, with all the units that could join in."""
    able: dict[Hex, list[str]] = {}
    enemy = enemy_occupied(position, side)
    for unit in ground_units(position, side):
        for target in enemy.intersection((unit.hex, *position.board.neighbours[unit.hex])):
            if not attacker_faults(position, unit, target):
                able.setdefault(target, []).append(unit.id)
    return {h: able[h] for h in sorted(able) if not target_faults(position, h, enemy_of(side))}


def attacks_owed(position: Pos) -> Iterable[Reason]:
    for target in sorted({unit.landing for unit in position.of(position.side) if unit.landing and not unit.attacked}):
        if target not in position.state.called_off and not target_faults(position, target, enemy_of(position.side)):
            names = ids(unit for unit in position.units.values() if unit.landing == target)
            yield fault("11.352", f"The landing by {listed(names)} must be fought out first.", [target], names)
    yield Reason("7", "Attacking is voluntary.")


def only_target(unit: Unit) -> Hex | None:
    """Infiltrators (12.13) and marines offshore (11.352) have one."""
    return unit.hex if unit.infiltrating else unit.landing
