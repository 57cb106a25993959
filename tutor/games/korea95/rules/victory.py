"""17.3: the urban hexes that decide the game."""

from tutor.engine.game import Outcome
from tutor.engine.grid import Hex
from tutor.engine.position import remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, as_remarks, fault, verdict
from tutor.engine.words import counted
from tutor.games.korea95.model.counters import NORTH, SOUTH
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import named, towns, urban_hexes
from tutor.games.korea95.rules.control import friendly
from tutor.games.korea95.rules.militia import held_by
from tutor.games.korea95.rules.supply import line_to_ports

NORTH_STRATEGIC = 3
"""The most urban hexes that leave the South at the lowest level. Each one more is the next level."""
LEVELS = ("North strategic", "North tactical", "North marginal", "South marginal", "South tactical", "South strategic")


def in_north_hands(position: Pos, hex_: Hex) -> bool:
    """A North unit is in it, or it is the North's own and no South unit is."""
    return hex_ in held_by(position, NORTH) or (towns(position)[hex_] == NORTH and hex_ not in held_by(position, SOUTH))


@part
def counts_for_the_south(position: Pos, hex_: Hex) -> Ruling[bool]:
    name = named(position, hex_)
    if hex_ in held_by(position, NORTH):
        return verdict([fault("17.3", f"{name} does not count: a North unit is in it.", [hex_])])
    if in_north_hands(position, hex_):
        return verdict([fault("17.3", f"{name} does not count: no South unit is in it.", [hex_])])
    if not line_to_ports(position, hex_, frozenset(friendly(position, "port", SOUTH))):
        return verdict([fault("17.3", f"{name} does not count: it has no supply line to a friendly port.", [hex_])])
    return verdict([Reason("17.3", f"{name} counts for the South.", (hex_,))])


@remembered
def standing(position: Pos) -> Ruling[Outcome]:
    """The result if the game ended now. The points are the South's urban hexes."""
    each = [counts_for_the_south(position, h) for h in sorted(urban_hexes(position))]
    held = sum(ruling.value for ruling in each)
    level = LEVELS[min(max(held - NORTH_STRATEGIC, 0), len(LEVELS) - 1)]
    reasons = as_remarks(reason for ruling in each for reason in ruling.reasons)
    total = Reason("17.3", f"With {counted(held, 'urban hex')} for the South, the result is a {level} victory.")
    return Ruling(Outcome(level.split()[0], level, held), (total, *reasons))


def outcome(position: Pos) -> Ruling[Outcome] | None:
    return standing(position) if position.state.ended else None
