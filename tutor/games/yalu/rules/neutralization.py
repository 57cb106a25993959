"""Section 14, and what becomes of destroyed units."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.games.yalu.model.counters import Unit, names
from tutor.games.yalu.model.markers import can_be_neutralized, fresh
from tutor.games.yalu.model.state import Pos, troops
from tutor.games.yalu.rules.breakdown import charted, smallest_parts
from tutor.games.yalu.rules.stacking import within_limit


def destroy(position: Pos, units: Sequence[Unit]) -> Pos:
    """US and ROK units go to the dead pile as their smallest parts. Conscripts and guerrillas never go there."""
    for unit in units:
        position = charted(position, unit)
    kept = (unit for unit in units if not (unit.is_conscript or unit.is_guerrilla))
    dead = (fresh(leaf, lost=position.turn) for unit in kept for leaf in smallest_parts(position, unit))
    return position.without(ids(units)).with_state(dead=(*position.state.dead, *dead)) if units else position


@part
def dies_if_neutralized(position: Pos, unit: Unit) -> bool:
    return unit.neutralized


def neutralize(position: Pos, units: Iterable[Unit]) -> Ruling[Pos]:
    hit = [unit for unit in units if can_be_neutralized(position, unit)]
    twice = [unit for unit in hit if dies_if_neutralized(position, unit)]
    once = [unit for unit in hit if unit not in twice]
    reasons = []
    if once:
        reasons.append(Reason("14.1", f"Neutralized: {names(once)}.", units=ids(once)))
    if twice:
        reasons.append(Reason("14.3", f"Neutralized a second time, and so destroyed: {names(twice)}."))
    return Ruling(destroy(position, twice).updating(ids(once), neutralized=True), tuple(reasons))


def punish_overstacking(position: Pos, side: Side, hexes: Iterable[Hex]) -> Ruling[Pos]:
    reasons: list[Reason] = []
    for hex_ in sorted(hexes):
        if not within_limit(position, stack := troops(position, hex_, side)):
            after = neutralize(position, stack)
            reasons += [
                Reason("7.3", f"{hex_} is overstacked, which neutralizes the whole stack.", (hex_,)),
                *after.reasons,
            ]
            position = after.value
    return Ruling(position, tuple(reasons))
