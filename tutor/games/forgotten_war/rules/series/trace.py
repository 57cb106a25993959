"""OCS 12.6: trace supply."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.search import explore
from tutor.engine.words import counted, listed
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.series.charts import TWELFTHS
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.headquarters import bridges_of, serve_fault
from tutor.games.forgotten_war.rules.series.railways import detrainable, rail_net, railways
from tutor.games.forgotten_war.rules.series.sources import open_sources, supply_sources
from tutor.games.forgotten_war.rules.series.supply_paths import (
    Link,
    blocked,
    draw_range,
    leg_to,
    links,
    near_enough,
    takes_whole_path,
    throw_tree,
    throwers,
)
from tutor.games.forgotten_war.rules.series.terrain import bridged_edges
from tutor.games.forgotten_war.rules.series.zones import exerting


@part
@remembered
def trace_ends(position: Pos, side: Side) -> frozenset[Hex]:
    return open_sources(position, side) | detrainable(position, side)


def _ways(position: Pos, unit: Unit) -> Iterator[Link]:
    return links(position, unit, trace_ends(position, unit.side))


@part
def provider(position: Pos, link: Link) -> str:
    """The HQ or source that all of a formation must share."""
    return link.hq.id if link.hq else link.draw.end


@remembered
def _formation_links(position: Pos, side: Side, formation: str) -> dict[str, Link]:
    """Each member's link to the one HQ or source that serves the most of them. The HQ counts as reaching itself."""
    members = [unit for unit in combat_units(position, side) if unit.formation == formation]
    ways = {
        u.id: {(u.id if u.is_hq else provider(position, link)): link for link in list(_ways(position, u))[::-1]}
        for u in members
    }
    served = Counter(name for found in ways.values() for name in found)
    best = max(served, key=lambda name: (served[name], name), default="")
    return {id_: found[best] for id_, found in ways.items() if best in found}


@part
def trace_link(position: Pos, unit: Unit) -> Link | None:
    if unit.formation and unit.is_combat and position.units.get(unit.id) == unit:
        return _formation_links(position, unit.side, unit.formation).get(unit.id)
    return next(_ways(position, unit), None)


def _has_just_jumped(position: Pos, unit: Unit) -> bool:
    return any(plan.made and (plan.unit, plan.turn) == (unit.id, position.turn) for plan in position.state.drops)


def has_trace(position: Pos, unit: Unit) -> bool:
    if _has_just_jumped(position, unit):
        return True
    return not (unit.is_combat and unit.is_ashore) or trace_link(position, unit) is not None


def draws_trace(position: Pos, unit: Unit) -> bool:
    """With no HQ's help."""
    link = next(_ways(position, unit), None)
    return link is not None and link.hq is None


def traces_at(position: Pos, side: Side, hex_: Hex) -> bool:
    return any(_ways(position, Unit(id="", side=side, hex=hex_)))


def trace(position: Pos, unit: Unit) -> Ruling[bool]:
    if not (unit.is_combat and unit.is_ashore):
        return Ruling(
            True,
            (says("12.6g", f"Only combat units ashore on the map trace, so {unit.id} need not.", units=[unit.id]),),
        )
    if _has_just_jumped(position, unit):
        return Ruling(True, (says("12.6h", f"{unit.id} jumped this turn, so it need not trace.", units=[unit.id]),))
    if (link := trace_link(position, unit)) is None:
        return Ruling(False, tuple(_why_not(position, unit)))
    end, reasons = link.draw.end, list(link.reasons(unit.id))
    if end not in open_sources(position, unit.side):
        path = rail_net(position, unit.side, open_sources(position, unit.side)).path(end)
        text = f"{end} is a detrainable hex, joined by rail to {path[0]}."
        reasons.append(replace(says("13.3c", text, [end]), path=path[::-1], stroke="supply", label="rail"))
        if end not in railways(position).towns and end not in position.marked("lst-port"):
            reasons.append(says("13.8c", f"The engineer HQ in {end} is what makes it detrainable.", [end]))
        end = path[0]
    last = says("12.6", f"{unit.id} is in trace supply, which costs nothing.", units=[unit.id])
    return Ruling(True, (*reasons, *filter(None, [supply_sources(position, unit.side).get(end)]), last))


