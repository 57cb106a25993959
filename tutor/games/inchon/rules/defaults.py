"""What the rules make of all that a scenario file leaves unsaid."""

from dataclasses import replace

from tutor.engine.position import ids
from tutor.games.inchon.model.counters import NKPA, TURNS_TO_BUILD, UN
from tutor.games.inchon.model.phases import OWNERS
from tutor.games.inchon.model.state import Pos, held_by
from tutor.games.inchon.model.terrain import BEGUN, FERRY
from tutor.games.inchon.rules.air_power import air_today, with_airfields_flying
from tutor.games.inchon.rules.control import take_control
from tutor.games.inchon.rules.improved_positions import can_dig
from tutor.games.inchon.rules.replacements import UN_REPLACEMENTS


def prepare(position: Pos) -> Pos:
    position = _with_builders(_with_ferry_markers(position)).but(side=OWNERS.get(position.phase, position.side))
    position = _with_paratroops_apart(position)
    if position.state.schedule:
        port = position.board.place("inchon")
        if port & held_by(position, UN) or any(position.control.get(h) == UN for h in port):
            position = position.with_state(inchon_taken=position.state.inchon_taken or 1)
        if position.state.replacements is None:
            position = position.with_state(replacements=UN_REPLACEMENTS)
    for side in (UN, NKPA):
        # A file's UN ferry stays until a phase ends, even with NKPA troops beside it.
        taken = take_control(position, side, sorted(held_by(position, side))).value
        position = position.but(control=taken.control, state=taken.state)
        position = position.with_markers(FERRY[NKPA], taken.marked(FERRY[NKPA]))
    if any(position.control.get(h) == UN for h in position.board.place("seoul-station")):
        position = position.with_state(station_lost=True)
    if position.state.airfields_flying is None:
        position = with_airfields_flying(position)
    if position.state.air_points is None:
        position = position.with_state(air_points=air_today(position).value)
    return position


def _with_paratroops_apart(position: Pos) -> Pos:
    """Files of format 1 may list dropped paratroops under `held`."""
    state = position.state
    if not (dropped := ids(unit for unit in position.named(state.held) if unit.side == UN)):
        return position
    held = tuple(id_ for id_ in state.held if id_ not in dropped)
    return position.with_state(held=held, dropped=(*state.dropped, *dropped))


def _with_builders(position: Pos) -> Pos:
    """A half-built position is the work of the first unit there that can dig."""
    for hex_ in position.marked(BEGUN):
        if not any(unit.digging for unit in position.at(hex_)):
            position = position.updating(
                [u.id for u in position.at(hex_) if can_dig(position, u)][:1], digging=TURNS_TO_BUILD
            )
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
