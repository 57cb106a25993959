"""OCS 14.7, in outline: air barrages, hip shoots, sweeps and transfers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import Reason
from tutor.engine.sketches import tinted
from tutor.engine.words import listed
from tutor.engine.worksheet import Worksheet
from tutor.games.forgotten_war.components import Pos, Unit, enemy_of, held_by
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.air import MOST_PLANES, fly, mission_faults, ready_planes
from tutor.games.forgotten_war.series.airlift import airlift_offer, own_bases
from tutor.games.forgotten_war.series.barrage import (
    bombard,
    once_faults,
    spotters,
    target_faults,
    total_strength,
    weigh,
)
from tutor.games.forgotten_war.series.citing import bars, rounded, says
from tutor.games.forgotten_war.series.hooks import Mission
from tutor.games.forgotten_war.series.offering import acting, offered

_Judge = Callable[[Pos, Pick], Iterable[Reason]]


def _mission(
    position: Pos,
    verb: str,
    label: str,
    planes: Sequence[Unit],
    hexes: Sequence[Hex],
    judge: _Judge,
    deed: Callable[[Pos, Pick], Steps[Pos]],
) -> tuple[Deed, ...]:
    def candidates() -> Iterator[Pick]:
        groups = dict.fromkeys((ids(planes[:2]), *((plane.id,) for plane in planes)))
        return (Pick(verb, group, (h,)) for group in groups for h in hexes)

    def preview(pick: Pick) -> Worksheet | None:
        legal = (
            verb in ("air-barrage", "hip-shoot")
            and pick.units
            and pick.hexes
            and not any(r.fault for r in judge(position, pick))
        )
        return weigh(position, position.named(pick.units), pick.hexes[0]).sheet if legal else None

    return offered(
        position,
        verb,
        label,
        f"Click up to {MOST_PLANES} planes and a tinted hex, then the button.",
        planes if hexes else (),
        partial(judge, position),
        partial(deed, position),
        group="any",
        shape="hex",
        candidates=candidates,
        preview=preview,
        guide=lambda pick: tinted(pick.hexes, "target") if pick.hexes else tinted(hexes, "range"),
    )


def judge_air_barrage(position: Pos, pick: Pick) -> Iterator[Reason]:
    planes, target, hip = position.named(pick.units), pick.hexes[0], pick.verb == "hip-shoot"
    faults = list(mission_faults(position, planes, "hip-shoot" if hip else "barrage", target))
    faults = faults or list(target_faults(position, planes, target))
    if not hip:
        faults += once_faults(position, target)
    elif len(planes) > 1 or not (near := spotters(position, planes, target)):
        faults.append(
            bars("14.7d", "A hip shoot is flown by one plane, and needs a spotter next to the target.", [target])
        )
    elif all(refusals := [hooks.hip_shoot_fault(position, planes[0], unit) for unit in near]):
        faults += filter(None, refusals[:1])
    text = f"{'Hip shoot' if hip else 'Air barrage'} on {target} by {listed(pick.units)}."
    yield from faults or [says("14.7d" if hip else "14.7", text, [target], pick.units)]


def _air_barrage(position: Pos, pick: Pick) -> Steps[Pos]:
    target = pick.hexes[0]
    mission: Mission = "hip-shoot" if pick.verb == "hip-shoot" else "barrage"
    position, through = yield from fly(position, pick.units, mission, target)
    if rounded(total_strength(position, position.named(through))) < 1:
        return position
    if mission == "barrage":
        position = position.with_state(barraged=(*position.state.barraged, target))
    return (yield from bombard(position, position.named(through), target))


def air_barrage_offer(position: Pos) -> tuple[Deed, ...]:
    side = acting(position)
    planes = [
        plane for plane in ready_planes(position, side, "barrage") if plane.role != "transport" and plane.strength
    ]
    hexes = sorted(held_by(position, enemy_of(side)).difference(position.state.barraged)) if planes else []
    return _mission(position, "air-barrage", "Air barrage", planes, hexes, judge_air_barrage, _air_barrage)


def _hip_shoot_offer(position: Pos) -> tuple[Deed, ...]:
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
    calling = {
        kind: [u for u in front if not hooks.hip_shoot_fault(position, plane, u)] for kind, plane in kinds.items()
    }
    hexes = sorted({h for units in calling.values() for unit in units for h in around[unit.hex] if h in enemies})
    planes = [plane for plane in planes if calling[plane.nationality, plane.hex]]
    return _mission(position, "hip-shoot", "Hip shoot", planes, hexes, judge_air_barrage, _air_barrage)


def _judge_sweep(position: Pos, pick: Pick) -> Iterator[Reason]:
    planes, target = position.named(pick.units), pick.hexes[0]
    yield from mission_faults(position, planes, "sweep", target)
    if any(plane.defence_only for plane in planes):
        yield bars("14.3", "A plane whose rating is in parentheses cannot seek air combat.", units=pick.units)
    if not any(u.is_plane and u.active and u.side != planes[0].side and not u.box for u in position.at(target)):
        yield bars("14.3", f"There is no Active enemy plane in {target}.", [target])


def _sweep(position: Pos, pick: Pick) -> Steps[Pos]:
    return (yield from fly(position, pick.units, "sweep", pick.hexes[0]))[0]


def _deck(position: Pos, planes: Sequence[Unit], hex_: Hex) -> Unit | None:
    """A carrier there with room for these planes, if they are naval (3.10)."""
    if all(plane.nationality in ("usn", "usmc", "cw") for plane in planes):
        for ship in (u for u in position.at(hex_) if u.type == "carrier" and not u.box and u.side == planes[0].side):
            if len({*ids(planes), *(u.id for u in position.at(hex_) if u.aboard == ship.id)}) <= ship.capacity:
                return ship
    return None


def _judge_transfer(position: Pos, pick: Pick) -> Iterator[Reason]:
    planes, target = position.named(pick.units), pick.hexes[0]
    yield from mission_faults(position, planes, "transfer", target)
    if target in own_bases(position) or _deck(position, planes, target):
        yield says("14.2", f"New base for {listed(pick.units)}: {target}.", [target])
    elif any(unit.type == "carrier" for unit in position.at(target)):
        yield bars("18.2", "A carrier holds no more planes than its counter shows, Active or not.", [target])
        yield Reason("3.10", "Only US Navy and Commonwealth planes fly from carriers.", fault=True)
    else:
        yield bars("14.2", f"{target} has no friendly air base.", [target])


def _transfer(position: Pos, pick: Pick) -> Steps[Pos]:
    target = pick.hexes[0]
    deck = None if target in own_bases(position) else _deck(position, position.named(pick.units), target)
    position, through = yield from fly(position, pick.units, "transfer", target)
    return position.updating(through, hex=target, box=None, aboard=deck.id if deck else "")


def flight_offers(position: Pos) -> tuple[Deed, ...]:
    """The missions of a Movement Segment."""
    side = acting(position)
    if not any(unit.is_plane and unit.active for unit in position.of(side)):
        return ()
    nests = sorted({u.hex for u in position.of(enemy_of(side)) if u.is_plane and u.active and not u.box})
    fighters = [plane for plane in ready_planes(position, side, "sweep") if not plane.defence_only] if nests else []
    bases = [*own_bases(position), *sorted({u.hex for u in position.of(side) if u.type == "carrier" and not u.box})]
    return (
        *_hip_shoot_offer(position),
        *airlift_offer(position),
        *_mission(position, "sweep", "Fighter sweep", fighters, nests, _judge_sweep, _sweep),
        *_mission(
            position,
            "transfer",
            "Change base",
            [u for u in ready_planes(position, side, "transfer") if bases != [u.hex]],
            bases,
            _judge_transfer,
            _transfer,
        ),
    )
