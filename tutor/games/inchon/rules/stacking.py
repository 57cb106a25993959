"""Section 8: stacking."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling, verdict
from tutor.engine.words import counted, listed
from tutor.games.inchon.model.counters import UN, Unit
from tutor.games.inchon.model.state import Pos

STACKING_LIMIT = 3
"""Battalions in a hex (8.1A)."""
SHIP_LIMIT = 3
COMPANIES_IN_BATTALION, COMPANY_SHARE = 3, "a third"
NAMED_REGIMENTS = ("air-force", "railroad")
"""Those that 8.1B counts as battalions."""


@part
def stacking_weight(position: Pos, unit: Unit) -> Fraction:
    """In battalions."""
    return Fraction(1, COMPANIES_IN_BATTALION) if unit.size in ("company", "battery") else Fraction(1)


def battalions(position: Pos, units: Iterable[Unit]) -> Fraction:
    return sum((stacking_weight(position, unit) for unit in units if not unit.is_ship), Fraction(0))


@part
def stacking_limit(position: Pos) -> int:
    return STACKING_LIMIT


@part
def limit_for_troops(position: Pos, hex_: Hex, side: Side) -> int:
    """In battalions, whatever ships are there (8.2)."""
    return stacking_limit(position)


@part
def regiment_note(position: Pos, unit: Unit) -> Reason:
    text = f"{unit.id} is a regiment on one counter, and counts as one battalion."
    return Reason("8.1B", text, units=(unit.id,), caveat="" if unit.type in NAMED_REGIMENTS else "our reading")


def size_notes(position: Pos, ground: Sequence[Unit]) -> Iterable[Reason]:
    """How those that are not battalions are counted."""
    if small := ids(unit for unit in ground if stacking_weight(position, unit) < 1):
        yield Reason("8.1A", f"A company counts {COMPANY_SHARE} of a battalion: {listed(small)}.", units=small)
    if batteries := ids(unit for unit in ground if unit.size == "battery" and stacking_weight(position, unit) < 1):
        yield Reason("8.1A", "A battery counts as a company.", units=batteries, caveat="our reading")
    yield from (regiment_note(position, unit) for unit in ground if unit.size == "regiment")


@part
def judge_stack(position: Pos, hex_: Hex) -> Ruling[bool]:
    ground = [unit for unit in position.at(hex_) if not unit.is_ship]
    ships = ids(unit for unit in position.at(hex_) if unit.is_ship)
    reasons = []
    if ground or not ships:
        weight, limit = battalions(position, ground), stacking_limit(position)
        text = f"{hex_} holds {counted(weight, 'battalion')}; the limit is {limit}."
        reasons.append(Reason("8.1A", text, (hex_,), ids(ground), fault=weight > limit))
    reasons += size_notes(position, ground)
    if ships:
        text = (
            f"{hex_} holds {counted(len(ships), 'ship')}; the limit is {SHIP_LIMIT}, counted apart from ground units."
        )
        caveat: Caveat = "our reading" if any(unit.side == UN for unit in ground) else ""
        reasons.append(Reason("8.2", text, (hex_,), ships, len(ships) > SHIP_LIMIT, caveat))
    return verdict(reasons)


def has_room(position: Pos, hex_: Hex, arriving: Iterable[str]) -> bool:
    return judge_stack(position.updating(arriving, hex=hex_), hex_).value


@part
def overstacked(position: Pos) -> list[Hex]:
    crowded = (h for h, stack in position.stacks.items() if len(stack) > 1)
    return sorted(h for h in crowded if not judge_stack(position, h).value)


def overstacking_warning(position: Pos, hex_: Hex, arriving: Iterable[str]) -> list[Reason]:
    """A warning for a move that overstacks a hex, which is allowed until the phase ends."""
    if has_room(position, hex_, arriving):
        return []
    text = f"{hex_} is now over the stacking limit. That is allowed for now, but costs units if the phase ends so."
    return [Reason("9.2", text, (hex_,))]


def roomiest(position: Pos, units: Sequence[Unit], hexes: Sequence[Hex]) -> Hex:
    """The first of the hexes with room for these waiting units; failing that, the first."""
    table = position.with_units(units)
    return next((h for h in hexes if has_room(table, h, ids(units))), hexes[0])
