"""Section 5: how many units a hex and a holding box take, and which is on top."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling, as_remarks, fault, verdict
from tutor.engine.words import counted, listed, spelled
from tutor.games.korea95.model.counters import NORTH, SOUTH, Party, Unit
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.militia import held_by

STACKING_LIMIT = 3
"""In brigades."""
BOX_UNITS, BOX_DIVISIONS = 5, 2
DIVISION_WEIGHT = {NORTH: Fraction(3, 2), SOUTH: Fraction(2)}
"""The room that a division takes, in brigades."""
NORTH_DIVISIONS = STACKING_LIMIT // DIVISION_WEIGHT[NORTH]
_BESIDE_A_SOUTH_DIVISION = int(STACKING_LIMIT - DIVISION_WEIGHT[SOUTH])
NORTH_STACK = f"{spelled(NORTH_DIVISIONS)} divisions, {spelled(STACKING_LIMIT)} brigades, or one of each"
SOUTH_STACK = f"one division and {spelled(_BESIDE_A_SOUTH_DIVISION)} brigade, or {spelled(STACKING_LIMIT)} brigades"
_LIMITS = {NORTH: ("5.1", NORTH_STACK), SOUTH: ("5.3", SOUTH_STACK)}


@part
def division_weight(position: Pos, side: Side) -> Fraction:
    return DIVISION_WEIGHT[side]


@part
def taking_room(position: Pos, units: Iterable[Unit]) -> list[Unit]:
    """Those that count against a hex's limit."""
    return [unit for unit in units if not (unit.corps or unit.is_corps or unit.is_helicopter or unit.is_naval)]


def brigades(position: Pos, units: Iterable[Unit]) -> Fraction:
    return Fraction(
        sum(division_weight(position, u.side) if u.is_division else 1 for u in taking_room(position, units))
    )


@part
def box_faults(position: Pos, corps: Unit, box: Sequence[Unit]) -> list[Reason]:
    found = []
    if len(box) > BOX_UNITS:
        found.append(f"{corps.id} would hold {len(box)} units, and a corps holds at most {spelled(BOX_UNITS)}.")
    divisions = sum(unit.is_division for unit in box)
    if divisions > BOX_DIVISIONS:
        found.append(
            f"{corps.id} would hold {divisions} divisions, and a corps holds at most {spelled(BOX_DIVISIONS)}."
        )
    if any(unit.is_corps for unit in box):
        found.append("One corps cannot go in another's holding box.")
    return [fault("5.2", text, [corps.hex], (corps.id, *ids(box))) for text in found]


@part
def stack_faults(position: Pos, hex_: Hex, units: Sequence[Unit]) -> list[Reason]:
    """Why these units of one side may not all end in a hex."""
    if len(units) < 2:
        return []
    found, loose, corps = [], taking_room(position, units), [unit for unit in units if unit.is_corps]
    if corps[1:]:
        found.append(fault("5.2", f"{listed(ids(corps))} are corps, and corps never stack.", [hex_], ids(corps)))
    if corps and loose:
        text = f"{corps[0].id} shares its hex only with the units in its holding box, not with {listed(ids(loose))}."
        found.append(fault("5.1", text, [hex_], (corps[0].id, *ids(loose))))
    for each in corps:
        found += box_faults(position, each, [unit for unit in units if unit.corps == each.id])
    if loose[1:] and (total := brigades(position, loose)) > STACKING_LIMIT:
        rule, limit = _LIMITS[units[0].side]
        text = f"{listed(ids(loose))} count as {counted(total, 'brigade')} in {hex_}. The limit is {STACKING_LIMIT}: {limit}."
        mixed = units[0].side == NORTH and total == DIVISION_WEIGHT[NORTH] + 2
        found.append(fault(rule, text, [hex_], ids(loose), "our reading" if mixed else ""))
    flying = [unit for unit in units if unit.is_helicopter]
    if len(flying) > 1:
        room = brigades(position, loose) + len(flying[1:]) <= STACKING_LIMIT
        text = f"{hex_} has room for one helicopter, not {len(flying)}."
        found.append(fault("5.3", text, [hex_], ids(flying), "our reading" if room else ""))
    return found


