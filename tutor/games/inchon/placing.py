"""What can stand where, and what a scenario file leaves unsaid."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.engine.game import Flaw
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason, fault
from tutor.games.inchon.air_power import air_today, with_airfields_flying
from tutor.games.inchon.components import LANDING_PHASES, NKPA, UN, Pos, Unit, held_by
from tutor.games.inchon.control import take
from tutor.games.inchon.ferries import MARKERS
from tutor.games.inchon.improved_positions import BEGUN, can_dig
from tutor.games.inchon.landmarks import afloat, storming
from tutor.games.inchon.movement import enemy_in
from tutor.games.inchon.phases import OWNERS
from tutor.games.inchon.replacements import UN_POINTS
from tutor.games.inchon.ships import aground
from tutor.games.inchon.terrain import FERRY, is_sea


def misplaced(position: Pos, unit: Unit, hex_: Hex) -> Reason | None:
    if unit.is_ship:
        return aground(position, unit, hex_)
    if is_sea(position, hex_):
        return fault("9.5", f"{hex_} is open sea, where ground units cannot go.", [hex_])
    return enemy_in(position, unit, hex_)


def _on_its_way_in(position: Pos, unit: Unit) -> bool:
    """The landing force lies at sea (14.2), and a paratrooper may come down on the enemy (16.2C)."""
    if unit.side == UN and afloat(position, unit):
        return position.phase in LANDING_PHASES or (position.turn == 1 and bool(storming(position, unit)))
    return unit.side == UN and unit.id in position.state.held


def _schedule_flaws(position: Pos) -> Iterable[str]:
    known = set(position.units)
    for arrival in position.state.schedule:
        side = NKPA if arrival.by in ("edge", "roll") else UN
        if not arrival.units:
            yield f"{arrival.name} has no units"
        for unit in arrival.units:
            if unit.id in known:
                yield f"the unit '{unit.id}' is repeated: it is in {arrival.name}, and elsewhere too"
            known.add(unit.id)
            if unit.side != side or unit.is_ship != (arrival.by in ("set-up", "sea")):
                what = "ships" if arrival.by in ("set-up", "sea") else "ground units"
                yield f"{unit.id} cannot come by '{arrival.by}', which is for {side} {what}"
            elif (arrival.by == "set-up" or side == NKPA) and (
                why := misplaced(position.but(units={}), unit, unit.hex)
            ):
                yield f"{unit.id} cannot come on there: {why.text} ({why.rule})"


def flaws(position: Pos) -> Iterable[Flaw]:
    yield from (Flaw(text, key="schedule") for text in _schedule_flaws(position))
    seen = set()
    for unit in position.units.values():
        seen.add(unit.id)
        reason = None if _on_its_way_in(position, unit) else misplaced(position, unit, unit.hex)
        if reason and set(reason.units) & set(position.state.held):
            reason = None
        if reason and reason.rule == "9.3A":
            if enemies := [id_ for id_ in reason.units if id_ in seen]:
                yield Flaw(f"enemies share hex {unit.hex}: {unit.id} and {enemies[0]} (9.3A)", unit.id)
        elif reason:
            yield Flaw(f"{unit.id} cannot stand there: {reason.text} ({reason.rule})", unit.id)
        if unit.is_ship and unit.side != UN:
            yield Flaw(f"{unit.id} is a ship, and only the UN has ships (3.1B)", unit.id)
        if unit.reduced and unit.steps == 1:
            yield Flaw(f"{unit.id} has one step, so it has no reduced side (2.12C)", unit.id)
    if len(position.board.hexsides.get(FERRY[UN], ())) + len(position.marked(FERRY[UN])) > MARKERS:
        yield Flaw(f"the UN has only {MARKERS} ferry markers (9.8A)", key="map")


def prepare(position: Pos) -> Pos:
    position = _with_builders(_with_ferry_markers(position)).but(side=OWNERS.get(position.phase, position.side))
    if position.state.schedule:
        port = position.board.place("inchon")
        if port & held_by(position, UN) or any(position.control.get(h) == UN for h in port):
            position = position.with_state(inchon_taken=position.state.inchon_taken or 1)
        if position.state.replacements is None:
            position = position.with_state(replacements=UN_POINTS)
    for side in (UN, NKPA):
        # A file's UN ferry stays until a phase ends, even with NKPA troops beside it.
        taken = take(position, side, sorted(held_by(position, side))).value
        position = position.but(control=taken.control, state=taken.state)
        position = position.with_markers(FERRY[NKPA], taken.marked(FERRY[NKPA]))
    if any(position.control.get(h) == UN for h in position.board.place("seoul-station")):
        position = position.with_state(station_lost=True)
    if position.state.airfields_flying is None:
        position = with_airfields_flying(position)
    if position.state.air_points is None:
        position = position.with_state(air_points=air_today(position).value)
    return position


def _with_builders(position: Pos) -> Pos:
    """A half-built position is the work of the first unit there that can dig."""
    for hex_ in position.marked(BEGUN):
        if not any(unit.digging for unit in position.at(hex_)):
            position = position.updating([u.id for u in position.at(hex_) if can_dig(position, u)][:1], digging=2)
    return position


def _with_ferry_markers(position: Pos) -> Pos:
    """Ferries come and go, so they are markers; the river under them is part of the map."""
    board = position.board
    for kind in FERRY.values():
        position = position.with_markers(kind, position.marked(kind) or board.hexsides.get(kind, ()))
    river = {*board.hexsides.get("han", ()), *(side for kind in FERRY.values() for side in position.marked(kind))}
    hexsides = {kind: sides for kind, sides in board.hexsides.items() if kind not in FERRY.values()}
    hexsides |= {"han": tuple(sorted(river))} if river else {}
    if hexsides == board.hexsides:
        return position
    return position.but(board=replace(board, hexsides=hexsides))
