"""What the coach warns of before a phase ends."""

from collections.abc import Iterable

from tutor.engine.position import Side, ids
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.korea95.model.stacks import ground_units, troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.stacking import excess_rule, overstacked
from tutor.games.korea95.rules.supply import is_supplied


def at_stake(position: Pos, side: Side) -> Iterable[Reason]:
    if position.phase not in ("movement", "reaction"):
        return
    if crowded := overstacked(position, side):
        text = f"Over the stacking limit: {listed(crowded)}. If the phase ends now, the extra units are eliminated."
        units = ids(unit for hex_ in crowded for unit in troops(position, hex_, side))
        yield Reason(excess_rule(position, side), text, tuple(crowded), units)
    if cut := [unit for unit in ground_units(position, side) if unit.moved and not is_supplied(position, unit)]:
        text = f"As things stand, {listed(ids(cut))} would fight at half strength, for want of supply."
        yield Reason("6.3", text, tuple(dict.fromkeys(unit.hex for unit in cut)), ids(cut))
