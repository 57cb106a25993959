"""Section 12: UN support units, and what they may add to a fire."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault, sound
from tutor.engine.words import counted, listed
from tutor.games.yalu.model.counters import UN, Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.fire import Fire, attack_by
from tutor.games.yalu.rules.weather import air_allowance, air_left, fly

ARTILLERY_RANGE = 1
"""In hexes, when it bombards."""


def gun_range(unit: Unit) -> int:
    """Of a ship or an artillery unit."""
    return unit.cf if unit.is_ship else ARTILLERY_RANGE


def in_range(position: Pos, unit: Unit, hex_: Hex) -> bool:
    return 0 < position.board.distance(unit.hex, hex_) <= gun_range(unit)


@part
def may_split(position: Pos, unit: Unit) -> bool:
    return unit.is_ship


def factors_left(position: Pos, unit: Unit) -> int:
    return max(unit.cf - unit.used, 0) if may_split(position, unit) or not unit.used else 0


def in_full(position: Pos, units: Iterable[Unit]) -> tuple[str, ...]:
    return tuple(unit.id for unit in units for _ in range(factors_left(position, unit)))


def spent(position: Pos, unit: Unit, offensive: bool) -> Reason | None:
    """Why a unit has no support to give."""
    who = [unit.id]
    if not unit.is_support or unit.side != UN:
        return fault("12.1.2", f"{unit.id} is not a UN support unit.", units=who)
    if not factors_left(position, unit):
        return fault(
            "12.2.1" if unit.is_ship else "12.1.3", f"{unit.id} has given its support in this phase.", units=who
        )
    if offensive and unit.rounded:
        return fault("12.2.4", f"{unit.id} has changed seas, so it cannot fire in this player-turn.", units=who)
    if offensive and unit.neutralized:
        return fault("14.2", f"{unit.id} is neutralized, and cannot attack.", units=who)
    return None


@part
def naval_range(position: Pos, ship: Unit, hexes: Sequence[Hex]) -> Reason:
    distance, most = min(position.board.distance(ship.hex, h) for h in hexes), gun_range(ship)
    text = f"{ship.id} is {counted(distance, 'hex')} away, and has a range of {most}."
    too_far = not any(in_range(position, ship, hex_) for hex_ in hexes)
    return Reason("12.2.2", text, units=(ship.id,), fault=too_far, caveat=ship.caveat("cf"))


@part
def ranged_to(position: Pos, fire: Fire) -> tuple[Hex, ...]:
    """The hexes to which a ship counts its range: the one that is being defended."""
    return fire.hexes if fire.is_assault else tuple(unit.hex for unit in fire.firers)


@part
def placed_to_support(position: Pos, unit: Unit, fire: Fire) -> Reason:
    if unit.is_ship:
        return naval_range(position, unit, ranged_to(position, fire))
    if any(firer.hex == unit.hex for firer in fire.firers):
        return Reason("12.1.3", f"{unit.id} supports the units that it is stacked with.", units=(unit.id,))
    return fault("12.1.2", f"{unit.id} must be stacked with a unit that fires.", units=[unit.id])


@part
def busy(position: Pos, unit: Unit, fire: Fire) -> Reason | None:
    if fire.is_assault and unit.bombarded:
        return fault("12.1.5", f"{unit.id} bombarded this turn, so it cannot support an assault.", units=[unit.id])
    if unit.surprised:
        return fault("19.1.5", f"{unit.id} is surprised, and cannot fire.", units=[unit.id])
    return spent(position, unit, fire.is_assault)


def judge_air(position: Pos, air: int, left: int | None = None) -> list[Reason]:
    left = air_left(position) if left is None else left
    if air <= left:
        return []
    caveat = air_allowance(position, position.side).reasons[0].caveat
    return [fault("12.3.2", f"The UN has {counted(left, 'air unit')} left for this, not {air}.", caveat=caveat)]


def judge_support(position: Pos, fire: Fire, units: Sequence[Unit]) -> Iterable[Reason]:
    if fire.side != UN and (units or fire.air):
        yield fault("12.1.1", "Support units and aircraft help only UN fire.", units=ids(units))
        return
    yield from (busy(position, unit, fire) or placed_to_support(position, unit, fire) for unit in units)


def backed(position: Pos, fire: Fire) -> Fire:
    """An assault with all that was committed to its attack, and is still placed to help."""
    attack = attack_by(position, fire.firers[0])
    if not (attack and fire.is_assault):
        return fire
    placed = ids(unit for unit in position.named(attack.support) if not placed_to_support(position, unit, fire).fault)
    given = tuple(id_ for id_ in attack.support if id_ in placed)
    return replace(fire, artillery=attack.artillery, support=given, air=attack.air)


def at_hand(position: Pos, fire: Fire) -> list[Unit]:
    guns = (unit for unit in position.units.values() if unit.is_support and unit.side == fire.side)
    return [unit for unit in guns if sound(judge_support(position, fire, [unit]))]


def use(position: Pos, support: Sequence[str], air: int) -> Pos:
    used = [replace(unit, used=unit.used + support.count(unit.id)) for unit in position.named(support)]
    return fly(position.with_units(used) if used else position, air)


def judge_split(position: Pos, factors: int, ship: Unit) -> list[Reason]:
    most = factors_left(position, ship)
    text = f"{ship.id} may fire from 1 to {most} factors here."
    return [Reason("12.2.1", text, units=(ship.id,), fault=not 1 <= factors <= most)]


def support_rule(fire: Fire) -> str:
    return "12.1.3" if fire.is_assault else "10.6.2"


class Pool(NamedTuple):
    """The support that one fire can draw on."""

    factors: tuple[str, ...]
    """Each unit is named once for each factor that it can give."""
    air: int
    committed: bool = False
    """It was committed to the attack beforehand, so no other unit may join in."""


def judge_adding(position: Pos, fire: Fire, pool: Pool, units: Sequence[Unit], air: int) -> Iterable[Reason]:
    yield from judge_support(position, fire, units)
    others = [unit.id for unit in units if unit.id not in pool.factors]
    if pool.committed and others:
        yield fault("10.5.6", f"Not committed to this attack: {listed(others)}.", units=others)
    yield from judge_air(position, air, pool.air)
    text = "The UN adds its support before the roll." if units or air else "No support is added."
    yield Reason(support_rule(fire), text)
