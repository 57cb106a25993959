"""Rules 3.1-3.3: where each unit and improved position may start."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted
from tutor.games.inchon.model.counters import NKPA, UN, Area, Unit
from tutor.games.inchon.model.landmarks import hexes_from, north_of_han, place_name
from tutor.games.inchon.model.occupancy import misplaced
from tutor.games.inchon.model.schedule import placed, units_of, waiting
from tutor.games.inchon.model.state import Pos, held_by
from tutor.games.inchon.model.terrain import BUILT
from tutor.games.inchon.rules.improved_positions import out_of_markers
from tutor.games.inchon.rules.stacking import judge_stack, overstacked

LEAST_INLAND = 4
"""Hexes from Inchon, for the 42nd (3.2C)."""

# For each area: the place that it is measured from, the most hexes away, and the words for it.
_AREAS: dict[Area, tuple[str, int, str]] = {
    "inchon": ("inchon", 1, "within one hex of Inchon"),
    "kimpo": ("kimpo-airfield", 1, "within one hex of Kimpo Airfield"),
    "seoul": ("seoul", 0, "in an urban hex of Seoul north of the Han"),
    "suwon": ("suwon", 0, "in Suwon"),
}


class StartingPositions(NamedTuple):
    """The improved positions that the NKPA may start with."""

    number: int
    rule: str


@part
def area_of(position: Pos, unit: Unit) -> tuple[Area | None, str]:
    """Where a unit sets up, and by which rule."""
    if unit.is_ship:
        return "sea", "3.3B" if unit.type == "lsmr" else "3.3A"
    return unit.area, "3.2C"


@part
def least_inland(position: Pos) -> int:
    return LEAST_INLAND


@part
def starting_positions(position: Pos) -> StartingPositions:
    return StartingPositions(0, "3.2B")


@part
def before_set_up(position: Pos) -> Ruling[Pos]:
    """What a variant changes before anyone sets up. Doing it twice changes nothing more."""
    return Ruling(position)


@part
def set_up_faults(position: Pos) -> tuple[Reason, ...]:
    """What the side must still do before its set-up can end."""
    return tuple(why for h in overstacked(position) for why in judge_stack(position, h).faults)


@part
def required_positions(position: Pos) -> frozenset[Hex]:
    """Hexes that start with an improved position whatever the NKPA chooses."""
    return frozenset()


@part
def judge_area(position: Pos, unit: Unit, hex_: Hex) -> Ruling[bool]:
    """May the unit start in this hex, stacking apart?"""
    (area, rule), me, board = area_of(position, unit), (unit.id,), position.board
    wrong = misplaced(position, unit, hex_)
    if area is None:
        return verdict([fault("3.2D", f"{unit.id} is not one of the units that set up.", units=me)])
    if area == "sea":
        inside, words = not wrong, "in deep or shallow sea" if unit.type == "lsmr" else "in deep sea"
    elif area == "inland":
        least = least_inland(position)
        inside, words = hexes_from(position, hex_, "inchon") >= least, f"at least {least} hexes from Inchon"
    else:
        place, most, words = _AREAS[area]
        inside = hexes_from(position, hex_, place) <= most
        inside &= area != "seoul" or not board.place("capitol") or hex_ in north_of_han(position)
    if inside and not wrong:
        return verdict([Reason(rule, f"{unit.id} sets up in {place_name(position, hex_)}, {words}.", (hex_,), me)])
    reasons = [] if inside else [fault(rule, f"{unit.id} must start {words}, and {hex_} is not.", [hex_], me)]
    if area == "seoul" and not inside and board.terrain[hex_] == "urban" and hexes_from(position, hex_, "seoul") == 1:
        reasons.append(fault("2.2", f"{place_name(position, hex_)} is a town, but no part of Seoul.", [hex_]))
    return verdict([*reasons, *([wrong] if wrong else [])])


def set_up_hexes(position: Pos, unit: Unit) -> frozenset[Hex]:
    key = ("set-up", unit.type, area_of(position, unit))
    if key not in position.tables:
        bare = position.but(units={})
        position.tables[key] = frozenset(h for h in bare.board.terrain if judge_area(bare, unit, h).value)
    hexes: frozenset[Hex] = position.tables[key]
    return hexes


@part
def judge_placing(position: Pos, units: Sequence[Unit], hex_: Hex) -> Ruling[bool]:
    ruling = verdict(reason for unit in units for reason in judge_area(position, unit, hex_).reasons)
    crowd = judge_stack(position.updating(ids(units), hex=hex_), hex_).faults
    if not ruling.value or not crowd:
        return ruling
    return verdict([*crowd, Reason("3.2", "The stacking limit holds at set-up too.", caveat="our reading")])


def judge_starting_position(position: Pos, hex_: Hex) -> Iterable[Reason]:
    (count, rule), required = starting_positions(position), required_positions(position)
    if hex_ in required:
        yield fault("17.8A", f"The units in {hex_} start dug in, on top of the {count} positions to place.", [hex_])
    elif hex_ in position.marked(BUILT):
        yield Reason(rule, f"The improved position in {hex_} is taken back.", (hex_,))
    elif hex_ not in held_by(position, NKPA):
        yield fault(rule, f"An improved position needs NKPA troops in its hex, and {hex_} has none.", [hex_])
    elif len(set(position.marked(BUILT)) - required) >= count:
        yield fault(rule, f"The NKPA starts with {counted(count, 'improved position')} to place. Take one back first.")
    else:
        yield from out_of_markers(position, NKPA)
        yield Reason(rule, f"{hex_} starts with an improved position.", (hex_,))


def tidy_positions(position: Pos, before: Pos) -> Pos:
    """Markers go with the units that must have them, and never stay in an empty hex."""
    chosen = (set(position.marked(BUILT)) - required_positions(before)) & held_by(position, NKPA)
    return position.with_markers(BUILT, chosen | required_positions(position))


def start_set_up(position: Pos) -> Ruling[Pos]:
    if position.side == UN:
        ships = units_of(waiting(position, "set-up"))
        text = "The NKPA is in place, so now the UN's ships take their stations."
        return Ruling(placed(position, ships), (Reason("3.3A", text),)) if ships else Ruling(position)
    changed = before_set_up(position)
    return Ruling(tidy_positions(changed.value, changed.value), changed.reasons)
