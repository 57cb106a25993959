"""OCS 13.5: what Repls can rebuild, and where."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.engine.position import Side, by_hex, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, sound
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos, combat_units
from tutor.games.forgotten_war.rules.series.airfields import Airfield, airfields, has_active_room
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.headquarters import serve_fault
from tutor.games.forgotten_war.rules.series.zones import enemy_zone

HQ_REACH = 2


class Price(NamedTuple):
    pax: int
    eq: int


EQ_PRICE = Price(0, 1)
"""Of two aircraft steps, or of one truck point."""


@part
def rebuild_price(position: Pos, unit: Unit) -> Ruling[Price | None]:
    """Of one step. None, with a fault, if it cannot be rebuilt."""
    if unit.no_rebuild or unit.breakdown:
        return Ruling(None, (bars("13.5b" if unit.breakdown else "13.5c", f"{unit.id} can never be rebuilt."),))
    return Ruling(Price(1, 0))


@part
def rebuild_waiver(position: Pos, unit: Unit, repl: Unit) -> Reason | None:
    """Why the unit can be rebuilt with no HQ where this Repl is, be it a hex or a box."""
    return None


@part
def repl_fault(position: Pos, repl: Unit, unit: Unit) -> Reason | None:
    return None


class Rebuild(NamedTuple):
    unit: Unit
    repls: tuple[str, ...]
    site: Unit
    """One of the Repls: the unit comes back where they are."""
    reasons: tuple[Reason, ...]


def repl_faults(position: Pos, repls: Sequence[Unit]) -> Iterator[Reason]:
    if not all(unit.is_repl and not unit.aboard for unit in repls) or len({(u.hex, u.box) for u in repls}) > 1:
        yield bars("13.5a", "Pick Repls that are together in one hex.", units=ids(repls))
    elif any(unit.marker for unit in repls):
        yield bars("13.5a", "Repls must be in plain Move Mode to be used.", units=ids(repls))
    elif not repls[0].box and repls[0].hex in enemy_zone(position, repls[0].side):
        yield bars("4.5a", "Nothing is rebuilt in an enemy zone, friends or no friends.", [repls[0].hex])


def _judge_site(position: Pos, unit: Unit, repl: Unit) -> list[Reason]:
    if unit.hex and not unit.is_plane and (unit.hex, unit.box, unit.aboard) != (repl.hex, repl.box, ""):
        return [bars("13.5a", f"{unit.id} regains a step only in the same hex as the Repls.", units=[unit.id, repl.id])]
    if waiver := rebuild_waiver(position, unit, repl):
        return [waiver]
    hqs = (u for u in combat_units(position, repl.side) if u.is_hq and u.mode == "combat" and u.marker in (None, "dg"))
    near = [] if repl.box else [hq for hq in hqs if position.board.distance(hq.hex, repl.hex) <= HQ_REACH]
    if hq := next((hq for hq in near if not serve_fault(position, hq, unit)), None):
        return [says("13.5a", f"{hq.id} is on its Combat side, within {HQ_REACH} hexes of the Repls.", units=[hq.id])]
    text = f"Rebuilding {unit.id} takes an HQ that serves it, on its Combat side, within {HQ_REACH} hexes of the Repls."
    return [*filter(None, (serve_fault(position, hq, unit) for hq in near)), bars("13.5a", text)]


def _price(position: Pos, unit: Unit) -> Ruling[Price | None]:
    if unit.is_plane:
        return Ruling(EQ_PRICE, (says("13.5f", f"{EQ_PRICE.eq} Eq restores two aircraft steps."),))
    if unit.is_transport:
        return Ruling(EQ_PRICE, (says("13.5e", f"{EQ_PRICE.eq} Eq restores one truck point lost to the enemy."),))
    return rebuild_price(position, unit)


def return_bases(position: Pos, plane: Unit, repl: Unit) -> list[Airfield]:
    """Where a dead plane can come back Active. If the Repls are in a box, that is the usual place."""
    fields = [field for field in airfields(position, plane) if has_active_room(position, field)]
    return list(dict.fromkeys((Airfield(repl.hex, repl.box), *fields))) if repl.box else fields


def plan_rebuild(position: Pos, unit: Unit, repls: Sequence[Unit]) -> Ruling[Rebuild | None]:
    """How these Repls would bring back a dead unit, or one step of a reduced one."""
    price = _price(position, unit)
    if price.value is None:
        return Ruling(None, price.reasons)
    usable = [repl for repl in repls if not repl_fault(position, repl, unit)]
    usable.sort(key=lambda repl: repl.nationality != unit.nationality)
    pax, eq = ([repl.id for repl in usable if repl.type == kind] for kind in ("pax", "eq"))
    if len(pax) < price.value.pax or len(eq) < price.value.eq:
        refusals = filter(None, (repl_fault(position, repl, unit) for repl in repls))
        text = f"{unit.id} costs {price.value.pax} Pax and {price.value.eq} Eq, and these Repls fall short."
        return Ruling(None, (*price.reasons, *refusals, bars("13.5a", text)))
    site = _judge_site(position, unit, repls[0])
    if not sound(site):
        return Ruling(None, tuple(site))
    if unit.is_plane and not unit.hex and not return_bases(position, unit, repls[0]):
        return Ruling(None, (bars("13.5f", f"{unit.id} has no air base that it may return to, with room for it."),))
    reasons = (*price.reasons, *site)
    return Ruling(Rebuild(unit, (*pax[: price.value.pax], *eq[: price.value.eq]), repls[0], reasons), reasons)


def possible_rebuilds(position: Pos, repls: Sequence[Unit]) -> Iterator[Rebuild]:
    side = repls[0].side
    wanting = [u for u in position.of(side) if u.lost and not u.is_ship] + [
        u for u in position.state.dead if u.side == side
    ]
    return filter(None, (plan_rebuild(position, unit, repls).value for unit in wanting))


def repl_stacks(position: Pos, side: Side) -> list[list[Unit]]:
    """Those that could be spent."""
    repls = (u for u in position.of(side) if u.is_repl and not (u.marker or u.aboard) and u.box in (None, "japan"))
    return [stack for stack in by_hex(repls).values() if not any(repl_faults(position, stack))]


def judge_spending(position: Pos, repls: Sequence[Unit]) -> Iterator[Reason]:
    if faults := list(repl_faults(position, repls)):
        yield from faults
    elif not any(possible_rebuilds(position, repls)):
        text = "These Repls cannot pay for anything that could be rebuilt from where they are."
        yield bars("13.5a", text, units=ids(repls))
