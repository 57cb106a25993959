"""OCS 13.5: spending Repls."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.engine.deeds import Deed
from tutor.engine.position import Side, by_hex, ids
from tutor.engine.procedure import Note, Pick, Steps
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import listed
from tutor.games.forgotten_war.components import Pos, Unit, air_bases, combat_units, spare_id
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.control import controller
from tutor.games.forgotten_war.series.hooks import Price
from tutor.games.forgotten_war.series.offering import offered, one_hex, one_of
from tutor.games.forgotten_war.series.zones import enemy_zone

HQ_REACH = 2


class Job(NamedTuple):
    unit: Unit
    repls: tuple[str, ...]
    site: Unit
    """The HQ, or a Repl where none is needed."""
    reasons: tuple[Reason, ...]


def repl_faults(position: Pos, repls: Sequence[Unit]) -> Iterator[Reason]:
    if not all(unit.is_repl and not unit.aboard for unit in repls) or len({(u.hex, u.box) for u in repls}) > 1:
        yield bars("13.5a", "Pick Repls that are together in one hex.", units=ids(repls))
    elif any(unit.marker for unit in repls):
        yield bars("13.5a", "Repls must be in plain Move Mode to be used.", units=ids(repls))
    elif not repls[0].box and repls[0].hex in enemy_zone(position, repls[0].side):
        yield bars("4.5a", "Nothing is rebuilt in an enemy zone, friends or no friends.", [repls[0].hex])


def _site(position: Pos, unit: Unit, repl: Unit) -> Ruling[Unit | None]:
    """A reduced ground unit must be at the site itself."""

    def suits(site: Unit) -> bool:
        return unit.is_plane or not unit.hex or (unit.hex, unit.box, unit.aboard) == (site.hex, site.box, "")

    if (waiver := hooks.rebuild_waiver(position, unit, repl)) and suits(repl):
        return Ruling(repl, (waiver,))
    hqs = (u for u in combat_units(position, repl.side) if u.is_hq and u.mode == "combat" and u.marker in (None, "dg"))
    near = [] if repl.box else [hq for hq in hqs if position.board.distance(hq.hex, repl.hex) <= HQ_REACH and suits(hq)]
    near = [hq for hq in near if hq.hex not in enemy_zone(position, repl.side)]
    if hq := next((hq for hq in near if not hooks.serve_fault(position, hq, unit)), None):
        return Ruling(
            hq, (says("13.5a", f"{hq.id} is on its Combat side, within {HQ_REACH} hexes of the Repls.", units=[hq.id]),)
        )
    text = f"Rebuilding {unit.id} takes an HQ on its Combat side within {HQ_REACH} hexes, and a reduced unit must be with it."
    return Ruling(None, (*filter(None, (hooks.serve_fault(position, hq, unit) for hq in near)), bars("13.5a", text)))


def _price(position: Pos, unit: Unit) -> Ruling[Price | None]:
    if unit.is_plane:
        return Ruling(Price(0, 1), (says("13.5f", "1 Eq restores two aircraft steps."),))
    if unit.is_transport:
        return Ruling(Price(0, 1), (says("13.5e", "1 Eq restores one truck point lost to the enemy."),))
    return hooks.rebuild_price(position, unit)


def _fields(position: Pos, plane: Unit) -> list[str]:
    return sorted(h for h in air_bases(position) if controller(position, h) == plane.side)


def plan(position: Pos, unit: Unit, repls: Sequence[Unit]) -> Ruling[Job | None]:
    """How these Repls would bring back a dead unit, or one step of a reduced one."""
    price = _price(position, unit)
    if price.value is None:
        return Ruling(None, price.reasons)
    usable = [repl for repl in repls if not hooks.repl_fault(position, repl, unit)]
    usable.sort(key=lambda repl: repl.nationality != unit.nationality)
    pax, eq = ([repl.id for repl in usable if repl.type == kind] for kind in ("pax", "eq"))
    if len(pax) < price.value.pax or len(eq) < price.value.eq:
        refusals = filter(None, (hooks.repl_fault(position, repl, unit) for repl in repls))
        text = f"{unit.id} costs {price.value.pax} Pax and {price.value.eq} Eq, and these Repls fall short."
        return Ruling(None, (*price.reasons, *refusals, bars("13.5a", text)))
    site = _site(position, unit, repls[0])
    if site.value is None:
        return Ruling(None, site.reasons)
    if unit.is_plane and not unit.hex and not (site.value.box or _fields(position, unit)):
        return Ruling(None, (bars("13.5f", f"{unit.id} has no friendly air base to return to."),))
    reasons = (*price.reasons, *site.reasons)
    return Ruling(Job(unit, (*pax[: price.value.pax], *eq[: price.value.eq]), site.value, reasons), reasons)


def jobs(position: Pos, repls: Sequence[Unit]) -> Iterator[Job]:
    side = repls[0].side
    wanting = [u for u in position.of(side) if u.lost and not u.is_ship] + [
        u for u in position.state.dead if u.side == side
    ]
    return filter(None, (plan(position, unit, repls).value for unit in wanting))


def _revive(position: Pos, job: Job) -> Steps[tuple[Pos, str]]:
    dead, site = job.unit, job.site
    pile = [
        replace(u, points=u.points - 1) if u is dead else u
        for u in position.state.dead
        if u is not dead or u.points > 1
    ]
    position = position.with_state(dead=tuple(pile))
    unit = replace(dead, id=spare_id(position, dead.id), hex=site.hex, box=site.box, points=1, lost=dead.steps - 1)
    if unit.is_plane:
        hexes = [site.hex] if site.box else _fields(position, unit)
        base = yield from one_hex(position, unit.side, f"Pick a base for {unit.id}.", "13.5f", "return-to", hexes)
        unit = replace(unit, hex=base, lost=0)
    return position.with_units([unit]), f"{unit.id} returns in {unit.hex}" + ", with one step" * bool(unit.lost)


def _rebuild(position: Pos, pick: Pick) -> Steps[Pos]:
    found = list(jobs(position, position.named(pick.units)))
    labels = {f"rebuild-{n}": f"{'A step for ' * bool(job.unit.hex)}{job.unit.id}" for n, job in enumerate(found, 1)}
    verb = yield from one_of(position, position.side, "Pick what these Repls rebuild.", "13.5a", labels)
    return (yield from carry_out(position, found[int(verb.removeprefix("rebuild-")) - 1]))


def carry_out(position: Pos, job: Job) -> Steps[Pos]:
    position = position.without(job.repls)
    if job.unit.hex:
        second = (
            u for u in position.of(job.unit.side) if job.unit.is_plane and u.is_plane and u.lost and u.id != job.unit.id
        )
        mended = [job.unit, *list(second)[:1]]
        position, deed = (
            position.with_units(replace(u, lost=u.lost - 1) for u in mended),
            f"A step comes back to {listed(ids(mended))}",
        )
    else:
        position, deed = yield from _revive(position, job)
    yield Note(position, (*job.reasons, says("13.5b", f"{deed}, for {listed(job.repls)}.", [job.site.hex])))
    return position


def repl_stacks(position: Pos, side: Side) -> list[list[Unit]]:
    """Those that could be spent."""
    repls = (u for u in position.of(side) if u.is_repl and not (u.marker or u.aboard) and u.box in (None, "japan"))
    return [stack for stack in by_hex(repls).values() if not any(repl_faults(position, stack))]


def rebuild_offer(position: Pos) -> tuple[Deed, ...]:
    stacks = [stack for stack in repl_stacks(position, position.side) if any(jobs(position, stack))]

    def judge(pick: Pick) -> Iterator[Reason]:
        picked = position.named(pick.units)
        if faults := list(repl_faults(position, picked)):
            yield from faults
        elif not any(jobs(position, picked)):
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
