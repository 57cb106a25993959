"""OCS 14.7 and 14.9, in outline: air barrages, hip shoots, sweeps, transfers and air transport."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Pick, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import figure, listed
from tutor.engine.worksheet import Worksheet
from tutor.games.forgotten_war.components import Pos, Unit, air_bases, enemy_of, held_by
from tutor.games.forgotten_war.counters import TOKENS, sp_words
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.air import MOST_PLANES, fly, mission_faults, ready_planes
from tutor.games.forgotten_war.series.barrage import (
    bombard,
    once_faults,
    spotters,
    target_faults,
    total_strength,
    weigh,
)
from tutor.games.forgotten_war.series.citing import bars, rounded, says
from tutor.games.forgotten_war.series.control import controller
from tutor.games.forgotten_war.series.dumps import add_supply, fresh_tokens, take_fresh
from tutor.games.forgotten_war.series.hooks import Extra, Mission
from tutor.games.forgotten_war.series.moving import idle_faults
from tutor.games.forgotten_war.series.offering import acting, offered, tinting

_Judge = Callable[[Pos, Pick], Iterable[Reason]]


def _mission(
    position: Pos,
    verb: str,
    label: str,
    planes: Sequence[Unit],
    hexes: Sequence[Hex],
    judge: _Judge,
    deed: Callable[[Pos, Pick], Steps[Pos]],
) -> tuple[Extra, ...]:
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
        guide=lambda pick: tinting(pick.hexes, "target") if pick.hexes else tinting(hexes, "range"),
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


def air_barrage_offer(position: Pos) -> tuple[Extra, ...]:
    side = acting(position)
    planes = [
        plane for plane in ready_planes(position, side, "barrage") if plane.role != "transport" and plane.strength
    ]
    hexes = sorted(held_by(position, enemy_of(side)).difference(position.state.barraged)) if planes else []
    return _mission(position, "air-barrage", "Air barrage", planes, hexes, judge_air_barrage, _air_barrage)


def _hip_shoot_offer(position: Pos) -> tuple[Extra, ...]:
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


def _own_bases(position: Pos) -> list[Hex]:
    return sorted(h for h in air_bases(position) if controller(position, h) == acting(position))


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
    if target in _own_bases(position) or _deck(position, planes, target):
        yield says("14.2", f"New base for {listed(pick.units)}: {target}.", [target])
    elif any(unit.type == "carrier" for unit in position.at(target)):
        yield bars("18.2", "A carrier holds no more planes than its counter shows, Active or not.", [target])
        yield Reason("3.10", "Only US Navy and Commonwealth planes fly from carriers.", fault=True)
    else:
        yield bars("14.2", f"{target} has no friendly air base.", [target])


def _transfer(position: Pos, pick: Pick) -> Steps[Pos]:
    target = pick.hexes[0]
    deck = None if target in _own_bases(position) else _deck(position, position.named(pick.units), target)
    position, through = yield from fly(position, pick.units, "transfer", target)
    return position.updating(through, hex=target, box=None, aboard=deck.id if deck else "")


def _lift(position: Pos, planes: Iterable[Unit], target: Hex) -> Fraction:
    near = ((u, 2 * (hooks.air_distance(position, u, target) or 0) <= u.range) for u in planes)
    return sum((u.capacity * (1 + short) / (1 + u.lost) for u, short in near), Fraction(0))


def _freight(position: Pos, pick: Pick) -> tuple[list[Unit], list[Unit], Fraction, int]:
    """The planes, the cargo, the size of all but its supply, and the tokens."""
    picked, target = position.named(pick.units), pick.hexes[0]
    planes, cargo = [u for u in picked if u.is_plane], [u for u in picked if not u.is_plane]
    size = sum((hooks.cargo_size(position, u).value for u in cargo if not u.is_dump), Fraction(0))
    most = int((min(_lift(position, planes, target), _apron(position, target)) - size) * TOKENS)
    dumps = [unit for unit in cargo if unit.is_dump]
    return planes, cargo, size, (pick.number or max(min(most, fresh_tokens(dumps[0])), 1)) if dumps else 0


def _apron(position: Pos, base: Hex) -> Fraction:
    """The SP that a base can still unload in this segment."""
    return Fraction(air_bases(position).get(base, 0), 2) - position.state.airlifted.get(base, 0)


def _judge_airlift(position: Pos, pick: Pick) -> Iterator[Reason]:
    (planes, cargo, size, tokens), target = _freight(position, pick), pick.hexes[0]
    yield from mission_faults(position, planes, "transport", target)
    places = {unit.box or unit.hex for unit in (*planes, *cargo)}
    if (
        not cargo
        or len(places) > 1
        or sum(unit.is_dump for unit in cargo) > 1
        or any(u.aboard for u in (*planes, *cargo))
    ):
        yield bars("14.9", "Pick transport planes, with a dump or units that are at their base.")
    if target not in _own_bases(position):
        yield bars("14.9", f"{target} has no friendly air base to unload at.", [target])
    for unit in cargo:
        if unit.is_dump:
            if tokens > fresh_tokens(unit):
                yield bars(
                    "12.2a", f"{unit.id} has {sp_words(fresh_tokens(unit))} that may still be moved.", units=[unit.id]
                )
            continue
        yield from idle_faults(position, [unit])
        on_foot = unit.is_combat and hooks.walks(unit) and unit.move_side_ma <= 10
        if not (on_foot and (unit.in_move_mode or unit.box) and not (unit.marker or unit.spent or unit.halted)):
            yield bars(
                "14.9", f"Only units in Move Mode with up to 10 Leg MP, none spent, can fly, and {unit.id} is none."
            )
    size += Fraction(tokens, TOKENS)
    lift, apron = _lift(position, planes, target), _apron(position, target)
    text = f"The load is {figure(size)} SP. The planes lift {figure(lift)} that far, and {target} can unload {figure(apron)}."
    yield (bars if size > min(lift, apron) else says)("14.9", text, [target])


def _airlift(position: Pos, pick: Pick) -> Steps[Pos]:
    (planes, cargo, size, tokens), target = _freight(position, pick), pick.hexes[0]
    position, through = yield from fly(position, ids(planes), "transport", target)
    size += Fraction(tokens, TOKENS)
    if _lift(position, position.named(through), target) < size:
        yield Note(
            position,
            (says("14.9", "Too few planes get through, so the load stays where it was.", caveat="our reading"),),
        )
        return position
    for dump in (unit for unit in cargo if unit.is_dump):
        position = add_supply(take_fresh(position, dump.id, tokens), dump.side, target, tokens, carried=True)
    riders, landed = ids(unit for unit in cargo if not unit.is_dump), position.state.airlifted
    position = position.updating(riders, hex=target, box=None, mode="move", moved=True, halted=True)
    return position.with_state(airlifted={**landed, target: landed.get(target, 0) + size})


def _airlift_offer(position: Pos) -> tuple[Extra, ...]:
    side = acting(position)
    planes = [plane for plane in ready_planes(position, side, "transport") if plane.role == "transport"]
    bases, homes = _own_bases(position) if planes else [], {plane.box or plane.hex for plane in planes}
    cargo = [u for u in position.of(side) if (u.box or u.hex) in homes and (u.is_dump or u.is_combat)] if bases else []
    pairs = [(p, u) for p in planes for u in cargo if (p.box or p.hex) == (u.box or u.hex)]
    return offered(
        position,
        "airlift",
        "Airlift",
        "Click transport planes, their cargo and a friendly air base, then the button.",
        [*planes, *cargo] if cargo else (),
        partial(_judge_airlift, position),
        partial(_airlift, position),
        group="any",
        shape="hex",
        most=16,
        number_label="Tokens (0 for a full load)",
        guide=lambda _: tinting(bases),
        candidates=lambda: (Pick("airlift", ids(pair), (h,)) for pair in pairs for h in bases if h != pair[0].hex),
    )


def flight_offers(position: Pos) -> tuple[Extra, ...]:
    """The missions of a Movement Segment."""
    side = acting(position)
    if not any(unit.is_plane and unit.active for unit in position.of(side)):
        return ()
    nests = sorted({u.hex for u in position.of(enemy_of(side)) if u.is_plane and u.active and not u.box})
    fighters = [plane for plane in ready_planes(position, side, "sweep") if not plane.defence_only] if nests else []
    bases = [*_own_bases(position), *sorted({u.hex for u in position.of(side) if u.type == "carrier" and not u.box})]
    return (
        *_hip_shoot_offer(position),
        *_airlift_offer(position),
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
