"""OCS 9.12: retreats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tutor.engine.grid import Hex
from tutor.engine.position import by_hex, ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import counted, listed
from tutor.games.forgotten_war.components import Pos, Unit, enemy_of, held_by
from tutor.games.forgotten_war.series.breakdowns import shed, shed_offer
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.control import closures_for, go
from tutor.games.forgotten_war.series.losses import disorganize, eliminate, take_losses
from tutor.games.forgotten_war.series.movement import entry_faults
from tutor.games.forgotten_war.series.terrain import passable, why_impassable
from tutor.games.forgotten_war.series.zones import enemy_zone, exerting

Path = tuple[Hex, ...]


@dataclass(frozen=True)
class Rout:
    length: int
    foes: frozenset[Hex]
    """Where the other side's units stood when the combat began."""


def on_the_run(unit: Unit) -> Unit:
    """An HQ, or a unit with no MP, turns to its Move side."""
    return replace(unit, mode="move") if unit.is_hq or not unit.face_ma else unit


def _step_faults(position: Pos, stack: Sequence[Unit], a: Hex, b: Hex, rout: Rout) -> Iterator[Reason]:
    for unit in map(on_the_run, stack):
        if not unit.face_ma:
            yield bars("9.12b", f"{unit.id} cannot move on either side, so it cannot retreat.", units=[unit.id])
        elif not passable(position, a, b, unit.face_mobility):
            yield bars("9.12", f"A retreat into {b} would destroy {unit.id}, which cannot move there.", [b], [unit.id])
            yield from why_impassable(position, a, b, unit.face_mobility, unit.id)
        yield from entry_faults(position, unit, b, ids(stack))
    if b in rout.foes and b not in held_by(position, enemy_of(stack[0].side)):
        yield bars("9.12f", f"The enemy held {b} when the combat began, so it stays closed.", [b])


def path_faults(position: Pos, stack: Sequence[Unit], path: Sequence[Hex], rout: Rout) -> Iterator[Reason]:
    start = here = stack[0].hex
    for hex_ in path:
        if hex_ not in position.board.neighbours[here]:
            yield bars("9.12", f"{hex_} is not next to {here}.", [hex_])
            return
        yield from _step_faults(position, stack, here, hex_, rout)
        here = hex_
    if len(path) != rout.length or position.board.distance(start, here) != rout.length:
        yield bars(
            "9.12", f"This retreat must end {counted(rout.length, 'hex')} from {start}, counted straight.", [here]
        )


def _open_paths(position: Pos, stack: Sequence[Unit], rout: Rout) -> list[Path]:
    board, start = position.board, stack[0].hex
    paths: list[Path] = [(start,)]
    for count in range(1, rout.length + 1):
        steps = ((path, h) for path in paths for h in board.neighbours[path[-1]] if board.distance(start, h) == count)
        paths = [(*path, h) for path, h in steps if not any(_step_faults(position, stack, path[-1], h, rout))]
    return [path[1:] for path in paths]


@part
def is_away(position: Pos, start: Hex, end: Hex, rout: Rout) -> bool:
    return any(position.board.distance(end, foe) > position.board.distance(start, foe) for foe in rout.foes)


def legal_paths(position: Pos, stack: Sequence[Unit], rout: Rout) -> list[Path]:
    """Those that lead away from the enemy, or failing them any that is open. The safest come first."""
    paths, zoned = _open_paths(position, stack, rout), enemy_zone(position, stack[0].side)
    paths = [path for path in paths if is_away(position, stack[0].hex, path[-1], rout)] or paths
    return sorted(paths, key=lambda path: sum(h in zoned for h in path))


def judge_retreat(position: Pos, stack: Sequence[Unit], path: Path, rout: Rout) -> Ruling[bool]:
    if faults := list(path_faults(position, stack, path, rout)):
        return verdict(faults)
    if path not in legal_paths(position, stack, rout):
        return verdict(
            [
                bars(
                    "9.12",
                    f"A retreat leads away from the enemy if it can, and {path[-1]} is no farther off.",
                    path[-1:],
                )
            ]
        )
    reason = says("9.12", f"Retreat to {path[-1]} by {listed(ids(stack))}, for no MP or fuel.", units=ids(stack))
    return verdict([replace(reason, path=(stack[0].hex, *path))])


@part
def shaken_by(position: Pos, unit: Unit, hex_: Hex, count: int) -> Reason | None:
    """Why entering the retreat's `count`th hex disorganizes."""
    if hex_ in enemy_zone(position, unit.side):
        text = f"{hex_} is in an enemy zone, friends or no friends, so every unit there is disorganized."
        return says("9.12e", text, [hex_], exerting(position, unit.side, hex_))
    return says("9.12a", f"A retreat's second hex disorganizes every unit in {hex_}.", [hex_]) if count == 2 else None


