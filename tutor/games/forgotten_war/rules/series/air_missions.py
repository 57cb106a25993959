"""OCS 14.6, 14.7 and 14.11: air barrages, hip shoots, sweeps and transfers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.air import Mission, active_planes, air_distance, mission_faults
from tutor.games.forgotten_war.rules.series.air_combat import is_fighter
from tutor.games.forgotten_war.rules.series.airfields import (
    Airfield,
    active_limit_words,
    airfield_at,
    based,
    berth_faults,
    has_active_room,
)
from tutor.games.forgotten_war.rules.series.barrage import (
    fire_faults,
    once_faults,
    spotters,
    strength_faults,
    target_faults,
)
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.facilities import FACILITY_NAMES, Facility, facility_faults


@part
def hip_shoot_fault(position: Pos, plane: Unit, spotter: Unit) -> Reason | None:
    return None


def strike_mission(facility: Facility | None, hip_shoot: bool) -> Mission:
    if hip_shoot:
        return "hip-shoot"
    return "facility" if facility else "barrage"


def _aim_faults(position: Pos, planes: Sequence[Unit], target: Hex, facility: Facility | None) -> list[Reason]:
    """An air base is a target wherever planes may fly, even on ground that is closed to fire."""
    if facility is None:
        return list(target_faults(position, planes, target))
    faults = strength_faults(position, planes) if facility == "air-base" else fire_faults(position, planes, target)
    return [*faults, *facility_faults(position, planes, target, facility)]


def _hip_shoot_faults(position: Pos, planes: Sequence[Unit], target: Hex) -> list[Reason]:
    refusals = [hip_shoot_fault(position, planes[0], unit) for unit in spotters(position, planes, target)]
    if len(planes) > 1 or not refusals:
        return [bars("14.7d", "A hip shoot is flown by one plane, and needs a spotter next to the target.", [target])]
    return list(filter(None, refusals[:1])) if all(refusals) else []


def judge_air_strike(
    position: Pos, planes: Sequence[Unit], target: Hex, facility: Facility | None = None, hip_shoot: bool = False
) -> list[Reason]:
    """On the combat units in a hex, or else on its `facility`."""
    if faults := list(mission_faults(position, planes, strike_mission(facility, hip_shoot), target)):
        return faults
    faults = _aim_faults(position, planes, target, facility)
    faults += _hip_shoot_faults(position, planes, target) if hip_shoot else once_faults(position, target)
    rule, name = ("14.7d", "Hip shoot") if hip_shoot else ("14.7", "Air barrage")
    aim = f"the {FACILITY_NAMES[facility]} in {target}" if facility else target
    return faults or [says(rule, f"{name} on {aim} by {listed(ids(planes))}.", [target], ids(planes))]


def judge_sweep(position: Pos, planes: Sequence[Unit], target: Hex) -> Iterator[Reason]:
    yield from mission_faults(position, planes, "sweep", target)
    if any(plane.defence_only for plane in planes):
        yield bars("14.3a", "A plane whose rating is in parentheses cannot seek air combat.", units=ids(planes))
    if not active_planes(position, enemy_of(planes[0].side), target):
        yield bars("14.6", f"There is no Active enemy plane in {target}.", [target])


def judge_transfer(position: Pos, planes: Sequence[Unit], target: Hex) -> list[Reason]:
    faults = list(mission_faults(position, planes, "transfer", target)) or list(berth_faults(position, planes, target))
    if not faults and all(based(u, airfield_at(position, u, target) or Airfield("")) == u for u in planes):
        faults.append(bars("14.11", f"{target} is the base of {listed(ids(planes))} already.", [target]))
    return faults or [says("14.11", f"New base for {listed(ids(planes))}: {target}.", [target])]


def settle_in(position: Pos, plane: Unit, field: Airfield, distance: int) -> Ruling[Pos]:
    """A plane has flown this far to change base."""
    position = position.updating([plane.id], active=False)
    if not is_fighter(plane):
        active, rule, why = False, "14.11", "it is no fighter"
    elif distance > plane.range:
        active, rule, why = False, "14.11", f"it flew {distance}, beyond its range of {plane.range}"
    elif not has_active_room(position, field):
        active, rule, why = False, "14.2a", active_limit_words(position, field.hex).removesuffix(".")
    else:
        active, rule, why = True, "14.11", "it is a fighter, and flew no farther than its range"
    text = f"{plane.id} is {'still Active' if active else 'Inactive'} in {field.name}, since {why}."
    after = position.with_units([replace(based(plane, field), active=active, flown=True)])
    return Ruling(after, (says(rule, text, units=[plane.id]),))


def transfer(position: Pos, planes: Sequence[Unit], target: Hex) -> Ruling[Pos]:
    """Of those that get through."""
    reasons: tuple[Reason, ...] = ()
    for plane in planes:
        if field := airfield_at(position, plane, target):
            settled = settle_in(position, plane, field, air_distance(position, plane, target) or 0)
            position, reasons = settled.value, reasons + settled.reasons
    return Ruling(position, reasons)
