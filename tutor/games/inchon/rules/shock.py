"""Rules 11.4-11.8: bombardment and shock."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from tutor.engine.dice import ONE_DIE
from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed, signed, spelled
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.inchon.model.counters import NKPA, UN, Unit, enemy_of
from tutor.games.inchon.model.state import Pos, troops
from tutor.games.inchon.rules.air_power import air_factors, air_faults
from tutor.games.inchon.rules.artillery import bombarding_faults
from tutor.games.inchon.rules.factors import POSITION_PR_BONUS, proficiency

SHOCK_THRESHOLD = 10
"""The fewest factors that force a shock check (11.6)."""
SHOCK_STEP = 5
"""So many more add 1 to the roll (11.5D)."""
CLOSE_SHIP_RANGE, CLOSE_SHIP_DRM = 1, 1


@dataclass(frozen=True)
class Bombardment:
    target: Hex
    guns: tuple[str, ...] = ()
    air: int = 0

    def side(self, position: Pos) -> Side:
        return position.units[self.guns[0]].side if self.guns else UN


def firepower(position: Pos, guns: Sequence[Unit], air: int, enemies: Sequence[Unit], rule: str) -> Ruling[int]:
    planes = air_factors(position, air, enemies)
    lines = [
        Reason(
            "11.8A" if gun.is_ship else rule,
            f"{gun.id} fires.",
            units=(gun.id,),
            caveat=gun.caveat("cf"),
            amount=f"+{gun.cf}",
        )
        for gun in guns
    ]
    return Ruling(sum(gun.cf for gun in guns) + planes.value, (*lines, *planes.reasons))


@part
def enough_to_shock(position: Pos, factors: int) -> bool:
    return factors >= SHOCK_THRESHOLD


@part
def weight_modifier(position: Pos, factors: int) -> int:
    return max(factors - SHOCK_THRESHOLD, 0) // SHOCK_STEP


@part
def close_ships(position: Pos, guns: Sequence[Unit], target: Hex) -> tuple[str, ...]:
    return ids(gun for gun in guns if gun.is_ship and position.board.distance(gun.hex, target) <= CLOSE_SHIP_RANGE)


def shock_modifier(position: Pos, factors: int, ships: tuple[str, ...] = ()) -> Ruling[int]:
    drm = weight_modifier(position, factors)
    reasons = [
        Reason(
            "11.5D", f"{factors} factors: +1 for each full {SHOCK_STEP} above {SHOCK_THRESHOLD}.", amount=signed(drm)
        )
    ]
    if ships:
        drm += CLOSE_SHIP_DRM
        text = f"A ship fires from within {spelled(CLOSE_SHIP_RANGE)} hex: {listed(ships)}."
        reasons.append(Reason("11.8B", text, units=ships, amount=signed(CLOSE_SHIP_DRM)))
    return Ruling(drm, tuple(reasons))


@part
def shocks(position: Pos, unit: Unit, modified_roll: int) -> bool:
    return modified_roll > proficiency(position, unit, True).value


@part
def no_shock_check(position: Pos, unit: Unit) -> Reason | None:
    """Why a unit under fire makes no check."""
    text = f"{unit.id} is already shocked; more does nothing."
    return Reason("11.7D", text, units=(unit.id,)) if unit.shocked else None


def shock_chance(position: Pos, unit: Unit, drm: int) -> Ruling[Fraction]:
    me = (unit.id,)
    if reason := no_shock_check(position, unit):
        return Ruling(Fraction(0), (reason,))
    rolls = [roll for roll in ONE_DIE if shocks(position, unit, roll + drm)]
    rating = proficiency(position, unit, True)
    text = f"{unit.id}, PR {rating.value}, " + (f"is shocked on a roll of {rolls[0]} or more." if rolls else "is safe.")
    reasons = [Reason("11.5C", text, units=me, caveat=unit.caveat("pr"), amount=f"{len(rolls)} in 6")]
    if position.turn == 1 and position.phase == "invasion-combat":
        text = "PR is left out of this phase's battles, but a shock check has nothing else to go by."
        reasons.append(Reason("14.4", text, caveat="our reading"))
    if rating.value > unit.pr:
        reasons.append(
            Reason("11.5E", f"The improved position adds {POSITION_PR_BONUS} to the PR of {unit.id}.", (unit.hex,), me)
        )
    return Ruling(Fraction(len(rolls), 6), tuple(reasons))


@dataclass(frozen=True)
class Barrage:
    """A bombardment worked out."""

    factors: int
    drm: int
    sheet: Worksheet


def work_out_barrage(position: Pos, plan: Bombardment) -> Barrage:
    guns = position.named(plan.guns)
    enemies = troops(position, plan.target, enemy_of(plan.side(position)))
    factors = firepower(position, guns, plan.air, enemies, "11.4C")
    drm = shock_modifier(position, factors.value, close_ships(position, guns, plan.target))
    sums = [Sum("Firepower", str(factors.value), factors.reasons)]
    chances = {}
    if enough_to_shock(position, factors.value):
        each = {u.id: shock_chance(position, u, drm.value) for u in enemies if not u.hidden}
        chances = {id_: ruling.value for id_, ruling in each.items()}
        sums.append(Sum("Die modifier", signed(drm.value), drm.reasons))
        sums.append(Sum("One die for each unit", "", tuple(r for ruling in each.values() for r in ruling.reasons)))
    return Barrage(factors.value, drm.value, Worksheet(tuple(sums), chances, "Chance of shock"))


class Fire(NamedTuple):
    possible: bool
    """The guns and air points can all be brought to bear on an enemy."""
    legal: bool
    """They can, and are also enough to shock."""


@part
def judge_weight(position: Pos, plan: Bombardment) -> Ruling[bool]:
    """Is a bombardment heavy enough to be made?"""
    factors, target = work_out_barrage(position, plan).factors, plan.target
    if enough_to_shock(position, factors):
        text = f"The {plan.side(position)} bombards {target} with {factors} factors."
        reasons = [Reason("11.4C", text, (target,), plan.guns)]
    else:
        text = f"{factors} factors are too few: it takes {SHOCK_THRESHOLD} to shock."
        reasons = [fault("11.6", text, [target], plan.guns)]
    if factors == SHOCK_THRESHOLD:
        reasons.append(Reason("11.6", f"Exactly {SHOCK_THRESHOLD} factors are enough.", caveat="our reading"))
    return verdict(reasons)


def _target_faults(position: Pos, side: Side, target: Hex) -> Iterable[Reason]:
    if troops(position, target, enemy_of(side)):
        return
    if side == NKPA and any(unit.is_ship for unit in position.at(target)):
        yield fault("11.8C", "Land units can do nothing to ships.", [target])
    else:
        yield fault("11.4C", f"{target} holds no enemy ground unit to bombard.", [target])


@part
def judge_bombardment(position: Pos, plan: Bombardment) -> Ruling[Fire]:
    side, target = plan.side(position), plan.target
    faults = [reason for gun in position.named(plan.guns) for reason in bombarding_faults(position, side, gun, target)]
    faults += air_faults(position, side, plan.air)
    faults += _target_faults(position, side, target)
    if faults:
        return Ruling(Fire(possible=False, legal=False), verdict(faults).reasons)
    weight = judge_weight(position, plan)
    return Ruling(Fire(possible=True, legal=weight.value), weight.reasons)


@part
def recovering(position: Pos) -> tuple[str, ...]:
    """The units whose shock ends with this player-turn (11.7E)."""
    return ids(
        unit for unit in position.of(position.side) if unit.shocked and unit.id not in position.state.newly_shocked
    )
