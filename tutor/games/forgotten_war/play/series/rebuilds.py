"""OCS 13.5: spending Repls."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos, spare_id
from tutor.games.forgotten_war.play.choices import one_hex, one_of
from tutor.games.forgotten_war.rules.series.airfields import based
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.rebuilds import (
    Rebuild,
    judge_spending,
    possible_rebuilds,
    repl_stacks,
    return_bases,
)
from tutor.kit.actions import units_action
from tutor.kit.menu import Action, told


def _revive(position: Pos, job: Rebuild) -> Steps[tuple[Pos, str]]:
    dead, site = job.unit, job.site
    pile = [
        replace(u, points=u.points - 1) if u is dead else u
        for u in position.state.dead
        if u is not dead or u.points > 1
    ]
    position = position.with_state(dead=tuple(pile))
    unit = replace(dead, id=spare_id(position, dead.id), hex=site.hex, box=site.box, points=1, lost=dead.steps - 1)
    if unit.is_plane:
        fields = {field.hex: field for field in return_bases(position, dead, site)}
        base = yield from one_hex(
            position, unit.side, f"Pick a base for {unit.id}.", "13.5f", "return-to", list(fields)
        )
        unit = replace(based(unit, fields[base]), lost=0)
    reduced = ", with one step" if unit.lost else ""
    return position.with_units([unit]), f"{unit.id} returns in {unit.hex}{reduced}"


def _rebuild(position: Pos, repls: Sequence[Unit]) -> Steps[Pos]:
    found = list(possible_rebuilds(position, repls))
    names = (f"A step for {job.unit.id}" if job.unit.hex else job.unit.id for job in found)
    labels = {f"rebuild-{n}": name for n, name in enumerate(names, 1)}
    verb = yield from one_of(position, position.side, "Pick what these Repls rebuild.", "13.5a", labels)
    return (yield from make_rebuild(position, found[int(verb.removeprefix("rebuild-")) - 1]))


def make_rebuild(position: Pos, job: Rebuild) -> Steps[Pos]:
    position = position.without(job.repls)
    if job.unit.hex:
        second = (
            u for u in position.of(job.unit.side) if job.unit.is_plane and u.is_plane and u.lost and u.id != job.unit.id
        )
        mended = [job.unit, *list(second)[:1]]
        position, news = (
            position.with_units(replace(u, lost=u.lost - 1) for u in mended),
            f"A step comes back to {listed(ids(mended))}",
        )
    else:
        position, news = yield from _revive(position, job)
    return (yield from told(position, *job.reasons, says("13.5b", f"{news}, for {listed(job.repls)}.", [job.site.hex])))


def rebuild_action(position: Pos) -> Action:
    stacks = [stack for stack in repl_stacks(position, position.side) if any(possible_rebuilds(position, stack))]

    repls, tries = [repl for stack in stacks for repl in stack], [Pick("rebuild", ids(stack)) for stack in stacks]
    action = units_action(position, "rebuild", "Rebuild", "Click the Repls to spend.", repls, judge_spending, _rebuild)
    return replace(action, group="stack", candidates=tries.copy)
