"""What can stand where, and what a scenario file leaves unsaid."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.engine.game import Flaw
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason, fault
from tutor.games.inchon.air_power import air_allowance
from tutor.games.inchon.components import NKPA, UN, Pos, Unit, held_by
from tutor.games.inchon.control import take
from tutor.games.inchon.ferries import MARKERS
from tutor.games.inchon.movement import enemy_in
from tutor.games.inchon.ships import aground
from tutor.games.inchon.terrain import FERRY, is_sea


def misplaced(position: Pos, unit: Unit, hex_: Hex) -> Reason | None:
    if unit.is_ship:
        return aground(position, unit, hex_)
    if is_sea(position, hex_):
        return fault("9.5", f"{hex_} is open sea, where ground units cannot go.", [hex_])
    return enemy_in(position, unit, hex_)


def flaws(position: Pos) -> Iterable[Flaw]:
    seen = set()
    for unit in position.units.values():
        seen.add(unit.id)
        reason = misplaced(position, unit, unit.hex)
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
    position = _with_ferry_markers(position)
    for side in (UN, NKPA):
        # A file's UN ferry stays until a phase ends, even with NKPA troops beside it.
        taken = take(position, side, sorted(held_by(position, side))).value
        position = position.but(control=taken.control, state=taken.state)
        position = position.with_markers(FERRY[NKPA], taken.marked(FERRY[NKPA]))
    if any(position.control.get(h) == UN for h in position.board.place("seoul-station")):
        position = position.with_state(station_lost=True)
    if position.state.air_points is None:
        position = position.with_state(air_points=air_allowance(position).value)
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
