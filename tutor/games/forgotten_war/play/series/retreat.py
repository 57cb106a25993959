"""OCS 9.12: making a retreat."""

from collections.abc import Iterator, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import by_hex, ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import counted, listed
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.series.breakdowns import shed, shed_offer
from tutor.games.forgotten_war.play.series.capture import go
from tutor.games.forgotten_war.play.series.losses import take_losses
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.control import closures_for
from tutor.games.forgotten_war.rules.series.losses import disorganize, eliminate
from tutor.games.forgotten_war.rules.series.retreat import (
    Path,
    Rout,
    judge_retreat,
    legal_paths,
    on_the_run,
    pays_in_zone,
    shaken_by,
)
from tutor.games.forgotten_war.rules.series.zones import enemy_zone


def _walk(position: Pos, units: Sequence[str], path: Path) -> Steps[Pos]:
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
        position = yield from _walk(position, pick.units, pick.hexes)
        position = position.updating(pick.units, fought=True, halted=True, moved=True)
        left = [id_ for id_ in left if id_ not in pick.units]
    return position
