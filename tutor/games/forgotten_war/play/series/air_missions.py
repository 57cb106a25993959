"""OCS 14.7, in outline: flying air barrages, hip shoots, sweeps and transfers."""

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
from tutor.games.forgotten_war.model.state import Pos, held_by
from tutor.games.forgotten_war.play.actions import at_target
from tutor.games.forgotten_war.play.series.airlift import airlift_action
from tutor.games.forgotten_war.play.series.barrage import bombard
from tutor.games.forgotten_war.play.series.flights import fly
from tutor.games.forgotten_war.rules.series.air import MOST_PLANES, Mission, own_bases, ready_planes
from tutor.games.forgotten_war.rules.series.air_missions import (
    free_deck,
    hip_shoot_fault,
    judge_air_barrage,
    judge_hip_shoot,
    judge_sweep,
    judge_transfer,
)
from tutor.games.forgotten_war.rules.series.barrage import total_strength, weigh_barrage
from tutor.games.forgotten_war.rules.series.rounding import rounded
from tutor.kit.actions import pick_action
from tutor.kit.menu import Action, Menu


def _mission(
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

    def preview(pick: Pick) -> Worksheet | None:
        if (
            verb in ("air-barrage", "hip-shoot")
            and pick.units
            and pick.hexes
            and sound(at_target(judge)(position, pick))
        ):
            return at_target(weigh_barrage)(position, pick).sheet
        return None

    def guide(pick: Pick) -> Marks:
        return tinted(pick.hexes, "target") if pick.hexes else tinted(hexes, "range")

    how = f"Click up to {MOST_PLANES} planes and a tinted hex, then the button."
    action = pick_action(position, verb, label, how, planes if hexes else (), at_target(judge), at_target(perform))
    return replace(action, shape="hex", candidates=candidates, preview=preview, guide=guide)


def _air_barrage(position: Pos, planes: Sequence[Unit], target: Hex, mission: Mission = "barrage") -> Steps[Pos]:
    position, through = yield from fly(position, ids(planes), mission, target)
    if rounded(total_strength(position, position.named(through))) < 1:
        return position
    if mission == "barrage":
        position = position.with_state(barraged=(*position.state.barraged, target))
    return (yield from bombard(position, position.named(through), target))


def air_barrage_action(position: Pos) -> Action:
    side = acting(position)
    planes = [
        plane for plane in ready_planes(position, side, "barrage") if plane.role != "transport" and plane.strength
    ]
    hexes = sorted(held_by(position, enemy_of(side)).difference(position.state.barraged)) if planes else []
    return _mission(position, "air-barrage", "Air barrage", planes, hexes, judge_air_barrage, _air_barrage)


def _hip_shoot_action(position: Pos) -> Action:
    side = acting(position)
    planes = [
        plane for plane in ready_planes(position, side, "hip-shoot") if plane.role != "transport" and plane.strength
    ]
    enemies, around = held_by(position, enemy_of(side)), position.board.neighbours
    front = (
        [u for u in position.of(side) if u.is_combat and u.is_ashore and not enemies.isdisjoint(around[u.hex])]
        if planes
        else []
    )
    kinds = {(plane.nationality, plane.hex): plane for plane in planes}
    calling = {kind: [u for u in front if not hip_shoot_fault(position, plane, u)] for kind, plane in kinds.items()}
    hexes = sorted({h for units in calling.values() for unit in units for h in around[unit.hex] if h in enemies})
    planes = [plane for plane in planes if calling[plane.nationality, plane.hex]]
    return _mission(
        position, "hip-shoot", "Hip shoot", planes, hexes, judge_hip_shoot, partial(_air_barrage, mission="hip-shoot")
    )


def _sweep(position: Pos, planes: Sequence[Unit], target: Hex) -> Steps[Pos]:
    return (yield from fly(position, ids(planes), "sweep", target))[0]


def _transfer(position: Pos, planes: Sequence[Unit], target: Hex) -> Steps[Pos]:
    deck = None if target in own_bases(position) else free_deck(position, planes, target)
    position, through = yield from fly(position, ids(planes), "transfer", target)
    return position.updating(through, hex=target, box=None, aboard=deck.id if deck else "")


def flight_actions(position: Pos) -> Menu:
    """The missions of a Movement Segment."""
    side = acting(position)
    if not any(unit.is_plane and unit.active for unit in position.of(side)):
        return ()
    nests = sorted({u.hex for u in position.of(enemy_of(side)) if u.is_plane and u.active and not u.box})
    fighters = [plane for plane in ready_planes(position, side, "sweep") if not plane.defence_only] if nests else []
    bases = [*own_bases(position), *sorted({u.hex for u in position.of(side) if u.type == "carrier" and not u.box})]
    movable = [plane for plane in ready_planes(position, side, "transfer") if bases != [plane.hex]]
    sweep = _mission(position, "sweep", "Fighter sweep", fighters, nests, judge_sweep, _sweep)
    transfer = _mission(position, "transfer", "Change base", movable, bases, judge_transfer, _transfer)
    return _hip_shoot_action(position), airlift_action(position), sweep, transfer