@part
def pays_in_zone(position: Pos, unit: Unit, count: int) -> bool:
    """Would an enemy zone in the retreat's `count`th hex cost a step? The unit is as it was before entering."""
    return unit.marker == "dg"


def walk(position: Pos, units: Sequence[str], path: Path) -> Steps[Pos]:
    position = position.with_units(map(on_the_run, position.named(units)))
    for count, hex_ in enumerate(path, 1):
        if not (stack := position.named(units)):
            break
        zoned = hex_ in enemy_zone(position, stack[0].side)
        shaken = shaken_by(position, stack[0], hex_, count)
        position = yield from go(position, ids(stack), [hex_])
        if zoned and (strat := ids(unit for unit in stack if unit.marker == "strat")):
            position = eliminate(position, strat)
            yield Note(
                position,
                (says("5.8b", f"Lost, for retreating into an enemy zone in Strat Mode: {listed(strat)}.", [hex_]),),
            )
        if shaken:
            position = disorganize(position, hex_, stack[0].side)
            yield Note(position, (shaken,))
        if zoned:
            position = yield from take_losses(
                position, ids(u for u in stack if pays_in_zone(position, u, count)), 1, "9.12e"
            )
    return position


def _ask(position: Pos, waiting: Sequence[Unit], rout: Rout) -> Steps[Pick]:
    side = waiting[0].side

    def check(pick: Pick) -> Ruling[bool]:
        stack = position.named(pick.units)
        if len({unit.hex for unit in stack}) > 1 or not any(unit in waiting for unit in stack):
            return verdict(
                [bars("9.12", f"Pick units in one hex, from among {listed(ids(waiting))}.", units=ids(waiting))]
            )
        if others := ids(u for u in stack if u.side != side or not (u.is_ashore and (u.is_combat or u.is_organic))):
            return verdict(
                [bars("9.12d", "Only friendly combat units and Organic Trucks can join a retreat.", units=others)]
            )
        return judge_retreat(position, stack, pick.hexes, rout)

    def paths(pick: Pick) -> list[Path]:
        return legal_paths(position, position.named(pick.units), rout) if pick.units else []

    def route(pick: Pick, to: Hex) -> Path:
        last = (position.units[pick.units[0]].hex, *pick.hexes)[-1]
        meant = (path for path in paths(pick) if path[-1] == to and path[: len(pick.hexes)] == pick.hexes)
        return next(meant, pick.hexes + position.board.line(last, to))

    def candidates() -> Iterator[Pick]:
        first = next(iter(by_hex(waiting).values()))
        trucks = [u for u in position.at(first[0].hex) if u.is_organic and u.is_ashore and u.side == side]
        groups = ([*first, *trucks], first, first[:1])
        group = next(group for group in groups if legal_paths(position, group, rout))
        return (Pick("retreat", ids(group), path) for path in legal_paths(position, group, rout))

    offer = Offer(
        verb="retreat",
        label="Retreat",
        how="Click where the picked units end up. Unpick some to send them another way.",
        group="stack",
        units=ids(waiting),
        picked=ids(next(iter(by_hex(waiting).values()))),
        shape="path",
        length=rout.length,
        check=check,
        route=route,
        guide=lambda pick: tinted(dict.fromkeys(path[-1] for path in paths(pick))),
        candidates=candidates,
    )
    return (
        yield Choice(
            position,
            side,
            f"Retreat {listed(ids(waiting))} {counted(rout.length, 'hex')}.",
            (offer, *shed_offer(position, waiting)),
            "OCS 9.12",
        )
    )


def retreat(position: Pos, units: Sequence[str], rout: Rout) -> Steps[Pos]:
    left = list(units)
    while waiting := position.named(left):
        if trapped := [unit for unit in waiting if not legal_paths(position, [unit], rout)]:
            around = position.board.neighbours[trapped[0].hex]
            borders = (c for c in closures_for(position, trapped[0]) if c.hexes.intersection(around))
            position = eliminate(position, ids(trapped))
            lost = says("9.12", f"Eliminated, with no way to retreat: {listed(ids(trapped))}.", [trapped[0].hex])
            yield Note(position, (*(Reason(c.rule, c.text) for c in borders), lost))
            continue
        pick = yield from _ask(position, waiting, rout)
        if pick.verb == "detach":
            position, child = yield from shed(position, pick.units[0])
            left.append(child)
            continue
        position = yield from walk(position, pick.units, pick.hexes)
        position = position.updating(pick.units, fought=True, halted=True, moved=True)
        left = [id_ for id_ in left if id_ not in pick.units]
    return position
