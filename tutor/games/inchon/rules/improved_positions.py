"""Section 13: building improved positions."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed
from tutor.games.inchon.model.counters import NKPA, TURNS_TO_BUILD, UN, Unit, enemy_of
from tutor.games.inchon.model.state import Pos, held_by, troops
from tutor.games.inchon.model.terrain import BEGUN, BUILT, water_between


@part
def can_dig(position: Pos, unit: Unit) -> bool:
    return not unit.is_gun and unit.type != "armor"


@part
def interferes(position: Pos, enemy_hex: Hex, site: Hex) -> bool:
    """Being next door is enough, zone or no zone, unless water lies between (13.3A)."""
    return enemy_hex in position.board.neighbours[site] and not water_between(position, site, enemy_hex)


@part
def turns_to_build(position: Pos) -> int:
    return TURNS_TO_BUILD


def marker_limit(position: Pos, side: Side) -> int | None:
    return position.state.marker_mix.get("un-ip" if side == UN else "nkpa-ip")


def position_sites(position: Pos, side: Side) -> frozenset[Hex]:
    """Where a side's markers are, or are promised."""
    marked = (h for kind in (BUILT, BEGUN) for h in position.marked(kind) if position.control.get(h, NKPA) == side)
    return frozenset((*marked, *(unit.hex for unit in position.of(side) if unit.digging)))


def out_of_markers(position: Pos, side: Side) -> Iterable[Reason]:
    if (limit := marker_limit(position, side)) is not None and len(position_sites(position, side)) >= limit:
        yield fault("13.4B", f"All {limit} of the {side}'s markers are in use.", caveat="stand-in")


@part
def explain_digging(position: Pos, unit: Unit) -> Reason:
    turn = position.turn + turns_to_build(position)
    text = f"{unit.id} starts digging in {unit.hex}. Left in peace, it finishes as its move of turn {turn} begins."
    return Reason("13.3A", text, (unit.hex,), (unit.id,))


@part
def judge_building(position: Pos, unit: Unit) -> Ruling[bool]:
    """May the unit start an improved position where it stands?"""
    here, me, reasons = unit.hex, (unit.id,), list[Reason]()
    if not can_dig(position, unit):
        return verdict([fault("13.1", f"{unit.id} cannot build: guns, tanks and ships never do.", units=me)])
    if position.turn == 1:
        reasons.append(fault("14.3", "No one starts an improved position on the Invasion Turn.", units=me))
    if unit.moved or unit.id in position.state.dropped:
        reasons.append(fault("13.3A", f"{unit.id} has used its move, and a builder must stay put.", units=me))
    near = (h for h in sorted(held_by(position, enemy_of(unit.side))) if interferes(position, h, here))
    if enemies := ids(enemy for h in near for enemy in troops(position, h, enemy_of(unit.side))):
        reasons.append(fault("13.3A", f"No one can build in {here}, next to {listed(enemies)}.", [here], enemies))
    if here in position_sites(position, unit.side):
        reasons.append(fault("13.4A", f"{here} already has a position, finished or begun.", [here]))
    else:
        reasons += out_of_markers(position, unit.side)
    if reasons:
        return verdict(reasons)
    reasons.append(Reason("13.1", f"Any ground unit but artillery and armor can build, as {unit.id} does.", units=me))
    reasons.append(explain_digging(position, unit))
    if unit.shocked or unit.oos:
        reasons.append(Reason("13.3E", "Neither shock nor lack of supply slows the work.", units=me))
    return verdict(reasons)


def interrupt_digging(position: Pos, movers: Sequence[Unit], path: Sequence[Hex]) -> Ruling[Pos]:
    """Ground units have gone along a path: their own work stops, and so does the enemy's beside it (13.3D)."""
    stopped: dict[str, Reason] = {}
    for unit in (unit for unit in position.units.values() if unit.digging):
        if unit.id in ids(movers):
            stopped[unit.id] = Reason("13.3D", f"{unit.id} has moved, so its digging is lost.", units=(unit.id,))
        elif unit.side != movers[0].side and any(interferes(position, h, unit.hex) for h in path):
            text = f"The enemy has come next to {unit.hex}, so the digging by {unit.id} is lost."
            stopped[unit.id] = Reason("13.3D", text, (unit.hex,), (unit.id,))
    if stopped:
        position = _without_idle_sites(position.updating(stopped, digging=0))
    return Ruling(position, tuple(stopped.values()))


def _without_idle_sites(position: Pos) -> Pos:
    worked = {unit.hex for unit in position.units.values() if unit.digging}
    return position.with_markers(BEGUN, worked.intersection(position.marked(BEGUN)))


@part
def digging_progress(position: Pos) -> Ruling[Pos]:
    """A turn of building runs from the start of one Movement Phase to the start of the side's next."""
    return turn_of_digging(position, position.of(position.side))


def turn_of_digging(position: Pos, units: Iterable[Unit]) -> Ruling[Pos]:
    reasons = []
    for unit in (unit for unit in units if unit.digging):
        here, me, finished = unit.hex, (unit.id,), unit.digging >= turns_to_build(position)
        position = position.updating(me, digging=0 if finished else unit.digging + 1)
        kind = BUILT if finished else BEGUN
        position = position.with_markers(kind, {*position.marked(kind), here})
        if finished:
            reasons.append(Reason("13.3C", f"The position in {here} is finished.", (here,), caveat="our reading"))
        else:
            text = f"After a turn of digging, {here} gets a marker, shovel side up. It gives no cover yet."
            reasons.append(Reason("13.3B", text, (here,), caveat="our reading"))
    return Ruling(_without_idle_sites(position) if reasons else position, tuple(reasons))


def remove_empty_positions(position: Pos) -> Ruling[Pos]:
    """At the end of a phase, the markers of empty hexes come off (13.2D)."""
    manned = held_by(position, UN) | held_by(position, NKPA)
    empty = tuple(h for kind in (BUILT, BEGUN) for h in position.marked(kind) if h not in manned)
    position = _without_idle_sites(position.with_markers(BUILT, manned.intersection(position.marked(BUILT))))
    if not empty:
        return Ruling(position)
    gone = Reason("13.2D", "An improved position left empty at the end of a phase is removed.", empty)
    return Ruling(position, (gone, Reason("13.4C", "Either side may build there again.")))