def _why_not(position: Pos, unit: Unit) -> Iterator[Reason]:
    side, ends = unit.side, trace_ends(position, unit.side)
    if any(_ways(position, unit)):
        text = f"All of {unit.formation} must trace through one HQ or source, and {unit.id} cannot reach the one that serves most."
        yield bars("12.6f", text, units=[unit.id])
        return
    text = f"{unit.id} has no source or detrainable hex within {draw_range(position)} MP, and no HQ can throw to it from one."
    yield bars("12.6", text, units=[unit.id])
    for hq in throwers(position, side):
        reaches = hq.id != unit.id and leg_to(position, throw_tree(position, hq), unit.hex, hq.throw_mobility)
        if reaches and (refusal := serve_fault(position, hq, unit)):
            yield refusal
        elif reaches:
            yield bars(
                "12.3b", f"{hq.id} is in range, but draws from no source itself, and HQs do not relay.", units=[hq.id]
            )
    if strat := ids(u for u in combat_units(position, side) if u.is_hq and u.marker == "strat"):
        yield bars("12.3b", "An HQ in Strat Mode throws nothing.", units=strat)
    peace = position.without(ids(u for u in position.units.values() if u.side != side))
    if link := next(links(peace, unit, ends or trace_ends(peace, side)), None) or next(_ways(peace, unit), None):
        path = (link.throw.drawn[::-1] + link.draw.drawn[1:]) if link.throw else link.draw.drawn
        cut = [h for h in path if h in blocked(position, side, "truck", ())]
        if cut:
            text = f"The enemy, or an enemy zone with no friend in it, cuts the path at {cut[0]}."
            yield replace(
                bars("12.3d", text, cut[:1], exerting(position, side, cut[0])), path=path, stroke="supply", label="cut"
            )
        else:
            yield bars("13.3c", f"The enemy has cut the railway behind {link.draw.end}.", [link.draw.end])


@remembered
def _drawing_area(position: Pos, side: Side) -> frozenset[Hex]:
    near = {h for end in trace_ends(position, side) for h in near_enough(position, end)}
    barred, limit = blocked(position, side, "truck", ()), draw_range(position) * TWELFTHS
    table = bridged_edges(position, "truck", bridges_of(position, side, ()), backwards=True)
    area = near.union(explore(table, near - barred, limit=limit, barred=barred).costs)
    dear = (h for end in near - barred for h, cost in table[end] if takes_whole_path(position, cost))
    return frozenset(area).union(h for h in dear if h not in barred)


def trace_area(position: Pos, side: Side, unit: Unit | None = None) -> frozenset[Hex]:
    """The hexes from which a lone unit could trace: with `unit`, through only the HQs that may serve it."""
    area = set(_drawing_area(position, side))
    for hq in throwers(position, side):
        if not (unit and (unit.id == hq.id or serve_fault(position, hq, unit))) and draws_trace(position, hq):
            area.update(h for here in throw_tree(position, hq).costs for h in near_enough(position, here))
    return frozenset(area)


def check_trace(position: Pos) -> Ruling[Pos]:
    units = combat_units(position, position.side)
    cut = [unit for unit in units if not has_trace(position, unit)]
    relieved = [u.id for u in position.of(position.side) if (u.oos or u.untraced) and u not in cut]
    reasons = [says("12.6", f"In trace supply: {len(units) - len(cut)} of {counted(len(units), 'unit')}.")]
    if relieved:
        reasons.append(says("12.8", f"Back in supply: {listed(relieved)}.", units=relieved))
    reasons += [replace(reason, fault=False) for unit in cut for reason in trace(position, unit).reasons]
    after = position.updating(relieved, oos=False, untraced=False).updating(ids(cut), oos=True, untraced=True)
    return Ruling(after, tuple(reasons))
