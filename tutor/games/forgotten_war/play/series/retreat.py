"""OCS 9.12: making a retreat."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tutor.engine.position import by_hex, ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import counted, listed
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.series.breakdowns import shed, shed_action
from tutor.games.forgotten_war.play.series.capture import go
from tutor.games.forgotten_war.play.series.losses import take_losses
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.control import closures_for
from tutor.games.forgotten_war.rules.series.losses import disorganize, eliminate
from tutor.games.forgotten_war.rules.series.retreat import (
    Path,
    Rout,
    joining_faults,
    judge_retreat,
    legal_paths,
    lost_on_the_march,
    on_the_run,
    pays_in_zone,
    shaken_by,
)
from tutor.games.forgotten_war.rules.series.zones import enemy_zone
from tutor.kit.actions import Judgement
from tutor.kit.menu import ask, told
from tutor.kit.moves import path_action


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
            yield from told(position, lost_on_the_march(strat, hex_))
        if shaken:
            position = disorganize(position, hex_, stack[0].side)
            yield from told(position, shaken)
        if zoned:
            position = yield from take_losses(
                position, ids(u for u in stack if pays_in_zone(position, u, count)), 1, "9.12e"
            )
    return position


def _ask(position: Pos, waiting: Sequence[Unit], rout: Rout) -> Steps[Pick]:
    side, first = waiting[0].side, next(iter(by_hex(waiting).values()))

    def judge(position: Pos, stack: Sequence[Unit], path: Path) -> Judgement:
        if len({unit.hex for unit in stack}) > 1 or not any(unit in waiting for unit in stack):
            return [bars("9.12", f"Pick units in one hex, from among {listed(ids(waiting))}.", units=ids(waiting))]
        return list(joining_faults(stack, side)) or judge_retreat(position, stack, path, rout)

    def stacks() -> list[list[Unit]]:
        trucks = [u for u in position.at(first[0].hex) if u.is_organic and u.is_ashore and u.side == side]
        return [next(group for group in ([*first, *trucks], first, first[:1]) if legal_paths(position, group, rout))]

    how = "Click where the picked units end up. Unpick some to send them another way."
    action = path_action(
        position, "retreat", "Retreat", how, waiting, partial(legal_paths, rout=rout), judge, stacks=stacks
    )
    shortest = min(map(len, legal_paths(position, first, rout)), default=rout.length)
    menu = replace(action, picked=ids(first), length=shortest), shed_action(position, waiting)
    return ask(position, side, f"Retreat {listed(ids(waiting))} {counted(rout.length, 'hex')}.", "OCS 9.12", menu)


def retreat(position: Pos, units: Sequence[str], rout: Rout) -> Steps[Pos]:
    left = list(units)
    while waiting := position.named(left):
        if trapped := [unit for unit in waiting if not legal_paths(position, [unit], rout)]:
            around = position.board.neighbours[trapped[0].hex]
            borders = (c for c in closures_for(position, trapped[0]) if c.hexes.intersection(around))
            position = eliminate(position, ids(trapped))
            lost = says("9.12", f"Eliminated, with no way to retreat: {listed(ids(trapped))}.", [trapped[0].hex])
            yield from told(position, *(Reason(c.rule, c.text) for c in borders), lost)
            continue
        pick = yield from _ask(position, waiting, rout)
        if pick.verb == "detach":
            position, child = yield from shed(position, position.units[pick.units[0]])
            left.append(child)
            continue
        position = yield from _walk(position, pick.units, pick.hexes)
        position = position.updating(pick.units, fought=True, halted=True, moved=True)
        left = [id_ for id_ in left if id_ not in pick.units]
    return position
