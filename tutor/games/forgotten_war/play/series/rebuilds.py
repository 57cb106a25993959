"""OCS 13.5: spending Repls."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.engine.deeds import Deed
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Pick, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.state import Pos, spare_id
from tutor.games.forgotten_war.play.actions import offered, one_hex, one_of
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.rebuilds import (
    Rebuild,
    possible_rebuilds,
    repl_faults,
    repl_stacks,
    return_bases,
)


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
        hexes = [site.hex] if site.box else return_bases(position, unit)
        base = yield from one_hex(position, unit.side, f"Pick a base for {unit.id}.", "13.5f", "return-to", hexes)
        unit = replace(unit, hex=base, lost=0)
    return position.with_units([unit]), f"{unit.id} returns in {unit.hex}" + ", with one step" * bool(unit.lost)


def _rebuild(position: Pos, pick: Pick) -> Steps[Pos]:
    found = list(possible_rebuilds(position, position.named(pick.units)))
    labels = {f"rebuild-{n}": f"{'A step for ' * bool(job.unit.hex)}{job.unit.id}" for n, job in enumerate(found, 1)}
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
    yield Note(position, (*job.reasons, says("13.5b", f"{news}, for {listed(job.repls)}.", [job.site.hex])))
    return position


def rebuild_actions(position: Pos) -> tuple[Deed, ...]:
    stacks = [stack for stack in repl_stacks(position, position.side) if any(possible_rebuilds(position, stack))]

    def judge(pick: Pick) -> Iterator[Reason]:
        picked = position.named(pick.units)
        if faults := list(repl_faults(position, picked)):
            yield from faults
        elif not any(possible_rebuilds(position, picked)):
            yield bars(
                "13.5a",
                "These Repls cannot pay for anything that could be rebuilt from where they are.",
                units=pick.units,
            )

    return offered(
        position,
        "rebuild",
        "Rebuild",
        "Click the Repls to spend.",
        [repl for stack in stacks for repl in stack],
        judge,
        lambda pick: _rebuild(position, pick),
        candidates=lambda: (Pick("rebuild", ids(stack)) for stack in stacks),
    )