def arrival_stack_faults(position: Pos, hex_: Hex, arriving: Sequence[Unit]) -> list[Reason]:
    """The faults of a hex once these units have joined their friends in it."""
    names = ids(arriving)
    there = (unit for unit in troops(position, hex_, arriving[0].side) if unit.id not in names)
    return stack_faults(position, hex_, [*there, *arriving])


def goes_as_one(party: Party) -> list[Reason]:
    """For a retreat or an advance."""
    if not party[0].is_corps or len(party) == 1:
        return []
    text = f"Units leave a corps only in the Movement Phase, so {party[0].id} and its whole box go together."
    return [Reason("5.2", text, units=ids(party), caveat="our reading")]


def _within_limits(position: Pos, hex_: Hex, units: Sequence[Unit]) -> Reason:
    if corps := next((unit for unit in units if unit.is_corps), None):
        limit = f"{spelled(BOX_UNITS)}, {spelled(BOX_DIVISIONS)} of them divisions"
        text = f"{corps.id} holds {counted(len(units) - 1, 'unit')}; it may hold {limit}."
        return Reason("5.2", text, (hex_,), ids(units))
    rule, limit = _LIMITS[units[0].side]
    total = counted(brigades(position, units), "brigade")
    text = f"The stack in {hex_} counts as {total}. The limit is {STACKING_LIMIT}: {limit}."
    if any(unit.is_helicopter for unit in units):
        text += " One helicopter comes free."
    return Reason(rule, text, (hex_,), ids(units))


def judge_stack(position: Pos, hex_: Hex) -> Ruling[bool]:
    reasons: list[Reason] = []
    for side in (NORTH, SOUTH):
        if units := troops(position, hex_, side):
            reasons += stack_faults(position, hex_, units) or [_within_limits(position, hex_, units)]
    return verdict([*reasons, Reason("5", "The limits apply as a Movement Phase, a retreat or an advance ends.")])


def overstacked(position: Pos, side: Side) -> list[Hex]:
    return sorted(h for h in held_by(position, side) if stack_faults(position, h, troops(position, h, side)))


def _left_from_set_up(position: Pos, side: Side) -> bool:
    """The one overstack whose penalty is printed."""
    return side == NORTH and position.turn == 1


def excess_rule(position: Pos, side: Side) -> str:
    """The rule under which overstacked units are eliminated."""
    return "12.11" if _left_from_set_up(position, side) else "5"


def lost_as_excess(position: Pos, unit: Unit) -> Reason:
    caveat: Caveat = "" if _left_from_set_up(position, unit.side) else "our reading"
    text = f"{unit.id} is eliminated for overstacking {unit.hex}."
    return Reason(excess_rule(position, unit.side), text, (unit.hex,), caveat=caveat)


def overstack_warnings(before: Pos, after: Pos) -> tuple[Reason, ...]:
    """A warning for each hex that arrivals have left over the limit. It is no fault until the phase ends."""
    arrivals = (u for u in after.units.values() if u.id not in before.units or before.units[u.id].hex != u.hex)
    stacks = dict.fromkeys((unit.hex, unit.side) for unit in arrivals)
    found = as_remarks(r for h, side in stacks for r in stack_faults(after, h, troops(after, h, side)))
    text = "Units may overstack for now, but any excess is eliminated when the phase ends."
    return (*found, Reason("5", text, caveat="our reading")) if found else ()


@part
def top_unit(position: Pos, hex_: Hex, side: Side) -> Unit | None:
    """The unit that gives a stack its type. Artillery and corps do so only where there is nothing else (7.33)."""
    units = troops(position, hex_, side)
    return next((unit for unit in units if not unit.is_artillery), units[0] if units else None)
