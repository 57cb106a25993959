"""What the coach warns of before a phase ends."""

from collections.abc import Iterable

from tutor.engine.position import Side, ids
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.inchon.model.counters import NKPA
from tutor.games.inchon.model.state import Pos, ground_units
from tutor.games.inchon.rules.replacements import points_in_hand
from tutor.games.inchon.rules.stacking import judge_stack, overstacked
from tutor.games.inchon.rules.supply import trace


def at_stake(position: Pos, side: Side) -> Iterable[Reason]:
    if position.phase == "new-units":
        if side == NKPA and points_in_hand(position, side).value:
            yield Reason("7.14B", "This turn's replacement point cannot be saved: unless it is spent now, it is lost.")
        return
    for hex_ in overstacked(position):
        if (crowd := judge_stack(position, hex_).faults[0].units) and position.units[crowd[0]].side == side:
            text = f"{hex_} is over the stacking limit. If the phase ends now, the extra units are eliminated."
            yield Reason("8.3B", text, (hex_,), crowd)
    if position.phase == "movement":
        fed = (unit for unit in ground_units(position, side) if not unit.oos)
        if cut := [unit for unit in fed if not trace(position, unit).value]:
            text = f"As things stand, no supply line can be traced from {listed(ids(cut))}."
            text += " Unless one is open in your next Supply Phase, that means an out-of-supply marker."
            yield Reason("6.2A", text, tuple(dict.fromkeys(unit.hex for unit in cut)), ids(cut))
