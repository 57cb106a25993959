"""OCS 14.6, 14.7 and 14.11: flying air barrages, hip shoots, sweeps and transfers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import Reason, sound
from tutor.engine.sketches import tinted
from tutor.engine.worksheet import Worksheet
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos, combat_units, held_by
from tutor.games.forgotten_war.play.actions import at_target
from tutor.games.forgotten_war.play.series.air_drops import drop_action
from tutor.games.forgotten_war.play.series.airlift import airlift_actions
from tutor.games.forgotten_war.play.series.barrage import bombard
from tutor.games.forgotten_war.play.series.facilities import strike_facility
from tutor.games.forgotten_war.play.series.flights import face_flak, fight_through, fly, still_up
from tutor.games.forgotten_war.rules.series.air import MOST_PLANES, flight_fault, ready_planes
from tutor.games.forgotten_war.rules.series.air_missions import (
    hip_shoot_fault,
    judge_air_strike,
    judge_sweep,
    judge_transfer,
    strike_mission,
    transfer,
)
from tutor.games.forgotten_war.rules.series.airfields import airfields, home_of
from tutor.games.forgotten_war.rules.series.barrage import strength_faults, weigh_barrage
from tutor.games.forgotten_war.rules.series.facilities import Facility, enemy_facilities, weigh_strike
from tutor.kit.actions import pick_action
from tutor.kit.menu import Action, Menu, logged

_BARRAGES: dict[Facility | None, tuple[str, str]] = {
    None: ("air-barrage", "Air barrage"),
    "port": ("bomb-port", "Bomb a port"),
    "air-base": ("bomb-base", "Bomb an air base"),
}
_HIP_SHOOTS: dict[Facility | None, tuple[str, str]] = {
    None: ("hip-shoot", "Hip shoot"),
    "port": ("hip-shoot-port", "Hip shoot a port"),
    "air-base": ("hip-shoot-base", "Hip shoot an air base"),
}


def mission_action(
    position: Pos,
    verb: str,
    label: str,
    planes: Sequence[Unit],
    hexes: Sequence[Hex],
    judge: Callable[[Pos, Sequence[Unit], Hex], Iterable[Reason]],
    perform: Callable[[Pos, Sequence[Unit], Hex], Steps[Pos]],
) -> Action:
    def candidates() -> Iterator[Pick]:
        groups = dict.fromkeys((ids(planes[:2]), *((plane.id,) for plane in planes)))
        return (Pick(verb, group, (h,)) for group in groups for h in hexes)

    def guide(pick: Pick) -> Marks:
        return tinted(pick.hexes, "target") if pick.hexes else tinted(hexes, "range")

    how = f"Click up to {MOST_PLANES} planes and a tinted hex, then the button."
    action = pick_action(position, verb, label, how, planes if hexes else (), at_target(judge), at_target(perform))
    return replace(action, shape="hex", candidates=candidates, guide=guide)


def _strike(
    position: Pos, planes: Sequence[Unit], target: Hex, facility: Facility | None, hip_shoot: bool
) -> Steps[Pos]:
    if not hip_shoot:  # OCS 10.0e: it is the hex's one barrage, even if no plane gets through.
        position = position.with_state(barraged=(*position.state.barraged, target))
    position, through = yield from fly(position, ids(planes), strike_mission(facility, hip_shoot), target)
    planes = position.named(through)
    if any(strength_faults(position, planes)):
        return position
    if facility:
        return (yield from strike_facility(position, planes, target, facility))
    return (yield from bombard(position, planes, target))


def _strike_action(
    position: Pos, planes: Sequence[Unit], hexes: Sequence[Hex], facility: Facility | None, hip_shoot: bool
) -> Action:
    judge = partial(judge_air_strike, facility=facility, hip_shoot=hip_shoot)

    def preview(pick: Pick) -> Worksheet | None:
        if not (pick.units and pick.hexes and sound(at_target(judge)(position, pick))):
            return None
        if facility:
            return weigh_strike(position, position.named(pick.units), facility).sheet
        return at_target(weigh_barrage)(position, pick).sheet

    verb, label = (_HIP_SHOOTS if hip_shoot else _BARRAGES)[facility]
    strike = partial(_strike, facility=facility, hip_shoot=hip_shoot)
    return replace(mission_action(position, verb, label, planes, hexes, judge, strike), preview=preview)


def _targets(position: Pos, facility: Facility | None) -> list[Hex]:
    side = acting(position)
    return enemy_facilities(position, side, facility) if facility else sorted(held_by(position, enemy_of(side)))


def _air_barrage_action(position: Pos, facility: Facility | None) -> Action:
    mission = strike_mission(facility, hip_shoot=False)
    planes = [u for u in ready_planes(position, acting(position), mission) if u.role != "transport" and u.strength]
    hexes = [h for h in _targets(position, facility) if h not in position.state.barraged] if planes else []
    if facility:
        hexes = [h for h in hexes if not all(flight_fault(position, plane, mission, h) for plane in planes)]
    return _strike_action(position, planes, hexes, facility, hip_shoot=False)


def air_barrage_actions(position: Pos) -> Menu:
    return [_air_barrage_action(position, facility) for facility in _BARRAGES]


def _hip_shoot_actions(position: Pos) -> Iterator[Action]:
    side, around = acting(position), position.board.neighbours
    planes = [u for u in ready_planes(position, side, "hip-shoot") if u.role != "transport" and u.strength]
    kinds = {(plane.nationality, plane.hex): plane for plane in planes}
    for facility in _HIP_SHOOTS if planes else ():
        targets = set(_targets(position, facility))
        front = [unit for unit in combat_units(position, side) if not targets.isdisjoint(around[unit.hex])]
        calling = {kind: [u for u in front if not hip_shoot_fault(position, plane, u)] for kind, plane in kinds.items()}
        hexes = sorted({h for units in calling.values() for unit in units for h in around[unit.hex] if h in targets})
        called = [plane for plane in planes if calling[plane.nationality, plane.hex]]
        yield _strike_action(position, called, hexes, facility, hip_shoot=True)


def _sweep(position: Pos, planes: Sequence[Unit], target: Hex) -> Steps[Pos]:
    return (yield from fly(position, ids(planes), "sweep", target))[0]


def _sweep_action(position: Pos) -> Action:
    side = acting(position)
    nests = sorted({u.hex for u in position.of(enemy_of(side)) if u.is_plane and u.active and not u.box})
    fighters = [plane for plane in ready_planes(position, side, "sweep") if not plane.defence_only] if nests else []
    return mission_action(position, "sweep", "Fighter sweep", fighters, nests, judge_sweep, _sweep)


def _transfer(position: Pos, planes: Sequence[Unit], target: Hex) -> Steps[Pos]:
    position = yield from fight_through(position, ids(planes), "transfer", target)
    position = yield from face_flak(position, ids(planes), "transfer", target)
    return (yield from logged(transfer(position, still_up(position, ids(planes)), target)))


def _transfer_action(position: Pos) -> Action:
    planes = ready_planes(position, acting(position), "transfer")
    kinds = {(plane.nationality, home_of(plane)): plane for plane in planes}
    others = {kind: {f.hex for f in airfields(position, u) if f != home_of(u)} for kind, u in kinds.items()}
    movable = [plane for plane in planes if others[plane.nationality, home_of(plane)]]
    hexes = sorted({h for found in others.values() for h in found})
    return mission_action(position, "transfer", "Change base", movable, hexes, judge_transfer, _transfer)


def flight_actions(position: Pos) -> Menu:
    """The missions of a Movement Segment."""
    if not any(unit.is_plane and unit.active for unit in position.of(acting(position))):
        return ()
    cargo = airlift_actions(position), drop_action(position)
    return list(_hip_shoot_actions(position)), cargo, _sweep_action(position), _transfer_action(position)
